"""The `palpite` command, with a server that deals the same words in every run."""

import sys
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import patch

from palpite.cli.main import main
from palpite.web.services import Services

NOON = datetime(2026, 3, 10, 15, tzinfo=UTC)  # In Brasília.
COMMAND = [sys.executable, "-m", __name__]


class SameChance:
    """Every draw starts from the seed, so that it does not depend on which tests ran before."""

    def __getattr__(self, name):
        return getattr(Random(1), name)


def open_services(settings, open_as_usual=Services.open):
    started = time.monotonic()

    def clock():
        return NOON + timedelta(seconds=time.monotonic() - started)

    return replace(open_as_usual(settings), rng=SameChance(), clock=clock)


if __name__ == "__main__":
    with patch.object(Services, "open", open_services):
        main()

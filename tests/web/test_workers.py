import os
from contextlib import closing

import pytest

from palpite.errors import Unavailable
from palpite.web.workers import Workers
from tests.support import run_async


def test_a_worker_that_dies_fails_its_own_job_and_is_replaced():
    with closing(Workers()) as workers:
        first = run_async(workers.run(os.getpid))
        with pytest.raises(Unavailable) as refusal:
            run_async(workers.run(os._exit, 1))
        assert refusal.value.code == "busy"
        assert run_async(workers.run(os.getpid)) not in (first, os.getpid())


def test_a_jobs_error_reaches_its_caller():
    with closing(Workers()) as workers, pytest.raises(ValueError, match="invalid literal"):
        run_async(workers.run(int, "x"))

"""Looking after the database: a daily backup, and deleting what has expired."""

import asyncio
import logging

from palpite.db import backup
from palpite.errors import PalpiteError
from palpite.features.account.queries import days_of_use, expiry
from palpite.i18n import _
from palpite.web.services import Services

_FIRST_SWEEP_SECONDS = 60
_SWEEP_SECONDS = 6 * 3600
_RETRY_SECONDS = 600

log = logging.getLogger(__name__)


def tidy_up(services: Services) -> None:
    """Each day starts with a backup. A damaged file is not copied, so the sound copies stay."""
    database, now = services.database, services.clock()
    label = str(services.today())
    if days_of_use.note(database, now) and database.file:
        try:
            database.look_for_damage()
            # A restored database does not know of today's, and another would push out the oldest.
            if not backup.has_backup(database.file, label):
                backup.add_rotating_backup(database.file, label)
        except PalpiteError:
            days_of_use.forget_latest(database)  # So that the next round tries again.
            raise
    expiry.sweep(database, now)


async def tidy_up_regularly(services: Services) -> None:
    failed = _("Could not back up, or delete expired data.")
    pause = _FIRST_SWEEP_SECONDS
    while True:
        await asyncio.sleep(pause)
        pause = _RETRY_SECONDS
        try:
            await asyncio.to_thread(tidy_up, services)  # Not on one of the requests' few threads.
            pause = _SWEEP_SECONDS
        except PalpiteError as refusal:
            log.error("%s %s", failed, refusal)
        except Exception:
            log.exception("%s", failed)

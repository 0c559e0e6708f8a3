"""Reading and working through much of the database in a worker process, away from the players."""

from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from typing import TypeVar
from zoneinfo import ZoneInfo

from anyio import to_thread

from palpite.db.database import Database
from palpite.i18n import Language, current_language, speaking
from palpite.web.services import Services

T = TypeVar("T")


async def run(services: Services, job: Callable[[Services], T], is_heavy: bool) -> T:
    """A light job runs on a thread, since handing it over would cost more. `job` must pickle."""
    if not is_heavy:
        return await to_thread.run_sync(job, services)
    url, now = services.database.url, services.clock()
    return await services.workers.run(_in_worker, job, url, services.zone, now, current_language())


def _in_worker(
    job: Callable[[Services], T], url: str, zone: ZoneInfo, now: datetime, language: Language
) -> T:
    with closing(Database(url, is_ready=True)) as database, speaking(language):
        return job(Services(database, zone=zone, clock=lambda: now))

"""The latest days on which a server ran, which tell a clock that jumped from time that passed."""

from datetime import UTC, datetime

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import days_of_use

DAYS_TO_BELIEVE = 14
_LATEST_FIRST = days_of_use.select().order_by(days_of_use.c.number.desc())


def note(database: Database, now: datetime) -> bool:
    """False if this day was noted already."""
    with database.transaction(lock="days of use") as connection:
        latest = connection.execute(_LATEST_FIRST).first()
        if latest and latest.moment.date() == now.astimezone(UTC).date():
            return False
        number = latest.number + 1 if latest else 1
        connection.execute(days_of_use.insert(), {"number": number, "moment": now})
        connection.execute(
            days_of_use.delete().where(days_of_use.c.number <= number - DAYS_TO_BELIEVE)
        )
    return True


def forget_latest(database: Database) -> None:
    latest = sa.select(sa.func.max(days_of_use.c.number)).scalar_subquery()
    with database.transaction(lock="days of use") as connection:
        connection.execute(days_of_use.delete().where(days_of_use.c.number == latest))


def surely_past(database: Database) -> datetime | None:
    """The earliest of those days: it has passed, unless the clock was ahead on all of them."""
    query = sa.select(sa.func.count(), sa.func.min(days_of_use.c.moment))
    with database.reading() as connection:
        count, earliest = connection.execute(query).one()
    return earliest if count >= DAYS_TO_BELIEVE else None

"""Finding out whether a database can still take a move, before a player does."""

from datetime import datetime

from palpite.db.database import Database
from palpite.db.tables import replies

_PROBE_ID = "health"
_PROBE_SIZE = 20_000  # More than any move writes.


def check(database: Database, now: datetime) -> None:
    """Raises what a player would get. A full or read-only database still reads, so this writes."""
    database.require_undamaged()
    row = {"id": _PROBE_ID, "player_id": "", "request_digest": "", "expires_at": now}
    with database.transaction(lock="health") as connection:
        connection.execute(replies.insert(), {**row, "content": "x" * _PROBE_SIZE})
        connection.execute(replies.delete().filter_by(id=_PROBE_ID))


def check_if_in_doubt(database: Database, now: datetime) -> None:
    if database.has_just_failed:
        check(database, now)

"""The replies that are kept, so that a request sent again is not carried out again."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import replies


@dataclass(frozen=True, kw_only=True)
class Reply:
    id: str
    player_id: str
    request_digest: str
    content: str | None = None  # None while the request is being carried out.
    expires_at: datetime


def claim(database: Database, new: Reply, now: datetime) -> Reply | None:
    """The reply that already has this id. If there is none, `new` is stored."""
    with database.transaction(lock=f"reply {new.id}") as connection:
        connection.execute(replies.delete().filter_by(id=new.id).where(replies.c.expires_at <= now))
        if row := connection.execute(sa.select(replies).filter_by(id=new.id)).mappings().first():
            return Reply(**row)
        connection.execute(replies.insert(), vars(new))
    return None


def fill(database: Database, reply_id: str, content: str, expires_at: datetime) -> None:
    with database.transaction() as connection:
        changes = {"content": content, "expires_at": expires_at}
        connection.execute(replies.update().filter_by(id=reply_id), changes)


def delete(database: Database, reply_id: str) -> None:
    with database.transaction() as connection:
        connection.execute(replies.delete().filter_by(id=reply_id))

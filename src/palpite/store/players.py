"""Joining two players into one, and erasing one."""

from datetime import datetime

import sqlalchemy as sa

from palpite.store.database import Database
from palpite.store.tables import challenges, games, link_codes, metadata, own_lists


def add_link_code(
    database: Database, code: str, player_id: str, token: str, expires_at: datetime, now: datetime
) -> None:
    outdated = (link_codes.c.expires_at <= now) | (link_codes.c.player_id == player_id)
    row = {"code": code, "player_id": player_id, "token": token, "expires_at": expires_at}
    with database.transaction() as connection:
        connection.execute(link_codes.delete().where(outdated))
        connection.execute(link_codes.insert(), row)


def use_link_code(database: Database, code: str, player_id: str, now: datetime) -> str | None:
    """Give all that `player_id` has to the code's owner, and return the owner's token."""
    claim = link_codes.delete().where(link_codes.c.code == code, link_codes.c.expires_at > now)
    with database.transaction() as connection:
        owner = connection.execute(claim.returning(link_codes)).first()
        if owner and owner.player_id != player_id:
            _merge(connection, player_id, owner.player_id)
    return owner.token if owner else None


def erase(database: Database, player_id: str) -> None:
    with database.transaction() as connection:
        for table in metadata.sorted_tables:
            if "player_id" in table.c:
                connection.execute(table.delete().filter_by(player_id=player_id))


def _merge(connection: sa.Connection, source: str, target: str) -> None:
    # Where both played a day's puzzle, the source's game is kept as practice.
    theirs = games.alias()
    same_puzzle = (theirs.c[name] == games.c[name] for name in ("day", "puzzle", "language"))
    both_played = sa.exists().where(theirs.c.player_id == target, *same_puzzle)
    connection.execute(
        games.update().filter_by(player_id=source).where(both_played),
        {"day": None, "mode": "practice"},
    )
    # A player has one list: the newer.
    lists = own_lists.select().where(own_lists.c.player_id.in_([source, target]))
    older = lists.with_only_columns(own_lists.c.player_id).order_by(own_lists.c.saved_at.desc())
    connection.execute(own_lists.delete().where(own_lists.c.player_id.in_(older.offset(1))))
    for table in (games, challenges, own_lists):
        connection.execute(table.update().filter_by(player_id=source).values(player_id=target))

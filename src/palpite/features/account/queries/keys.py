"""Teachers' keys, each of which lets any browser become its player.

Whatever changes who a device is takes the lock "players", and only then looks up its player. So a
request that was already on its way when a key was replaced gains nothing.
"""

from datetime import datetime

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import link_codes, teacher_keys
from palpite.errors import Conflict, NotFound
from palpite.features.account.queries import players
from palpite.i18n import _
from palpite.web.queries import OWNER, devices_of, player_of


def add(database: Database, device_id: str, digest: str, now: datetime, replace: bool) -> None:
    """To `replace` is to unlink every other device too, since any may have come by the old key."""
    with database.transaction(lock="players") as connection:
        player_id = player_of(connection, device_id)
        own = sa.select(teacher_keys.c.digest).filter_by(player_id=player_id)
        digests = connection.scalars(own).all()  # Linking two teachers' devices keeps both keys.
        if digest in digests:
            return  # The request was sent again.
        if digests and not replace:
            raise Conflict("has_a_key", _("You have a key already. Reload the page to replace it."))
        if replace:
            for table in (teacher_keys, link_codes):
                connection.execute(table.delete().filter_by(player_id=player_id))
            for other in devices_of(connection, player_id):
                if other != device_id:
                    players.unlink(connection, other)
            player_id = player_of(connection, device_id)  # Unlinking may change the id.
        row = {"digest": digest, "player_id": player_id, "made_at": now}
        connection.execute(teacher_keys.insert(), row)


def made_at(database: Database, player_id: str) -> datetime | None:
    query = sa.select(sa.func.max(teacher_keys.c.made_at)).filter_by(player_id=player_id)
    with database.reading() as connection:
        return connection.scalars(query).one_or_none()


def holder(database: Database, digest: str | None) -> str:
    """The key's player. None, here and below, stands for the key of the computer's owner."""
    with database.reading() as connection:
        return _holder(connection, digest)


def link(database: Database, device_id: str, digest: str | None) -> None:
    """Make the device's player part of the key's."""
    with database.transaction(lock="players") as connection:
        player_id = player_of(connection, device_id)
        players.merge(connection, player_id, into=_holder(connection, digest))


def unlink(database: Database, device_id: str) -> None:
    with database.transaction(lock="players") as connection:
        players.unlink(connection, device_id)


def _holder(connection: sa.Connection, digest: str | None) -> str:
    if digest is None:
        return player_of(connection, OWNER)
    query = sa.select(teacher_keys.c.player_id).filter_by(digest=digest)
    player_id: str | None = connection.scalar(query)
    if player_id is None:
        raise NotFound("no_such_key", _("This key is wrong, incomplete or was replaced."))
    return player_id

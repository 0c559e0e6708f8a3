"""Devices' requests for seats, which wait for the teacher."""

from collections.abc import Callable, Sequence
from functools import partial

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import claims
from palpite.features.classrooms.models import Claim, Seat
from palpite.features.classrooms.queries import rooms, seats


def of_room(database: Database, code: str, **equal: object) -> list[Claim]:
    """The oldest first."""
    with database.reading() as connection:
        return _select(connection, room_code=code, **equal)


def replace(database: Database, code: str, device_id: str, new: Claim | None) -> None:
    """A device has at most one in a room."""
    with database.transaction(lock=f"room {code}") as connection:
        if new and _is_waiting(connection, new):
            return  # It keeps its id, which the teacher's screen may be showing.
        rooms.revise(connection, code)
        connection.execute(claims.delete().filter_by(room_code=code, device_id=device_id))
        if new:
            connection.execute(claims.insert(), vars(new))


def approve(
    database: Database,
    code: str,
    claim_id: str,
    decide: Callable[[Claim, Sequence[Seat]], Sequence[Seat]],
) -> Seat | None:
    """Store the seats that `decide` changes, and decline rival claims. None if it was settled."""
    with database.transaction(lock=f"room {code}") as connection:
        rooms.revise(connection, code)
        for claim in _select(connection, room_code=code, id=claim_id, declined=False):
            connection.execute(claims.delete().filter_by(id=claim.id))
            seat = seats.rearrange(connection, code, partial(decide, claim))
            if claim.renames:  # Whoever asked for its earlier name now asks for a new seat.
                connection.execute(claims.update().filter_by(seat_id=seat.id), {"seat_id": None})
            is_rival = claims.c.seat_id == seat.id
            if seat.pupil_id:
                is_rival |= claims.c.pupil_id == seat.pupil_id
            rivals = claims.update().filter_by(room_code=code).where(is_rival)
            connection.execute(rivals, {"declined": True})
            return seat
    return None


def decline(database: Database, code: str, claim_id: str) -> None:
    with database.transaction(lock=f"room {code}") as connection:
        rooms.revise(connection, code)
        connection.execute(
            claims.update().filter_by(room_code=code, id=claim_id), {"declined": True}
        )


def _is_waiting(connection: sa.Connection, claim: Claim) -> bool:
    same = {name: value for name, value in vars(claim).items() if name not in ("id", "made_at")}
    return bool(_select(connection, **same))


def _select(connection: sa.Connection, **equal: object) -> list[Claim]:
    query = claims.select().filter_by(**equal).order_by(claims.c.made_at)
    return [Claim(**row) for row in connection.execute(query).mappings()]

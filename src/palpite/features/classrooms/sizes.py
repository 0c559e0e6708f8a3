"""Which rooms are too large for their pages to be made in the server's own process."""

from collections.abc import Iterable

from anyio import to_thread

from palpite.features.classrooms.models import Room
from palpite.features.classrooms.queries import seats
from palpite.web.services import Services

_MANY_SEATS = 100
_MANY_GAMES = 1000


async def is_crowded(services: Services, room: Room) -> bool:
    """For a live page, which reads a row a seat."""
    return await _count_seats(services, room) > _MANY_SEATS


async def have_many_games(services: Services, rooms: Iterable[Room]) -> bool:
    """For results, which read every game."""
    most = [await _count_seats(services, room) * len(room.words) * room.rounds for room in rooms]
    return sum(most) > _MANY_GAMES


async def _count_seats(services: Services, room: Room) -> int:
    return await to_thread.run_sync(seats.count, services.database, room.code)

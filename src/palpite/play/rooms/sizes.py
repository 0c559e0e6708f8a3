"""Which rooms are too large for their pages to be made in the server's own process."""

from collections.abc import Iterable

from palpite.play.services import Services
from palpite.records import Room
from palpite.store import seats

_MANY_SEATS = 100
_MANY_GAMES = 1000


def is_crowded(services: Services, room: Room) -> bool:
    """For a live page, which reads a row a seat."""
    return seats.count(services.database, room.code) > _MANY_SEATS


def have_many_games(services: Services, rooms: Iterable[Room]) -> bool:
    """For results, which read every game."""
    most = (seats.count(services.database, r.code) * len(r.words) * r.rounds for r in rooms)
    return sum(most) > _MANY_GAMES

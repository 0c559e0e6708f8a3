"""What the projector shows the whole class."""

from dataclasses import dataclass

from palpite.play.services import Services
from palpite.records import Room
from palpite.store import seats
from palpite.words.equivalents import plain


@dataclass(frozen=True)
class Arrivals:
    count: int
    names: list[str]  # Those that may be shown.


def arrivals(services: Services, room: Room) -> Arrivals:
    """A student could put an answer on the wall by taking it as a name, so those are left out."""
    answers = {plain(entry.word) for entry in room.words}

    def is_safe(name: str) -> bool:
        return all(plain(part) not in answers for part in [name, *name.split()])

    names = [seat.name for seat in seats.of_room(services.database, room.code) if not seat.removed]
    return Arrivals(len(names), [name for name in names if is_safe(name)])

"""Linking another device to a player, and all that is kept about them."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from palpite.errors import NotFound
from palpite.features.account.queries import keys, players
from palpite.features.classrooms.models import RoomSummary, SchoolClass, Seat
from palpite.features.classrooms.progress import may_export_games
from palpite.features.classrooms.queries import classes, rooms, seats
from palpite.features.lists import queries as lists
from palpite.features.play.models import Challenge, Event, SavedGame
from palpite.features.play.queries import challenges, games
from palpite.i18n import _
from palpite.web import codes
from palpite.web.queries import count_devices
from palpite.web.services import Services

CODE_LIFE = timedelta(minutes=10)
_CODE_LENGTH = 8


@dataclass(frozen=True)
class Belongings:
    games: list[SavedGame]
    library: list[lists.ListWithWords]  # The latest first.
    seats: list[Seat]
    classes: list[SchoolClass]
    rooms_taught: list[RoomSummary]
    challenges: list[Challenge]
    challenges_taken: dict[str, dict[str, str]]  # These two are by game.
    events: dict[str, list[Event]]
    devices: int
    key_made_at: datetime | None
    last_visit: date | None


def offer_link(services: Services, device_id: str) -> str:
    """A code that works once, in place of any that the player had."""
    code, now = codes.new_code(_CODE_LENGTH), services.clock()
    players.add_link_code(services.database, code, device_id, now + CODE_LIFE, now)
    return code


def link(services: Services, device_id: str, address: str, typed: str) -> None:
    """Join this device's player, games and all, to the one who offered the code."""

    def use(code: str) -> str | None:
        return players.use_link_code(services.database, code, device_id, services.clock())

    if codes.look_up(services, device_id, address, typed, use) is None:
        raise NotFound("no_such_code", _("This code is wrong, used or expired. Make a new one."))


def belongings(services: Services, player_id: str, device_id: str) -> Belongings:
    """With the seats of this device alone, since a linked one may be a classmate's."""
    own_seats = seats.of_device(services.database, device_id)
    played: list[SavedGame] = []
    events: dict[str, list[Event]] = {}
    for owner in [player_id, *(s.id for s in own_seats if may_export_games(services, s))]:
        played += games.all_of(services.database, owner)
        events |= games.events_of(services.database, owner)
    return Belongings(
        games=sorted(played, key=lambda saved: saved.started_at, reverse=True),
        library=[
            opened
            for kept in lists.lists_of(services.database, player_id)
            if (opened := lists.find(services.database, id=kept.id))
        ],
        seats=own_seats,
        classes=classes.select(services.database, player_id=player_id),
        rooms_taught=rooms.taught_by(services.database, player_id),
        challenges=challenges.made_by(services.database, player_id),
        challenges_taken=challenges.taken_by(services.database, player_id),
        events=events,
        devices=count_devices(services.database, player_id),
        key_made_at=keys.made_at(services.database, player_id),
        last_visit=players.last_visit(services.database, player_id),
    )

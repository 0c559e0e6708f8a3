"""The one rule that turns a student's first round into a grade."""

from collections.abc import Iterable, Sequence

from palpite.games.common import Status
from palpite.i18n import Message, _
from palpite.play.rooms.progress import words_with_recall
from palpite.play.services import Services
from palpite.records import Room, Tally
from palpite.store import attempts

HIGHEST = 10
PASSING = 6


def rule(room: Room) -> Message:
    if words_with_recall(room):
        return _(
            "Every word is worth the same: half for winning its game, and half for typing it from "
            "its hint. Only the first round counts."
        )
    return _("Every word is worth the same, for winning its game. Only the first round counts.")


def of_seats(services: Services, room: Room, seat_ids: Sequence[str]) -> dict[str, float | None]:
    """From 0 to 10, with one decimal. None if all of a seat's words were voided."""
    only = seat_ids[0] if len(seat_ids) == 1 else None
    tallies = attempts.tally(services.database, room, "seat_id", words_with_recall(room), only)
    return {seat_id: grade_of(room, tallies.get(seat_id, [])) for seat_id in seat_ids}


def average(grades: Iterable[float | None]) -> float | None:
    given = [grade for grade in grades if grade is not None]
    return _rounded(sum(given) / len(given)) if given else None


def grade_of(room: Room, tallies: Sequence[Tally]) -> float | None:
    """A word that was not played is worth nothing, and a voided one is not counted."""
    words = len(room.words) - len(room.voided) - sum(t.count for t in tallies if t.voided)
    points = sum(_points(tally) * tally.count for tally in tallies if not tally.voided)
    return _rounded(HIGHEST * points / words) if words else None


def _points(tally: Tally) -> float:
    won = tally.status == Status.WON
    return (won + bool(tally.recalled)) / 2 if tally.has_recall else won


def _rounded(grade: float) -> float:
    """A half goes up, as a teacher expects: `round` would make 6.25 into 6.2."""
    return int(round(grade * 10, 6) + 0.5) / 10

"""The detail of a room's report, a page of students at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from palpite.games.common import Status
from palpite.i18n import Message, _
from palpite.play.rooms import recall
from palpite.play.rooms.progress import Outcome, counts, outcome_of
from palpite.play.services import Services
from palpite.records import Attempt, Room, Seat
from palpite.store import attempts
from palpite.words.equivalents import same_word

LABELS = {
    Outcome.RECALLED: _("recalled"),
    Outcome.SOLVED: _("solved"),
    Outcome.MISSED: _("missed"),
    Outcome.PLAYING: _("unfinished"),
}
_GAMES_ON_A_PAGE = 5000  # Fifty students with a hundred words each still print in one go.


@dataclass(frozen=True, kw_only=True)
class Played:
    word: str
    outcome: str  # An `Outcome`, or "voided".
    label: Message
    lost_the_game: bool  # Though it was recalled, which costs half of the word's worth.
    guessed: list[str]  # The other words that were typed in its game.
    typed: str | None  # The answer in the recall step, unless it is the word itself.
    is_near_miss: bool


def label_of(room: Room, attempt: Attempt) -> Message:
    return LABELS[outcome_of(attempt)] if counts(room, attempt) else _("voided")


def pages_of(room: Room, students: Sequence[Seat]) -> list[Sequence[Seat]]:
    size = max(_GAMES_ON_A_PAGE // (len(room.words) * room.rounds), 1)
    return [students[page * size : (page + 1) * size] for page in range(ceil(len(students) / size))]


def detail(
    services: Services, room: Room, students: Sequence[Seat]
) -> dict[str, dict[int, list[Played]]]:
    """By seat, and then by round."""
    seat_ids = [seat.id for seat in students]
    made = attempts.of_seats(services.database, seat_ids)
    guessed = attempts.words_guessed(services.database, seat_ids)
    by_seat: dict[str, dict[int, list[Played]]] = {seat_id: {} for seat_id in seat_ids}
    for seat_id, rounds in by_seat.items():
        for attempt in sorted(made[seat_id], key=lambda each: (each.round, each.word)):
            played = _played(room, attempt, guessed[attempt.game_id])
            rounds.setdefault(attempt.round, []).append(played)
    return by_seat


def _played(room: Room, attempt: Attempt, guessed: list[str]) -> Played:
    entry = room.words[attempt.word]
    wrong = [word for word in guessed if not same_word(word, entry.word)]
    typed = None if same_word(attempt.typed or "", entry.word) else attempt.typed
    last_answer = typed or (wrong[-1] if wrong and outcome_of(attempt) is Outcome.MISSED else "")
    return Played(
        word=entry.word,
        outcome=outcome_of(attempt) if counts(room, attempt) else "voided",
        label=label_of(room, attempt),
        lost_the_game=bool(attempt.recalled) and attempt.status == Status.LOST,
        guessed=wrong,
        typed=typed,
        is_near_miss=bool(last_answer) and recall.is_near_miss(entry, last_answer),
    )

"""A room's results, as the two tables that the screen, the CSV and the workbook all show."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from palpite.i18n import _
from palpite.play.rooms.progress import Outcome, outcome_of
from palpite.play.services import Services
from palpite.records import Room
from palpite.store import seats
from palpite.words.letters import fold, show

LABELS = {
    Outcome.RECALLED: _("recalled"),
    Outcome.SOLVED: _("solved"),
    Outcome.MISSED: _("missed"),
    Outcome.PLAYING: _("unfinished"),
}
_COUNTED = (Outcome.RECALLED, Outcome.SOLVED, Outcome.MISSED)

Cell = str | int


@dataclass(frozen=True)
class Sheet:
    """Plain text and numbers, in the current language."""

    title: str
    header: list[str]
    rows: list[list[Cell]]

    @property
    def lines(self) -> list[Sequence[Cell]]:
        return [self.header, *self.rows]


def report(services: Services, room: Room) -> tuple[Sheet, Sheet]:
    """Student by word, a row for each round; and the first round's words, hardest first."""
    students = [seat for seat in seats.of_room(services.database, room.code) if not seat.removed]
    students.sort(key=lambda seat: fold(seat.name))
    outcomes: dict[tuple[str, int], dict[int, Outcome]] = defaultdict(dict)
    for attempt in seats.attempts_of_room(services.database, room.code):
        outcomes[attempt.seat_id, attempt.round][attempt.word] = outcome_of(attempt)

    words = [show(entry.word) for entry in room.words]
    labels = {outcome: str(label) for outcome, label in LABELS.items()}
    totals = [labels[outcome].capitalize() for outcome in _COUNTED]
    rows: list[list[Cell]] = []
    for seat in students:
        for round_ in range(1, room.rounds + 1):
            if (played := outcomes[seat.id, round_]) or round_ == 1:
                cells = [labels[played[w]] if w in played else "" for w in range(len(words))]
                rows.append([seat.name, round_, *_count(list(played.values())), *cells])

    first_round = [outcomes[seat.id, 1] for seat in students]
    counts = [
        _count([row[word] for row in first_round if word in row]) for word in range(len(words))
    ]
    ranked = sorted(zip(words, counts, strict=True), key=lambda pair: _ease(*pair[1]))
    return (
        Sheet(str(_("Students")), [str(_("Student")), str(_("Round")), *totals, *words], rows),
        Sheet(
            str(_("Hardest words")),
            [str(_("Word")), *totals],
            [[word, *count] for word, count in ranked],
        ),
    )


def _count(outcomes: Sequence[Outcome]) -> list[int]:
    counts = Counter(outcomes)
    return [counts[outcome] for outcome in _COUNTED]


def _ease(recalled: int, solved: int, missed: int) -> tuple[float, float]:
    """The share that did not miss it, then the share that recalled it. Unplayed words go last."""
    finished = recalled + solved + missed
    return (1 - missed / finished, recalled / finished) if finished else (2, 0)

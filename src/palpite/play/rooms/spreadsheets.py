"""A room's results as a CSV file and as a workbook, in the current language."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from palpite import spreadsheet
from palpite.i18n import _
from palpite.play.rooms import report, summary
from palpite.play.rooms.progress import Outcome, counts, outcome_of
from palpite.play.services import Services
from palpite.records import Attempt, Room
from palpite.spreadsheet import Cell
from palpite.store import attempts
from palpite.words.letters import show

_COUNTED = (Outcome.RECALLED, Outcome.SOLVED, Outcome.MISSED)


def to_csv(room: Room, services: Services) -> bytes:
    return spreadsheet.to_csv(students_table(services, room))


def to_xlsx(room: Room, services: Services) -> bytes:
    sheets = {
        str(_("Students")): students_table(services, room),
        str(_("Hardest words")): words_table(services, room),
    }
    return spreadsheet.to_xlsx(sheets)


def students_table(services: Services, room: Room) -> Iterator[list[Cell]]:
    """Student by word, with a row for each round. The grade is on the first."""
    words = [show(entry.word) for entry in room.words]
    yield [str(_("Student")), str(_("Round")), *_totals(), *words, str(_("Grade"))]
    graded = summary.graded(services, room)
    for page in report.pages_of(room, graded.students):
        made = attempts.of_seats(services.database, [seat.id for seat in page])
        for seat in page:
            rounds: dict[int, list[Attempt]] = defaultdict(list, {1: []})
            for attempt in made[seat.id]:
                rounds[attempt.round].append(attempt)
            for round_, played in sorted(rounds.items()):
                grade = graded.grades[seat.id] if round_ == 1 else None
                yield [seat.name, round_, *_cells(room, played), "" if grade is None else grade]


def words_table(services: Services, room: Room) -> Iterator[list[Cell]]:
    """The first round, with the hardest word first."""
    yield [str(_("Word")), *_totals()]
    for result in summary.by_word(services, room):
        yield [show(result.entry.word), *(result.outcomes[outcome] for outcome in _COUNTED)]


def _totals() -> list[str]:
    return [str(report.LABELS[outcome]).capitalize() for outcome in _COUNTED]


def _cells(room: Room, played: list[Attempt]) -> list[Cell]:
    totals = Counter(outcome_of(attempt) for attempt in played if counts(room, attempt))
    labels = {outcome: str(label) for outcome, label in report.LABELS.items()}
    cells: list[Cell] = [""] * len(room.words)
    for attempt in played:
        is_counted = counts(room, attempt)
        cells[attempt.word] = labels[outcome_of(attempt)] if is_counted else str(_("voided"))
    return [*(totals[outcome] for outcome in _COUNTED), *cells]

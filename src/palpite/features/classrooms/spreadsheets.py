"""A room's results as a CSV file and as a workbook, in the current language."""

from collections import Counter
from collections.abc import Iterable, Iterator

from palpite import spreadsheet
from palpite.features.classrooms import classes, grades, marks, report, summary
from palpite.features.classrooms.marks import Mark, Outcome
from palpite.features.classrooms.models import Room, Seat
from palpite.i18n import _
from palpite.spreadsheet import Cell
from palpite.web.services import Services
from palpite.words.letters import show

_COUNTED = (Outcome.RECALLED, Outcome.SOLVED, Outcome.MISSED)
_GRADE_TITLES = (
    _("Grade"),
    _("Points"),
    _("Out of"),
    _("Recalled, but lost the game"),
    _("Not asked from a hint"),
    _("Question not reached"),
    _("Voided"),
    _("Near misses count"),
)


def to_csv(room: Room, services: Services) -> bytes:
    return spreadsheet.to_csv(students_table(services, room))


def to_xlsx(room: Room, services: Services) -> bytes:
    sheets = {
        str(_("Students")): students_table(services, room),
        str(_("Hardest words")): words_table(services, room),
        str(_("Other answers")): answers_table(services, room),
    }
    return spreadsheet.to_xlsx(sheets)


def students_table(services: Services, room: Room) -> Iterator[list[Cell]]:
    """Student by word, with a row for each round. The grade and its reasons are on the first."""
    words = [show(entry.word) for entry in room.words]
    yield [str(_("Student")), str(_("Round")), *_totals(), *words, *map(str, _GRADE_TITLES)]
    for seat, made in marks.of_seats(services, room, _students(services, room)):
        for round_ in sorted({1, *(mark.attempt.round for mark in made)}):
            played = [mark for mark in made if mark.attempt.round == round_]
            grade = _grade_cells(room, seat, played) if round_ == 1 else [""] * len(_GRADE_TITLES)
            yield [seat.name, round_, *_word_cells(room, played), *grade]


def words_table(services: Services, room: Room) -> Iterator[list[Cell]]:
    """The first round, with the hardest word first."""
    yield [str(_("Word")), *_totals(), str(_("Accepted answers"))]
    for result in summary.of_room(services, room).words:
        totals = [result.outcomes[outcome] for outcome in _COUNTED]
        yield [show(result.entry.word), *totals, show(", ".join(result.entry.also))]


def answers_table(services: Services, room: Room) -> Iterator[list[Cell]]:
    """All that was given as a word in the graded round, and was not that word."""
    titles = (_("Student"), _("Word"), _("Guessed in its game"), _("Typed from its hint"))
    yield [*map(str, titles), str(_("Points"))]
    for seat, made in marks.of_seats(services, room, _students(services, room)):
        for mark in made:
            attempt = mark.attempt
            if attempt.round == 1 and (attempt.risked or mark.other_answer):
                answers = [", ".join(attempt.risked), mark.other_answer]
                points = mark.points if mark.counts else str(report.VOIDED)
                yield [seat.name, show(attempt.dealt_on), *answers, points]


def _students(services: Services, room: Room) -> list[Seat]:
    return summary.students_of(services, room, classes.roll_of(services, room))


def _totals() -> list[str]:
    return [str(report.LABELS[outcome]).capitalize() for outcome in _COUNTED]


def _word_cells(room: Room, played: list[Mark]) -> list[Cell]:
    totals = Counter(mark.outcome for mark in played if mark.counts)
    labels = {outcome: str(label) for outcome, label in report.LABELS.items()}
    cells: list[Cell] = [""] * len(room.words)
    for mark in played:
        cells[mark.attempt.word] = labels[mark.outcome] if mark.counts else str(report.VOIDED)
    return [*(totals[outcome] for outcome in _COUNTED), *cells]


def _grade_cells(room: Room, seat: Seat, played: list[Mark]) -> list[Cell]:
    def named(places: Iterable[int]) -> str:
        return ", ".join(show(room.words[place].word) for place in sorted(places))

    score = grades.score_of(room, seat, played)
    counted = {mark.attempt.word: mark for mark in played if mark.counts}
    not_asked = [word for word, mark in counted.items() if not mark.has_recall]
    return [
        "" if score.grade is None else score.grade,
        score.points,
        score.words,
        named(word for word, mark in counted.items() if mark.recalled and not mark.won),
        named(not_asked if room.options.recall else []),
        named(word for word, mark in counted.items() if mark.awaits_recall),
        named(grades.words_left_out(room, played)),
        str(_("yes")) if seat.near_misses_count else "",
    ]

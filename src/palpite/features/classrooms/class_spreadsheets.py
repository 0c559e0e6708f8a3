"""A class's grades as a CSV file and as a workbook, in the current language."""

from collections.abc import Iterator, Sequence

from palpite import spreadsheet
from palpite.features.classrooms import gradebook
from palpite.features.classrooms.models import Pupil, Room
from palpite.i18n import _
from palpite.spreadsheet import Cell
from palpite.web.services import Services


def to_csv(roll: Sequence[Pupil], rooms: Sequence[Room], services: Services) -> bytes:
    return spreadsheet.to_csv(_table(services, roll, rooms))


def to_xlsx(roll: Sequence[Pupil], rooms: Sequence[Room], services: Services) -> bytes:
    return spreadsheet.to_xlsx({str(_("Grades")): _table(services, roll, rooms)})


def _table(
    services: Services, roll: Sequence[Pupil], rooms: Sequence[Room]
) -> Iterator[list[Cell]]:
    """Student by room. A room that a student did not join is blank, and not a zero."""
    about = (_("Student"), _("E-mail"), _("ID number"), _("Average"))
    yield [*map(str, about), *map(gradebook.title_of, rooms)]
    for line in gradebook.lines(services, roll, rooms):
        grades = ["" if grade is None else grade for grade in (line.average, *line.grades)]
        yield [line.pupil.name, line.pupil.email or "", line.pupil.number or "", *grades]

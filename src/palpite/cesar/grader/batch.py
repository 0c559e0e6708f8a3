"""All that one command grades. A folder has a row for each program, and a ZIP for each student."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from palpite.cesar.grader.folders import find_programs, overlay_paths
from palpite.cesar.grader.grading import Grade, Handin
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.grader.standings import Standing, is_named_as_an_overlay, standing
from palpite.cesar.grader.students import Student
from palpite.cesar.grader.submissions import Roll, is_zip
from palpite.i18n import Message


@dataclass(frozen=True)
class Batch:
    scenarios: Sequence[Scenario]
    files: list[Handin]  # On disk.
    students: list[Student]

    @property
    def handins(self) -> list[Handin]:
        """Each program to grade, once."""
        theirs = (program for student in self.students for program in student.programs)
        return list(dict.fromkeys([*self.files, *theirs]))

    def standings(self, grades: Mapping[Handin, Grade]) -> list[Standing]:
        students = (one for one in self.students if not self._is_the_teacher(one, grades))
        return [standing(student, grades, self.scenarios) for student in students]

    def rows(self, grades: Mapping[Handin, Grade]) -> list[Grade]:
        zipped = (one.grade for one in self.standings(grades) if one.student.is_from_zip)
        return [*(grades[file] for file in self.files), *zipped]

    def by_digest(self, grades: Mapping[Handin, Grade]) -> dict[bytes, Handin]:
        """The students' programs that the rows are about, with identical ones only once."""
        handins = {grade.digest: handin for handin, grade in grades.items()}
        own = (row for row in self.rows(grades) if not row.not_own)
        return {row.digest: handins[row.digest] for row in own if row.digest}

    def _is_the_teacher(self, student: Student, grades: Mapping[Handin, Grade]) -> bool:
        """An `app.ced` that lies loose beside the hand-ins is not a student called app."""
        has_the_name = not student.id and is_named_as_an_overlay(student.name, self.scenarios)
        copies = [grades[program].not_own for program in student.programs]
        return has_the_name and bool(copies) and all(copies)


def gather(
    paths: Sequence[Path],
    scenarios: Sequence[Scenario],
    warn: Callable[[Message], object],
    wants_every_student: bool,
) -> Batch:
    """Unless it `wants_every_student`, it looks for students only in ZIPs."""
    paths = list(dict.fromkeys(paths))
    files = find_programs([path for path in paths if not is_zip(path)], scenarios, warn)
    roll = Roll(warn, has_one_source=len(paths) == 1)
    for path in paths:
        if is_zip(path):
            roll.add_zip(path)
        elif wants_every_student:
            roll.add_path(path, overlay_paths(scenarios))
    return Batch(scenarios, [Handin.on_disk(path) for path in files], roll.students)

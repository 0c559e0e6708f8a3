"""Grading each program in a process pool, and choosing each student's grade among theirs."""

import hashlib
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

from palpite.cesar.assembler import AssemblyFailed, Diagnostic
from palpite.cesar.grader.checks import Failure
from palpite.cesar.grader.files import find_programs, overlay_paths
from palpite.cesar.grader.runner import ScenarioRun
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.grader.submissions import Student, StudentFinder, Submission, is_zip
from palpite.cesar.programs import Program
from palpite.cesar.run_warnings import RunWarning
from palpite.errors import BadInput
from palpite.i18n import Message, _, ngettext

_SHOWN_DIAGNOSTICS = 3
_WATCHED_STEPS = 30_000  # Shared among the scenarios that a program passes: watching is slow.
_SHOWN_FILES = 5


@dataclass(frozen=True)
class Grade:
    """One program's results. `share` works out its part of the points."""

    name: str
    path: Path | None
    outcomes: tuple[Failure | None, ...]  # For each scenario, None if it passed.
    unusable: Failure | None = None  # Why it could not be run at all. Then every outcome is this.
    warnings: tuple[RunWarning | Diagnostic, ...] = ()
    notes: tuple[Message, ...] = ()  # On the student's other files.
    digest: bytes | None = None  # Of what it assembles to.
    not_own: Message | None = None  # Why it does not count as a student's program.

    @property
    def passed(self) -> int:
        return self.outcomes.count(None)

    def share(self, scenarios: Sequence[Scenario]) -> float:
        """Of all the points, from 0 to 1."""
        pairs = zip(scenarios, self.outcomes, strict=True)
        earned = sum(scenario.points for scenario, failure in pairs if failure is None)
        return earned / sum(scenario.points for scenario in scenarios)


def grade_all(
    scenarios: Sequence[Scenario], submissions: Sequence[Submission], jobs: int | None = None
) -> Iterator[Grade]:
    """Their grades, in the same order."""
    task, jobs = partial(grade, scenarios), min(jobs or os.cpu_count() or 1, len(submissions))
    if jobs <= 1:
        yield from map(task, submissions)
        return
    # Workers leave Ctrl-C to this process, which ends them as it leaves the block.
    context = multiprocessing.get_context("spawn")
    with context.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(task, submissions)


def grade(scenarios: Sequence[Scenario], submission: Submission) -> Grade:
    name, path = submission.name, submission.path
    try:
        program = submission.load()
    except BadInput as error:
        return zero_grade(scenarios, name, _reasons(error))
    not_own = why_not_own(program, scenarios)
    if not_own and not path:  # On disk it has a row of the report, as any program does.
        return Grade(name, path, outcomes=(), not_own=not_own)
    runs = [ScenarioRun(program, scenario) for scenario in scenarios]
    assembler_warnings = program.warnings[:_SHOWN_DIAGNOSTICS]
    return Grade(
        name,
        path,
        outcomes=tuple(one.failure for one in runs),
        warnings=(*assembler_warnings, *_warnings(runs)),
        digest=hashlib.sha256(program.memory).digest(),
        not_own=not_own,
    )


def zero_grade(scenarios: Sequence[Scenario], name: str, reasons: Sequence[Message]) -> Grade:
    """For what cannot be run at all."""
    failure = Failure(None, (), tuple(reasons))
    return Grade(name, None, (failure,) * len(scenarios), failure)


def _warnings(runs: Sequence[ScenarioRun]) -> list[RunWarning]:
    """Each once, and none that a failure already tells of."""
    passed = [one for one in runs if not one.failure]
    violated_ranges = [span for one in runs for span in one.violated_ranges]
    found = []
    for one in runs:
        for erasure in one.program.erasures:
            if not any(erasure.address in span for span in violated_ranges):
                found.append(erasure)
    for one in passed:
        found += one.warnings(_WATCHED_STEPS // len(passed))[:_SHOWN_DIAGNOSTICS]
    failures = (one.failure for one in runs if one.failure)
    told = {(one.code, one.address) for failure in failures for one in failure.warnings}
    by_cause = {(one.code, one.address): one for one in found}
    return [one for cause, one in by_cause.items() if cause not in told]


def _reasons(error: BadInput) -> tuple[Message, ...]:
    if not isinstance(error, AssemblyFailed):
        return (error.message,)
    errors = [diagnostic for diagnostic in error.diagnostics if diagnostic.severity == "error"]
    summary = ngettext(
        "It does not assemble: {count} error.", "It does not assemble: {count} errors.", len(errors)
    )
    return (summary, *(Message("{error}", {"error": one}) for one in errors[:_SHOWN_DIAGNOSTICS]))


def why_not_own(program: Program, scenarios: Sequence[Scenario]) -> Message | None:
    """None for a student's own work. Anything else must earn no points by doing nothing."""
    if not any(program.memory):
        return _("It is empty.")
    overlays = (other for scenario in scenarios for _overlay, other in scenario.overlays)
    if any(program.memory == other.memory for other in overlays):
        return _("It is a copy of one of the teacher's files.")
    if all(_is_covered(program, scenario) for scenario in scenarios):
        return _("All of it is at the addresses of the teacher's files, which replace it.")
    return None


def _is_covered(program: Program, scenario: Scenario) -> bool:
    """Whether the overlays replace all of its bytes, as with an edited application."""
    left = bytearray(program.memory)
    blank = bytes(len(left))
    for overlay, _other in scenario.overlays:
        overlay.apply(left, blank)
    return left == blank


class StudentGrade(NamedTuple):
    student: Student
    grade: Grade  # Named after the student.


def student_grade(
    student: Student, grades: Mapping[Submission, Grade], scenarios: Sequence[Scenario]
) -> StudentGrade:
    """Nothing says which of several programs the student meant, so the best one counts."""
    graded = [grades[program] for program in student.programs]
    own = [grade for grade in graded if not grade.not_own]
    if not own:
        return StudentGrade(
            student, zero_grade(scenarios, str(student), _no_program_reasons(student, graded))
        )
    best = max(own, key=lambda grade: _ranking_key(grade, scenarios))
    others = [grade for grade in own if grade is not best]
    notes = [*student.problems]
    if others:
        note = _(
            "The grade is that of {best}, the best program. The others are {others}.",
            best=best.name,
            others=_abbreviate([grade.name for grade in others]),
        )
        notes.append(note)
    if broken := [grade.name for grade in others if grade.unusable]:
        notes.append(_("Could not be assembled or loaded: {files}.", files=_abbreviate(broken)))
    return StudentGrade(student, replace(best, name=f"{student}, {best.name}", notes=tuple(notes)))


def _ranking_key(grade: Grade, scenarios: Sequence[Scenario]) -> tuple[float, int, bool, bool]:
    """In a tie, a student's kernel is preferred to an application or a broken file."""
    has_own_name = not is_named_as_an_overlay(grade.name, scenarios)
    return grade.share(scenarios), grade.passed, has_own_name, not grade.unusable


def is_named_as_an_overlay(name: str, scenarios: Sequence[Scenario]) -> bool:
    stems = {overlay.path.stem.lower() for one in scenarios for overlay, _other in one.overlays}
    return PurePath(name).stem.lower() in stems


def _no_program_reasons(student: Student, not_own: Sequence[Grade]) -> list[Message]:
    reasons = [_("There is no program to grade."), *student.problems]
    for grade in not_own[:_SHOWN_FILES]:
        reasons.append(_("{path}: {reason}", path=grade.name, reason=grade.not_own))
    if student.other_files:
        reasons.append(_("Not a .ced or .mem: {files}.", files=_abbreviate(student.other_files)))
    return reasons


def _abbreviate(names: Sequence[str]) -> str:
    return ", ".join(names[:_SHOWN_FILES]) + (", …" if len(names) > _SHOWN_FILES else "")


@dataclass(frozen=True)
class Batch:
    """All that one command grades: a row for each program on disk, and each student in a ZIP."""

    scenarios: Sequence[Scenario]
    files: list[Submission]  # On disk.
    students: list[Student]

    @property
    def submissions(self) -> list[Submission]:
        """Each program to grade, once."""
        theirs = (program for student in self.students for program in student.programs)
        return list(dict.fromkeys([*self.files, *theirs]))

    def student_grades(self, grades: Mapping[Submission, Grade]) -> list[StudentGrade]:
        students = (one for one in self.students if not self._is_the_teacher(one, grades))
        return [student_grade(student, grades, self.scenarios) for student in students]

    def rows(self, grades: Mapping[Submission, Grade]) -> list[Grade]:
        zipped = (one.grade for one in self.student_grades(grades) if one.student.is_from_zip)
        return [*(grades[file] for file in self.files), *zipped]

    def by_digest(self, grades: Mapping[Submission, Grade]) -> dict[bytes, Submission]:
        """The students' programs that the rows are about, with identical ones only once."""
        submissions = {grade.digest: submission for submission, grade in grades.items()}
        own = (row for row in self.rows(grades) if not row.not_own)
        return {row.digest: submissions[row.digest] for row in own if row.digest}

    def _is_the_teacher(self, student: Student, grades: Mapping[Submission, Grade]) -> bool:
        """An `app.ced` that lies loose beside the hand-ins is not a student called app."""
        has_the_name = not student.id and is_named_as_an_overlay(student.name, self.scenarios)
        copies = [grades[program].not_own for program in student.programs]
        return has_the_name and bool(copies) and all(copies)


def collect_batch(
    paths: Sequence[Path],
    scenarios: Sequence[Scenario],
    warn: Callable[[Message], object],
    wants_every_student: bool,
) -> Batch:
    """Unless it `wants_every_student`, it looks for students only in ZIPs."""
    paths = list(dict.fromkeys(paths))
    files = find_programs([path for path in paths if not is_zip(path)], scenarios, warn)
    finder = StudentFinder(warn, has_one_source=len(paths) == 1)
    for path in paths:
        if is_zip(path):
            finder.add_zip(path)
        elif wants_every_student:
            finder.add_path(path, overlay_paths(scenarios))
    return Batch(scenarios, [Submission(str(path), path) for path in files], finder.students)

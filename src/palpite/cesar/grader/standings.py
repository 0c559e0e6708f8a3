"""One grade for each student, out of all that they handed in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from palpite.cesar.grader.grading import Grade, Handin, zero
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.grader.students import Student
from palpite.i18n import Message, _

_SHOWN_FILES = 5


class Standing(NamedTuple):
    student: Student
    grade: Grade  # Named after the student.


def standing(
    student: Student, grades: Mapping[Handin, Grade], scenarios: Sequence[Scenario]
) -> Standing:
    """Nothing says which of several programs the student meant, so the best one counts."""
    graded = [grades[program] for program in student.programs]
    own = [grade for grade in graded if not grade.not_own]
    if not own:
        return Standing(student, zero(scenarios, str(student), _why_none(student, graded)))
    best = max(own, key=lambda grade: _merit(grade, scenarios))
    others = [grade for grade in own if grade is not best]
    notes = [*student.problems]
    if others:
        note = _(
            "The grade is that of {best}, the best program. The others are {others}.",
            best=best.name,
            others=_some([grade.name for grade in others]),
        )
        notes.append(note)
    if broken := [grade.name for grade in others if grade.unusable]:
        notes.append(_("Could not be assembled or loaded: {files}.", files=_some(broken)))
    return Standing(student, replace(best, name=f"{student}, {best.name}", notes=tuple(notes)))


def _merit(grade: Grade, scenarios: Sequence[Scenario]) -> tuple[float, int, bool, bool]:
    """In a tie, the student had better hear of their kernel than of an application or a scrap."""
    has_own_name = not is_named_as_an_overlay(grade.name, scenarios)
    return grade.share(scenarios), grade.passed, has_own_name, not grade.unusable


def is_named_as_an_overlay(name: str, scenarios: Sequence[Scenario]) -> bool:
    stems = {overlay.path.stem.lower() for one in scenarios for overlay, _other in one.overlays}
    return PurePath(name).stem.lower() in stems


def _why_none(student: Student, not_own: Sequence[Grade]) -> list[Message]:
    reasons = [_("There is no program to grade."), *student.problems]
    for grade in not_own[:_SHOWN_FILES]:
        reasons.append(_("{path}: {reason}", path=grade.name, reason=grade.not_own))
    if student.other_files:
        reasons.append(_("Not a .ced or .mem: {files}.", files=_some(student.other_files)))
    return reasons


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:_SHOWN_FILES]) + (", …" if len(names) > _SHOWN_FILES else "")

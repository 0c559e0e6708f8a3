"""Grading programs, on every core."""

import hashlib
import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from palpite.cesar.assembler import AssemblyFailed, Diagnostic
from palpite.cesar.diagnoses import Diagnosis
from palpite.cesar.grader.authorship import why_not_own
from palpite.cesar.grader.failures import Failure
from palpite.cesar.grader.files import OTHER_ARCHIVES, not_a_zip
from palpite.cesar.grader.runner import Examination
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.programs import Program, load_program, read_program
from palpite.errors import BadInput
from palpite.i18n import Message, ngettext

_SHOWN_DIAGNOSTICS = 3
_WATCHED_STEPS = 30_000  # Shared among the scenarios that a program passes: watching is slow.


@dataclass(frozen=True)
class Handin:
    """A program to grade: a file on disk, or the bytes of one in a ZIP."""

    name: str
    path: Path | None = None
    data: bytes = b""
    short_name: str = field(default="", compare=False)  # As its student knows it.

    @classmethod
    def on_disk(cls, path: Path) -> "Handin":
        return cls(str(path), path)


@dataclass(frozen=True)
class Grade:
    name: str
    path: Path | None
    outcomes: tuple[Failure | None, ...]  # For each scenario, None if it passed.
    unusable: Failure | None = None  # Why it could not be run at all. Then every outcome is this.
    warnings: tuple[Diagnosis | Diagnostic, ...] = ()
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
    scenarios: Sequence[Scenario], handins: Sequence[Handin], jobs: int | None = None
) -> Iterator[Grade]:
    """Their grades, in the same order."""
    task, jobs = partial(grade, scenarios), min(jobs or os.cpu_count() or 1, len(handins))
    if jobs <= 1:
        yield from map(task, handins)
        return
    # Workers leave Ctrl-C to this process, which ends them as it leaves the block.
    context = multiprocessing.get_context("spawn")
    with context.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(task, handins)


def grade(scenarios: Sequence[Scenario], handin: Handin) -> Grade:
    name, path = handin.name, handin.path
    try:
        program = _load(handin)
    except BadInput as error:
        return zero(scenarios, name, _reasons(error))
    not_own = why_not_own(program, scenarios)
    if not_own and not path:  # On disk it has a row of the report, as any program does.
        return Grade(name, path, outcomes=(), not_own=not_own)
    examinations = [Examination(program, scenario) for scenario in scenarios]
    doubts = program.warnings[:_SHOWN_DIAGNOSTICS]
    return Grade(
        name,
        path,
        outcomes=tuple(one.failure for one in examinations),
        warnings=(*doubts, *_warnings(examinations)),
        digest=hashlib.sha256(program.memory).digest(),
        not_own=not_own,
    )


def zero(scenarios: Sequence[Scenario], name: str, reasons: Sequence[Message]) -> Grade:
    """For what cannot be run at all."""
    failure = Failure(None, (), tuple(reasons))
    return Grade(name, None, (failure,) * len(scenarios), failure)


def _load(handin: Handin) -> Program:
    if handin.path is None:
        return load_program(handin.data, handin.name)
    if handin.path.suffix.lower() in OTHER_ARCHIVES:
        raise not_a_zip()
    return read_program(handin.path)


def _warnings(examinations: Sequence[Examination]) -> list[Diagnosis]:
    """Each once, and none that a failure already tells of."""
    passed = [one for one in examinations if not one.failure]
    trespassed = [span for one in examinations for span in one.trespassed]
    found = [
        erasure
        for one in examinations
        for erasure in one.program.erasures
        if not any(erasure.address in span for span in trespassed)
    ]
    for one in passed:
        found += one.warnings(_WATCHED_STEPS // len(passed))[:_SHOWN_DIAGNOSTICS]
    failures = (one.failure for one in examinations if one.failure)
    told = {(one.code, one.address) for failure in failures for one in failure.diagnoses}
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

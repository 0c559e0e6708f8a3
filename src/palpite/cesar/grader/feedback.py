"""What there is to tell of a graded program, with each thing said once."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from palpite.cesar.grader.failures import Failure
from palpite.cesar.grader.handins import Grade
from palpite.i18n import _


class Finding(NamedTuple):
    """Something that went wrong, in one scenario or in several alike."""

    titles: dict[int, str]  # By each scenario's place in the file.
    symptom: Failure
    clues: list[str]  # That may explain it, and no other finding.


class Feedback(NamedTuple):
    findings: list[Finding]
    shared_clues: list[str]  # That may explain several findings.
    warnings: list[str]  # That are not among the clues.


def feedback(grade: Grade, names: Sequence[str]) -> Feedback:
    failures = {at: failure for at, failure in enumerate(grade.outcomes) if failure}
    by_symptom: dict[str, dict[int, Failure]] = defaultdict(dict)
    for at, failure in failures.items():
        by_symptom[str(_symptom(failure))][at] = failure
    counts = Counter(clue for failure in failures.values() for clue in _clues(failure))
    findings = []
    shared = dict(counts)
    for alike in by_symptom.values():
        here = Counter(clue for failure in alike.values() for clue in _clues(failure))
        own = [clue for clue in here if here[clue] == counts[clue]]
        shared = {clue: count for clue, count in shared.items() if clue not in own}
        titles = {at: str(failure.title(names[at])) for at, failure in alike.items()}
        findings.append(Finding(titles, _symptom(alike[min(alike)]), own))
    shared_clues = [
        str(_("In {count} of the failed scenarios: {clue}", count=count, clue=clue))
        for clue, count in shared.items()
    ]
    warnings = [text for text in dict.fromkeys(map(str, grade.warnings)) if text not in counts]
    return Feedback(findings, shared_clues, warnings)


def _symptom(failure: Failure) -> Failure:
    """What was not as expected, or else why the step could not be finished."""
    return replace(failure, remarks=() if failure.differences else failure.remarks, diagnoses=())


def _clues(failure: Failure) -> list[str]:
    remarks = failure.remarks if failure.differences else ()
    return list(dict.fromkeys(map(str, (*remarks, *failure.diagnoses))))

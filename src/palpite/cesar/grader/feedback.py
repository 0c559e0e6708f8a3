"""What there is to tell of a graded program, with each thing said once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from palpite.cesar.grader.failures import Failure
from palpite.cesar.grader.grading import Grade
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
    titles = {at: str(failure.title(names[at])) for at, failure in failures.items()}
    owners: dict[str, list[int]] = defaultdict(list)
    for at, failure in failures.items():
        for clue in _clues(failure):
            owners[clue].append(at)
    warnings = [text for text in dict.fromkeys(map(str, grade.warnings)) if text not in owners]
    findings = []
    for alike in by_symptom.values():
        own = {clue: places for clue, places in owners.items() if set(places) <= alike.keys()}
        owners = {clue: places for clue, places in owners.items() if clue not in own}
        clues = [
            clue if len(places) == len(alike) else _attributed(clue, places, titles)
            for clue, places in own.items()
        ]
        symptom = _symptom(alike[min(alike)])
        findings.append(Finding({at: titles[at] for at in alike}, symptom, clues))
    # A warning names its own line, while a remark makes sense only with its scenario.
    causes = {str(cause) for failure in failures.values() for cause in failure.diagnoses}
    shared_clues = [
        str(_("In {count} of the failed scenarios: {clue}", count=len(places), clue=clue))
        if clue in causes
        else _attributed(clue, places, titles)
        for clue, places in owners.items()
    ]
    return Feedback(findings, shared_clues, warnings)


def _attributed(clue: str, places: Iterable[int], titles: dict[int, str]) -> str:
    names = ", ".join(f'"{titles[at]}"' for at in places)
    return str(_("In {names}: {clue}", names=names, clue=clue))


def _symptom(failure: Failure) -> Failure:
    """What was not as expected, or else why the step could not be finished."""
    return replace(failure, remarks=() if failure.differences else failure.remarks, diagnoses=())


def _clues(failure: Failure) -> list[str]:
    remarks = failure.remarks if failure.differences else ()
    return list(dict.fromkeys(map(str, (*remarks, *failure.diagnoses))))

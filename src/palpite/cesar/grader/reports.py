"""Reports of the grades, as text, feedback for Moodle, CSV and JUnit XML.

Scenarios that fail in the same way are grouped, so that each cause is told once.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from textwrap import indent
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring
from xml.etree.ElementTree import indent as indent_xml

from palpite import spreadsheet
from palpite.cesar.grader.checks import Failure
from palpite.cesar.grader.gradebook import TOP_GRADE, GradebookEntry, out_of
from palpite.cesar.grader.grading import Grade, StudentGrade
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.grader.similarity import NearCopies
from palpite.i18n import Message, _, ngettext

# A student chooses a file's name and text. These could drive a terminal, or are illegal in XML.
_UNSAFE = re.compile(r"[\0-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Finding(NamedTuple):
    """Something that went wrong, in one scenario or in several alike."""

    titles: dict[int, str]  # By each scenario's place in the file.
    symptom: Failure
    clues: list[str]  # That may explain it, and no other finding.


class Feedback(NamedTuple):
    findings: list[Finding]
    shared_clues: list[str]  # That may explain several findings.
    warnings: list[str]  # That are not among the clues.


def group_feedback(grade: Grade, names: Sequence[str]) -> Feedback:
    """Groups the failures by symptom, and gives each clue to the one group that it explains."""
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
    causes = {str(cause) for failure in failures.values() for cause in failure.warnings}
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
    return replace(failure, remarks=() if failure.differences else failure.remarks, warnings=())


def _clues(failure: Failure) -> list[str]:
    remarks = failure.remarks if failure.differences else ()
    return list(dict.fromkeys(map(str, (*remarks, *failure.warnings))))


def sanitize(text: object) -> str:
    return _UNSAFE.sub("\N{REPLACEMENT CHARACTER}", str(text))


def headline(grade: Grade, scenarios: Sequence[Scenario]) -> str:
    result = f"{_one_line(grade.name)}: {grade.passed}/{len(grade.outcomes)}"
    if all(scenario.points == 1 for scenario in scenarios):
        return result
    return str(
        _("{result}, grade {grade}", result=result, grade=out_of(TOP_GRADE, grade.share(scenarios)))
    )


def details(grade: Grade, names: Sequence[str]) -> str:
    """Its failures, with what was expected above what was found, and then its warnings."""
    grouped = group_feedback(grade, names)
    return "\n".join(filter(None, [_failures(grade, grouped), _lines(grouped.warnings)]))


def copies(grades: Sequence[Grade], near: Sequence[NearCopies]) -> Iterator[str]:
    """A line for each group of programs that assemble to the same bytes, or nearly."""
    own = [grade for grade in grades if grade.digest and not grade.not_own]
    by_digest = defaultdict(list)
    for grade in own:
        by_digest[grade.digest].append(grade)
    for identical in by_digest.values():
        if len(identical) > 1:
            yield str(_("The same bytes: {names}", names=_names(identical)))
    for digests, similarity in near:
        names = _names([grade for grade in own if grade.digest in digests])
        percent = int(100 * similarity)
        yield str(_("Near copies, {percent}% alike: {names}", percent=percent, names=names))


def mark(result: StudentGrade, scenarios: Sequence[Scenario]) -> GradebookEntry:
    """Its feedback is for the student. It has sentences, since columns may not line up."""
    student, grade = result
    grouped = group_feedback(grade, [scenario.name for scenario in scenarios])
    passed = _("Scenarios passed: {passed} of {total}.", passed=grade.passed, total=len(scenarios))
    lines = (
        grade.unusable.remarks if grade.unusable else (passed, *map(_sentence, grouped.findings))
    )
    text = "\n".join(map(str, [*lines, *grouped.shared_clues, *grouped.warnings, *grade.notes]))
    for program in student.programs:  # The teacher's folders are nothing to the student.
        text = text.replace(program.name, program.short_name)
    name, share = _one_line(student.name), grade.share(scenarios)
    return GradebookEntry(name, student.id, share, sanitize(text))


def summary(grades: Sequence[Grade]) -> str:
    perfect = sum(not any(grade.outcomes) for grade in grades)
    return str(
        ngettext(
            "Passed every scenario: {perfect} of {count} program.",
            "Passed every scenario: {perfect} of {count} programs.",
            len(grades),
            perfect=perfect,
        )
    )


def to_csv(grades: Sequence[Grade], names: Sequence[str]) -> bytes:
    """A row for each program, with 1 or 0 for each scenario so that a formula can weigh them."""
    titles = [_("Program"), _("Passed"), _("Scenarios"), *names, _("Failures"), _("Warnings")]
    rows: list[list[str | int]] = [[*map(sanitize, titles)]]
    for grade in grades:
        marks = [int(failure is None) for failure in grade.outcomes]
        grouped = group_feedback(grade, names)
        texts = _failures(grade, grouped), _lines(grouped.warnings)
        rows.append([_one_line(grade.name), grade.passed, len(marks), *marks, *texts])
    return spreadsheet.to_csv(rows)


def to_junit(grades: Sequence[Grade], names: Sequence[str]) -> bytes:
    """A suite for each program. One that cannot be run has errors, not failures."""
    root = Element("testsuites", _counts(grades))
    root.extend([_suite(grade, names) for grade in grades])
    indent_xml(root)
    document: bytes = tostring(root, "utf-8", xml_declaration=True)
    return document + b"\n"


def _suite(grade: Grade, names: Sequence[str]) -> Element:
    program, grouped = _one_line(grade.name), group_feedback(grade, names)
    suite = Element("testsuite", {"name": program, **_counts([grade])})
    cases = [SubElement(suite, "testcase", classname=program, name=sanitize(one)) for one in names]
    tag = "error" if grade.unusable else "failure"
    for finding in grouped.findings:
        first = min(finding.titles)
        again = _('It fails in the same way as in "{name}".', name=names[first])
        for at, title in finding.titles.items():
            text = _explain(finding) if at == first else sanitize(again)
            SubElement(cases[at], tag, message=sanitize(title)).text = text
    if rest := _lines([*grouped.shared_clues, *grouped.warnings]):
        SubElement(suite, "system-out").text = rest
    return suite


def _counts(grades: Sequence[Grade]) -> dict[str, str]:
    tests = sum(len(grade.outcomes) for grade in grades)
    errors = sum(len(grade.outcomes) for grade in grades if grade.unusable)
    failures = tests - errors - sum(grade.passed for grade in grades)
    return {"tests": str(tests), "failures": str(failures), "errors": str(errors)}


def _failures(grade: Grade, grouped: Feedback) -> str:
    blocks = [
        _explain(finding) if grade.unusable else _block(finding) for finding in grouped.findings
    ]
    return _lines([*blocks, *grouped.shared_clues, *map(_one_line, grade.notes)])


def _block(finding: Finding) -> str:
    return _lines([*finding.titles.values(), indent(_explain(finding), "  ")])


def _sentence(finding: Finding) -> Message:
    return _(
        "The program fails {names}. {how}",
        names=", ".join(f'"{title}"' for title in finding.titles.values()),
        how=" ".join([str(finding.symptom), *finding.clues]),
    )


def _explain(finding: Finding) -> str:
    return _lines([*_comparisons(finding.symptom), *finding.symptom.remarks, *finding.clues])


def _comparisons(failure: Failure) -> Iterator[str]:
    labels = str(_("expected")), str(_("actual"))
    width = max(map(len, labels))
    margin = max((len(difference.subject) for difference in failure.differences), default=0)
    for subject, expected, actual in failure.differences:
        yield f"{subject:{margin}}  {labels[0]:{width}} {expected}"
        yield f"{'':{margin}}  {labels[1]:{width}} {actual}"


def _names(grades: Sequence[Grade]) -> str:
    return "; ".join(_one_line(grade.name) for grade in grades)


def _lines(texts: Sequence[object]) -> str:
    return "\n".join(map(sanitize, texts))


def _one_line(text: object) -> str:
    return sanitize(text).replace("\n", " ")

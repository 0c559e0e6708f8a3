"""Grades as text, feedback, CSV and JUnit XML."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from textwrap import indent
from xml.etree.ElementTree import Element, SubElement, tostring
from xml.etree.ElementTree import indent as indent_xml

from palpite import spreadsheet
from palpite.cesar.grader.failures import Failure
from palpite.cesar.grader.gradebook import TOP_GRADE, Mark, out_of
from palpite.cesar.grader.handins import Grade
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.grader.standings import Standing
from palpite.i18n import _, ngettext

# A student chooses a file's name and text. These could drive a terminal, or are illegal in XML.
_UNSAFE = re.compile(r"[\0-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def harmless(text: object) -> str:
    return _UNSAFE.sub("\N{REPLACEMENT CHARACTER}", str(text))


def headline(grade: Grade, scenarios: Sequence[Scenario]) -> str:
    result = f"{_one_line(grade.name)}: {grade.passed}/{len(grade.outcomes)}"
    if all(scenario.points == 1 for scenario in scenarios):
        return result
    return str(
        _("{result}, grade {grade}", result=result, grade=out_of(TOP_GRADE, grade.share(scenarios)))
    )


def details(grade: Grade, names: Sequence[str]) -> str:
    """Each failure, with what was expected above what was found."""
    failures = [
        f"{_title(name, failure)}\n{indent(_explain(failure), '  ')}"
        for name, failure in zip(names, grade.outcomes, strict=True)
        if failure
    ]
    if grade.unusable:
        failures = [_explain(grade.unusable)]
    return "\n".join([*failures, *map(_one_line, grade.notes)])


def twins(grades: Sequence[Grade]) -> list[str]:
    """A line for each group of programs that assemble to the same bytes."""
    by_digest = defaultdict(list)
    for grade in grades:
        if grade.digest and not grade.not_own:
            by_digest[grade.digest].append(_one_line(grade.name))
    groups = (names for names in by_digest.values() if len(names) > 1)
    return [str(_("The same bytes: {names}", names="; ".join(names))) for names in groups]


def mark(standing: Standing, scenarios: Sequence[Scenario]) -> Mark:
    """Its feedback is for the student. It has sentences, since columns may not line up."""
    student, grade = standing
    passed = _("Scenarios passed: {passed} of {total}.", passed=grade.passed, total=len(scenarios))
    failures = [
        _('The program fails "{name}". {how}', name=failure.title(scenario.name), how=failure)
        for scenario, failure in zip(scenarios, grade.outcomes, strict=True)
        if failure
    ]
    lines = grade.unusable.remarks if grade.unusable else (passed, *failures)
    feedback = "\n".join(map(str, [*lines, *grade.warnings, *grade.notes]))
    for program in student.programs:  # The teacher's folders are nothing to the student.
        feedback = feedback.replace(program.name, program.short_name)
    return Mark(_one_line(student.name), student.id, grade.share(scenarios), harmless(feedback))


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
    titles = [_("Program"), _("Passed"), _("Scenarios"), *names, _("Failures")]
    rows: list[list[str | int]] = [[*map(harmless, titles)]]
    for grade in grades:
        marks = [int(failure is None) for failure in grade.outcomes]
        rows.append(
            [_one_line(grade.name), grade.passed, len(marks), *marks, details(grade, names)]
        )
    return spreadsheet.to_csv(rows)


def to_junit(grades: Sequence[Grade], names: Sequence[str]) -> bytes:
    """A suite for each program. One that cannot be run has errors, not failures."""
    root = Element("testsuites", _counts(grades))
    for grade in grades:
        program = _one_line(grade.name)
        suite = SubElement(root, "testsuite", {"name": program, **_counts([grade])})
        for name, failure in zip(names, grade.outcomes, strict=True):
            case = SubElement(suite, "testcase", classname=program, name=harmless(name))
            if failure:
                text, tag = _explain(failure), "error" if grade.unusable else "failure"
                SubElement(case, tag, message=_title(name, failure)).text = text
    indent_xml(root)
    document: bytes = tostring(root, "utf-8", xml_declaration=True)
    return document + b"\n"


def _counts(grades: Sequence[Grade]) -> dict[str, str]:
    tests = sum(len(grade.outcomes) for grade in grades)
    errors = sum(len(grade.outcomes) for grade in grades if grade.unusable)
    failures = tests - errors - sum(grade.passed for grade in grades)
    return {"tests": str(tests), "failures": str(failures), "errors": str(errors)}


def _title(name: str, failure: Failure) -> str:
    return harmless(failure.title(name))


def _explain(failure: Failure) -> str:
    return harmless(
        "\n".join([*_comparisons(failure), *map(str, (*failure.remarks, *failure.diagnoses))])
    )


def _comparisons(failure: Failure) -> Iterator[str]:
    labels = str(_("expected")), str(_("actual"))
    width = max(map(len, labels))
    margin = max((len(difference.subject) for difference in failure.differences), default=0)
    for subject, expected, actual in failure.differences:
        yield f"{subject:{margin}}  {labels[0]:{width}} {expected}"
        yield f"{'':{margin}}  {labels[1]:{width}} {actual}"


def _one_line(text: object) -> str:
    return harmless(text).replace("\n", " ")

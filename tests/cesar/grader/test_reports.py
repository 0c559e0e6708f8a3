from dataclasses import replace
from xml.etree import ElementTree

import pytest

from palpite.cesar.grader import read_scenarios, reports
from palpite.cesar.grader.checks import Difference, Failure
from palpite.cesar.grader.grading import Grade, StudentGrade, Submission, grade
from palpite.cesar.grader.submissions import Student
from palpite.cesar.run_warnings import RunWarning
from palpite.i18n import Message

NAMES = ["first", "second", "third"]
CAUSE = RunWarning("cause", Message("The cause.", {}), None, None)
DOUBT = RunWarning("doubt", Message("A doubt.", {}), None, None)
STUCK = Failure(None, (), (Message("It is stuck.", {}),), (CAUSE,))


def wrong(actual):
    return Failure(
        None, (Difference("R0", "1", actual),), (Message("A key was lost.", {}),), (CAUSE,)
    )


@pytest.fixture(params=["terminal", "csv", "junit", "comment"])
def report(request, tmp_path):
    path = tmp_path / "s.toml"
    path.write_text("".join(f"[[scenario]]\nname = '{n}'\nexpect.halted = true\n" for n in NAMES))
    scenarios = read_scenarios(path)
    return {
        "terminal": lambda grade: reports.details(grade, NAMES),
        "csv": lambda grade: reports.to_csv([grade], NAMES).decode().split("\n", 1)[1],
        "junit": lambda grade: reports.to_junit([grade], NAMES).decode(),
        "comment": lambda grade: (
            reports.mark(StudentGrade(Student("Ana"), grade), scenarios).feedback
        ),
    }[request.param]


def test_scenarios_that_fail_alike_are_all_named_and_explained_once(report):
    text = report(Grade("k.ced", None, (STUCK, STUCK, STUCK), warnings=(CAUSE,)))
    assert (text.count("It is stuck."), text.count("The cause.")) == (1, 1)
    assert all(name in text for name in NAMES)


def test_a_cause_of_different_failures_is_told_once_and_hides_none_of_them(report):
    text = report(Grade("k.ced", None, (wrong("111"), wrong("222"), STUCK)))
    parts = "111", "222", "It is stuck.", "A key was lost.", "The cause."
    assert [text.count(part) for part in parts] == [1] * len(parts)
    assert "In 3 of the failed scenarios: warning: The cause." in text


def test_a_program_that_passes_gets_its_warnings(report):
    assert report(Grade("k.ced", None, (None,) * 3, warnings=(DOUBT, DOUBT))).count("A doubt.") == 1


def test_junit_points_from_a_repeated_failure_to_the_first():
    grade = Grade("k.ced", None, (None, STUCK, STUCK))
    failures = ElementTree.fromstring(reports.to_junit([grade], NAMES)).iter("failure")
    assert [failure.text for failure in failures] == [
        "It is stuck.\nwarning: The cause.",
        'It fails in the same way as in "second".',
    ]


def test_a_clue_to_only_some_of_the_failures_names_them(report):
    early, late = (replace(wrong("0"), remarks=(Message(text, {}),)) for text in ("Soon.", "Late."))
    text = report(Grade("k.ced", None, (early, late, late))).replace('""', '"')
    assert 'In "first": Soon.' in text
    assert 'In "second", "third": Late.' in text


def test_bytes_in_a_forbidden_range_are_not_also_told_as_erased(tmp_path):
    (tmp_path / "app.ced").write_text("ORG h8000\nHLT")
    path = tmp_path / "s.toml"
    path.write_text(
        "overlays = ['app.ced:8000-FF7F']\n[[scenario]]\nname = 'a'\nforbid = ['8000-FF7F']"
    )
    found = grade(read_scenarios(path), Submission("k.ced", data=b"CLR R0\nHLT\nORG h8000\nDW 7"))
    assert ([one.code for one in found.outcomes[0].warnings], found.warnings) == (
        ["forbidden"],
        (),
    )

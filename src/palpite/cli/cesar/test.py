"""`palpite cesar test`."""

import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Annotated

import typer

from palpite.cli.outputs import check_outputs, writing
from palpite.i18n import _

if TYPE_CHECKING:
    from palpite.cesar.grader.gradebook import Worksheet
    from palpite.cesar.grader.grading import Grade, StudentGrade
    from palpite.cesar.grader.scenarios import Scenario

SCENARIOS_FAILED = 3


def grade(
    scenario_file: Annotated[
        Path,
        typer.Argument(metavar="SCENARIO.toml", readable=False, help="What the programs must do."),
    ],
    programs: Annotated[
        list[Path],
        typer.Argument(
            metavar="PROGRAM",
            readable=False,
            help=".ced or .mem files, folders of them, or Moodle's ZIP of submissions.",
        ),
    ],
    csv: Annotated[
        Path | None,
        typer.Option(metavar="FILE.csv", readable=False, help="Also write a row for each program."),
    ] = None,
    junit: Annotated[
        Path | None,
        typer.Option(metavar="FILE.xml", readable=False, help="Also write JUnit XML."),
    ] = None,
    grades: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE.csv",
            readable=False,
            help="Also write each student's grade, or fill in Moodle's grading worksheet.",
        ),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1, max=60, help="Programs to grade at once; by default, one for each core."
        ),
    ] = None,
) -> None:
    """Grade programs against a file of scenarios.

    Exits with 3 if any scenario fails, or if a student in a ZIP has no program.
    """
    from palpite.cesar.grader import read_scenarios, reports
    from palpite.cesar.grader.gradebook import read_worksheet
    from palpite.cesar.grader.grading import collect_batch, grade_all
    from palpite.cesar.grader.similarity import near_copies

    scenarios = read_scenarios(scenario_file)
    batch = collect_batch(programs, scenarios, _print_note, wants_every_student=grades is not None)
    submissions = batch.submissions
    inputs = [scenario_file, *programs, *(one.path for one in submissions if one.path)]
    # `--csv *.ced`, with the report's name forgotten, must not cost a student their work.
    check_outputs([csv, junit, grades], inputs, protected=(".ced", ".mem", ".zip"))
    for output in filter(None, (csv, junit, grades)):
        with writing(output):
            output.parent.stat()  # Better to hear of a mistyped folder before the grading.
    if grades:
        read_worksheet(grades, batch.students)  # Better to hear of a wrong one before the grading.
    results = _with_progress(grade_all(scenarios, submissions, jobs), len(submissions))
    graded = dict(zip(submissions, results, strict=True))
    rows, names = batch.rows(graded), [scenario.name for scenario in scenarios]
    try:
        _print(rows, scenarios, scenario_file)
        for line in reports.copies(rows, near_copies(batch.by_digest(graded), scenarios)):
            typer.secho(line, fg="yellow")
        typer.echo(reports.summary(rows))
    finally:  # The files are wanted even if a pager closes early.
        for path, render in ((csv, reports.to_csv), (junit, reports.to_junit)):
            if path:
                with writing(path):
                    path.write_bytes(render(rows, names))
                _print_note(_("Wrote {path}.", path=path))
        if grades:
            worksheet = read_worksheet(grades, batch.students)
            _write_grades(grades, worksheet, batch.student_grades(graded), scenarios)
    if any(any(one.outcomes) for one in rows):
        raise typer.Exit(SCENARIOS_FAILED)


def _with_progress(grades: Iterable["Grade"], total: int) -> Iterable["Grade"]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    hidden = not console.is_terminal
    return track(grades, str(_("Grading")), total, console=console, transient=True, disable=hidden)


def _print(rows: list["Grade"], scenarios: Sequence["Scenario"], scenario_file: Path) -> None:
    from palpite.cesar.grader import reports

    names = [scenario.name for scenario in scenarios]
    for one in rows:
        failed = [name for name, failure in zip(names, one.outcomes, strict=True) if failure]
        typer.secho(reports.headline(one, scenarios), fg="red" if failed else "green", bold=True)
        lines = [reports.details(one, names)]
        if failed and one.path:
            command = _debug_command(one.path, scenario_file, failed[0])
            lines.append(reports.sanitize(_("To debug it: {command}", command=command)))
        for text in filter(None, lines):
            typer.echo(indent(text, "  "))


def _debug_command(program: Path, scenario_file: Path, name: str) -> str:
    words = ["palpite", "cesar", "debug", str(program), "--scenario", str(scenario_file)]
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join([*words, "--name", name])


def _write_grades(
    path: Path,
    worksheet: "Worksheet | None",
    student_grades: list["StudentGrade"],
    scenarios: Sequence["Scenario"],
) -> None:
    from palpite.cesar.grader import gradebook, reports

    for student, result in student_grades:
        # A folder's report passes over its ZIPs, but their students must not get 0 for that.
        if not student.is_from_zip and any(one.path is None for one in student.programs):
            _print_note(
                _("Only in {path}: {result}", path=path, result=reports.headline(result, scenarios))
            )
    marks = [reports.mark(one, scenarios) for one in student_grades]
    with writing(path):
        if worksheet:
            for remark in worksheet.fill(marks):
                _print_note(remark)
            _replace(path.resolve(), worksheet.to_csv())
        else:
            path.write_bytes(gradebook.plain_grades(marks))
    _print_note(_("Wrote {path}.", path=path))


def _replace(path: Path, data: bytes) -> None:
    """All at once, so that a full disk cannot leave half of the teacher's file."""
    path.open("r+b").close()  # It may be read-only, or open in Excel.
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(data)
        shutil.copymode(path, draft)
        draft.replace(path)


def _print_note(message: object) -> None:
    from palpite.cesar.grader.reports import sanitize

    typer.echo(sanitize(message), err=True)

"""`palpite cesar test`."""

from collections.abc import Iterable
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Annotated

import typer

from palpite.cli.outputs import same_file, writing
from palpite.errors import BadInput
from palpite.i18n import _

if TYPE_CHECKING:
    from palpite.cesar.grader.handins import Grade

SCENARIOS_FAILED = 3


def grade(
    scenario_file: Annotated[
        Path,
        typer.Argument(metavar="SCENARIO.toml", readable=False, help="What the programs must do."),
    ],
    programs: Annotated[
        list[Path],
        typer.Argument(
            metavar="PROGRAM...", readable=False, help=".ced or .mem files, or folders of them."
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
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1, max=60, help="Programs to grade at once; by default, one for each core."
        ),
    ] = None,
) -> None:
    """Grade programs against a file of scenarios.

    Exits with 3 if any scenario fails.
    """
    from palpite.cesar.grader import reports
    from palpite.cesar.grader.handins import find_handins, grade_all
    from palpite.cesar.grader.reading import read_scenarios

    scenarios = read_scenarios(scenario_file)
    paths = find_handins(
        programs, scenarios, lambda text: typer.echo(reports.harmless(text), err=True)
    )
    _check_outputs(csv, junit, [scenario_file, *paths])
    graded = {
        one.path: one for one in _with_progress(grade_all(scenarios, paths, jobs), len(paths))
    }
    grades, names = [graded[path] for path in paths], [scenario.name for scenario in scenarios]
    try:
        _print(grades, names)
    finally:  # The files are wanted even if a pager closes early.
        for path, render in ((csv, reports.to_csv), (junit, reports.to_junit)):
            if path:
                with writing(path):
                    path.write_bytes(render(grades, names))
                typer.echo(_("Wrote {path}.", path=path), err=True)
    if any(any(one.outcomes) for one in grades):
        raise typer.Exit(SCENARIOS_FAILED)


def _check_outputs(csv: Path | None, junit: Path | None, inputs: list[Path]) -> None:
    if csv and junit and same_file(csv, junit):
        raise BadInput("same_file", _("Two outputs cannot both go to {path}.", path=csv))
    outputs = [path for path in (csv, junit) if path]
    for path in outputs:
        # `--csv *.ced`, with the report's name forgotten, must not cost a student their work.
        if path.suffix.lower() in (".ced", ".mem") or any(same_file(path, one) for one in inputs):
            message = _("Choose another name for {path}: it could replace a source.", path=path)
            raise BadInput("same_file", message)
        with writing(path):
            path.parent.stat()  # Better to hear of a mistyped folder before the grading.


def _with_progress(grades: Iterable["Grade"], total: int) -> Iterable["Grade"]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    hidden = not console.is_terminal
    return track(grades, str(_("Grading")), total, console=console, transient=True, disable=hidden)


def _print(grades: list["Grade"], names: list[str]) -> None:
    from palpite.cesar.grader import reports

    for one in grades:
        failed = any(one.outcomes)
        typer.secho(reports.headline(one), fg="red" if failed else "green", bold=True)
        if failed:
            typer.echo(indent(reports.details(one, names), "  "))
    typer.echo(reports.summary(grades))

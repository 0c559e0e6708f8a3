"""`palpite cesar debug`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from palpite.cesar.image import read_limited
from palpite.cli.options import DatabaseUrl, NoBrowser, Overlays, chosen_database
from palpite.errors import BadInput, TooLarge
from palpite.i18n import _
from palpite.settings import Settings


def debug(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", readable=False, help="A .ced or .mem file to follow."),
    ] = None,
    overlay: Overlays = None,
    scenario: Annotated[
        Path | None,
        typer.Option(
            metavar="SCENARIO.toml", readable=False, help="Stop at the start of the failing step."
        ),
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="Which scenario; by default, the first that fails.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default, the first free from 8000.")
    ] = None,
    database: DatabaseUrl = None,
    no_browser: NoBrowser = False,
) -> None:
    """Open the debugger in a browser, and load FILE again each time it is saved."""
    from palpite.cli.serve import run_server

    if file is None and (overlay or scenario):
        raise typer.BadParameter(str(_("--overlay and --scenario need a FILE.")))
    if name is not None and scenario is None:
        raise typer.BadParameter(str(_("--name needs --scenario.")))
    if overlay and scenario:
        raise typer.BadParameter(str(_("A scenario has its own overlays, so leave out --overlay.")))
    if file:
        read_limited(file)  # A wrong name is better told here than in the browser.
    settings = Settings(
        database=chosen_database(database),
        debug_file=file and file.absolute(),
        debug_overlays=tuple(_read_overlays(overlay or [])),
        debug_scenario=_choose(scenario, name, file) if file and scenario else None,
    )
    run_server(settings, page="/cesar/debug", port=port, browser=not no_browser)


def _read_overlays(texts: list[str]) -> Iterator[tuple[Path, int, int]]:
    from palpite.cesar.debugger.program import MAX_OVERLAYS
    from palpite.cesar.programs import parse_overlay, read_program

    if len(texts) > MAX_OVERLAYS:
        message = _("The debugger takes at most {limit} overlays.", limit=MAX_OVERLAYS)
        raise TooLarge("too_many_overlays", message)
    for overlay in map(parse_overlay, texts):
        read_program(overlay.path)  # To refuse what `run` would.
        yield overlay.path.absolute(), overlay.start, overlay.end


def _choose(path: Path, name: str | None, file: Path) -> tuple[Path, str | None]:
    """Chosen once, so that a save which mends this scenario does not move on to another."""
    from palpite.cesar.grader import choose_scenario, read_scenarios
    from palpite.cesar.programs import Program, read_program

    scenarios = read_scenarios(path)
    try:
        program = read_program(file) if name is None else Program()
    except BadInput:  # The page shows the errors, and the choice waits until they are mended.
        return path.absolute(), None
    return path.absolute(), choose_scenario(scenarios, name, program).name

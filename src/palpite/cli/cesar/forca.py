"""`palpite cesar forca`."""

import sys
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from palpite.cli.outputs import writing
from palpite.decoding import decode
from palpite.errors import BadInput
from palpite.i18n import _

# More instructions than the game takes to start, or to answer any key.
STEPS_PER_KEY = 400


def forca(
    export: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", readable=False, help="Write forca.ced and forca.mem there instead."
        ),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="With --export, replace files that differ.")
    ] = False,
) -> None:
    """Play two-player hangman, written in assembly for the Cesar computer.

    With piped keys, prints each screen.
    """
    if export is not None:
        _export(export, force)
    elif force:
        raise typer.BadParameter(str(_("It only applies with --export.")), param_hint="--force")
    elif sys.stdin.isatty():
        _play_in_terminal()
    else:
        for screen, _repeats in groupby(_screens(map(decode, sys.stdin.buffer))):
            typer.echo(screen.rstrip())


def _play_in_terminal() -> None:
    from palpite.cesar.forca import memory
    from palpite.cesar.machine import Machine
    from palpite.cli.cesar.console import play_live

    typer.echo(_("One player types a secret word, unseen, then Enter. The other guesses it."))
    play_live(Machine(memory()))


def _screens(lines: Iterable[str]) -> Iterator[str]:
    """The display at the start and after each key. The timer stands still: only keys count."""
    from palpite.cesar.forca import memory
    from palpite.cesar.keys import key_codes, without_strays
    from palpite.cesar.machine import Machine

    machine = Machine(memory())
    machine.run(STEPS_PER_KEY)
    yield machine.display
    for line in lines:
        for code in key_codes(without_strays(line)):
            machine.press(code)
            machine.run(STEPS_PER_KEY)
            yield machine.display


def _export(folder: Path, force: bool) -> None:
    from palpite.cesar.forca import files

    targets = {folder / name: data for name, data in files().items()}
    with writing(folder):
        if folder.exists() and not folder.is_dir():
            raise BadInput("not_a_folder", _("{path} is a file, not a folder.", path=folder))
        if not force:
            _refuse_to_replace(targets)
        folder.mkdir(parents=True, exist_ok=True)
        for path, data in targets.items():
            path.write_bytes(data)
            typer.echo(_("Wrote {path}.", path=path))


def _refuse_to_replace(targets: dict[Path, bytes]) -> None:
    for path, data in targets.items():
        if path.exists() and path.read_bytes() != data:
            message = _(
                "{path} differs from the game's own file, so nothing was written. "
                "Choose another folder, or replace it with --force.",
                path=path,
            )
            raise BadInput("would_overwrite", message)

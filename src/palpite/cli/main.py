"""The `palpite` command."""

import io
import sys
from typing import Annotated

import typer

from palpite.cli import (
    activity,
    backup,
    cesar,
    forca,
    hardword,
    printing,
    results,
    rooms,
    serve,
    site,
    solve,
    wildcards,
    words,
)
from palpite.cli.help_pages import command_group
from palpite.cli.options import Speaking
from palpite.errors import PalpiteError

app = command_group(
    {
        "serve": serve.serve,
        "site": site.site,
        "activity": activity.activity,
        "print": printing.print_list,
        "results": results.results,
        "forca": forca.forca,
        "hardword": hardword.hardword,
        "solve": solve.solve,
        "rooms": rooms.rooms,
        "backup": backup.backup,
        "restore": backup.restore,
    },
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(words.app, name="words")
app.add_typer(cesar.app, name="cesar")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"palpite {version('palpite')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def palpite(
    context: typer.Context,
    _language: Speaking = None,
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Word games for Brazilian players, teachers and computing students.

    With no command, serves the games and opens them in the browser.
    """
    if context.invoked_subcommand is None:
        # Parsed afresh, so that its PALPITE_… variables count.
        app(["serve", "--reuse"], prog_name="palpite")


def main() -> None:
    # A legacy console may lack a character, and a pipe may hold a stray byte.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    arguments = wildcards.expand(sys.argv[1:]) if sys.platform == "win32" else sys.argv[1:]
    try:
        app(arguments, prog_name="palpite")
    except PalpiteError as error:
        print(error, file=sys.stderr)
        sys.exit(1)

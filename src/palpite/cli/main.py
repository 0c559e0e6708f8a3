"""The `palpite` command."""

import io
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from palpite.cli import (
    activity,
    backup,
    cesar,
    forca,
    hardword,
    rooms,
    serve,
    site,
    solve,
    wildcards,
    words,
)
from palpite.cli.help_pages import translate_when_shown
from palpite.cli.options import Speaking
from palpite.cli.usage_errors import translating_complaints
from palpite.errors import PalpiteError


class _InUsersLanguage(TyperGroup):
    """The outermost command, through which every help page and usage error passes."""

    def make_context(self, *arguments: Any, **options: Any) -> Any:
        translate_when_shown(self)
        with translating_complaints():
            return super().make_context(*arguments, **options)

    def invoke(self, context: Any) -> Any:
        with translating_complaints():
            return super().invoke(context)


app = typer.Typer(cls=_InUsersLanguage, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve.serve)
app.command()(site.site)
app.command()(activity.activity)
app.command()(forca.forca)
app.command()(hardword.hardword)
app.command()(solve.solve)
app.command()(rooms.rooms)
app.command()(backup.backup)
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

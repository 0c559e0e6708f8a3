"""`palpite site`."""

from pathlib import Path
from typing import Annotated

import typer

from palpite.cli.options import Words
from palpite.cli.words import HintColumn, ListShape, Separator, WordColumn, own_words
from palpite.i18n import _


def site(
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The folder to write.")],
    words: Words = None,
    pyodide: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The npm package pyodide, for Cesar and the list editor."),
    ] = None,
    deno: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="The program Deno, to make Pyodide’s pages start sooner."
        ),
    ] = None,
    site: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="PALPITE_SITE",
            help="Where it will be published. With it, a link’s preview has a picture.",
        ),
    ] = None,
    separator: Separator = None,
    word_column: WordColumn = None,
    hint_column: HintColumn = None,
    shape: ListShape = None,
) -> None:
    """Write the games as plain files, which any host can serve and which work offline."""
    from palpite.features.activities.activity import site_address
    from palpite.site import folder
    from palpite.site.builder import build

    entries = own_words(words, separator, word_column, hint_column, shape)
    folder.write(build(entries, pyodide, site and site_address(site), deno), out)
    print(_("The site is in {folder}. Put that folder on any static host.", folder=out))
    if pyodide is None:
        print(_("Cesar’s pages and the list editor were left out. To have them, give --pyodide."))

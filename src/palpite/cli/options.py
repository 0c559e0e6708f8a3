"""Options that several commands have."""

from pathlib import Path
from typing import Annotated

import typer

from palpite.i18n import Language, use_language
from palpite.settings import database_file, default_database


def _set_language(language: Language | None) -> None:
    if language:
        use_language(language)


Speaking = Annotated[
    Language | None,
    typer.Option(
        "--language",
        callback=_set_language,
        is_eager=True,  # So that it counts for a `--help` that follows it.
        help="The language; by default, the system's.",
    ),
]
Words = Annotated[
    Path | None,
    typer.Option("--words", envvar="PALPITE_WORDS", help="Play this list, not the built-in words."),
]
Topic = Annotated[
    str, typer.Option(help="Of the built-in words: computing, everyday, networks, animals...")
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="PALPITE_DATABASE",
        help="Such as sqlite:///palpite.sqlite3. By default, a file in your data folder.",
    ),
]
NoBrowser = Annotated[
    bool, typer.Option("--no-browser", envvar="PALPITE_NO_BROWSER", help="Only print the address.")
]
Overlays = Annotated[
    list[str] | None,
    typer.Option(
        metavar="FILE:START-END",
        help="Load these hexadecimal addresses from another program. May be repeated.",
    ),
]
InWindow = Annotated[bool, typer.Option("--window", help="Play in a desktop window.")]
AlwaysReview = Annotated[
    bool, typer.Option("--review", help="Review each game's moves, without being asked.")
]


def chosen_database(url: str | None) -> str:
    """The one that `--database` names, or else the user's own."""
    if url:
        return url
    from palpite.db.backup import copy_legacy_database

    copy_legacy_database(database_file())
    return default_database()

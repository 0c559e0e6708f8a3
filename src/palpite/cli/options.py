"""The options that choose a game's words."""

from pathlib import Path
from typing import Annotated

import typer

Words = Annotated[
    Path | None,
    typer.Option("--words", envvar="PALPITE_WORDS", help="Play this list, not the built-in words."),
]
Topic = Annotated[
    str, typer.Option(help="Of the built-in words: computing, everyday, networks, animals...")
]

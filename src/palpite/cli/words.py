"""`palpite words`, and the options of every command that takes a word list."""

from pathlib import Path
from typing import Annotated

import typer

from palpite.words.entry import Entry
from palpite.words.lists import Layout, read_file

app = typer.Typer(help="Check and convert word lists.", no_args_is_help=True)

Separator = Annotated[str | None, typer.Option("--separator", help="What separates the columns.")]
WordColumn = Annotated[int | None, typer.Option("--word-column", min=1, help="The words' column.")]
HintColumn = Annotated[int | None, typer.Option("--hint-column", min=0, help="The hints' column.")]


def load_entries(path: Path, layout: Layout) -> tuple[Entry, ...]:
    return read_file(path, layout).entries

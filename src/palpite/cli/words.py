"""`palpite words`, and the options of every command that takes a word list."""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from palpite.cli.help_pages import command_group
from palpite.cli.outputs import refuse_to_replace_list, writing
from palpite.i18n import Message, _, ngettext
from palpite.wordlists import Layout, Notice, Shape, UnclearLayout, WordList, limits, read_file
from palpite.wordlists.columns import listed
from palpite.wordlists.exports import losses, original_format
from palpite.words.entry import Entry

PREVIEW_ENTRIES = 10
BRIEF_SKIPPED = 5


ListFile = Annotated[
    Path,
    typer.Argument(
        metavar="FILE",
        readable=False,
        help="A list: text, CSV, XLSX, ODS, DOCX, ODT, JSON, or from Anki, Moodle or KHangMan.",
    ),
]
Separator = Annotated[
    str | None,
    typer.Option(
        "--separator", help="What separates the list's columns: its text, tab, space or none."
    ),
]
WordColumn = Annotated[
    int | None, typer.Option("--word-column", min=1, help="The column of the words, from 1.")
]
HintColumn = Annotated[
    int | None,
    typer.Option("--hint-column", min=0, help="The column of the hints, or 0 for no hints."),
]
ListShape = Annotated[
    Shape | None,
    typer.Option(
        "--shape",
        help="An entry on each row, a term above its definition, or a topic in each column.",
    ),
]


def check(
    file: ListFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print every entry, as JSON.")] = False,
    separator: Separator = None,
    word_column: WordColumn = None,
    hint_column: HintColumn = None,
    shape: ListShape = None,
) -> None:
    """Show how a word list is read: its entries and their forms, skipped rows and warnings."""
    words = _read(file, Layout(separator, word_column, hint_column, shape))
    if as_json:
        typer.echo(json.dumps(_report(words)))
        return
    _preview(words)
    _print_problems(words, err=False)


def convert(
    file: ListFile,
    out: Annotated[Path, typer.Argument(metavar="OUT", readable=False, help="The file to write.")],
    separator: Separator = None,
    word_column: WordColumn = None,
    hint_column: HintColumn = None,
    shape: ListShape = None,
) -> None:
    """Write a list in the original format: a count line, then WORD;hint, in UTF-8."""
    words = _read(file, Layout(separator, word_column, hint_column, shape))
    data = original_format(words.entries).encode()
    if len(data) > limits.MAX_BYTES:  # It could not be read back.
        raise limits.too_many_bytes()
    refuse_to_replace_list(out, file)
    with writing(out):
        out.write_bytes(data)
    _print_problems(words)
    _print_warnings(losses(words), err=True)
    count = len(words.entries)
    typer.echo(
        ngettext(
            "Wrote {count} entry to {path}.", "Wrote {count} entries to {path}.", count, path=out
        )
    )


def own_words(
    path: Path | None,
    separator: str | None,
    word_column: int | None,
    hint_column: int | None,
    shape: Shape | None,
) -> tuple[Entry, ...] | None:
    """The entries of `--words`, or None for the built-in words."""
    return load_entries(path, Layout(separator, word_column, hint_column, shape)) if path else None


def load_entries(path: Path, layout: Layout) -> tuple[Entry, ...]:
    """The entries of a list's file. Its problems go, in brief, to standard error."""
    words = _read(path, layout)
    _print_problems(words, most_skipped=BRIEF_SKIPPED)
    return words.entries


def _read(path: Path, layout: Layout) -> WordList:
    try:
        words = read_file(path, layout)
    except UnclearLayout as error:
        raise UnclearLayout(error.code, _with_options(error.message)) from None
    if words.other_shape is None:
        return words
    shapes = {
        "rows": _("an entry on each row"),
        "stacked": _("a term with its definition below it"),
        "topics": _("a topic in each column"),
    }
    message = _(
        "The list was read as {shape}. If it has {other}, use --shape {name}.",
        shape=shapes[words.shape],
        other=shapes[words.other_shape],
        name=words.other_shape,
    )
    return replace(words, warnings=(Notice("guessed_shape", message), *words.warnings))


def _with_options(message: Message) -> Message:
    return _(
        "{message} To set the layout, use --shape, --separator, --word-column or --hint-column.",
        message=message,
    )


def _explained(notice: Notice) -> str:
    return str(_with_options(notice.message) if notice.about_layout else notice.message)


def _report(words: WordList) -> dict[str, object]:
    return {
        "entries": [
            {"word": e.word, "hint": e.hint, "topic": e.topic, "also": e.also}
            for e in words.entries
        ],
        "skipped": [
            {"line": row.line, "text": row.text, "code": row.code, "message": str(row.message)}
            for row in words.skipped
        ],
        "warnings": [{"code": w.code, "message": _explained(w)} for w in words.warnings],
    }


def _preview(words: WordList) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    shown = words.entries[:PREVIEW_ENTRIES]
    columns: list[tuple[Message, int | None, list[str | None]]] = [
        (_("Word"), words.word_column, [entry.word for entry in shown]),
        (_("Hint"), words.hint_column, [entry.hint for entry in shown]),
        (_("Topic"), words.topic_column, [entry.topic for entry in shown]),
        (_("Also accepted"), None, [", ".join(entry.also) for entry in shown]),
    ]
    columns = [(name, number, cells) for name, number, cells in columns if any(cells)]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for name, number, _cells in columns:
        heading = _("{name} (column {number})", name=name, number=number) if number else name
        table.add_column(str(heading), overflow="fold")
    for row in zip(*(cells for _name, _number, cells in columns), strict=True):
        table.add_row(*(Text(cell or "") for cell in row))  # `Text` is never read as markup.
    Console().print(table)
    typer.echo()
    typer.echo(ngettext("{count} entry in all.", "{count} entries in all.", len(words.entries)))
    if words.unused_columns:
        typer.echo(_("Columns left out: {columns}.", columns=listed(words.unused_columns)))


def _print_problems(words: WordList, err: bool = True, most_skipped: int | None = None) -> None:
    shown = words.skipped[:most_skipped]
    for row in shown:
        message = _(
            'Skipped line {line}, "{text}": {reason}',
            line=row.line,
            text=row.text,
            reason=row.message,
        )
        typer.echo(message, err=err)
    if more := len(words.skipped) - len(shown):
        message = ngettext(
            "{count} more line was skipped: see `palpite words check`.",
            "{count} more lines were skipped: see `palpite words check`.",
            more,
        )
        typer.echo(message, err=err)
    _print_warnings(words.warnings, err)


def _print_warnings(notices: Iterable[Notice], err: bool) -> None:
    for notice in notices:
        typer.echo(_("Warning: {message}", message=_explained(notice)), err=err)


app = command_group(
    {"check": check, "convert": convert}, help="Check and convert word lists.", no_args_is_help=True
)

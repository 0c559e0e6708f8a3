"""`palpite print`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from palpite.cli.outputs import refuse_to_replace_list, writing
from palpite.cli.words import HintColumn, ListShape, Separator, WordColumn, load_entries
from palpite.errors import BadInput
from palpite.i18n import _, current_language
from palpite.paper.options import PrintOptions, SheetName
from palpite.wordlists import Layout
from palpite.words.entry import Entry
from palpite.words.equivalents import same_word


def print_list(
    words: Annotated[Path, typer.Argument(metavar="LIST", readable=False, help="A word list.")],
    out: Annotated[
        Path, typer.Argument(metavar="OUT", readable=False, help="An .html page, to print on A4.")
    ],
    sheet: Annotated[SheetName, typer.Option(help="The kind of sheet.")] = "worksheet",
    word_bank: Annotated[bool, typer.Option("--word-bank", help="Show the words too.")] = False,
    large: Annotated[bool, typer.Option("--large", help="Use large print.")] = False,
    harder: Annotated[
        bool, typer.Option("--harder", help="In a word search, hide words in every direction.")
    ] = False,
    list_words: Annotated[
        bool, typer.Option("--list-words", help="In a word search, list the words, not the hints.")
    ] = False,
    cards: Annotated[int, typer.Option(metavar="N", help="How many bingo cards.")] = 30,
    variant: Annotated[
        int, typer.Option(metavar="N", help="Another number gives another sheet.")
    ] = 1,
    only: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="A word that goes in. Repeat it.")
    ] = None,
    separator: Separator = None,
    word_column: WordColumn = None,
    hint_column: HintColumn = None,
    shape: ListShape = None,
) -> None:
    """Write a list as a crossword, a word search, bingo cards or a worksheet."""
    from palpite.features.activities.export import title_for
    from palpite.paper.printout import printout, whole_page
    from palpite.web.assets import stylesheet

    if out.suffix.lower() != ".html":
        raise BadInput("unknown_form", _("{path} must end in .html.", path=out))
    refuse_to_replace_list(out, words)
    entries = load_entries(words, Layout(separator, word_column, hint_column, shape))
    title = title_for(words.stem, entries, current_language())
    options = PrintOptions(
        sheet=sheet,
        word_bank=word_bank,
        large=large,
        harder=harder,
        list_words=list_words,
        cards=cards,
        variant=variant,
    )
    made = printout(title, _chosen(entries, only) if only else entries, options)
    with writing(out):
        out.write_bytes(whole_page(title, made, stylesheet("paper")).encode())
    print(*made.notes, _("Wrote {path}. Open it in a browser, and print it.", path=out), sep="\n")


def _chosen(entries: Sequence[Entry], wanted: list[str]) -> list[Entry]:
    for word in wanted:
        if not any(same_word(word, entry.word) for entry in entries):
            raise BadInput("no_such_word", _("The list has no word {word}.", word=word))
    return [entry for entry in entries if any(same_word(word, entry.word) for word in wanted)]

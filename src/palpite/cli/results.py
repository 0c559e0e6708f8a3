"""`palpite results`."""

from base64 import b64decode
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated

import typer

from palpite.cli.outputs import refuse_to_replace_list, writing
from palpite.cli.words import HintColumn, ListShape, Separator, WordColumn, load_entries
from palpite.errors import BadInput
from palpite.i18n import _, current_language
from palpite.wordlists import Layout
from palpite.wordlists.reading import file_bytes


def results(
    words: Annotated[Path, typer.Argument(metavar="LIST", readable=False, help="A word list.")],
    chat: Annotated[
        Path, typer.Argument(metavar="CHAT", readable=False, help="The students' messages.")
    ],
    names: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="The class, with a name on each line."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Also write the results as CSV."),
    ] = None,
    separator: Separator = None,
    word_column: WordColumn = None,
    hint_column: HintColumn = None,
    shape: ListShape = None,
) -> None:
    """Show who did a list's homework, from the result codes in a chat."""
    from palpite.features.activities.homework.codes import read_chat
    from palpite.features.activities.homework.results import GivenRoll, Homework, summarise
    from palpite.features.lists.editor import as_sent

    if out and out.suffix.lower() != ".csv":
        raise BadInput("unknown_form", _("{path} must end in .csv.", path=out))
    entries = load_entries(words, Layout(separator, word_column, hint_column, shape))
    found = read_chat(file_bytes(chat), current_language())
    homework = Homework(as_sent(entries), [each.code for each in found.codes])
    roll: GivenRoll = file_bytes(names) if names else []
    offset = datetime.now().astimezone().utcoffset() or timedelta()
    summary = summarise(
        words.stem, homework, roll, offset // timedelta(minutes=1), current_language()
    )
    for student in summary.students:
        grades = _("first {first}, latest {latest}.", first=student.first, latest=student.latest)
        print(f"{student.name}:", grades, *student.notes)
    if not summary.students:
        print(_("No result of this homework was found."))
    if summary.missing:
        print(_("Missing: {names}.", names=", ".join(summary.missing)))
    if summary.hardest:
        hardest = ", ".join(f"{word.entry.word} ({word.weak})" for word in summary.hardest)
        print(_("Hardest words: {words}.", words=hardest))
    for each in found.codes:
        if each.homework != homework.id:
            print(_("The code from {name} is of another homework.", name=each.name))
    for problem in [*found.problems, *summary.doubts]:
        print(problem)
    if out:
        refuse_to_replace_list(out, *filter(None, (words, chat, names)))
        with writing(out):
            out.write_bytes(b64decode(summary.spreadsheet.base64))

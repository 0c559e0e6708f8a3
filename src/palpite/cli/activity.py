"""`palpite activity`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from palpite.cli.outputs import refuse_to_replace_list, writing
from palpite.cli.words import HintColumn, ListShape, Separator, WordColumn, load_entries
from palpite.errors import BadInput
from palpite.features.activities.activity import MOODLE_MAX_GRADE, Activity, GameName
from palpite.games.registry import KINDS
from palpite.i18n import _, current_language, ngettext
from palpite.wordlists import Layout
from palpite.words.languages import languages_of

if TYPE_CHECKING:
    from palpite.features.activities.export import FileFormat


def activity(
    words: Annotated[Path, typer.Argument(metavar="LIST", readable=False, help="A word list.")],
    out: Annotated[
        Path,
        typer.Argument(
            metavar="OUT", readable=False, help="An .html page, or a .zip for Moodle (SCORM)."
        ),
    ],
    game: Annotated[GameName, typer.Option(help="The game that is played.")] = "forca",
    recall: Annotated[
        bool, typer.Option("--recall", help="At the end, ask for each word from its hint alone.")
    ] = False,
    no_study: Annotated[
        bool, typer.Option("--no-study", help="Do not open with the words as cards to study.")
    ] = False,
    max_grade: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="The highest grade, from 1 to 100. By default 10, or 100 for Moodle."
        ),
    ] = None,
    projector: Annotated[
        bool, typer.Option("--projector", help="Make the page for the whole class on one screen.")
    ] = False,
    separator: Separator = None,
    word_column: WordColumn = None,
    hint_column: HintColumn = None,
    shape: ListShape = None,
) -> None:
    """Write a list as an activity that plays with no server. It holds its answers."""
    from palpite.features.activities.export import as_file, max_grade_for, title_for
    from palpite.features.activities.page import blank_page

    form = _form_of(out, projector)
    refuse_to_replace_list(out, words)
    entries = load_entries(words, Layout(separator, word_column, hint_column, shape))
    made = Activity(
        title=title_for(words.stem, entries, current_language()),
        entries=entries,
        languages=languages_of(entries),
        kind=game,
        recall=recall,
        study=not no_study,
        max_grade=max_grade_for(form, max_grade),
    )
    content = as_file(made, form, blank_page())
    with writing(out):
        out.write_bytes(content)
    _report(made, out)
    if form == "zip" and made.max_grade != MOODLE_MAX_GRADE:
        print(_("In Moodle, set “Maximum grade” to {grade} too.", grade=made.max_grade))


def _form_of(out: Path, projector: bool) -> "FileFormat":
    suffix = out.suffix.lower()
    if suffix == ".html":
        return "projector" if projector else "html"
    if projector:
        raise BadInput("unknown_form", _("For the projector, {path} must end in .html.", path=out))
    if suffix == ".zip":
        return "zip"
    message = _("{path} must end in .html, for a page, or in .zip, for Moodle.", path=out)
    raise BadInput("unknown_form", message)


def _report(made: Activity, out: Path) -> None:
    count = len(made.entries)
    print(
        ngettext(
            "Wrote {count} entry to {path}.", "Wrote {count} entries to {path}.", count, path=out
        )
    )
    if unfit := sum(not KINDS[made.kind].fits(entry) for entry in made.entries):
        message = ngettext(
            "Hardword cannot take {count} word, which will be played as Forca.",
            "Hardword cannot take {count} words, which will be played as Forca.",
            unfit,
        )
        print(message)

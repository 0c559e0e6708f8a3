"""A list's sheet and its answer key, as HTML for `paper.css`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from palpite.i18n import _, alphabetical, current_language
from palpite.paper import sheets
from palpite.paper.options import PrintOptions
from palpite.words.entry import Entry
from palpite.words.letters import is_picture, show

_MAKERS = {
    "crossword": sheets.crossword,
    "wordsearch": sheets.wordsearch,
    "bingo": sheets.bingo,
    "worksheet": sheets.worksheet,
}
_MOST_WORDS = {"crossword": 30, "wordsearch": 30, "bingo": 60, "worksheet": 500}
_DRAWN_WORDS = {"crossword": 20, "wordsearch": 20, "bingo": 30, "worksheet": 20}

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals["_"] = _
_templates.filters["show"] = show
_templates.tests["picture"] = is_picture


@dataclass(frozen=True)
class Printout:
    html: str
    notes: list[str]  # For the teacher, about the words that are not on it.


def printout(title: str, entries: Sequence[Entry], options: PrintOptions) -> Printout:
    """The same words and options always give the same. Hints can be corrected without a change."""
    rng = Random(f"{options.variant} {[entry.word for entry in entries]}")
    notes = []
    if len(entries) > _MOST_WORDS[options.sheet]:
        drawn = rng.sample(entries, _DRAWN_WORDS[options.sheet])
        message = _(
            "This sheet holds up to {limit} words, so {drawn} of the {count} were drawn. "
            "You can choose which go in.",
            limit=_MOST_WORDS[options.sheet],
            drawn=len(drawn),
            count=len(entries),
        )
        notes.append(str(message))
        entries = drawn
    sheet = _MAKERS[options.sheet](entries, options, rng)
    if sheet.left_out:
        left_out = ", ".join(show(entry.word) for entry in sheet.left_out)
        notes.append(
            str(_("Left out, being repeated or finding no place: {words}.", words=left_out))
        )
    on_it = Counter(entries) - Counter(sheet.left_out)
    bank = sorted({show(entry.word) for entry in on_it}, key=alphabetical)
    if options.variant != 1:  # So that a key is not taken for another sheet's.
        title = f"{title} ({options.variant})"
    template = _templates.get_template(f"{options.sheet}.html")
    html = template.render(sheet.values, title=title, options=options, bank=bank, notes=notes)
    return Printout(html, notes)


def whole_page(title: str, made: Printout, styles: str) -> str:
    """One file that needs no other."""
    template = _templates.get_template("page.html")
    return template.render(title=title, made=made, styles=styles, language=current_language())

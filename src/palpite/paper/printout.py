"""A list's sheet and its answer key, as HTML for `paper.css`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from palpite.i18n import _, alphabetical
from palpite.paper import worksheet
from palpite.words.entry import Entry
from palpite.words.letters import is_picture, show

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


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    word_bank: bool = False
    large: bool = False


def printout(title: str, entries: Sequence[Entry], options: PrintOptions) -> str:
    rng = Random(" ".join(entry.word for entry in entries))  # The same sheet at each printing.
    return _templates.get_template("worksheet.html").render(
        title=title,
        options=options,
        bank=sorted({show(entry.word) for entry in entries}, key=alphabetical),
        questions=worksheet.questions(entries, rng),
    )

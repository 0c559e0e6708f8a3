"""A list as a table that its owner can correct, and the entry that a row of it gives."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.wordlists.forms import forms_of
from palpite.wordlists.markers import has_signs
from palpite.wordlists.model import Notice, Skipped
from palpite.words.entry import MAX_FORM_LENGTH, MAX_FORMS, Entry, make_entry

ColumnRole = Literal["word", "hint", "topic", "also", "unused"]

FORM_SEPARATOR = "|"  # Between the forms in a cell of the column "also".
LOST = "\ufffd"  # What a decoder leaves in place of a character that it cannot read.

_FORMULA_ERROR = re.compile(r"\s*#(N/[AD]|[A-Z/0]+[!?])\s*")  # "#N/A", "#DIV/0!", "#NOME?"


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """Every column and every row of data, even a row that gives no entry as it stands."""

    rows: list[list[str]]  # Each has a cell for each role. The header, if any, comes first.
    roles: list[ColumnRole]
    has_header: bool
    words_are_final: bool  # If so, "color / colour" is one word, and not two forms.
    skipped: tuple[Skipped, ...]  # What is not in `rows`: titles, comments and the like.
    warnings: tuple[Notice, ...]


def entry_of(word: str, hint: str, topic: str, also: Sequence[str], is_final: bool) -> Entry:
    """The entry in a row's cells. Raises `BadInput` if nobody could play it."""
    if has_signs(word):
        _check_damage(word)
        if not is_final:
            word, *found = forms_of(word, has_hint=bool(hint.strip()))
            also = [*also, *_that_fit(found, beside=also)]
    return make_entry(word, hint, topic, also)


def split_forms(cell: str) -> list[str]:
    """The forms in a cell of the column "also".

    >>> split_forms("colour | hue|")
    ['colour', 'hue']
    """
    return [form for piece in cell.split(FORM_SEPARATOR) if (form := piece.strip())]


def _check_damage(word: str) -> None:
    if LOST in word:
        raise BadInput("damaged_word", _("A letter of this word was lost to a wrong encoding."))
    if "#" in word and _FORMULA_ERROR.fullmatch(word):
        raise BadInput("formula_error", _("The cell holds a spreadsheet error, not a word."))


def _that_fit(found: list[str], beside: Sequence[str]) -> list[str]:
    """A row is not refused over forms that its author never listed."""
    forms = [form.replace(FORM_SEPARATOR, " ") for form in found if len(form) <= MAX_FORM_LENGTH]
    return forms[: max(MAX_FORMS - len(beside), 0)]

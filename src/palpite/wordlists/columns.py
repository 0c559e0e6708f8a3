"""Choosing the columns of word, hint and topic: by the user's word, by name, then by content."""

from collections.abc import Sequence
from dataclasses import dataclass

from palpite.i18n import _, ngettext
from palpite.wordlists import limits
from palpite.wordlists.column_names import Role, columns_named
from palpite.wordlists.column_scores import (
    Profile,
    guess_hint,
    guess_topic,
    guess_word,
    holds_the_words,
    profiles_of,
)
from palpite.wordlists.model import ColumnRole, Layout, Notice, UnclearLayout
from palpite.wordlists.row_kinds import Outline
from palpite.wordlists.table import TableRow, filled_width, most, sample

_WORD_AND_HINT = 2  # The width of the simplest list with columns.
_ONE_SHORT_ROW_IN = 5  # So many may lack cells without making the list narrower.

Chosen = dict[ColumnRole, int]


@dataclass(frozen=True, kw_only=True)
class Columns:
    """Indexes from 0. Cells past `width` are strays, or pieces of a hint that was cut."""

    width: int
    count: int  # The width, and any further columns that stray cells make.
    word: int
    hint: int | None
    topic: int | None
    also: int | None
    unused: tuple[int, ...]
    warnings: tuple[Notice, ...]

    @property
    def hint_is_last(self) -> bool:
        return self.hint == self.width - 1


def choose_columns(outline: Outline, layout: Layout) -> Columns:
    widest = filled_width([TableRow(0, list(outline.labels)), *outline.rows])
    _check_layout(outline, layout)
    width = max(_width(outline, widest), layout.word_column or 1, layout.hint_column or 1)
    if width > limits.MAX_COLUMNS:
        raise limits.too_many_columns()
    profiles = profiles_of(outline.rows, width, outline.labels)
    chosen = _stated(outline, layout)
    warnings = _guess_the_rest(chosen, profiles, outline, layout)
    unused = tuple(profile.index for profile in profiles if profile.index not in chosen.values())
    if layout.hint_column is None and not outline.table.roles:
        warnings += _possible_hints(profiles, chosen)
    hint_takes_the_rest = outline.table.separator and chosen.get("hint") == width - 1
    count = max(width if hint_takes_the_rest else widest, width, max(chosen.values()) + 1)
    if count > limits.MAX_COLUMNS:
        raise limits.too_many_columns()
    return Columns(
        width=width,
        count=count,
        word=chosen["word"],
        hint=chosen.get("hint"),
        topic=chosen.get("topic"),
        also=chosen.get("also"),
        unused=unused,
        warnings=tuple(warnings),
    )


def listed(columns: Sequence[int]) -> str:
    return ", ".join(map(str, columns))


def _guess_the_rest(
    chosen: Chosen, profiles: list[Profile], outline: Outline, layout: Layout
) -> list[Notice]:
    """Fill `chosen` in from the content of the columns, and tell of a close call."""
    candidates = [profile for profile in profiles if _may_be_guessed(profile, outline)]

    def free() -> list[Profile]:
        return [profile for profile in candidates if profile.index not in chosen.values()]

    warnings = []
    if "word" not in chosen and not free():
        chosen["word"] = min({0, 1, 2, 3} - set(chosen.values()))
    if "word" not in chosen:
        chosen["word"], runner_up = guess_word(free())
        if runner_up is not None:
            warnings.append(close_call(chosen["word"], runner_up))
    by_index = {profile.index: profile for profile in profiles}
    named = by_index.get(chosen.get("hint", -1))
    if layout.hint_column is not None or (named and named.tells_words_apart):
        return warnings
    hint = guess_hint(free(), by_index.get(chosen["word"]))
    if hint and "hint" not in chosen:
        chosen["hint"] = hint.index
        if (topic := guess_topic(free(), hint)) is not None:
            chosen.setdefault("topic", topic)
    elif hint and hint.tells_words_apart:  # The column that is named for the hints has none.
        chosen["hint"] = hint.index
    return warnings


def _may_be_guessed(profile: Profile, outline: Outline) -> bool:
    """A column may be named for another use. Where the format says, only a swap is left to guess.

    >>> entries_of("palavra;nível", "gato;fácil")
    [('gato',)]
    """
    if roles := outline.table.roles:
        return profile.index < len(roles) and roles[profile.index] in ("word", "hint")
    return profile.textual and profile.name is not Role.OTHER


def _width(outline: Outline, widest: int) -> int:
    if outline.table.separator is None:
        return widest
    if outline.table.separator.isspace():  # All that follows the first space is the hint.
        return _WORD_AND_HINT
    if len(outline.labels) > 1:
        return min(len(outline.labels), widest)
    return min(_usual_width(sample(outline.rows)), widest)


def _usual_width(rows: Sequence[TableRow]) -> int:
    """How many cells nearly every row has, not counting those cut out of a hint.

    >>> _usual_width(rows_of("gato;mia;dorme", "rato;rói"))
    2
    """
    cut = [row for row in rows if len(row.cells) > 1]
    if not cut:
        return _WORD_AND_HINT
    if most(row.cells[1].startswith(" ") for row in cut):
        widths = sorted(len(row.cells) for row in cut)
    else:
        widths = sorted(_unspaced_width(row) for row in cut)
    return widths[len(widths) // _ONE_SHORT_ROW_IN]


def _unspaced_width(row: TableRow) -> int:
    """Where a list writes no space after its separator, one with a space is punctuation.

    >>> [_unspaced_width(row) for row in rows_of("gato;mia; dorme", "gato;mia;animal")]
    [2, 3]
    """
    further = [cell for cell in row.cells[_WORD_AND_HINT:] if not cell.startswith(" ")]
    return _WORD_AND_HINT + len(further)


def _check_layout(outline: Outline, layout: Layout) -> None:
    asked = max(layout.word_column or 0, layout.hint_column or 0)
    if asked > len(outline.labels) and all(asked > len(row.cells) for row in outline.rows):
        raise _no_such_column(asked)
    if layout.word_column is not None and layout.word_column < 1:
        raise _no_such_column(layout.word_column)
    if layout.hint_column is not None and layout.hint_column < 0:
        raise _no_such_column(layout.hint_column)
    if layout.word_column is not None and layout.word_column == layout.hint_column:
        raise UnclearLayout("same_column", _("The word and the hint need different columns."))


def _stated(outline: Outline, layout: Layout) -> Chosen:
    """The columns that the user, or else the format or the header, has settled.

    >>> entries_of("tema;dica;palavra", "animal;mia;gato")
    [('gato', 'mia', 'animal')]
    """
    if outline.table.roles:
        named: Chosen = {
            role: index for index, role in enumerate(outline.table.roles) if role != "unused"
        }
    else:
        named = columns_named(outline.labels[: limits.MAX_COLUMNS])
    asked: Chosen = {}
    if layout.word_column:
        asked["word"] = layout.word_column - 1
    if layout.hint_column:
        asked["hint"] = layout.hint_column - 1
    dropped = ("hint", "topic") if layout.hint_column == 0 else ()
    kept: Chosen = {
        role: index
        for role, index in named.items()
        if role not in dropped and index not in asked.values()
    }
    return kept | asked


def close_call(chosen: int, runner_up: int) -> Notice:
    """Two columns could hold the words.

    >>> warnings_of("rei da selva;leão", "mia de noite;gato")
    ['guessed_columns']
    """
    message = _(
        "The words were read from column {chosen}, but they might be in column {other}.",
        chosen=chosen + 1,
        other=runner_up + 1,
    )
    return Notice("guessed_columns", message, about_layout=True)


def _possible_hints(profiles: list[Profile], chosen: Chosen) -> list[Notice]:
    """A warning of the unused columns that may have been meant as the hints, and of no others.

    >>> warnings_of("seven;7", "twelve;12"), warnings_of("1;seven", "2;twelve")
    (['unused_columns'], [])
    """
    used = [profile for profile in profiles if profile.index in chosen.values()]
    hint = next((profile for profile in used if profile.index == chosen.get("hint")), None)
    others = [p for p in profiles if p not in used and p.name is not Role.OTHER]
    if hint is None:  # Even numbers may be hints, unless they come before the words.
        others = [p for p in others if p.textual or p.index > chosen["word"]]
    else:
        others = [p for p in others if p.textual and p.tells_words_apart and not p.repeats]
        others = [p for p in others if not any(holds_the_words(p, each) for each in used)]
    if not others or (hint and hint.name):
        return []
    message = ngettext(
        "Column {columns} was not used.",
        "Columns {columns} were not used.",
        len(others),
        columns=listed([profile.index + 1 for profile in others]),
    )
    return [Notice("unused_columns", message, about_layout=True)]


def _no_such_column(number: int) -> UnclearLayout:
    return UnclearLayout("no_such_column", _("The list has no column {number}.", number=number))

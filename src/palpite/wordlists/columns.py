"""Choosing the columns of word, hint and topic: by the user's word, by name, then by content."""

from collections.abc import Sequence
from dataclasses import dataclass

from palpite.i18n import _, ngettext
from palpite.wordlists import column_scores, limits
from palpite.wordlists.column_names import Role, columns_named
from palpite.wordlists.column_scores import Profile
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
    roles: list[ColumnRole]  # Topics that come from headings get a last column of their own.
    hint_takes_the_rest: bool  # It is last, so the cells after it are its own pieces.
    unused: tuple[int, ...]
    warnings: tuple[Notice, ...]


def choose_columns(outline: Outline, layout: Layout) -> Columns:
    widest = filled_width([TableRow(0, list(outline.labels)), *outline.rows])
    _check_layout(outline, layout)
    width = max(_width(outline, widest), layout.word_column or 1, layout.hint_column or 1)
    if width > limits.MAX_COLUMNS:
        raise limits.too_many_columns()
    profiles = column_scores.profiles_of(outline.rows, width, outline.labels)
    chosen = _stated(outline, layout)
    warnings = _guess_the_rest(chosen, profiles, outline, layout)
    unused = tuple(profile.index for profile in profiles if profile.index not in chosen.values())
    if layout.hint_column is None and not outline.table.roles:
        warnings += _possible_hints(profiles, chosen)
    hint_takes_the_rest = bool(outline.table.separator) and chosen.get("hint") == width - 1
    count = max(width if hint_takes_the_rest else widest, width, max(chosen.values()) + 1)
    if count > limits.MAX_COLUMNS:
        raise limits.too_many_columns()
    roles = roles_in(chosen, count)
    return Columns(
        width=width,
        count=count,
        word=chosen["word"],
        hint=chosen.get("hint"),
        topic=chosen.get("topic"),
        also=chosen.get("also"),
        roles=[*roles, "topic"] if outline.topics and "topic" not in chosen else roles,
        hint_takes_the_rest=hint_takes_the_rest,
        unused=unused,
        warnings=tuple(warnings),
    )


def roles_in(chosen: Chosen, count: int) -> list[ColumnRole]:
    by_column = {column: role for role, column in chosen.items()}
    return [by_column.get(column, "unused") for column in range(count)]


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
        chosen["word"], runner_up = column_scores.guess_word(free())
        if runner_up is not None:
            warnings.append(close_call(chosen["word"], runner_up))
    by_index = {profile.index: profile for profile in profiles}
    words, named = by_index.get(chosen["word"]), by_index.get(chosen.get("hint", -1))
    is_free = not (layout.word_column or layout.hint_column or outline.table.roles)
    if is_free and words and named and words.has_sentences and not named.has_sentences:
        chosen["word"], chosen["hint"] = named.index, words.index  # The answers are definitions.
        return warnings
    if layout.hint_column is not None or (named and named.tells_words_apart):
        return warnings
    hint = column_scores.guess_hint(free(), words)
    if hint and "hint" not in chosen:
        chosen["hint"] = hint.index
        if (topic := column_scores.guess_topic(free(), hint)) is not None:
            chosen.setdefault("topic", topic)
    elif hint and hint.tells_words_apart:  # The column that is named for the hints has none.
        chosen["hint"] = hint.index
    return warnings


def _may_be_guessed(profile: Profile, outline: Outline) -> bool:
    """A column may be named for another use. Where the format says, only a swap is guessed."""
    if roles := outline.table.roles:
        return profile.index < len(roles) and roles[profile.index] in ("word", "hint")
    return profile.textual and profile.name is not Role.OTHER


def _width(outline: Outline, widest: int) -> int:
    """How many cells nearly every row has, not counting those cut out of a hint."""
    if outline.table.separator is None:
        return widest
    cut = [row.cells for row in sample(outline.rows) if len(row.cells) > 1]
    if outline.table.separator.isspace():  # All that follows the first space is the hint.
        return _WORD_AND_HINT
    if len(outline.labels) > 1 or not cut:
        return min(max(len(outline.labels), _WORD_AND_HINT), widest)
    if not most(cells[1].startswith(" ") for cells in cut):
        # Where a list writes no space after its separator, one with a space is punctuation.
        cut = [cells[:2] + [cell for cell in cells[2:] if cell[:1] != " "] for cells in cut]
    return min(sorted(map(len, cut))[len(cut) // _ONE_SHORT_ROW_IN], widest)


def _check_layout(outline: Outline, layout: Layout) -> None:
    for number, lowest in ((layout.word_column, 1), (layout.hint_column, 0)):
        widths = (len(row.cells) for row in outline.rows)
        if number is not None and not lowest <= number <= max(len(outline.labels), max(widths)):
            message = _("The list has no column {number}.", number=number)
            raise UnclearLayout("no_such_column", message)
    if layout.word_column is not None and layout.word_column == layout.hint_column:
        raise UnclearLayout("same_column", _("The word and the hint need different columns."))


def _stated(outline: Outline, layout: Layout) -> Chosen:
    """The columns that the user, or else the format or the header, has settled."""
    named = {role: index for index, role in enumerate(outline.table.roles) if role != "unused"}
    asked = (layout.word_column, layout.hint_column)
    chosen: Chosen = {}
    for role, index in (named or columns_named(outline.labels[: limits.MAX_COLUMNS])).items():
        if index + 1 not in asked and not (layout.hint_column == 0 and role in ("hint", "topic")):
            chosen[role] = index
    if layout.word_column:
        chosen["word"] = layout.word_column - 1
    if layout.hint_column:
        chosen["hint"] = layout.hint_column - 1
    return chosen


def close_call(chosen: int, runner_up: int) -> Notice:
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
        others = [
            p for p in others if not any(column_scores.holds_the_words(p, each) for each in used)
        ]
    if not others or (hint and hint.name):
        return []
    message = ngettext(
        "Column {columns} was not used.",
        "Columns {columns} were not used.",
        len(others),
        columns=listed([profile.index + 1 for profile in others]),
    )
    return [Notice("unused_columns", message, about_layout=True)]

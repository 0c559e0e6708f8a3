"""Choosing the columns of word, hint and topic: by the user's word, by name, then by content."""

from collections.abc import Sequence
from dataclasses import dataclass

from palpite.i18n import _, ngettext
from palpite.words.entry import MAX_WORD_LENGTH, MIN_LETTERS
from palpite.words.lists import limits
from palpite.words.lists.labels import Role, column_named, role_of
from palpite.words.lists.model import Layout, Notice, UnclearLayout
from palpite.words.lists.outline import Outline
from palpite.words.lists.table import TableRow, sample, share


@dataclass(frozen=True)
class Columns:
    """Indexes from 0. Cells past `width` are pieces of a hint that held the separator."""

    width: int
    word: int
    hint: int | None = None
    topic: int | None = None
    unused: tuple[int, ...] = ()
    warnings: tuple[Notice, ...] = ()


@dataclass(frozen=True)
class Profile:
    """What a column's cells look like."""

    index: int
    textual: bool  # Not ids, scores or dates.
    playable: bool
    variety: float  # 1 if no two cells are the same.
    wordiness: float  # Words in a cell, on average.

    @property
    def repeats(self) -> bool:
        return self.variety <= 0.6


def choose_columns(outline: Outline, layout: Layout) -> Columns:
    width = _width(outline, layout)
    profiles = _profiles(outline.rows, width)
    word, hint, topic = _stated(outline, layout)
    extras = [i for i, label in enumerate(outline.labels) if role_of(label) is Role.OTHER]
    free = [p for p in profiles if p.textual and p.index not in (word, hint, topic, *extras)]
    warnings: list[Notice] = []
    if word is None:
        word, warnings = _guess_word(free, default=min({0, 1, 2} - {hint, topic}))
        free = [profile for profile in free if profile.index != word]
    if hint is None and layout.hint_column is None:
        hint, topic = _guess_clues(free, topic)
        warnings += _left_out([p.index for p in free if p.index not in (hint, topic)])
    unused = tuple(p.index for p in profiles if p.index not in (word, hint, topic))
    return Columns(width, word, hint, topic, unused, tuple(warnings))


def listed(columns: Sequence[int]) -> str:
    return ", ".join(map(str, columns))


def _width(outline: Outline, layout: Layout) -> int:
    widest = min(max(len(row.cells) for row in outline.rows), limits.MAX_COLUMNS)
    asked = max(layout.word_column or 0, layout.hint_column or 0)
    if asked > max(widest, len(outline.labels)):
        raise _no_such_column(asked)
    if outline.table.separator is None:
        return max(widest, asked)
    if outline.table.separator.isspace():
        return max(2, asked)
    named = len(outline.labels)
    return max(named if named > 1 else min(_usual_width(sample(outline.rows)), widest), asked)


def _usual_width(rows: Sequence[TableRow]) -> int:
    """How many cells nearly every row has, not counting those cut out of a hint."""
    cut = [row.cells for row in rows if len(row.cells) > 1]
    if not cut:
        return 2
    spaced = share(cells[1].startswith(" ") for cells in cut) > 0.5
    widths = sorted(
        # Where the list writes no space after its separator, one with a space is punctuation.
        len(cells) if spaced else 2 + sum(not cell.startswith(" ") for cell in cells[2:])
        for cells in cut
    )
    return widths[len(widths) // 5]


def _stated(outline: Outline, layout: Layout) -> tuple[int | None, ...]:
    """The word, hint and topic columns that the user, the header or the format has settled."""
    for number, lowest in ((layout.word_column, 1), (layout.hint_column, 0)):
        if number is not None and number < lowest:
            raise _no_such_column(number)
    if layout.word_column and layout.word_column == layout.hint_column:
        raise UnclearLayout("same_column", _("The word and the hint need different columns."))
    labels = ("word", "hint") if outline.original else outline.labels
    asked = [number - 1 if number else None for number in (layout.word_column, layout.hint_column)]
    named = [column_named(role, labels) for role in (Role.WORD, Role.HINT, Role.TOPIC)]
    word, hint, topic = (None if column in asked else column for column in named)
    if layout.hint_column == 0:
        hint = topic = None
    return (word if asked[0] is None else asked[0], hint if asked[1] is None else asked[1], topic)


def _profiles(rows: Sequence[TableRow], width: int) -> list[Profile]:
    """Those of the columns that have anything, even if only in a row that the sample misses."""
    examples = {i: cell for row in rows for i, cell in enumerate(row.cells[:width]) if cell.strip()}
    return [_profile(index, sample(rows), examples[index]) for index in sorted(examples)]


def _profile(index: int, rows: Sequence[TableRow], example: str) -> Profile:
    cells = [cell for row in rows if (cell := row.cell(index).strip())] or [example]
    cells = [cell[:200] for cell in cells]
    letters = [sum(map(str.isalpha, cell)) for cell in cells]
    digits = [sum(map(str.isdigit, cell)) for cell in cells]
    fits = [
        n >= MIN_LETTERS and len(c) <= MAX_WORD_LENGTH for n, c in zip(letters, cells, strict=True)
    ]
    return Profile(
        index,
        textual=share(map(int.__gt__, letters, digits)) >= 0.5,
        playable=sum(fits) * 2 >= len(rows),
        variety=len(set(cells)) / len(cells) if len(cells) > 2 else 1,
        wordiness=sum(len(cell.split()) for cell in cells) / len(cells),
    )


def _guess_word(free: list[Profile], default: int) -> tuple[int, list[Notice]]:
    """The first column of text, unless it looks like topics or sentences beside one of words."""
    if not free:
        return default, []
    first, *others = free
    rivals = [p for p in others if p.playable and (p.wordiness <= 2.5 or not first.playable)]
    rival = max(rivals, key=lambda profile: round(profile.variety, 1), default=None)
    if rival is None:
        return first.index, []
    more_varied = rival.variety - first.variety
    wordier = first.wordiness - rival.wordiness if rival.variety >= first.variety else 0
    if not first.playable or (first.repeats and more_varied > 0.2) or wordier >= 3:
        chosen, other = rival, first
    elif more_varied > 0.15 or wordier > 1:
        chosen, other = first, rival
    else:
        return first.index, []
    message = _(
        "The words were read from column {chosen}, but they might be in column {other}.",
        chosen=chosen.index + 1,
        other=other.index + 1,
    )
    return chosen.index, [Notice("guessed_columns", message, about_layout=True)]


def _guess_clues(free: list[Profile], topic: int | None) -> tuple[int | None, int | None]:
    """The hint varies most and says most. A topic repeats, or is short beside a sentence."""
    if not free:
        return None, topic
    hint = max(free, key=lambda profile: (not profile.repeats, round(profile.wordiness)))
    if topic is None:
        others = (profile for profile in free if profile is not hint)
        topics = (p.index for p in others if p.repeats or p.wordiness < 1.5 <= hint.wordiness)
        topic = next(topics, None)
    return hint.index, topic


def _left_out(indexes: list[int]) -> list[Notice]:
    if not indexes:
        return []
    message = ngettext(
        "Column {columns} has text that was not used.",
        "Columns {columns} have text that was not used.",
        len(indexes),
        columns=listed([index + 1 for index in indexes]),
    )
    return [Notice("unused_columns", message, about_layout=True)]


def _no_such_column(number: int) -> UnclearLayout:
    return UnclearLayout("no_such_column", _("The list has no column {number}.", number=number))

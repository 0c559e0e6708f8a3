"""Choosing the columns of word, hint and topic: by the user's word, by name, then by content."""

from collections.abc import Sequence
from dataclasses import dataclass

from palpite.i18n import _, ngettext
from palpite.words.lists import limits
from palpite.words.lists.labels import Role, column_named, role_of
from palpite.words.lists.model import Layout, Notice, UnclearLayout
from palpite.words.lists.outline import Outline
from palpite.words.lists.profiles import Profile, guess_hint, guess_topic, guess_word, profiles_of
from palpite.words.lists.table import TableRow, most, sample

_WORD_AND_HINT = 2  # The width of the simplest list with columns.
_ONE_SHORT_ROW_IN = 5  # So many may lack cells without making the list narrower.


@dataclass(frozen=True)
class Columns:
    """Indexes from 0. Cells past `width` are pieces of a hint that held the separator."""

    width: int
    word: int
    hint: int | None = None
    topic: int | None = None
    unused: tuple[int, ...] = ()
    warnings: tuple[Notice, ...] = ()

    @property
    def hint_is_last(self) -> bool:
        return self.hint == self.width - 1


def choose_columns(outline: Outline, layout: Layout) -> Columns:
    width = _width(outline, layout)
    _check_layout(layout)
    word, hint, topic = _stated(outline, layout)
    profiles = profiles_of(outline.rows, width)
    free = _without([profile for profile in profiles if profile.textual], word, hint, topic)
    free = _without(free, *_named_for_other_uses(outline))
    warnings = []
    if word is None and not free:
        word = min({0, 1, 2} - {hint, topic})  # The first that is not taken.
    if word is None:
        word, runner_up = guess_word(free)
        if runner_up is not None:
            warnings.append(_close_call(word, runner_up))
        free = _without(free, word)
    if hint is None and layout.hint_column is None and free:
        hint_profile = guess_hint(free)
        hint = hint_profile.index
        if topic is None:
            topic = guess_topic(_without(free, hint), hint_profile)
        if left_out := _without(free, hint, topic):
            warnings.append(_unused_text(left_out))
    unused = tuple(profile.index for profile in _without(profiles, word, hint, topic))
    return Columns(width, word, hint, topic, unused, tuple(warnings))


def listed(columns: Sequence[int]) -> str:
    return ", ".join(map(str, columns))


def _without(profiles: list[Profile], *taken: int | None) -> list[Profile]:
    return [profile for profile in profiles if profile.index not in taken]


def _width(outline: Outline, layout: Layout) -> int:
    widest = min(max(len(row.cells) for row in outline.rows), limits.MAX_COLUMNS)
    asked = max(layout.word_column or 0, layout.hint_column or 0)
    if asked > max(widest, len(outline.labels)):
        raise _no_such_column(asked)
    if outline.table.separator is None:
        width = widest
    elif outline.table.separator.isspace():  # All that follows the first space is the hint.
        width = _WORD_AND_HINT
    elif len(outline.labels) > 1:
        width = len(outline.labels)
    else:
        width = min(_usual_width(sample(outline.rows)), widest)
    return max(width, asked)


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


def _check_layout(layout: Layout) -> None:
    if layout.word_column is not None and layout.word_column < 1:
        raise _no_such_column(layout.word_column)
    if layout.hint_column is not None and layout.hint_column < 0:
        raise _no_such_column(layout.hint_column)
    if layout.word_column is not None and layout.word_column == layout.hint_column:
        raise UnclearLayout("same_column", _("The word and the hint need different columns."))


def _stated(outline: Outline, layout: Layout) -> tuple[int | None, int | None, int | None]:
    """The word, hint and topic columns that the user, the header or the format has settled.

    >>> entries_of("tema;dica;palavra", "animal;mia;gato")
    [('gato', 'mia', 'animal')]
    """
    labels = ("word", "hint") if outline.original else outline.labels
    word = layout.word_column - 1 if layout.word_column else None
    hint = layout.hint_column - 1 if layout.hint_column else None
    asked = (word, hint)

    def named(role: Role) -> int | None:
        column = column_named(role, labels)
        return None if column in asked else column  # The user has given it another role.

    if word is None:
        word = named(Role.WORD)
    if layout.hint_column == 0:
        return word, None, None
    if hint is None:
        hint = named(Role.HINT)
    return word, hint, named(Role.TOPIC)


def _named_for_other_uses(outline: Outline) -> list[int]:
    """The columns whose names say that they are neither word, hint nor topic.

    >>> entries_of("palavra;nível", "gato;fácil")
    [('gato',)]
    """
    return [index for index, label in enumerate(outline.labels) if role_of(label) is Role.OTHER]


def _close_call(chosen: int, runner_up: int) -> Notice:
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


def _unused_text(left_out: list[Profile]) -> Notice:
    """Some columns of text are neither word, hint nor topic.

    >>> warnings_of("gato,azul,uva", "rato,verde,pera", "pato,roxo,caju")
    ['unused_columns']
    """
    message = ngettext(
        "Column {columns} has text that was not used.",
        "Columns {columns} have text that was not used.",
        len(left_out),
        columns=listed([profile.index + 1 for profile in left_out]),
    )
    return Notice("unused_columns", message, about_layout=True)


def _no_such_column(number: int) -> UnclearLayout:
    return UnclearLayout("no_such_column", _("The list has no column {number}.", number=number))

"""What each column's cells look like, and which role that suggests where no name tells."""

from collections.abc import Sequence
from dataclasses import dataclass

from palpite.words.entry import MAX_WORD_LENGTH, MIN_LETTERS
from palpite.words.lists.table import TableRow, sample, share

_JUDGED_LENGTH = 200  # Of a longer cell, only the start is looked at.
_FEWEST_TO_JUDGE_VARIETY = 3
_TEXTUAL_SHARE = 0.5

# Of variety, which goes up to 1.
_REPEATING = 0.6
_CLEARLY_MORE_VARIED = 0.2
_SOMEWHAT_MORE_VARIED = 0.15

# Of wordiness, which is in words a cell.
_SINGLE_WORDS = 1.5
_SHORT_PHRASES = 2.5
_CLEARLY_WORDIER = 3
_SOMEWHAT_WORDIER = 1


@dataclass(frozen=True)
class Profile:
    """What a column's cells look like."""

    index: int
    textual: bool  # Not ids, scores or dates.
    playable: bool  # At least half of the rows have a cell that could be a word.
    variety: float  # 1 if no two cells are the same.
    wordiness: float  # Words in a cell, on average.

    @property
    def repeats(self) -> bool:
        return self.variety <= _REPEATING


def profiles_of(rows: Sequence[TableRow], width: int) -> list[Profile]:
    """Those of the columns that have anything, even if only in a row that the sample misses.

    >>> [profile.textual for profile in profiles_of(rows_of("7;gato;2024-05-01"), width=3)]
    [False, True, False]
    """
    examples = {}
    for row in rows:
        for index, cell in enumerate(row.cells[:width]):
            if cell.strip():
                examples[index] = cell
    return [_profile(index, sample(rows), examples[index]) for index in sorted(examples)]


def guess_word(free: list[Profile]) -> tuple[int, int | None]:
    """The words' column, and the runner-up if it was close. The first wins unless it is unfit.

    >>> guess_word(profiles_of(rows_of("gato;mia", "rato;rói"), width=2))
    (0, None)
    """
    first, *others = free
    rival = _rival(first, others)
    if rival is None:
        return first.index, None
    if not first.playable or _looks_like_topics(first, rival) or _looks_like_hints(first, rival):
        return rival.index, first.index
    if _is_close(first, rival):
        return first.index, rival.index
    return first.index, None


def guess_hint(free: list[Profile]) -> Profile:
    """Of the columns that do not repeat, or else of all, the one that says most.

    >>> guess_hint(profiles_of(rows_of("ave;nada no lago", "ave;corre muito"), width=2)).index
    1
    """
    varied = [profile for profile in free if not profile.repeats]
    return max(varied or free, key=lambda profile: round(profile.wordiness))


def guess_topic(free: list[Profile], hint: Profile) -> int | None:
    """The first column that repeats, or that has single words beside a hint of several.

    >>> entries_of("pato;ave;nada no lago")
    [('pato', 'nada no lago', 'ave')]
    """
    for profile in free:
        if profile.repeats or profile.wordiness < _SINGLE_WORDS <= hint.wordiness:
            return profile.index
    return None


def _rival(first: Profile, others: list[Profile]) -> Profile | None:
    """The most varied of the other columns that could hold the words: not "mia a noite toda"."""
    rivals = [profile for profile in others if profile.playable]
    if first.playable:
        rivals = [profile for profile in rivals if profile.wordiness <= _SHORT_PHRASES]
    return max(rivals, key=lambda profile: round(profile.variety, 1), default=None)


def _looks_like_topics(first: Profile, rival: Profile) -> bool:
    """Whether the first column repeats, and the rival clearly less so.

    >>> words_of("cor;azul", "cor;verde", "ave;pato", "ave;ema")
    ['azul', 'verde', 'pato', 'ema']
    """
    return first.repeats and rival.variety - first.variety > _CLEARLY_MORE_VARIED


def _looks_like_hints(first: Profile, rival: Profile) -> bool:
    """Whether the first column has sentences, and the rival words.

    >>> words_of("Quem mia de noite?;gato", "Quem rói a roupa?;rato")
    ['gato', 'rato']
    """
    return _extra_words(first, rival) >= _CLEARLY_WORDIER


def _is_close(first: Profile, rival: Profile) -> bool:
    """Whether the rival is somewhat more varied, or somewhat shorter.

    >>> _is_close(*profiles_of(rows_of("rei da selva;leão", "mia de noite;gato"), width=2))
    True
    """
    more_varied = rival.variety - first.variety > _SOMEWHAT_MORE_VARIED
    return more_varied or _extra_words(first, rival) > _SOMEWHAT_WORDIER


def _extra_words(first: Profile, rival: Profile) -> float:
    if rival.variety < first.variety:  # Then it may be shorter for holding topics.
        return 0
    return first.wordiness - rival.wordiness


def _profile(index: int, rows: Sequence[TableRow], example: str) -> Profile:
    cells = [cell for row in rows if (cell := row.cell(index).strip())]
    if not cells:
        cells = [example]
    cells = [cell[:_JUDGED_LENGTH] for cell in cells]
    return Profile(
        index,
        textual=share(map(_is_text, cells)) >= _TEXTUAL_SHARE,
        playable=sum(map(_could_be_a_word, cells)) * 2 >= len(rows),
        variety=len(set(cells)) / len(cells) if len(cells) >= _FEWEST_TO_JUDGE_VARIETY else 1,
        wordiness=sum(len(cell.split()) for cell in cells) / len(cells),
    )


def _is_text(cell: str) -> bool:
    return _count_letters(cell) > sum(map(str.isdigit, cell))


def _could_be_a_word(cell: str) -> bool:
    return _count_letters(cell) >= MIN_LETTERS and len(cell) <= MAX_WORD_LENGTH


def _count_letters(cell: str) -> int:
    return sum(map(str.isalpha, cell))

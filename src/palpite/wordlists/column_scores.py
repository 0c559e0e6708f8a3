"""What each column's cells look like, and the score of each reading that they allow."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from palpite.wordlists.column_names import Role, is_yes_or_no, role_of
from palpite.wordlists.entries import forms_of
from palpite.wordlists.table import TableRow, most, sample, share
from palpite.words.entry import MAX_WORD_LENGTH, MIN_LETTERS
from palpite.words.letters import fold, has_emoji, letters_of

_JUDGED_LENGTH = 200  # Of a longer cell, only the start is looked at.
_FEWEST_TO_JUDGE = 3
_LETTERS = re.compile(r"[^\W\d]+")
_LONGEST_ENDING = 3  # "child" is in "children".
_VERB_FORM = re.compile("(.+?)(?:I?E[DS]|ING)")
_PHONETIC = re.compile(r"^/.+/$|^\[.+\]$|[\u0250-\u02af\u02c8\u02d0]")  # Or has a sign of the IPA.

# Of variety, which goes up to 1.
_REPEATING = 0.7
_NEARLY_UNIQUE = 0.9
_ONE_TEXT = 0.34
_NEARLY_EMPTY = 0.34  # As a share of the rows.

# Of wordiness, which is in words a cell.
_SINGLE_WORDS = 1.5
_SHORT_PHRASES = 2.5
_SENTENCES = 6

# The score of a column as the words' goes down by a point for each word in a cell.
_VARIETY_POINTS = 8
_PLAYABLE_POINTS = 20
_QUESTION_POINTS = 3
_HEAD_START = 2.75  # For the first column, where most lists have their words.
_CLOSE_CALL = 1


@dataclass(frozen=True)
class Profile:
    """What a column's cells look like."""

    index: int
    name: Role | None  # What its header, or else its notation, says of it.
    cells: list[str]  # One for each row of the sample.
    textual: bool  # Not ids, scores, dates or ticks.
    playable: bool  # At least half of the rows have a cell that could be a word.
    variety: float  # 1 if no two cells are the same.
    wordiness: float  # Words in a cell, on average.

    @property
    def repeats(self) -> bool:
        return self.variety <= _REPEATING

    @property
    def has_sentences(self) -> bool:
        is_prose = most(cell.endswith(".") for cell in self.cells) or not self.playable
        return is_prose and self.wordiness > _SHORT_PHRASES

    @property
    def tells_words_apart(self) -> bool:
        """A column that is nearly empty, or that repeats one instruction, makes a poor hint."""
        return self.variety > _ONE_TEXT and share(self.cells) > _NEARLY_EMPTY


def profiles_of(rows: Sequence[TableRow], width: int, labels: Sequence[str] = ()) -> list[Profile]:
    """Those of the columns that have anything, even if only in a row that the sample misses.

    >>> [profile.textual for profile in profiles_of(rows_of("7;gato;2024-05-01;🐱"), width=4)]
    [False, True, False, True]
    """
    examples = {}
    for row in rows:
        for index, cell in enumerate(row.cells[:width]):
            if index not in examples and cell.strip():
                examples[index] = cell
        if len(examples) == width:
            break
    names = dict(enumerate(map(role_of, labels[:width])))
    return [
        _profile(index, names.get(index), sample(rows), examples[index])
        for index in sorted(examples)
    ]


def guess_word(free: list[Profile]) -> tuple[int, int | None]:
    """The words' column, and the runner-up if it was close. Words are short, and do not repeat."""
    if sum(profile.name is Role.SIDE for profile in free) > 1:  # The header names two languages.
        free = [profile for profile in free if profile.name or profile.variety > _NEARLY_UNIQUE]
    first, *others = sorted(free, key=lambda profile: profile.name is not Role.FRONT)
    rivals = [profile for profile in others if profile.playable]
    if first.playable:
        rivals = [profile for profile in rivals if profile.wordiness <= _SHORT_PHRASES]
    if not rivals:
        return first.index, None
    rival = max(rivals, key=lambda profile: round(_word_score(profile)))
    lead = _word_score(rival) - _word_score(first)
    if lead > _HEAD_START:
        return rival.index, first.index
    return first.index, rival.index if lead > _CLOSE_CALL else None


def guess_hint(free: list[Profile], words: Profile | None) -> Profile | None:
    """The column that says most about the words without giving them away.

    A definition often names its word, which the games blank out, so it serves if it is alone.

    >>> entries_of("gato;o gato mia"), entries_of("gato;gatos")
    ([('gato', 'o gato mia')], [('gato',)])
    """
    if len(free) == 1 and free[0].wordiness > _SHORT_PHRASES and free[0].name is not Role.EXAMPLE:
        return free[0]
    fit = [profile for profile in free if not (words and holds_the_words(profile, words))]
    short = [profile for profile in fit if profile.playable and not profile.repeats]
    for other in short[:2] if words and len(words.cells) >= _FEWEST_TO_JUDGE else ():
        # "The ladder is here." is only an example of the translation "ladder".
        fit = [p for p in fit if p.wordiness <= other.wordiness or not holds_the_words(p, other)]
    return max(fit, key=_hint_score, default=None)


def guess_topic(free: list[Profile], hint: Profile) -> int | None:
    """The first column that repeats, or that has single words beside a hint of several.

    >>> entries_of("pato;ave;nada no lago")
    [('pato', 'nada no lago', 'ave')]
    """
    for profile in free:
        never_repeats = profile.variety == 1 and len(profile.cells) >= _FEWEST_TO_JUDGE
        is_shorter = profile.wordiness < _SINGLE_WORDS <= hint.wordiness
        if profile.repeats or (is_shorter and not never_repeats):
            return profile.index
    return None


def holds_the_words(column: Profile, words: Profile) -> bool:
    """Whether most cells have their row's word in them, as an example or a plural does."""
    pairs = zip(column.cells, words.cells, strict=True)
    return most(_holds(cell, word) for cell, word in pairs if cell)


def _word_score(profile: Profile) -> float:
    points = _PLAYABLE_POINTS * profile.playable + _VARIETY_POINTS * profile.variety
    asks = most(cell.endswith("?") for cell in profile.cells)
    return points - _QUESTION_POINTS * asks - min(profile.wordiness, _SENTENCES)


def _hint_score(profile: Profile) -> tuple[bool, bool, bool, bool, int]:
    """Each part counts only where those before it are tied."""
    return (
        profile.name in (Role.SIDE, Role.FRONT),
        not profile.repeats,
        profile.name is not Role.EXAMPLE,
        most(profile.cells),
        round(profile.wordiness),
    )


def _holds(cell: str, word: str) -> bool:
    """Whether the word's longest part is in the cell, perhaps with another ending.

    >>> _holds("os leões", "o leão"), _holds("She walked home.", "to walk"), _holds("solo", "só")
    (True, True, False)
    """
    main = max(_LETTERS.findall(fold(word)), key=len, default="")
    others = _LETTERS.findall(fold(cell))
    stems = (main, main.rstrip("EY"), main + main[-1:])  # Of "going", "tried" and "swimming".
    if any(verb[1] in stems for verb in map(_VERB_FORM.fullmatch, others) if verb):
        return True
    if len(main) <= MIN_LETTERS:
        return main in others
    for other in others:
        stem = main[:-2] if other.endswith("S") and len(main) > _LONGEST_ENDING else main
        if other.startswith(stem) and 0 <= len(other) - len(main) <= _LONGEST_ENDING:
            return True
    return False


def _profile(index: int, name: Role | None, rows: Sequence[TableRow], example: str) -> Profile:
    cells = [row.cell(index).strip()[:_JUDGED_LENGTH] for row in rows]
    filled = [cell for cell in cells if cell] or [example[:_JUDGED_LENGTH]]
    variety = len(set(filled)) / len(filled) if len(filled) >= _FEWEST_TO_JUDGE else 1
    has_text = share(sum(map(str.isalpha, c)) > sum(map(str.isdigit, c)) for c in filled) >= 0.5
    has_pictures = most(map(has_emoji, filled)) and variety > _REPEATING  # Not ticks or stars.
    is_ticked = len(rows) >= _FEWEST_TO_JUDGE and all(map(is_yes_or_no, filled))
    if name is None and most(map(_PHONETIC.search, filled)):
        name = Role.EXAMPLE  # It gives the word away too.
    played = [forms_of(cell)[0] for cell in filled]  # "CSS (Cascading…)" is short.
    fit = [c for c in played if len(c) <= MAX_WORD_LENGTH and len(letters_of(c)) >= MIN_LETTERS]
    return Profile(
        index,
        name,
        cells,
        textual=(has_text or has_pictures) and not is_ticked,
        playable=len(fit) * 2 >= len(rows),
        variety=variety,
        wordiness=sum(len(cell.split()) for cell in played) / len(played),
    )

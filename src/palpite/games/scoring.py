"""A scored Hardword row, and what a series of rows tells the player."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from palpite.games.circular_list import CircularList
from palpite.games.common import Mark
from palpite.i18n import Message, _, ngettext
from palpite.words.letters import fold

_RANK = {mark: rank for rank, mark in enumerate(Mark)}


@dataclass(frozen=True)
class Row:
    word: str  # As shown, with its accents.
    marks: tuple[Mark, ...]

    def marked_letters(self) -> list[tuple[str, Mark]]:
        return list(zip(fold(self.word), self.marks, strict=True))

    def revealed(self) -> Counter[str]:
        """How many copies of each letter this row shows the secret to have, at least."""
        return Counter(letter for letter, mark in self.marked_letters() if mark is not Mark.ABSENT)


def score(guess: CircularList[str], secret: str) -> tuple[Mark, ...]:
    """Walk the guess, a node per letter, against the secret. Both are folded."""
    # Exact letters claim their copies first. Otherwise the opening Es of GEESE would
    # be marked present against THOSE, whose only E is already matched.
    unclaimed = Counter(own for letter, own in zip(guess, secret, strict=True) if letter != own)
    marks = []
    for letter, own in zip(guess, secret, strict=True):
        if letter == own:
            marks.append(Mark.EXACT)
        elif unclaimed[letter]:
            unclaimed[letter] -= 1
            marks.append(Mark.PRESENT)
        else:
            marks.append(Mark.ABSENT)
    return tuple(marks)


def key_marks(rows: Iterable[Row]) -> dict[str, Mark]:
    """The best mark that each letter has had, so a key's colour never falls back."""
    keys: dict[str, Mark] = {}
    for row in rows:
        for letter, mark in row.marked_letters():
            if letter not in keys or _RANK[mark] > _RANK[keys[letter]]:
                keys[letter] = mark
    return keys


def ignored_clue(letters: str, rows: Sequence[Row]) -> Message | None:
    """Hard mode: the first clue in `rows` that the guess `letters` does not use, if any."""
    for row in rows:
        for place, (letter, mark) in enumerate(row.marked_letters()):
            if mark is Mark.EXACT and letters[place] != letter:
                return _(
                    "Hard mode: letter {place} must be {letter}.", place=place + 1, letter=letter
                )
    for row in reversed(rows):
        for letter, copies in (row.revealed() - Counter(letters)).items():
            return ngettext(
                "Hard mode: the guess must contain {letter}.",
                "Hard mode: the guess must contain {letter} {count} times.",
                copies + letters.count(letter),
                letter=letter,
            )
    return None


def explain_spare_copy(row: Row) -> Message | None:
    """Why a letter is grey beside its coloured twin, which players take for a bug."""
    revealed = row.revealed()
    for letter, mark in row.marked_letters():
        if mark is Mark.ABSENT and revealed[letter]:
            return ngettext(
                "The word has only one {letter}, so the spare is grey.",
                "The word has {letter} only {count} times, so the spare is grey.",
                revealed[letter],
                letter=letter,
            )
    return None

"""The clues that a Hardword guess overlooks, as sentences."""

from collections.abc import Iterator, Sequence
from itertools import chain

from palpite.games.common import Mark
from palpite.games.scoring import Row, key_marks
from palpite.i18n import Message, _, ngettext


def slips(letters: str, rows: Sequence[Row]) -> list[Message]:
    """Each reason why the folded guess could not be the secret. With none, it fits every clue."""
    found: list[Message] = []
    for slip in chain(*(kind(letters, rows) for kind in (_absent, _misplaced, _dropped, _copies))):
        if slip not in found:
            found.append(slip)
    return found


def _absent(letters: str, rows: Sequence[Row]) -> Iterator[Message]:
    keys = key_marks(rows)
    if absent := [letter for letter in dict.fromkeys(letters) if keys.get(letter) is Mark.ABSENT]:
        yield ngettext(
            "This guess used a letter you knew was absent: {letters}.",
            "This guess used letters you knew were absent: {letters}.",
            len(absent),
            letters=", ".join(absent),
        )


def _misplaced(letters: str, rows: Sequence[Row]) -> Iterator[Message]:
    for row in rows:
        revealed = row.revealed()
        for place, (letter, mark) in enumerate(row.marked_letters(), 1):
            kept = letters[place - 1] == letter
            if mark is Mark.EXACT and not kept:
                yield _(
                    "You already knew that {letter} goes in position {place}.",
                    letter=letter,
                    place=place,
                )
            elif mark is not Mark.EXACT and kept and revealed[letter]:
                yield _(
                    "You already knew that {letter} does not go in position {place}.",
                    letter=letter,
                    place=place,
                )


def _dropped(letters: str, rows: Sequence[Row]) -> Iterator[Message]:
    yellows = (letter for letter, mark in key_marks(rows).items() if mark is Mark.PRESENT)
    if dropped := [letter for letter in yellows if letter not in letters]:
        yield ngettext(
            "It left out {letters}, which you knew was in the word.",
            "It left out letters you knew were in the word: {letters}.",
            len(dropped),
            letters=", ".join(dropped),
        )


def _copies(letters: str, rows: Sequence[Row]) -> Iterator[Message]:
    for row in rows:
        for letter, copies in row.revealed().items():
            used = letters.count(letter)
            if used < copies and copies > 1:
                yield _(
                    "You already knew that the word has {letter} at least {count} times.",
                    count=copies,
                    letter=letter,
                )
            elif used > copies and (letter, Mark.ABSENT) in row.marked_letters():
                yield ngettext(
                    "You already knew that the word has only one {letter}.",
                    "You already knew that the word has {letter} only {count} times.",
                    copies,
                    letter=letter,
                )

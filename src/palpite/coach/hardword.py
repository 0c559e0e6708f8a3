"""The coach for Hardword, on one board or several.

It rates a guess by its expected information (entropy), and names the clues that it overlooked.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from palpite.coach import ratings
from palpite.coach.feedback import Codes, code_of, encode, feedback_row, feedback_table
from palpite.coach.pool import Indexes, Pool, sample
from palpite.games.advice import MoveReview
from palpite.games.common import Guess, Mark
from palpite.games.hardword import Hardword
from palpite.games.scoring import Row, ignored_clue, key_marks
from palpite.i18n import Message, _, ngettext
from palpite.words.entry import Entry
from palpite.words.letters import fold

_MOST_OPTIONS = 128  # Of the possible secrets, and as many again of the whole pool.
_MOST_OVERLOOKED = 2  # More would be nagging.

_MOST_SECRETS = 400  # On all boards together. Of more than this, an even sample is scored.


class HardwordCoach:
    """Follows a game from its start, a guess at a time."""

    def __init__(self, game: Hardword, entries: Sequence[Entry]) -> None:
        self.pool = Pool.shaped_like(game.secrets, entries)
        self._game, self._turn = game, 0
        played = encode([fold(guess.text) for guess in game.guesses]).reshape(-1, game.length)
        # The guesses follow the pool, so that those outside it have a place too.
        self._words = np.concatenate([self.pool.letters, played])
        self._codes = [feedback_row(guess, self._words) for guess in played]
        self._possible = dict.fromkeys(range(len(game.boards)), self.pool.all_indexes())

    def counts(self) -> dict[int, int]:
        """How many words are possible, by the number of each unsolved board."""
        return {board + 1: len(places) for board, places in self._possible.items()}

    def apply(self, _guess: Guess) -> None:
        codes = self._codes[self._turn]
        unsolved = {}
        for board, places in self._possible.items():
            code = self._actual_code(board)
            if code != self._winning_code:
                unsolved[board] = places[codes[places] == code]
        self._possible = unsolved
        self._turn += 1

    def best_move(self) -> Guess:
        best, _best_gain, _gain = self._best_guess(list(self._possible.values()))
        return Guess("word", self.pool.shown(best))

    def review_move(self, guess: Guess, knew_meaning: bool = False) -> MoveReview:
        """Review `guess`, and apply it."""
        counts, before = self.counts(), self._count_all()
        overlooked = {
            board: overlooked_clues(fold(guess.text), self._rows(board)) for board in self._possible
        }
        played, listed = self._place_of_guess()
        # Nobody knows the pool by heart, so a word that fits the clues is judged as one of it.
        boards = [
            places if listed or overlooked[board] else np.append(places, played)
            for board, places in self._possible.items()
        ]
        best, best_gain, gain = self._best_guess(boards, played)
        skill = ratings.skill(gain, best_gain)
        luck = round(fmean(map(self._luck_on, self._possible)))
        self.apply(guess)
        solved = [number for number in counts if number not in self.counts()]
        better = self.pool.shown(best) if skill < ratings.GOOD_SKILL and not solved else None
        after = self._count_all()
        if solved and knew_meaning and counts[solved[0]] > 1:
            count = counts[solved[0]]
            skill, luck = ratings.FULL, ratings.EVEN_LUCK
            remarks = [_("The letters allowed {count} words: you read the hint well.", count=count)]
        elif solved:
            remarks = [self._praise(solved[0], counts[solved[0]])]
        else:
            remarks = list(self._remarks(list(overlooked.values()), listed, better))
            if better:
                remarks.append(self._why_better(best, better, boards))
            elif after == 1 < before:
                remarks.append(_("After it, only one word of the list fitted."))
        return MoveReview(guess.text, before, after, better, skill, luck, tuple(remarks))

    def _count_all(self) -> int:
        """A word that is possible on several boards counts once."""
        possible = np.zeros(len(self.pool), bool)
        for places in self._possible.values():
            possible[places] = True
        return int(possible.sum())

    @property
    def _winning_code(self) -> int:
        return int(3**self._game.length - 1)

    def _rows(self, board: int) -> tuple[Row, ...]:
        return self._game.boards[board].rows[: self._turn]

    def _actual_code(self, board: int) -> int:
        return code_of(self._game.boards[board].rows[self._turn].marks)

    def _place_of_guess(self) -> tuple[int, bool]:
        """Where this turn's guess is among the words, and whether that is inside the pool."""
        place = int(np.argmax(self._codes[self._turn] == self._winning_code))
        return place, place < len(self.pool)

    def _best_guess(self, boards: Sequence[Indexes], played: int = 0) -> tuple[int, float, float]:
        """The best word found that the rules allow, its gain, and the gain of the word `played`."""
        share = _MOST_OPTIONS // len(boards)
        # Possible secrets come first, the surest of them in front, and so win ties.
        options = np.concatenate(
            [
                *(sample(places, share) for places in sorted(self._possible.values(), key=len)),
                sample(self.pool.all_indexes(), _MOST_OPTIONS),
            ]
        )
        must_solve = self._game.tries - self._turn <= len(boards)
        worth = expected_gains(
            self._words, np.append(options, played), boards, must_solve=must_solve
        )
        best = next(n for n in np.argsort(-worth[:-1], kind="stable") if self._allows(options[n]))
        return int(options[best]), worth[best], worth[-1]

    def _allows(self, place: int) -> bool:
        letters = fold(self.pool.shown(place))
        return not self._game.options.hard or not all(
            ignored_clue(letters, self._rows(board)) for board in self._possible
        )

    def _luck_on(self, board: int) -> int:
        codes = self._codes[self._turn][self._possible[board]]
        codes, sizes = np.unique(codes, return_counts=True)
        left = np.where(codes == self._winning_code, 0, sizes)
        return ratings.luck(sizes, left, left[codes == self._actual_code(board)].item())

    def _praise(self, number: int, count: int) -> Message:
        if count == 1:
            praise = _("You found the only word that fitted.")
        else:
            praise = _("You picked the right one of {count} possible words.", count=count)
        if len(self._game.boards) == 1:
            return praise
        return _("Board {number}: {note}", number=number, note=praise)

    def _remarks(
        self, overlooked: Sequence[Sequence[Message]], listed: bool, better: str | None
    ) -> Iterator[Message]:
        """On a guess that solved nothing. A clue counts only if overlooked on every board."""
        shared = [clue for clue in overlooked[0] if all(clue in other for other in overlooked)]
        yield from shared[:_MOST_OVERLOOKED]
        opening = self._turn == 1
        if all(overlooked):
            if not better:
                yield _("It could not have been the answer, but it split the rest well.")
        elif opening:
            if not better:
                yield _("A good opening.")
        elif not listed:
            yield _("It fitted the clues, but is not one of the words counted here.")
        else:
            yield _("It fitted the clues, and could have been the answer.")

    def _why_better(self, best: int, word: str, boards: Sequence[Indexes]) -> Message:
        sizes = [len(places) for places in boards if best in places]
        if 1 in sizes:
            return _("In this list, the clues already pointed to {word}.", word=word)
        if sizes:
            return _("{word} was a stronger guess, and could have been the answer.", word=word)
        return _("{word} had a better chance of ruling words out.", word=word)


def expected_gains(
    words: NDArray[np.uint8], guesses: Indexes, boards: Sequence[Indexes], *, must_solve: bool
) -> NDArray[np.float64]:
    """For each guess, the bits it should reveal plus its chance of being right, over all boards.

    A board is its possible secrets. With no try to spare, only being right counts.
    """
    samples = [sample(board, _MOST_SECRETS // len(boards)) for board in boards]
    table = feedback_table(words[guesses], words[np.concatenate(samples)])
    ends = np.cumsum([len(part) for part in samples])
    total, sure = np.zeros(len(guesses)), np.zeros(len(guesses), bool)
    for board, codes in zip(boards, np.split(table, ends[:-1], axis=1), strict=True):
        chances = np.zeros(len(words))
        chances[board] = 1 / len(board)
        total += chances[guesses] + (0 if must_solve else _entropy(codes))
        sure |= chances[guesses] == 1
    # A word that is certain has to be played some time, and the sooner it is, the more it tells.
    return np.where(sure, total.max(), total).round(9)


def _entropy(codes: Codes) -> NDArray[np.float64]:
    """The entropy of each row."""
    rows, width = codes.shape
    ordered = np.sort(codes.astype(np.uint32, order="C"), axis=1)
    opens_group = np.ones(codes.shape, bool)
    opens_group[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
    starts = np.flatnonzero(opens_group)
    shares = np.diff(starts, append=codes.size) / width
    return np.bincount(starts // width, -shares * np.log2(shares), rows).astype(np.float64)


def overlooked_clues(letters: str, rows: Sequence[Row]) -> list[Message]:
    """Each reason why the folded guess could not be the secret. With none, it fits every clue."""
    found: list[Message] = []
    for check in (_absent, _misplaced, _dropped, _copies):
        for clue in check(letters, rows):
            if clue not in found:
                found.append(clue)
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

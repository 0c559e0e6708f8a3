"""The coach for Forca. It sees the letters, and cannot read the hint.

It rates the likeliest letters by simulating each game to its end. The commonest letter is not
always the best: it may leave a family such as ?ATO, whose members take more errors to tell apart
than the player has left.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

import numpy as np
from numpy.typing import NDArray

from palpite.coach import ratings
from palpite.coach.feedback import LETTERS, encode
from palpite.coach.pool import Pool
from palpite.games.advice import MoveReview
from palpite.games.common import Guess, Status
from palpite.games.forca import Forca
from palpite.i18n import Message, _, ngettext
from palpite.words.entry import Entry
from palpite.words.letters import comparable, letters_of

MOST_WORDS = 400  # Beyond this there is no time to look ahead, and a sample would mislead.
_BREADTH = 6
_LOSS = 20  # What a lost game costs, counted in errors.


@dataclass(frozen=True)
class LetterRatings:
    """Letters are numbers from 0 for A. A gain is the cost saved beside a certain miss."""

    best: int
    words_with: list[int]  # How many of the words have each letter.
    gains: dict[int, float]


def look_ahead(
    words: NDArray[np.uint8], tried: Collection[int], lives: int, also: Iterable[int] = ()
) -> LetterRatings:
    """Rate the likeliest untried letters, and `also` those, for encoded and distinct `words`."""
    words_with = count_words_with(words)
    untried = (letter for letter in range(LETTERS) if words_with[letter] and letter not in tried)
    likeliest = sorted(untried, key=lambda letter: -words_with[letter])
    options = [*likeliest[:_BREADTH], *also]
    if len(words) > MOST_WORDS:
        gains = {letter: float(words_with[letter]) for letter in options}
    else:
        games, everyone = _Simulation(words), (1 << len(words)) - 1
        wasted = len(words) + games.cost(everyone, lives - 1, likeliest)
        gains = {
            letter: wasted - games.cost_of(letter, everyone, lives, likeliest) for letter in options
        }
    best = max(likeliest[:_BREADTH], key=lambda letter: gains[letter])
    return LetterRatings(best, words_with, gains)


def count_words_with(words: NDArray[np.uint8]) -> list[int]:
    present = np.zeros(len(words), np.uint32)
    for column in words.T:
        present |= np.uint32(1) << column
    return [int(np.count_nonzero(present & (1 << letter))) for letter in range(LETTERS)]


def places_of(letter: int, words: NDArray[np.uint8]) -> NDArray[np.uint64]:
    """For each word, a bit for each place where it has `letter`: what playing it would show."""
    bits = np.uint64(1) << np.arange(words.shape[1], dtype=np.uint64)
    return np.asarray((words == letter) @ bits)


class _Simulation:
    """Plays out every secret at once. A set of words is an integer with a bit for each."""

    def __init__(self, words: NDArray[np.uint8]) -> None:
        self._words_with = [0] * LETTERS
        self._by_pattern: list[dict[int, int]] = [{} for _letter in range(LETTERS)]
        self._costs: dict[tuple[int, int], int] = {}
        for number, word in enumerate(words.tolist()):
            places: dict[int, int] = {}
            for place, letter in enumerate(word):
                places[letter] = places.get(letter, 0) | 1 << place
            for letter, shown in places.items():
                self._words_with[letter] |= 1 << number
                groups = self._by_pattern[letter]
                groups[shown] = groups.get(shown, 0) | 1 << number

    def cost(self, words: int, lives: int, letters: list[int]) -> int:
        """The errors and losses, over all `words`, of always playing the commonest letter."""
        if not lives:
            return _LOSS * words.bit_count()
        if words.bit_count() < 2:
            return 0
        if (words, lives) not in self._costs:
            letters = [letter for letter in letters if words & self._words_with[letter]]
            commonest = max(
                letters, key=lambda letter: (words & self._words_with[letter]).bit_count()
            )
            self._costs[words, lives] = self.cost_of(commonest, words, lives, letters)
        return self._costs[words, lives]

    def cost_of(self, first: int, words: int, lives: int, letters: list[int]) -> int:
        """The same, when the letter `first` is played before the others."""
        letters = [letter for letter in letters if letter != first]
        misses = words & ~self._words_with[first]
        total = misses.bit_count() + self.cost(misses, lives - 1, letters)
        for group in self._by_pattern[first].values():
            if hits := words & group:
                total += self.cost(hits, lives, letters)
        return total


class ForcaCoach:
    """Follows a game from its start, a guess at a time."""

    def __init__(self, game: Forca, entries: Sequence[Entry]) -> None:
        self.pool = Pool.shaped_like(game.secrets, entries)
        self._game = Forca(game.secret)
        self._secret = encode([game.letters])
        self._possible = self.pool.all_indexes()
        self._words = self.pool.letters  # The letters of those.

    def counts(self) -> dict[int, int]:
        """How many words are possible, by the number of the board, while it is unsolved."""
        return {} if self._game.status is Status.WON else {1: len(self._possible)}

    def apply(self, guess: Guess) -> None:
        if guess.of == "letter":
            letter = ascii_uppercase.index(guess.text)
            self._keep(places_of(letter, self._words) == places_of(letter, self._secret))
        elif not self._is_secret(guess):
            self._keep(~self._spelling(guess))
        self._game = self._game.apply(guess)

    def best_move(self) -> Guess:
        return Guess("letter", ascii_uppercase[self._look_ahead().best])

    def review_move(self, guess: Guess, knew_meaning: bool = False) -> MoveReview:
        """Review `guess`, and apply it."""
        before = len(self._possible)
        if guess.of == "letter":
            better, skill, luck, remarks = self._rate_letter(guess)
        else:
            better, skill, luck, remarks = self._rate_word(guess, knew_meaning)
        self.apply(guess)
        after = sum(self.counts().values())
        if after == 1 < before:
            word = self.pool.shown(self._possible[0])
            remarks.append(_("From here on, only {word} fitted in this list.", word=word))
        return MoveReview(guess.text, before, after, better, skill, luck, tuple(remarks))

    def _keep(self, fits: NDArray[np.bool_]) -> None:
        self._possible, self._words = self._possible[fits], self._words.compress(fits, axis=0)

    def _look_ahead(self, *also: int) -> LetterRatings:
        tried = [ascii_uppercase.index(letter) for letter in self._game.view().keys]
        return look_ahead(self._words, tried, self._game.tries_left, also)

    def _rate_letter(self, guess: Guess) -> tuple[str | None, int, int, list[Message]]:
        letter, count = ascii_uppercase.index(guess.text), len(self._possible)
        rated = self._look_ahead(letter)
        skill = ratings.skill(rated.gains[letter], rated.gains[rated.best])
        if rated.words_with[letter] in (0, count):  # A sure miss never helps, nor a sure hit hurts.
            skill = ratings.FULL if rated.words_with[letter] else 0
        better = ascii_uppercase[rated.best] if skill < ratings.GOOD_SKILL else None
        remarks = list(_letter_remarks(guess.text, better, rated, count))
        return better, skill, self._luck_of(letter), remarks

    def _luck_of(self, letter: int) -> int:
        """Any hit is luckier than a miss, and more so the fewer words it leaves."""
        shown = places_of(letter, self._words)
        patterns, sizes = np.unique(shown, return_counts=True)
        costs = np.where(patterns == 0, len(shown) + 1, sizes)
        actual = costs[patterns == places_of(letter, self._secret)].item()
        return ratings.luck(sizes, costs, actual)

    def _rate_word(
        self, guess: Guess, knew_meaning: bool
    ) -> tuple[str | None, int, int, list[Message]]:
        count, right = len(self._possible), self._is_secret(guess)
        if right and count == 1:
            remark = _("You found the only word that fitted.")
            return None, ratings.FULL, ratings.EVEN_LUCK, [remark]
        if right and knew_meaning:
            remark = _("The letters allowed {count} words: you read the hint well.", count=count)
            return None, ratings.FULL, ratings.EVEN_LUCK, [remark]
        wins = self._spelling(guess)
        skill = ratings.skill(wins.sum(), count)
        luck = ratings.luck(np.ones(count), ~wins, not right)
        if right:
            return None, skill, luck, [_("A bold guess: {count} words fitted.", count=count)]
        better = ascii_uppercase[self._look_ahead().best]
        remark = ngettext(
            "A wrong word loses at once. The letter {letter} was certain.",
            "A wrong word loses at once. With {count} words possible, {letter} was a safer move.",
            count,
            letter=better,
        )
        return better, skill, luck, [remark]

    def _is_secret(self, guess: Guess) -> bool:
        return comparable(guess.text) == comparable(self._game.secret.word)

    def _spelling(self, guess: Guess) -> NDArray[np.bool_]:
        """Which of the possible words `guess` spells."""
        letters = encode([letters_of(guess.text)])
        # The secret's letters with other digits are a wrong guess, which must not rule it out.
        only_digits_differ = np.array_equal(letters, self._secret) and not self._is_secret(guess)
        if letters.shape != self._secret.shape or only_digits_differ:
            return np.zeros(len(self._possible), bool)
        return np.asarray((self._words == letters).all(axis=1))


def _letter_remarks(
    letter: str, better: str | None, rated: LetterRatings, count: int
) -> Iterator[Message]:
    words_with = rated.words_with[ascii_uppercase.index(letter)]
    if not words_with:
        yield _("No word that still fitted had the letter {letter}.", letter=letter)
    elif count > 1:
        yield _(
            "The letter {letter} was in {holders} of the {count} possible words.",
            letter=letter,
            holders=words_with,
            count=count,
        )
    if not better or count == 1:
        return
    if (more := rated.words_with[rated.best]) > words_with:
        yield _(
            "The letter {letter} was likelier: it was in {holders}.", letter=better, holders=more
        )
    else:
        yield _("The letter {letter} would have told them apart with fewer errors.", letter=better)

"""Forca's win rate with and without looking ahead, and the CPU time of a review.

Run `python benchmarks/coach.py`. It fails if looking ahead wins no more games than the
commonest letter does, or if a review takes 0.2 s or more.
"""

import lzma
import sys
import time
import timeit
from collections.abc import Callable, Sequence
from functools import partial, reduce
from random import Random

import numpy as np
from numpy.typing import NDArray

from palpite.coach.advice import review
from palpite.coach.feedback import LETTERS, encode
from palpite.coach.forca import count_words_with, look_ahead, places_of
from palpite.games.common import Guess, Status
from palpite.games.forca import MAX_ERRORS, Forca
from palpite.games.game import Options
from palpite.games.hardword import Hardword, can_be_secret
from palpite.words import dictionary, glossary
from palpite.words.entry import Entry
from palpite.words.letters import fold
from palpite.words.packed import PackedEntries

TARGET_SECONDS = 0.2
LONG_LIST = 100_000

Words = NDArray[np.uint8]
Player = Callable[[Words, Sequence[int], int], int]
Game = Forca | Hardword


def portuguese(length: int) -> list[str]:
    return lzma.decompress(dictionary.path_of("pt", length).read_bytes()).decode().split()


def commonest_letter(words: Words, tried: Sequence[int], _lives: int) -> int:
    untried = (letter for letter in range(LETTERS) if letter not in tried)
    return max(untried, key=count_words_with(words).__getitem__)


def looking_ahead(words: Words, tried: Sequence[int], lives: int) -> int:
    return look_ahead(words, tried, lives).best


def wins(player: Player, words: Words, tried: Sequence[int] = (), lives: int = MAX_ERRORS) -> int:
    """How many of `words` the player finds, when it knows the list and plays each as the secret."""
    if not lives or len(words) == 1:
        return int(lives > 0)
    letter = player(words, tried, lives)
    shown = places_of(letter, words)
    return sum(
        wins(player, words[shown == places], (*tried, letter), lives - int(places == 0))
        for places in np.unique(shown)
    )


def compare_players() -> bool:
    lists = [encode([fold(word) for word in portuguese(length)]) for length in (4, 5)]
    total = sum(map(len, lists))
    print(f"| Player, on {total:,} Portuguese words of 4 and 5 letters | Wins |\n|---|---|")
    rates = []
    for name, player in [("Commonest letter", commonest_letter), ("Looking ahead", looking_ahead)]:
        rates.append(sum(wins(player, words) for words in lists) / total)
        print(f"| {name} | {rates[-1]:.1%} |")
    return rates[1] > rates[0]


def played(game: Game, guesses: Sequence[Guess]) -> Game:
    return reduce(
        lambda g, guess: g.apply(guess) if g.status is Status.PLAYING else g, guesses, game
    )


def games_on(pool: Sequence[Entry], rng: Random) -> dict[str, list[Game]]:
    """Ordinary games, and those whose moves tell nothing, which leave the most to weigh."""
    fitting = list(filter(can_be_secret, pool))
    length = len(rng.choice(fitting).word)
    fitting = [entry for entry in fitting if len(entry.word) == length]
    useless = [Guess("word", letter * length) for letter in "KWYXZJQHF"]
    words = [[Guess("word", fold(e.word)) for e in rng.sample(fitting, 9)], useless]
    orders = ["AEOISRNMTCDLUPBGVFHQZJXKWY", "KWYXJAZQHFVGBPULDCTMNRSIOE"]
    letters = [[Guess("letter", letter) for letter in order] for order in orders]
    one = partial(Hardword.start, options=Options())
    quarteto = partial(Hardword.start, options=Options(hard=True))
    return {
        "Forca": [played(Forca(rng.choice(fitting)), moves) for moves in letters * 3],
        "Hardword": [played(one([rng.choice(fitting)]), moves) for moves in words],
        "Quarteto": [played(quarteto(rng.sample(fitting, 4)), moves) for moves in words],
    }


def seconds_of(job: Callable[[], object]) -> float:
    return min(timeit.repeat(job, "gc.enable()", time.process_time, repeat=3, number=1))


def time_reviews() -> float:
    rng = Random(1)
    long = [Entry(word.lower()) for word in rng.sample(portuguese(9), LONG_LIST)]
    pools = {
        "The computing glossary": glossary.entries("pt"),
        f"{LONG_LIST:,} words of 9 letters": long,
        "The same, packed as the server keeps it": PackedEntries(PackedEntries.pack(long)),
    }
    print("| Slowest review on | Only folding the list | Forca | Hardword | Quarteto |")
    print("|---|---|---|---|---|")
    slowest = 0.0
    for name, pool in pools.items():
        baseline = seconds_of(partial(lambda pool: [fold(entry.word) for entry in pool], pool))
        times = [
            max(seconds_of(partial(review, game, pool)) for game in games)
            for games in games_on(pool, rng).values()
        ]
        print(f"| {name} |", *(f"{1000 * seconds:.0f} ms |" for seconds in [baseline, *times]))
        slowest = max(slowest, *times)
    return slowest


def main() -> None:
    ahead = compare_players()
    print()
    slowest = time_reviews()
    if not ahead:
        sys.exit("Looking ahead won no more games than the commonest letter.")
    if slowest >= TARGET_SECONDS:
        sys.exit(f"A review took {slowest:.3f} s; the target is under {TARGET_SECONDS} s.")


if __name__ == "__main__":
    main()

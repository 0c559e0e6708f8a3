"""Choosing the word of the day, so that none comes back soon."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from random import Random

from palpite.games.dealing import GameRequest, deal
from palpite.games.game import Game
from palpite.games.registry import KINDS
from palpite.words.entry import Entry
from palpite.words.letters import letters_of

FIRST_DAY = date(2020, 1, 1)
NO_REPEAT_DAYS = 180
_NO_SPOILER_DAYS = 7  # Nor should one puzzle give away another's word.


@dataclass(frozen=True)
class Neighbour:
    """A word already dealt, before or after the day in question."""

    word: str
    puzzle: str
    days_apart: int


def daily_words(wanted: GameRequest, words: Sequence[Entry]) -> Sequence[Entry]:
    """Those of the puzzle's usual lengths, if some length is sure to have enough of them."""
    lengths, fits = wanted.puzzle.daily_lengths, KINDS[wanted.kind].fits
    if lengths is None:
        return words
    usual = [entry for entry in words if fits(entry) and len(letters_of(entry.word)) in lengths]
    return usual if len(usual) >= len(lengths) * wanted.board_count else words


def deal_day(
    wanted: GameRequest, rng: Random, words: Sequence[Entry], neighbours: Sequence[Neighbour]
) -> Game:
    """Draw a day's words with `deal`, avoiding those that the days around it have."""
    # The later a word comes here, the more it is avoided.
    farthest_first = sorted(neighbours, key=lambda neighbour: -neighbour.days_apart)
    avoided = [near.word for near in farthest_first if near.days_apart <= _NO_SPOILER_DAYS]
    if wanted.board_count == 1:
        avoided += [near.word for near in farthest_first if near.puzzle == wanted.puzzle.name]
    return deal(replace(wanted, hard=False), rng, words, avoided)

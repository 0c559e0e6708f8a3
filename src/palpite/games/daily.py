"""Choosing the word of the day, so that none comes back soon."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from random import Random
from typing import NamedTuple

from palpite.games.dealing import GameRequest, deal
from palpite.games.game import Game, Kind, Puzzle
from palpite.words.entry import Entry
from palpite.words.letters import letters_of

FIRST_DAY = date(2020, 1, 1)
REST_DAYS = 30  # Before a word may come back, in any puzzle.
NO_REPEAT_DAYS = 180  # Before it may be the single word of the same puzzle again.


class Neighbour(NamedTuple):
    """A word already dealt, before or after the day in question."""

    word: str
    puzzle: str
    days_apart: int


def daily_words(kind: Kind, puzzle: Puzzle, words: Sequence[Entry]) -> Sequence[Entry]:
    """Those that suit the puzzle, unless there may be too few of them for any length."""
    lengths = puzzle.daily_lengths
    if not puzzle.daily_acronyms:
        words = [entry for entry in words if entry.origin != "acronym"]
    if lengths is None:
        return words
    usual = [e for e in words if kind.fits(e) and len(letters_of(e.word)) in lengths]
    return usual if len(usual) >= len(lengths) * puzzle.secret_count else words


def deal_day(
    wanted: GameRequest,
    rng: Random,
    words: Sequence[Entry],
    neighbours: Sequence[Neighbour],
    rest_days: int = REST_DAYS,
) -> Game:
    """Draw a day's words with `deal`, avoiding those that the days around it have."""
    # The later a word comes here, the more it is avoided.
    farthest_first = sorted(neighbours, key=lambda neighbour: -neighbour.days_apart)
    avoided = [near.word for near in farthest_first if near.days_apart <= rest_days]
    if wanted.board_count == 1:
        avoided += [near.word for near in farthest_first if near.puzzle == wanted.puzzle.name]
    return deal(replace(wanted, hard=False), rng, words, avoided)

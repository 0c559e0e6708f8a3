"""The games that there are. A new one is added here, and nowhere else."""

from palpite.games import forca, hardword
from palpite.games.game import Game, Kind, Puzzle

_REGISTERED = (
    hardword.KIND,
    forca.KIND,
)

KINDS: dict[str, Kind] = {kind.name: kind for kind in _REGISTERED}
PUZZLES: dict[str, Puzzle] = {p.name: p for kind in _REGISTERED for p in kind.puzzles}
KIND_OF_PUZZLE: dict[str, Kind] = {p.name: kind for kind in _REGISTERED for p in kind.puzzles}

TAKES_ANY_WORD = forca.KIND
"""Stands in where a room's game cannot take one of its words."""


def puzzle_of(game: Game) -> Puzzle:
    puzzle = KINDS[game.kind].puzzle_for(len(game.secrets))
    assert puzzle, "a game starts only as one of its kind's puzzles"
    return puzzle

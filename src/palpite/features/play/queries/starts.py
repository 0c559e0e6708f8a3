"""How a game's start is stored: the same three columns for a game, a daily word or a challenge."""

from dataclasses import asdict
from typing import Any

from palpite.games.game import Game, Options
from palpite.games.registry import KIND_OF_PUZZLE, puzzle_of
from palpite.words.entry import Entry


def to_columns(game: Game) -> dict[str, object]:
    return {
        "puzzle": puzzle_of(game).name,
        "secrets": [asdict(secret) for secret in game.secrets],
        "options": vars(game.options),
    }


def from_row(row: Any) -> Game:
    return KIND_OF_PUZZLE[row.puzzle].start(secrets_of(row), Options(**row.options))


def secrets_of(row: Any) -> list[Entry]:
    """JSON has no tuples, and the first release's games have no `also`."""
    return [Entry(**{**secret, "also": tuple(secret.get("also", ()))}) for secret in row.secrets]

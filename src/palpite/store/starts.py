"""How a game's start is stored: the same three columns for a game, a daily word or a challenge."""

from dataclasses import asdict
from typing import Any

from palpite.games.common import PUZZLES, puzzle_of
from palpite.games.hangman import Hangman
from palpite.games.hardword import Hardword, Rules
from palpite.words.entry import Entry


def to_columns(game: Hangman | Hardword) -> dict[str, object]:
    return {
        "puzzle": puzzle_of(game.kind, len(game.secrets)),
        "secrets": [asdict(secret) for secret in game.secrets],
        "options": asdict(game.rules) if isinstance(game, Hardword) else {},
    }


def from_row(row: Any) -> Hangman | Hardword:
    secrets = [Entry(**secret) for secret in row.secrets]
    kind, _count = PUZZLES[row.puzzle]
    if kind == "forca":
        return Hangman(secrets[0])
    return Hardword.start(*secrets, rules=Rules(**row.options))

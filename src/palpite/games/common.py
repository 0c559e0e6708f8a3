"""What the two word games share."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from palpite.errors import Conflict
from palpite.i18n import _
from palpite.words.letters import comparable

Kind = Literal["forca", "hardword"]
Puzzle = Literal["hardword", "dueto", "quarteto", "forca"]
PUZZLES: dict[Puzzle, tuple[Kind, int]] = {  # Each one's game and number of secrets.
    "hardword": ("hardword", 1),
    "dueto": ("hardword", 2),
    "quarteto": ("hardword", 4),
    "forca": ("forca", 1),
}


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Mark(StrEnum):
    """What is known of a letter, from the least to the most telling."""

    ABSENT = "absent"
    PRESENT = "present"
    EXACT = "exact"


@dataclass(frozen=True)
class Guess:
    of: Literal["letter", "word"]
    text: str

    def same_as(self, other: "Guess") -> bool:
        return self.of == other.of and comparable(self.text) == comparable(other.text)


def puzzle_of(kind: Kind, secret_count: int) -> Puzzle:
    return next(puzzle for puzzle, shape in PUZZLES.items() if shape == (kind, secret_count))


def require_playing(status: Status) -> None:
    if status is not Status.PLAYING:
        raise Conflict("game_over", _("This game is over."))

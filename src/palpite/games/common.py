"""The types that all games share: a game's status, a letter's mark and a guess."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from palpite.errors import Conflict
from palpite.i18n import _
from palpite.words.equivalents import same_word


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
        return self.of == other.of and same_word(self.text, other.text)


def require_playing(status: Status) -> None:
    if status is not Status.PLAYING:
        raise Conflict("game_over", _("This game is over."))

"""The stored values of games. A room's game carries the rules that its room sets for a move."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

from palpite.db import new_id
from palpite.games.advice import HINT_LEVELS, MEANING_LEVEL
from palpite.games.common import Guess
from palpite.games.game import Game
from palpite.i18n import Language
from palpite.words.entry import Entry

Mode = Literal["practice", "daily", "archive", "friend", "challenge", "room"]
"""How a game was dealt. `archive` is a past day's puzzle; `friend` shares one device."""

DRAWN: list[Mode] = ["practice", "daily", "archive"]
"""Only these count as a player's record: a friend's secret may be as hard as they please."""

CASUAL: list[Mode] = ["practice", "friend"]
"""No link leads back to these games, so each is offered until another of them takes its place."""

MISSED_WORDS = "missed words"  # The source of a review's game.
_MISSES_FOR_THE_MEANING = 4


@dataclass(frozen=True, kw_only=True)
class RoomOptions:
    kind: str
    show_hints: bool = True  # Forca shows them whatever this says.
    picture: Literal["gallows", "battery"] = "gallows"
    reveal: Literal["at_once", "at_close"] = "at_once"
    recall: bool = False
    sharing: bool = True  # Whether a device may pass to another student without the teacher.


@dataclass(frozen=True, kw_only=True)
class RoomRules:
    """What a room and each of its games both go by."""

    options: RoomOptions
    closed_at: datetime | None = None  # By hand, which no clock undoes.
    closes_at: datetime | None = None  # The deadline.

    def is_closed(self, now: datetime) -> bool:
        return self.closed_at is not None or (self.closes_at is not None and self.closes_at <= now)

    def withholds_lost_words(self, now: datetime) -> bool:
        """So that a student cannot lose a word to see it, and then tell the others."""
        return self.options.reveal == "at_close" and not self.is_closed(now)


@dataclass(frozen=True, kw_only=True)
class Placement(RoomRules):
    """A game's place in a classroom: word `number` of `total`, under that room's rules."""

    code: str
    name: str  # Of its seat.
    device_id: str | None  # The one that holds its seat.
    number: int
    total: int
    entry: Entry  # As the room has it now.
    near_misses_count: bool
    words: Sequence[str]  # All of the room's.
    risked: tuple[str, ...] = ()  # As in `Attempt`.
    removed: bool = False
    voided: bool = False
    is_round_over: bool = False


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    id: str = field(default_factory=new_id)
    player_id: str  # In a room, its seat's id.
    mode: Mode
    language: Language
    day: date | None = None
    source: str | None = None  # The glossary topic or the list that the secret was drawn from.
    list_id: str | None = None  # Which of the player's own lists, if it was one.
    languages: tuple[str, ...] = ()  # Of a list's or a room's words, and then of its hints.
    asked_length: int | None = None
    hints: int = 0  # How many of the levels were taken.
    hinted_at: int = 0  # The turn of the first.
    unknown: frozenset[int] = frozenset()  # The places of the secrets that the player did not know.
    started_at: datetime
    game: Game
    room: Placement | None = None

    @property
    def hint_levels(self) -> list[int]:
        """Those that the game offers, in the order that they are taken."""
        if self.mode == "practice":
            return list(range(HINT_LEVELS))
        is_stuck = self.game.errors >= _MISSES_FOR_THE_MEANING and not self.game.options.show_hint
        return [MEANING_LEVEL] if self.day and is_stuck else []


@dataclass
class History:
    """What a game's events add up to."""

    guesses: list[Guess] = field(default_factory=list)
    hint_turns: list[int] = field(default_factory=list)
    unknown: set[int] = field(default_factory=set)

    @property
    def hinted_at(self) -> int:
        return min(self.hint_turns, default=0)


@dataclass(frozen=True)
class Event:
    """A guess, a hint taken, a recall answer or a word marked as unknown, after `turn` guesses."""

    turn: int
    type: str
    data: dict[str, str]
    happened_at: datetime


@dataclass(frozen=True, kw_only=True)
class Challenge:
    id: str = field(default_factory=new_id)
    player_id: str
    language: Language
    made_at: datetime
    game: Game

"""The values that are stored. The store reads and writes them; the other layers only hold them."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

from palpite.games.common import Status
from palpite.games.game import Game
from palpite.i18n import Language
from palpite.words.entry import Entry

Mode = Literal["practice", "daily", "archive", "friend", "challenge", "room"]
"""How a game was dealt. `archive` is a past day's puzzle; `friend` shares one device."""


def _new_id() -> str:
    return secrets.token_urlsafe(12)


def _has_passed(closing_time: datetime | None, now: datetime) -> bool:
    return closing_time is not None and closing_time <= now


@dataclass(frozen=True, kw_only=True)
class RoomOptions:
    kind: str
    show_hints: bool = True  # Forca shows them whatever this says.
    picture: Literal["gallows", "battery"] = "gallows"
    reveal: Literal["at_once", "at_close"] = "at_once"
    recall: bool = False


@dataclass(frozen=True, kw_only=True)
class Room:
    code: str
    token_digest: str
    title: str
    language: Language
    words: Sequence[Entry]
    options: RoomOptions
    rounds: int = 1
    locked: bool = False
    closes_at: datetime | None = None
    made_at: datetime

    def is_closed(self, now: datetime) -> bool:
        return _has_passed(self.closes_at, now)


@dataclass(frozen=True, kw_only=True)
class Placement:
    """A game's place in a classroom: word `number` of `total`, under that room's rules."""

    code: str
    number: int
    total: int
    options: RoomOptions
    closes_at: datetime | None
    removed: bool

    def is_closed(self, now: datetime) -> bool:
        return _has_passed(self.closes_at, now)


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    id: str = field(default_factory=_new_id)
    player_id: str
    mode: Mode
    language: Language
    day: date | None = None
    source: str | None = None  # The glossary topic or the list that the secret was drawn from.
    list_id: str | None = None  # Which of the player's own lists, if it was one.
    asked_length: int | None = None
    hints: int = 0  # How many of the levels were taken.
    started_at: datetime
    game: Game
    room: Placement | None = None


@dataclass(frozen=True, kw_only=True)
class KeptList:
    """One of a player's word lists, without its entries."""

    id: str = field(default_factory=_new_id)
    player_id: str
    share_key: str = field(default_factory=_new_id)  # Whoever has it may take a copy.
    name: str  # Empty if it came through `POST /me/list`.
    version: int = 1
    size: int
    saved_at: datetime


@dataclass(frozen=True)
class Event:
    """A guess, a hint taken or a recall answer, after `turn` guesses."""

    turn: int
    type: str
    data: dict[str, str]
    happened_at: datetime


@dataclass(frozen=True, kw_only=True)
class Challenge:
    id: str = field(default_factory=_new_id)
    player_id: str
    language: Language
    made_at: datetime
    game: Game


@dataclass(frozen=True, kw_only=True)
class Seat:
    id: str = field(default_factory=_new_id)
    room_code: str
    player_id: str | None
    active: bool = True
    name: str
    removed: bool = False
    joined_at: datetime

    @property
    def owner(self) -> str:
        """Whose its games are. Not a shared phone's, once it has passed to the next student."""
        return self.player_id if self.active and self.player_id else self.id


@dataclass(frozen=True, slots=True)
class Attempt:
    """One student's game of one word in one round. `recalled` is None until they are asked."""

    seat_id: str
    round: int
    word: int
    recalled: bool | None
    game_id: str
    status: Status
    turns: int
    tries_left: int
    moved_at: datetime

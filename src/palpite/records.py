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


@dataclass(frozen=True, kw_only=True)
class RoomOptions:
    kind: str
    show_hints: bool = True  # Forca shows them whatever this says.
    picture: Literal["gallows", "battery"] = "gallows"
    reveal: Literal["at_once", "at_close"] = "at_once"
    recall: bool = False
    sharing: bool = True  # Whether a device may pass to another student without the teacher.


@dataclass(frozen=True, kw_only=True)
class _Closable:
    closed_at: datetime | None = None  # By hand, which no clock undoes.
    closes_at: datetime | None = None  # The deadline.

    def is_closed(self, now: datetime) -> bool:
        return self.closed_at is not None or (self.closes_at is not None and self.closes_at <= now)


@dataclass(frozen=True, kw_only=True)
class Room(_Closable):
    code: str
    token_digest: str
    title: str
    language: Language
    words: Sequence[Entry]
    options: RoomOptions
    class_id: str | None = None
    rounds: int = 1
    locked: bool = False
    held: bool = False  # No word is dealt until the teacher starts.
    voided: Sequence[int] = ()  # Places in `words`.
    edition: int = 0  # Counts the changes to its words.
    revision: int = 0  # Counts the changes to it, its seats and its claims.
    made_at: datetime

    def words_in_play(self) -> list[Entry]:
        return [entry for place, entry in enumerate(self.words) if place not in self.voided]


@dataclass(frozen=True, kw_only=True)
class RoomSummary:
    code: str
    title: str
    kind: str
    class_id: str | None
    students: int
    made_at: datetime


@dataclass(frozen=True, kw_only=True)
class Placement(_Closable):
    """A game's place in a classroom: word `number` of `total`, under that room's rules."""

    code: str
    name: str  # Of its seat.
    number: int
    total: int
    options: RoomOptions
    removed: bool
    voided: bool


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
    device_id: str | None = None  # Linked devices are one player, and may each have a seat.
    pupil_id: str | None = None
    active: bool = True
    name: str  # Classmates see it, so a pupil's is short.
    removed: bool = False
    shared: bool = False  # Whether it has been on one device with another seat.
    taken_back: bool = False  # After its device was passed on, so by anybody.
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
    typed: str | None  # When they were asked.
    voided: bool  # It was dealt on a word that the teacher then corrected.
    game_id: str
    status: Status  # A lost game is won if the teacher accepted the word that was risked.
    turns: int


@dataclass(frozen=True, slots=True)
class Tally:
    """How many of a seat's, or of a word's, first-round attempts went this way."""

    status: Status
    recalled: bool | None
    voided: bool
    has_recall: bool  # Whether the word is also asked from its hint.
    count: int


@dataclass(frozen=True, kw_only=True)
class Whereabouts:
    """Where a student stood after their last step. It is kept so that the board replays nothing."""

    task: Literal["play", "recall"] | None  # None once they have finished.
    round: int
    word: int = 0
    number: int = 0
    total: int = 0
    game_id: str | None = None
    has_started: bool = False  # Even if only on a word that was then voided.
    outcomes: dict[str, int] = field(hash=False)  # Of this round's finished words.


@dataclass(frozen=True, kw_only=True)
class Sighting:
    """A student's whereabouts, with how their game has gone since."""

    whereabouts: Whereabouts
    status: Status | None
    tries_left: int | None
    active_at: datetime


@dataclass(frozen=True, kw_only=True)
class Claim:
    """A device's request for a seat that is in use or, with no `seat_id`, for a new one."""

    id: str = field(default_factory=_new_id)
    room_code: str
    player_id: str
    device_id: str
    seat_id: str | None
    pupil_id: str | None
    name: str
    declined: bool = False
    made_at: datetime


@dataclass(frozen=True, kw_only=True)
class Pupil:
    """Somebody on a class's roll."""

    id: str = field(default_factory=_new_id)
    name: str
    email: str | None = None
    number: str | None = None
    removed: bool = False  # Only hidden, so that bringing them back brings their grades.
    near_misses_count: bool = False


@dataclass(frozen=True, kw_only=True)
class SchoolClass:
    id: str = field(default_factory=_new_id)
    player_id: str
    name: str
    pupils: Sequence[Pupil]  # With those who were removed.
    saved_at: datetime

    @property
    def roll(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if not pupil.removed]

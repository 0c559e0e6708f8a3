"""The values that are stored. The store reads and writes them; the other layers only hold them."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal, NamedTuple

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
    rounds: int = 1  # Everybody is in the latest. Only the first is graded.
    locked: bool = False
    held: bool = False  # No word is dealt until the teacher starts.
    voided: Sequence[int] = ()  # Places in `words`.
    # The other forms of each word that was corrected, in case it is corrected back.
    former_forms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # For each place changed since the graded round ended, its word then, or "" if it was voided.
    words_at_end: Mapping[str, str] = field(default_factory=dict)
    edition: int = 0  # Counts the changes that may alter a mark or a student's next step.
    revision: int = 0  # Counts the changes to it, its seats and its claims.
    made_at: datetime

    def is_being_graded(self, now: datetime) -> bool:
        return self.rounds == 1 and not self.is_closed(now)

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
    device_id: str | None  # The one that holds its seat.
    number: int
    total: int
    options: RoomOptions
    entry: Entry  # As the room has it now.
    near_misses_count: bool
    words: Sequence[str]  # All of the room's.
    risked: tuple[str, ...] = ()  # As in `Attempt`.
    removed: bool = False
    voided: bool = False
    is_round_over: bool = False


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    id: str = field(default_factory=_new_id)
    player_id: str  # In a room, its seat's id.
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
    name: str  # Empty if it was stored without one.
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
    device_id: str | None = None  # Not a player's: linking two devices must not share a seat.
    pupil_id: str | None = None
    active: bool = True  # False once its device has been passed on.
    name: str  # Classmates see it, so a pupil's is short.
    removed: bool = False
    shared: bool = False  # Whether it has been on one device with another seat.
    near_misses_count: bool = False  # Its pupil's tick, so that grades outlive the class.
    practice_only: bool = False  # It was taken after the graded round.
    joined_at: datetime

    @property
    def holder(self) -> str | None:
        """The device that may play in it."""
        return self.device_id if self.active and not self.removed else None


class Attempt(NamedTuple):
    """What a student did with one word in one round. Its mark is worked out from this."""

    seat_id: str
    round: int
    word: int  # Its place in the room's list.
    game_id: str
    dealt_on: str  # The word that was at that place.
    status: Status  # By that word alone, so a game that another form won is lost here.
    risked: tuple[str, ...]  # What else was guessed as the whole word, in Forca.
    has_recall: bool  # Whether it is also asked from its hint.
    typed: str | None  # The answer to that question.
    shared_question: str | None  # A question that was answered, and fitted it and other words.
    # Marks from before schema 0006, only where the facts give another one.
    old_won: bool | None
    old_recalled: bool | None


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

    @property
    def is_outdated(self) -> bool:
        """That game has ended, and they are on its last screen."""
        return self.status not in (None, Status.PLAYING)


@dataclass(frozen=True, kw_only=True)
class Claim:
    """A device's request to play as somebody, which waits for the teacher."""

    id: str = field(default_factory=_new_id)
    room_code: str
    device_id: str
    seat_id: str | None  # None if they had none, or if `pupil_id` says which it is.
    pupil_id: str | None
    name: str
    renames: bool = False  # The device holds the seat, and played it under the wrong name.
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

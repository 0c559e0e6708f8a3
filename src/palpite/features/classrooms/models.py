"""The stored values of rooms, seats and classes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from palpite.db import new_id
from palpite.features.play.models import RoomRules
from palpite.games.common import Status
from palpite.i18n import Language
from palpite.words.entry import Entry


@dataclass(frozen=True, kw_only=True)
class Room(RoomRules):
    code: str
    token_digest: str
    title: str
    language: Language
    words: Sequence[Entry]
    languages: tuple[str, ...] = ()  # As in `SavedGame`.
    list_id: str | None = None  # The list that its words were copied from.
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
class Seat:
    id: str = field(default_factory=new_id)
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
    """What a student did with one word in one round. Its mark is worked out from this.

    It does not say whose it is, so students who did the same have equal attempts.
    """

    round: int
    word: int  # Its place in the room's list.
    game_in_play: str | None  # Its game's id, until that is over.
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
class SeatProgress:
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
class LiveProgress:
    """A seat's progress, with how their game has gone since."""

    seat_progress: SeatProgress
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

    id: str = field(default_factory=new_id)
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

    id: str = field(default_factory=new_id)
    name: str
    email: str | None = None
    number: str | None = None
    removed: bool = False  # Only hidden, so that bringing them back brings their grades.
    near_misses_count: bool = False


@dataclass(frozen=True, kw_only=True)
class SchoolClass:
    id: str = field(default_factory=new_id)
    player_id: str
    name: str
    pupils: Sequence[Pupil]  # With those who were removed.
    saved_at: datetime

    @property
    def roll(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if not pupil.removed]

"""The types of the coach's hints and reviews. They are here so that using them loads no NumPy."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from palpite.i18n import Message, _, ngettext
from palpite.words import glossary

HINT_LEVELS = 3
MEANING_LEVEL = 1
SUGGESTION_LEVEL = 2


@dataclass(frozen=True)
class HintsTaken:
    meaning_from: int | None = None  # The turn at which the player was told the meaning.
    suggested_at: Collection[int] = ()  # The turns at which a move was suggested.


NO_HINTS = HintsTaken()


@dataclass(frozen=True)
class MoveReview:
    """`before` and `after` count the words still possible, on any unsolved board."""

    guess: str
    before: int
    after: int  # 0 once the game is won.
    better: str | None
    skill: int  # From 0, for a move that could not help, to 100, for the best one found.
    luck: int  # From 0 to 100: the share of possible secrets that would have gone worse.
    remarks: tuple[Message, ...]


@dataclass(frozen=True)
class Review:
    moves: tuple[MoveReview, ...]
    pool_size: int  # The words of the secret's length or shape, the secret among them.
    skill: int
    luck: int
    summary: Message


def paragraph(sentences: Iterable[Message], between: str = " ") -> Message:
    """The sentences in a row, each still translated only when it is shown."""
    parts = {f"part{number}": sentence for number, sentence in enumerate(sentences)}
    return Message(between.join(f"{{{name}}}" for name in parts), parts)


def name_pool(topic: str | None) -> Message:
    """Where a review's words come from: a topic of the glossary, or else the player's list."""
    if topic is None:
        return _("in your own list")
    return _("in the glossary ({topic})", topic=glossary.TOPICS[topic])


def count_pool(review: Review, pool_name: Message) -> Message:
    return ngettext(
        "Counting the only word of this size {pool}.",
        "Counting the {count} words of this size {pool}.",
        review.pool_size,
        pool=pool_name,
    )

"""The `Game` protocol, so that the rest of Palpite never asks which game it has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, Self

from palpite.games.common import Guess, Status
from palpite.games.scoring import Row
from palpite.i18n import Message, _
from palpite.words.entry import Entry

Speller = Callable[[str], str | None]
"""Gives the accented spelling of folded letters, or `None` if they are not a known word."""

_ANOTHER_WORD = _("This game cannot take that word.")


@dataclass(frozen=True, kw_only=True)
class Options:
    """How a game is played. A game ignores the options that mean nothing to it."""

    hard: bool = False
    any_letters: bool = False  # Take guesses that are in no dictionary.
    show_hint: bool = False


@dataclass(frozen=True, kw_only=True)
class View:
    """All that a player may see. Each game adds its own fields, and its name as `kind`."""

    turn: int
    status: Status
    hint: str | None
    answers: tuple[str, ...] | None  # These two are `None` until the game is over.
    entries: tuple[Entry, ...] | None


@dataclass(frozen=True, kw_only=True)
class Recap:
    """A game in short, to be shared or shown to the friend who chose its word."""

    score: Message | str
    boards: tuple[tuple[Row, ...], ...] = ()
    risked: str | None = None  # A whole word that was guessed outside the rows.


class Game(Protocol):
    """A frozen value: a move gives a new game."""

    @property
    def kind(self) -> str:
        """Its name in the registry."""

    @property
    def secrets(self) -> tuple[Entry, ...]: ...

    @property
    def options(self) -> Options: ...

    @property
    def guesses(self) -> tuple[Guess, ...]: ...

    @property
    def status(self) -> Status: ...

    @property
    def errors(self) -> int: ...

    @property
    def tries_left(self) -> int:
        """The game is lost when this reaches 0."""

    @property
    def score(self) -> int:
        """Lower is better. A win's score is one of its puzzle's `scores`."""

    def admit(self, guess: Guess, spell: Speller) -> Guess:
        """The guess as it is to be kept. Raises if it may not be played now."""

    def apply(self, guess: Guess) -> Self:
        """The game after an admitted guess. Stored games load by this, so it must never change."""

    def view(self) -> View: ...

    def recap(self) -> Recap: ...


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A way to play a kind of game, with a word of the day and statistics of its own."""

    name: str
    secret_count: int = 1
    scores: range
    daily_lengths: range | None = None  # Preferred for the word of the day.
    daily_acronyms: bool = True


@dataclass(frozen=True, kw_only=True)
class Kind:
    """A game's entry in the registry. Its name and its puzzles' are stored, so they stay."""

    name: str
    puzzles: tuple[Puzzle, ...]
    start: Callable[[Sequence[Entry], Options], Game]
    view_type: type[View]
    tagline: Message
    score_caption: Message  # Over the statistics' bars.
    fits: Callable[[Entry], bool] = lambda entry: True
    unfit: Message = _ANOTHER_WORD  # Better, one that says which words fit.
    lengths: range | None = None  # That a player may ask for, where not all can be.
    default_length: int | None = None
    has_hard_mode: bool = False
    can_hide_hint: bool = False  # Whether it heeds `Options.show_hint`.

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def secret_counts(self) -> dict[str, int]:
        return {puzzle.name: puzzle.secret_count for puzzle in self.puzzles}

    def puzzle_for(self, secret_count: int) -> Puzzle | None:
        for puzzle in self.puzzles:
            if puzzle.secret_count == secret_count:
                return puzzle
        return None

"""Anagram: put a word's letters back in order, in three tries."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from palpite.errors import BadInput
from palpite.games.common import Guess, Status, require_playing
from palpite.games.game import Kind, Options, Puzzle, Recap, Speller, View
from palpite.i18n import _
from palpite.words.entry import Entry
from palpite.words.letters import letters_of, show

TRIES = 3


@dataclass(frozen=True, kw_only=True)
class AnagramView(View):
    """A game of Anagram. `letters` are the secret's, from A to Z."""

    kind: Literal["anagram"] = "anagram"
    letters: str
    tries_left: int


@dataclass(frozen=True)
class Anagram:
    kind: ClassVar[str] = "anagram"
    options: ClassVar[Options] = Options(show_hint=True)

    secrets: tuple[Entry, ...]
    guesses: tuple[Guess, ...] = ()

    @classmethod
    def start(cls, secrets: Sequence[Entry], options: Options) -> "Anagram":
        return cls(tuple(secrets))

    @property
    def letters(self) -> str:
        return letters_of(self.secrets[0].word)

    @property
    def errors(self) -> int:
        return sum(guess.text != self.letters for guess in self.guesses)

    @property
    def tries_left(self) -> int:
        return TRIES - self.errors

    @property
    def score(self) -> int:
        return self.errors

    @property
    def status(self) -> Status:
        if self.errors < len(self.guesses):
            return Status.WON
        return Status.PLAYING if self.tries_left > 0 else Status.LOST

    def admit(self, guess: Guess, spell: Speller) -> Guess:
        require_playing(self.status)
        letters = letters_of(guess.text)
        if guess.of != "word" or len(letters) != len(self.letters):
            message = _("The word has {length} letters.", length=len(self.letters))
            raise BadInput("wrong_length", message)
        return Guess("word", letters)

    def apply(self, guess: Guess) -> "Anagram":
        return replace(self, guesses=(*self.guesses, guess))

    def view(self) -> AnagramView:
        over = self.status is not Status.PLAYING
        return AnagramView(
            turn=len(self.guesses),
            status=self.status,
            hint=self.secrets[0].safe_clue,
            answers=(show(self.secrets[0].word),) if over else None,
            entries=self.secrets if over else None,
            letters="".join(sorted(self.letters)),
            tries_left=self.tries_left,
        )

    def recap(self) -> Recap:
        return Recap(score=f"{len(self.guesses)}/{TRIES}")


KIND = Kind(
    name=Anagram.kind,
    puzzles=(Puzzle(name="anagram", scores=range(TRIES)),),
    start=Anagram.start,
    view_type=AnagramView,
    tagline=_("Put the letters back in order."),
    score_caption=_("Wins, by errors made"),
)

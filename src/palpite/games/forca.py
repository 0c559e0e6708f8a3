"""Forca (hangman): find a word letter by letter before the sixth error."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from palpite.errors import BadInput
from palpite.games.common import Guess, Mark, Status, require_playing
from palpite.games.game import Kind, Options, Puzzle, Recap, Speller, View
from palpite.games.scoring import Row
from palpite.i18n import _
from palpite.words.entry import Entry
from palpite.words.equivalents import plain, spell_out
from palpite.words.letters import ALPHABET, comparable, fold, letters_of, show

MAX_ERRORS = 6


@dataclass(frozen=True, kw_only=True)
class ForcaView(View):
    """A game of Forca. A slot is null while its letter is hidden."""

    kind: Literal["forca"] = "forca"
    slots: tuple[str | None, ...]
    hits: int
    errors: int
    max_errors: int = MAX_ERRORS
    keys: Mapping[str, Mark]

    @property
    def masked(self) -> str:
        return "".join(slot or "*" for slot in self.slots)


@dataclass(frozen=True)
class Forca:
    """`apply` counts the errors and notes the letters found, and `view` counts the hits."""

    kind: ClassVar[str] = "forca"
    options: ClassVar[Options] = Options(show_hint=True)

    secret: Entry
    guesses: tuple[Guess, ...] = ()
    found: frozenset[str] = frozenset()
    errors: int = 0

    @classmethod
    def start(cls, secrets: Sequence[Entry], options: Options) -> "Forca":
        return cls(secrets[0])

    @property
    def secrets(self) -> tuple[Entry, ...]:
        return (self.secret,)

    @property
    def letters(self) -> str:
        return letters_of(self.secret.word)

    @property
    def status(self) -> Status:
        if self.found.issuperset(self.letters):
            return Status.WON
        return Status.LOST if self.errors >= MAX_ERRORS else Status.PLAYING

    @property
    def tries_left(self) -> int:
        return MAX_ERRORS - self.errors

    @property
    def score(self) -> int:
        return self.errors

    def admit(self, guess: Guess, spell: Speller | None = None) -> Guess:
        """Any letters may be risked as the word, so no dictionary is asked."""
        require_playing(self.status)
        guess = read_guess(guess)
        if guess.of == "word" and self.secret.answers_to(guess.text):
            return self._winning_form(guess)
        if guess in self.guesses:
            message = _("You have already tried {guess}.", guess=guess.text)
            raise BadInput("repeated_letter", message)
        return guess

    def apply(self, guess: Guess) -> "Forca":
        """The game after a guess. A letter that reveals nothing new is an error."""
        found, errors = self.found, self.errors
        if guess.of == "word":
            if comparable(guess.text) == comparable(self.secret.word):
                found = frozenset(self.letters)
            else:
                errors = MAX_ERRORS
        elif guess.text in self.letters and guess.text not in found:
            found |= {guess.text}
        else:
            errors += 1
        return Forca(self.secret, (*self.guesses, guess), found, errors)

    def view(self) -> ForcaView:
        word, hidden = show(self.secret.word), ALPHABET - self.found
        over = self.status is not Status.PLAYING
        return ForcaView(
            turn=len(self.guesses),
            status=self.status,
            slots=tuple(
                None if key in hidden else shown
                for shown, key in zip(word, fold(word), strict=True)
            ),
            hint=self.secret.clue if over else self.secret.safe_clue,
            hits=sum(letter in self.found for letter in self.letters),
            errors=self.errors,
            keys=self._keys(),
            answers=(word,) if over else None,
            entries=self.secrets if over else None,
        )

    def recap(self) -> Recap:
        keys = self._keys()
        row = Row("".join(keys), tuple(keys.values()))
        words = [guess.text for guess in self.guesses if guess.of == "word"]
        return Recap(
            score=_("{errors}/{limit} errors", errors=self.errors, limit=MAX_ERRORS),
            boards=((row,),) if keys else (),
            risked=words[0] if words else None,
        )

    def _winning_form(self, guess: Guess) -> Guess:
        """`apply` knows fewer spellings than `admit`, so one such as H2O is kept as H₂O."""
        if comparable(guess.text) == comparable(self.secret.word):
            return guess
        return Guess("word", show(self.secret.word))

    def _keys(self) -> dict[str, Mark]:
        letters = [guess.text for guess in self.guesses if guess.of == "letter"]
        return {letter: Mark.EXACT if letter in self.found else Mark.ABSENT for letter in letters}


def read_guess(guess: Guess) -> Guess:
    """The guess in its plain form. Raises `BadInput` if it is not a letter, or not a word."""
    if guess.of == "word":
        if not letters_of(plain(guess.text)):
            raise BadInput("no_letters", _("Type a word with at least one letter."))
        return Guess("word", show(guess.text))
    letter = fold(spell_out(guess.text))
    if letter not in ALPHABET:
        raise BadInput("not_a_letter", _("Type a single letter from A to Z."))
    return Guess("letter", letter)


KIND = Kind(
    name=Forca.kind,
    # No letter of an acronym helps to find the next.
    puzzles=(Puzzle(name="forca", scores=range(MAX_ERRORS), daily_acronyms=False),),
    start=Forca.start,
    view_type=ForcaView,
    tagline=_("Hangman with a hint, alone or against a friend."),
    score_caption=_("Wins, by errors made"),
)

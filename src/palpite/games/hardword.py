"""Hardword: find a word in six tries, or two or four words with the same guesses."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from palpite.errors import BadInput
from palpite.games.circular_list import CircularList
from palpite.games.common import Guess, Kind, Mark, Status, require_playing
from palpite.games.scoring import Row, explain_spare_copy, ignored_clue, key_marks, score
from palpite.i18n import _
from palpite.words import dictionary
from palpite.words.entry import Entry
from palpite.words.letters import ALPHABET, comparable, fold, show

LENGTHS = dictionary.LENGTHS
DEFAULT_LENGTH = 6
TRIES_FOR_BOARDS = {1: 6, 2: 7, 4: 9}

Speller = Callable[[str], str | None]
"""Gives the accented spelling of folded letters, or `None` if they are not a known word."""


def can_be_secret(entry: Entry) -> bool:
    letters = fold(entry.word)
    return len(letters) in LENGTHS and ALPHABET.issuperset(letters)


@dataclass(frozen=True)
class Rules:
    hard: bool = False
    any_letters: bool = False
    show_hint: bool = False


@dataclass(frozen=True)
class BoardView:
    rows: tuple[Row, ...]
    solved: bool
    keys: Mapping[str, Mark]


@dataclass(frozen=True, kw_only=True)
class HardwordView:
    """All that a player may see. `note` explains the last row, where it may puzzle."""

    kind: Literal["hardword"] = "hardword"
    turn: int
    status: Status
    length: int
    tries: int
    hard: bool
    hint: str | None
    note: str | None
    boards: tuple[BoardView, ...]
    answers: tuple[str, ...] | None
    entries: tuple[Entry, ...] | None


@dataclass(frozen=True)
class Board:
    secret: Entry
    rows: tuple[Row, ...] = ()

    @property
    def solved(self) -> bool:
        return bool(self.rows) and set(self.rows[-1].marks) == {Mark.EXACT}

    def apply(self, word: str) -> "Board":
        if self.solved:
            return self
        marks = score(CircularList(fold(word)), fold(self.secret.word))
        return replace(self, rows=(*self.rows, Row(word, marks)))


@dataclass(frozen=True)
class Hardword:
    kind: ClassVar[Kind] = "hardword"

    boards: tuple[Board, ...]
    rules: Rules
    guesses: tuple[Guess, ...] = ()

    @classmethod
    def start(cls, *secrets: Entry, rules: Rules | None = None) -> "Hardword":
        if not all(map(can_be_secret, secrets)):
            message = _(
                "Hardword takes one word of {least} to {most} letters, with no digits or signs.",
                least=LENGTHS[0],
                most=LENGTHS[-1],
            )
            raise BadInput("unfit_secret", message)
        return cls(tuple(map(Board, secrets)), rules or Rules())

    @property
    def secrets(self) -> tuple[Entry, ...]:
        return tuple(board.secret for board in self.boards)

    @property
    def length(self) -> int:
        return len(fold(self.boards[0].secret.word))

    @property
    def tries(self) -> int:
        return TRIES_FOR_BOARDS[len(self.boards)]

    @property
    def status(self) -> Status:
        if all(board.solved for board in self.boards):
            return Status.WON
        return Status.LOST if len(self.guesses) >= self.tries else Status.PLAYING

    def admit(self, guess: Guess, spell: Speller) -> Guess:
        """The guess as it is to be kept, with its accents. Raises if it may not be played now."""
        require_playing(self.status)
        letters = self._read(guess)
        if any(map(guess.same_as, self.guesses)):
            raise BadInput("repeated_word", _("You have already tried {guess}.", guess=letters))
        own = [show(secret.word) for secret in self.secrets if fold(secret.word) == letters]
        spelling = own[0] if own else spell(letters)
        if spelling is None and not self.rules.any_letters:
            raise BadInput("unknown_word", _("{word} is not in the dictionary.", word=letters))
        if self.rules.hard:
            self._require_clues(letters)
        return Guess("word", spelling or letters)

    def apply(self, guess: Guess) -> "Hardword":
        boards = tuple(board.apply(guess.text) for board in self.boards)
        return replace(self, boards=boards, guesses=(*self.guesses, guess))

    def view(self) -> HardwordView:
        over = self.status is not Status.PLAYING
        return HardwordView(
            turn=len(self.guesses),
            status=self.status,
            length=self.length,
            tries=self.tries,
            hard=self.rules.hard,
            hint=self.secrets[0].clue if self.rules.show_hint else None,
            note=None if over else self._note(),
            boards=tuple(BoardView(b.rows, b.solved, key_marks(b.rows)) for b in self.boards),
            answers=tuple(show(secret.word) for secret in self.secrets) if over else None,
            entries=self.secrets if over else None,
        )

    def _read(self, guess: Guess) -> str:
        letters = comparable(guess.text)
        if not ALPHABET.issuperset(letters):
            raise BadInput("not_letters", _("Use only letters from A to Z."))
        if guess.of != "word" or len(letters) != self.length:
            raise BadInput("wrong_length", _("The word has {length} letters.", length=self.length))
        return letters

    def _require_clues(self, letters: str) -> None:
        """With several boards, a guess need only fit one that is unsolved."""
        ignored = [ignored_clue(letters, board.rows) for board in self.boards if not board.solved]
        if ignored[0] and all(ignored):
            raise BadInput("hard_mode", ignored[0])

    def _note(self) -> str | None:
        for number, board in enumerate(self.boards, 1):
            if board.rows and (note := explain_spare_copy(board.rows[-1])):
                if len(self.boards) > 1:
                    note = _("Board {number}: {note}", number=number, note=note)
                return str(note)
        return None

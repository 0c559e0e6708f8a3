"""Hardword: find a word in six tries, or two or four words with the same guesses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from palpite.errors import BadInput
from palpite.games.circular_list import CircularList
from palpite.games.common import Guess, Mark, Status, require_playing
from palpite.games.game import Kind, Options, Puzzle, Recap, Speller, View
from palpite.games.scoring import Row, explain_spare_copy, ignored_clue, key_marks, score
from palpite.i18n import Message, _
from palpite.words import dictionary
from palpite.words.entry import Entry
from palpite.words.equivalents import plain
from palpite.words.letters import ALPHABET, fold, show

LENGTHS = dictionary.LENGTHS
DEFAULT_LENGTH = 6
TRIES_FOR_BOARDS = {1: 6, 2: 7, 4: 9}


def can_be_secret(entry: Entry) -> bool:
    letters = fold(entry.word)
    return len(letters) in LENGTHS and ALPHABET.issuperset(letters)


@dataclass(frozen=True)
class BoardView:
    rows: tuple[Row, ...]
    solved: bool
    keys: Mapping[str, Mark]


@dataclass(frozen=True, kw_only=True)
class HardwordView(View):
    """A game of Hardword, with a board for each secret. `note` explains a puzzling last row."""

    kind: Literal["hardword"] = "hardword"
    length: int
    tries: int
    hard: bool
    note: Message | None
    boards: tuple[BoardView, ...]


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
    kind: ClassVar[str] = "hardword"

    boards: tuple[Board, ...]
    options: Options
    guesses: tuple[Guess, ...] = ()

    @classmethod
    def start(cls, secrets: Sequence[Entry], options: Options) -> "Hardword":
        return cls(tuple(Board(secret) for secret in secrets), options)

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
        return Status.PLAYING if self.tries_left > 0 else Status.LOST

    @property
    def errors(self) -> int:
        """The guesses that solved no board."""
        solved = [board for board in self.boards if board.solved]
        return len(self.guesses) - len(solved)

    @property
    def tries_left(self) -> int:
        return self.tries - len(self.guesses)

    @property
    def score(self) -> int:
        return len(self.guesses)

    def admit(self, guess: Guess, spell: Speller) -> Guess:
        """The guess as it is to be kept, with its accents. Raises if it may not be played now."""
        require_playing(self.status)
        letters = self._read(guess)
        if any(map(guess.same_as, self.guesses)):
            raise BadInput("repeated_word", _("You have already tried {guess}.", guess=letters))
        own = [show(secret.word) for secret in self.secrets if fold(secret.word) == letters]
        spelling = own[0] if own else spell(letters)
        if spelling is None and not self.options.any_letters:
            raise BadInput("unknown_word", _("{word} is not in the dictionary.", word=letters))
        if self.options.hard:
            self._require_clues(letters)
        return Guess("word", spelling or letters)

    def apply(self, guess: Guess) -> "Hardword":
        boards = tuple(board.apply(guess.text) for board in self.boards)
        return replace(self, boards=boards, guesses=(*self.guesses, guess))

    def view(self) -> HardwordView:
        over = self.status is not Status.PLAYING
        clue = self.secrets[0].clue if over else self.secrets[0].safe_clue
        return HardwordView(
            turn=len(self.guesses),
            status=self.status,
            length=self.length,
            tries=self.tries,
            hard=self.options.hard,
            hint=clue if self.options.show_hint else None,
            note=None if over else self._note(),
            boards=tuple(BoardView(b.rows, b.solved, key_marks(b.rows)) for b in self.boards),
            answers=tuple(show(secret.word) for secret in self.secrets) if over else None,
            entries=self.secrets if over else None,
        )

    def recap(self) -> Recap:
        turn = "X" if self.status is Status.LOST else len(self.guesses)
        score = f"{turn}/{self.tries}{'*' if self.options.hard else ''}"
        return Recap(score=score, boards=tuple(board.rows for board in self.boards))

    def _read(self, guess: Guess) -> str:
        letters = plain(guess.text)
        if not ALPHABET.issuperset(letters):
            raise BadInput("not_letters", _("Use only letters from A to Z."))
        if guess.of != "word" or len(letters) != self.length:
            raise BadInput("wrong_length", _("The word has {length} letters.", length=self.length))
        return letters

    def _require_clues(self, letters: str) -> None:
        """With several boards, a guess need only fit one that is unsolved."""
        complaints = []
        for number, board in enumerate(self.boards, 1):
            if not board.solved:
                ignored = ignored_clue(letters, board.rows)
                if ignored is None:
                    return
                complaints.append(self._about_board(number, ignored))
        raise BadInput("hard_mode", complaints[0])

    def _note(self) -> Message | None:
        for number, board in enumerate(self.boards, 1):
            if board.rows and (note := explain_spare_copy(board.rows[-1])):
                return self._about_board(number, note)
        return None

    def _about_board(self, number: int, note: Message) -> Message:
        if len(self.boards) == 1:
            return note
        return _("Board {number}: {note}", number=number, note=note)


def _puzzle(name: str, boards: int, daily_lengths: range) -> Puzzle:
    scores = range(boards, TRIES_FOR_BOARDS[boards] + 1)
    return Puzzle(name=name, secret_count=boards, scores=scores, daily_lengths=daily_lengths)


KIND = Kind(
    name=Hardword.kind,
    puzzles=(
        _puzzle("hardword", 1, daily_lengths=range(4, 9)),
        _puzzle("dueto", 2, daily_lengths=range(5, 9)),
        _puzzle("quarteto", 4, daily_lengths=range(4, 8)),
    ),
    start=Hardword.start,
    view_type=HardwordView,
    tagline=_("Find the computing word in six tries."),
    score_caption=_("Wins, by tries taken"),
    fits=can_be_secret,
    unfit=_(
        "Hardword takes one word of {least} to {most} letters, with no digits or signs.",
        least=LENGTHS[0],
        most=LENGTHS[-1],
    ),
    lengths=LENGTHS,
    default_length=DEFAULT_LENGTH,
    has_hard_mode=True,
    can_hide_hint=True,
)

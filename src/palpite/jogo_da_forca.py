"""`JogoDaForca`, the class of the original Java assignment, with its names as they are.

The original counts hits and errors in its own fields. This class keeps the game in play in
`self._game`, a `Forca` from `games/forca.py`, whose rules the browser and the terminal use too.
To follow the counting, read these there:

    Forca.apply    notes a letter as found, or adds an error; settles a whole word
    Forca.view     counts the hits, and hides the letters not found
    Forca.status   says when the game is won or lost

A `Forca` never changes: `apply` gives a new one, which then replaces `self._game`.
"""

import os
import random

from palpite import wordlists
from palpite.errors import Conflict
from palpite.games.common import Guess, Status, require_playing
from palpite.games.forca import Forca, read_guess
from palpite.i18n import _, current_language
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.equivalents import same_word
from palpite.words.letters import letters_of


class JogoDaForca:
    """Hangman's logic alone: it never reads the keyboard or prints.

    Words are seen as the original file format has them: letters alone, in upper case, without
    accents. A bad argument raises `ValueError`, and a move before `inicializar()` or after the
    end raises `RuntimeError`. Neither costs an error.
    """

    def __init__(self, nomearquivo: str | os.PathLike[str] | None = None) -> None:
        """Read the words and hints of a file, or take the built-in ones."""
        if nomearquivo is None:
            self._entries = glossary.entries(current_language())
        else:
            self._entries = wordlists.read_file(nomearquivo).entries
        self._words = tuple(letters_of(entry.word) for entry in self._entries)
        self._hints = tuple(entry.clue or "" for entry in self._entries)
        self._drawn = -1
        self._game: Forca | None = None

    @property
    def palavras(self) -> tuple[str, ...]:
        return self._words

    @property
    def dicas(self) -> tuple[str, ...]:
        return self._hints

    @property
    def n(self) -> int:
        return len(self._words)

    @property
    def sorteio(self) -> int:
        """The index of the drawn word, or -1 before the first draw."""
        return self._drawn

    @property
    def acertos(self) -> int:
        """The hits: one for each position found. `Forca.view` counts them."""
        return self._game.view().hits if self._game else 0

    @property
    def erros(self) -> int:
        """The errors, from 0 to 6. `Forca.apply` counts them."""
        return self._game.errors if self._game else 0

    def inicializar(self) -> None:
        """Draw a word, and start a new `Forca` on it, which has no hits and no errors."""
        self._drawn = random.randrange(self.n)
        self._game = Forca(Entry(self._words[self._drawn]))

    def jogar(self, letra: str) -> list[int] | None:
        """The letter's positions, with a hit for each; or `None`, with one error.

        A found letter becomes `#` in the working copy, so playing it again is an error.
        This method finds the positions, and `Forca.apply` keeps the score.
        """
        game = self._game_in_play()
        guess = read_guess(Guess("letter", _text(letra)))
        working_copy = ["#" if letter in game.found else letter for letter in game.letters]
        positions = [place for place, letter in enumerate(working_copy) if letter == guess.text]
        self._game = game.apply(guess)
        return positions or None

    def advinhar(self, palavra: str) -> bool:
        """Whether this is the word. The game ends either way.

        `Forca.apply` marks every letter as found, or sets the errors to 6.
        """
        game = self._game_in_play()
        guess = read_guess(Guess("word", _text(palavra)))
        # The game sees R2-D2 as RD, but its name in the file must win too.
        if self._entries[self._drawn].answers_to(palavra) or same_word(palavra, game.letters):
            guess = Guess("word", game.letters)
        self._game = game.apply(guess)
        return self._game.status is Status.WON

    adivinhar = advinhar

    def getTamanho(self) -> int:
        return len(self._game.letters) if self._game else 0

    def getAcertos(self) -> int:
        return self.acertos

    def getErros(self) -> int:
        return self.erros

    def getDica(self) -> str:
        return self._hints[self._drawn] if self._game else ""

    def getPalavra(self) -> str:
        """The word, with `*` for each letter not found."""
        return self._game.view().masked if self._game else ""

    def terminou(self) -> bool:
        """Whether every letter is found or the sixth error is made, by `Forca.status`."""
        return self._game is not None and self._game.status is not Status.PLAYING

    def _game_in_play(self) -> Forca:
        if self._game is None:
            raise Conflict("not_started", _("Call inicializar() before playing."))
        require_playing(self._game.status)
        return self._game


def _text(argument: object) -> str:
    """Students' code is seldom type-checked: `None` is refused like any other non-letter."""
    return argument if isinstance(argument, str) else ""

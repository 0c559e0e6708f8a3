"""A saved game as the browser gets it: the rules' own view, with the game's identity."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from palpite.games.hangman import HangmanView
from palpite.games.hardword import HardwordView
from palpite.i18n import Language
from palpite.store.games import Mode, SavedGame


@dataclass(frozen=True, kw_only=True)
class _Identity:
    id: str
    mode: Mode
    language: Language


@dataclass(frozen=True, kw_only=True)
class ForcaGame(HangmanView, _Identity):
    """A game of Forca. A slot is null while its letter is hidden."""


@dataclass(frozen=True, kw_only=True)
class HardwordGame(HardwordView, _Identity):
    """A game of Hardword, with a board for each secret."""


GameView = Annotated[ForcaGame | HardwordGame, Field(discriminator="kind")]


def view_of(saved: SavedGame) -> GameView:
    view = saved.game.view()
    shape = ForcaGame if isinstance(view, HangmanView) else HardwordGame
    return shape(id=saved.id, mode=saved.mode, language=saved.language, **vars(view))

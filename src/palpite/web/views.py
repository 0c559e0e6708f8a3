"""A saved game as the browser gets it: the rules' own view, with the game's identity."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from pydantic import Field

from palpite.games.common import Puzzle, puzzle_of
from palpite.games.hangman import HangmanView
from palpite.games.hardword import HardwordView
from palpite.i18n import Language
from palpite.play.services import Services
from palpite.store.games import Mode, SavedGame


@dataclass(frozen=True)
class RoomPlace:
    code: str
    number: int
    total: int
    picture: str


@dataclass(frozen=True, kw_only=True)
class _Identity:
    id: str
    puzzle: Puzzle
    mode: Mode
    language: Language
    day: date | None
    hints: int
    room: RoomPlace | None


@dataclass(frozen=True, kw_only=True)
class ForcaGame(HangmanView, _Identity):
    """A game of Forca. A slot is null while its letter is hidden."""


@dataclass(frozen=True, kw_only=True)
class HardwordGame(HardwordView, _Identity):
    """A game of Hardword, with a board for each secret."""


GameView = Annotated[ForcaGame | HardwordGame, Field(discriminator="kind")]


def view_of(services: Services, saved: SavedGame) -> GameView:
    view, room = services.view(saved), saved.room
    shape = ForcaGame if isinstance(view, HangmanView) else HardwordGame
    return shape(
        id=saved.id,
        puzzle=puzzle_of(view.kind, len(saved.game.secrets)),
        mode=saved.mode,
        language=saved.language,
        day=saved.day,
        hints=saved.hints,
        room=RoomPlace(room.code, room.number, room.total, room.options.picture) if room else None,
        **vars(view),
    )

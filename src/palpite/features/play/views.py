"""A saved game as the browser gets it: the rules' own view, with the game's identity."""

from dataclasses import dataclass, fields, make_dataclass
from datetime import date
from typing import TYPE_CHECKING, Annotated, Literal, Union

from pydantic import Field

from palpite.features.play import viewing
from palpite.features.play.models import Mode, Placement, SavedGame
from palpite.games.game import Kind, View
from palpite.games.registry import KINDS, PUZZLES, puzzle_of
from palpite.i18n import Language, Message
from palpite.web.services import Services

# The API's types come from the registry, which a type checker cannot read.
if TYPE_CHECKING:
    KindName = str
    PuzzleName = str
else:
    KindName = Literal[*KINDS]
    PuzzleName = Literal[*PUZZLES]


@dataclass(frozen=True)
class RoomPlace:
    code: str
    number: int
    total: int
    picture: str
    name: str  # Whose seat it is.
    recall: bool  # Whether its words are asked again from their hints.


@dataclass(frozen=True, kw_only=True)
class _Identity:
    id: str
    puzzle: PuzzleName
    mode: Mode
    language: Language
    day: date | None
    hints: int
    room: RoomPlace | None


def _api_type(kind: Kind) -> type[View]:
    """Such as `ForcaGame`: the kind's view and an identity, with text in place of messages."""
    messages = [field.name for field in fields(kind.view_type) if field.type == Message | None]
    return make_dataclass(
        f"{kind.title}Game",
        [(name, str | None) for name in messages],
        bases=(kind.view_type, _Identity),
        namespace={"__doc__": kind.view_type.__doc__},
        frozen=True,
        kw_only=True,
    )


_API_TYPES = {name: _api_type(kind) for name, kind in KINDS.items()}

if TYPE_CHECKING:
    GameView = View
else:
    GameView = Annotated[Union[*_API_TYPES.values()], Field(discriminator="kind")]


def _place(room: Placement) -> RoomPlace:
    options = room.options
    return RoomPlace(room.code, room.number, room.total, options.picture, room.name, options.recall)


def view_of(services: Services, saved: SavedGame) -> GameView:
    room = saved.room
    identity = _Identity(
        id=saved.id,
        puzzle=puzzle_of(saved.game).name,
        mode=saved.mode,
        language=saved.language,
        day=saved.day,
        hints=saved.hints,
        room=_place(room) if room else None,
    )
    values = vars(identity) | vars(viewing.view(services, saved))
    for name, value in values.items():
        if isinstance(value, Message):
            values[name] = str(value)
    return _API_TYPES[saved.game.kind](**values)

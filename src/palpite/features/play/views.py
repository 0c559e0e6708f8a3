"""What a player may see: which saved games are theirs, and the view of each that the API sends."""

from dataclasses import dataclass, fields, make_dataclass, replace
from datetime import date
from typing import TYPE_CHECKING, Annotated, Literal, Union

from pydantic import Field

from palpite.features.play.models import CASUAL, MISSED_WORDS, Mode, Placement, SavedGame
from palpite.features.play.moves import no_such_game
from palpite.features.play.queries import games
from palpite.features.play.spaced_review import Knowledge, knowledge_of
from palpite.games.common import Status
from palpite.games.game import Kind, View
from palpite.games.registry import KINDS, PUZZLES, puzzle_of
from palpite.i18n import Language, Message
from palpite.web.services import Services
from palpite.words.glossary import COMPUTING_TOPICS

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


@dataclass(frozen=True)
class Label:
    """What a day's puzzle tells about a word of the glossary, from the start."""

    topic: str
    origin: str | None


@dataclass(frozen=True, kw_only=True)
class _Identity:
    id: str
    puzzle: PuzzleName
    mode: Mode
    language: Language
    languages: tuple[str, ...]
    day: date | None
    is_review: bool
    labels: list[Label]
    hints: int
    hint_levels: list[int]
    knowledge: list[Knowledge] | None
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


def _labels(saved: SavedGame) -> list[Label]:
    labels = [Label(str(secret.topic), secret.origin) for secret in saved.game.secrets]
    return labels if saved.day and all(each.topic in COMPUTING_TOPICS for each in labels) else []


def view_of(services: Services, saved: SavedGame) -> GameView:
    room = saved.room
    identity = _Identity(
        id=saved.id,
        puzzle=puzzle_of(saved.game).name,
        mode=saved.mode,
        language=saved.language,
        languages=saved.languages,
        day=saved.day,
        is_review=saved.source == MISSED_WORDS,
        labels=_labels(saved),
        hints=saved.hints,
        hint_levels=saved.hint_levels,
        knowledge=knowledge_of(saved),
        room=_place(room) if room else None,
    )
    values = vars(identity) | vars(permitted_view(services, saved))
    for name, value in values.items():
        if isinstance(value, Message):
            values[name] = str(value)
    return _API_TYPES[saved.game.kind](**values)


def own_game(services: Services, player_id: str, device_id: str, game_id: str) -> SavedGame:
    """A room's game is for the device that holds its seat, and any other is for its player."""
    saved = games.find(services.database, game_id)
    if saved is None:
        raise no_such_game()
    is_own = saved.room.device_id == device_id if saved.room else saved.player_id == player_id
    if not is_own:
        raise no_such_game()
    return saved


def unfinished(services: Services, player_id: str, kind: str) -> SavedGame | None:
    """The game that the player left: their latest, or else their latest casual one."""
    outside_rooms: list[Mode] = [*CASUAL, "daily", "archive", "challenge"]
    latest = games.find_unfinished(services.database, player_id, kind, outside_rooms)
    return latest or unfinished_casual(services, player_id, kind)


def unfinished_casual(services: Services, player_id: str, kind: str) -> SavedGame | None:
    return games.find_unfinished(services.database, player_id, kind, CASUAL)


def permitted_view(services: Services, saved: SavedGame) -> View:
    shown = saved.game.view()
    withheld = saved.room and saved.room.withholds_lost_words(services.clock())
    if withheld and shown.status is Status.LOST:
        hint = saved.game.secrets[0].safe_clue if shown.hint else None
        return replace(shown, hint=hint, answers=None, entries=None)
    return shown

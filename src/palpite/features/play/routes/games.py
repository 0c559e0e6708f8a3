"""Starting a game, seeing it and moving in it."""

from datetime import date
from typing import Annotated, Literal

from anyio import to_thread
from fastapi import APIRouter, Depends, Request, Response
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
)
from pydantic_core import PydanticCustomError
from starlette.requests import HTTPConnection

from palpite.errors import BadInput
from palpite.features.play import daily, practice, viewing
from palpite.features.play.models import SavedGame
from palpite.features.play.moves import SentMove, WrongTurn
from palpite.features.play.views import GameView, KindName, view_of
from palpite.games.common import Guess
from palpite.games.dealing import GameRequest, refuse_options
from palpite.games.registry import KINDS
from palpite.i18n import Language, _, current_language
from palpite.web.dependencies import (
    ID_PATTERN,
    QUOTA_AND_IDEMPOTENCY,
    Id,
    PlayerId,
    TheServices,
    identify,
    services_of,
)
from palpite.web.idempotency import RetrySafeRoute
from palpite.web.refusals import Refusal, json_refusal
from palpite.web.visitor import device_id_of
from palpite.words.entry import MAX_WORD_LENGTH, Entry, make_entry

router = APIRouter(tags=["games"], route_class=RetrySafeRoute)


class NewGame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: KindName
    language: Language | None = Field(None, description="Of the words; by default, the player's.")
    secret: str | None = Field(None, description="A word of your own, instead of a drawn one.")
    hint: str | None = Field(None, description="For `secret`.")
    topic: str = Field("computing", max_length=40)
    length: int | None = Field(None, ge=2, le=MAX_WORD_LENGTH)
    board_count: Literal[1, 2, 4] = 1
    hard: bool = False
    any_letters: bool = Field(False, description="Take guesses that are in no dictionary.")
    list_id: str | None = Field(None, pattern=ID_PATTERN, description="Draw from this list.")
    day: Literal["today"] | date | None = Field(None, description="Play that day's puzzle.")
    missed: bool = Field(False, description="Draw a word that the player lost or needed hints for.")
    like: str | None = Field(
        None, pattern=ID_PATTERN, description="A game whose puzzle, words and options to repeat."
    )

    @field_validator("day", mode="wrap")
    @classmethod
    def _name_both_forms(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(value)
        except ValidationError:  # Its first fault would say that only "today" is allowed.
            raise PydanticCustomError("day_type", "Not a day") from None

    def refuse_all_but(self, beside: str, *allowed: str) -> None:
        given = self.model_dump(exclude={"kind", beside, *allowed}, exclude_defaults=True)
        refuse_options(beside, **dict.fromkeys(given, True))

    def wanted(self) -> GameRequest:
        choices = self.model_dump(
            include={"kind", "topic", "length", "board_count", "hard", "any_letters"}
        )
        return GameRequest(language=self.language or current_language(), **choices)

    def entry(self) -> Entry | None:
        if self.secret is None and self.hint:
            raise BadInput("conflicting_options", _("A hint needs a secret."))
        return None if self.secret is None else make_entry(self.secret, self.hint)


class Move(BaseModel):
    """A `letter` or a `word`, played after `turn` earlier guesses."""

    model_config = ConfigDict(extra="forbid")

    turn: int = Field(ge=0, strict=True)
    letter: str | None = Field(None, max_length=500)
    word: str | None = Field(None, max_length=500)

    def guess(self) -> Guess:
        if self.letter is not None and self.word is None:
            return Guess("letter", self.letter)
        if self.word is not None and self.letter is None:
            return Guess("word", self.word)
        raise BadInput("invalid_request", _("A move has either a letter or a word."))


class MoveRefusal(Refusal):
    view: GameView | None = None


def own_game(id: Id, request: HTTPConnection) -> SavedGame:
    return viewing.get(services_of(request), identify(request), device_id_of(request), id)


OwnGame = Annotated[SavedGame, Depends(own_game)]


@router.post("/games", dependencies=QUOTA_AND_IDEMPOTENCY)
async def start_game(
    new: NewGame, request: Request, player_id: PlayerId, services: TheServices
) -> GameView:
    """A player has one game of each day's puzzle: asking again returns it."""
    wanted, secret = new.wanted(), new.entry()
    if new.like:
        new.refuse_all_but("like", "language")
        earlier = await to_thread.run_sync(own_game, new.like, request)
        refuse_options("like", kind=new.kind != earlier.game.kind)
        saved = await practice.start_like(services, player_id, earlier, new.language)
    elif new.missed:
        new.refuse_all_but("missed")
        saved = await to_thread.run_sync(
            practice.start_on_missed_word, services, player_id, KINDS[new.kind]
        )
    elif secret:
        refuse_options("secret", day=new.day, list_id=new.list_id)
        saved = await to_thread.run_sync(
            practice.start_with_friend, services, player_id, wanted, secret
        )
    elif new.day:
        refuse_options("day", list_id=new.list_id)
        day = None if new.day == "today" else new.day
        saved = await to_thread.run_sync(daily.start, services, player_id, wanted, day)
    elif new.list_id:
        saved = await practice.start_on_list(services, player_id, wanted, new.list_id)
    else:
        saved = await to_thread.run_sync(practice.start, services, player_id, wanted)
    return view_of(services, saved)


@router.get("/games/{id}")
def get_game(saved: OwnGame, services: TheServices) -> GameView:
    return view_of(services, saved)


@router.post("/games/{id}/moves", responses={409: {"model": MoveRefusal}})
async def make_move(id: Id, move: Move, request: Request) -> GameView:
    """A move sent again changes nothing. Any other on a wrong turn is 409, with the `view`."""
    sent = SentMove(device_id_of(request), id, move.turn, move.guess())
    return view_of(services_of(request), await request.app.state.moves.submit(sent))


async def refuse_wrong_turn(request: Request, error: WrongTurn) -> Response:
    return json_refusal(error, view=view_of(services_of(request), error.current))

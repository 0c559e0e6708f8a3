"""The API and the pages of games, challenges and a player's statistics."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal

from anyio import to_thread
from fastapi import APIRouter, Body, Depends, Path, Request, Response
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
from palpite.features.lists.queries import lists_of
from palpite.features.play import (
    challenges,
    coach_jobs,
    coaching,
    daily,
    practice,
    sharing,
    spaced_review,
    statistics,
    views,
)
from palpite.features.play.daily import Today
from palpite.features.play.models import SavedGame
from palpite.features.play.moves import SentMove, WrongTurn
from palpite.features.play.queries.challenges import made_by
from palpite.features.play.statistics import Statistics
from palpite.features.play.views import GameView, KindName, PuzzleName, view_of
from palpite.games.advice import HINT_LEVELS
from palpite.games.common import Guess
from palpite.games.dealing import GameRequest, refuse_options
from palpite.games.game import Kind
from palpite.games.registry import KINDS
from palpite.i18n import Language, _, current_language
from palpite.web.addresses import shareable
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
from palpite.web.queries import count_devices
from palpite.web.refusals import Refusal, json_refusal
from palpite.web.rendering import render
from palpite.web.visitor import device_id_of
from palpite.words.entry import MAX_WORD_LENGTH, Entry, make_entry

api = APIRouter(route_class=RetrySafeRoute)
pages = APIRouter()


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
    missed: bool = Field(False, description="Draw a word that is due for review.")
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


def _own_game(id: Id, request: HTTPConnection) -> SavedGame:
    return views.own_game(services_of(request), identify(request), device_id_of(request), id)


OwnGame = Annotated[SavedGame, Depends(_own_game)]


@api.post("/games", tags=["games"], dependencies=QUOTA_AND_IDEMPOTENCY)
async def start_game(
    new: NewGame, request: Request, player_id: PlayerId, services: TheServices
) -> GameView:
    """A player has one game of each day's puzzle: asking again returns it."""
    wanted, secret = new.wanted(), new.entry()
    if new.like:
        new.refuse_all_but("like", "language")
        earlier = await to_thread.run_sync(_own_game, new.like, request)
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
        keep_mode = "hard" not in new.model_fields_set
        saved = await to_thread.run_sync(daily.start, services, player_id, wanted, day, keep_mode)
    elif new.list_id:
        saved = await practice.start_on_list(services, player_id, wanted, new.list_id, new.language)
    else:
        saved = await to_thread.run_sync(practice.start, services, player_id, wanted)
    return view_of(services, saved)


@api.get("/games/{id}", tags=["games"])
def get_game(saved: OwnGame, services: TheServices) -> GameView:
    return view_of(services, saved)


@api.post("/games/{id}/moves", tags=["games"], responses={409: {"model": MoveRefusal}})
async def make_move(id: Id, move: Move, request: Request) -> GameView:
    """A move sent again changes nothing. Any other on a wrong turn is 409, with the `view`."""
    sent = SentMove(device_id_of(request), id, move.turn, move.guess())
    return view_of(services_of(request), await request.app.state.moves.submit(sent))


async def refuse_wrong_turn(request: Request, error: WrongTurn) -> Response:
    return json_refusal(error, view=view_of(services_of(request), error.current))


@api.get("/games/{id}/review", tags=["coach"])
async def get_review(saved: OwnGame, services: TheServices) -> coaching.GameReview:
    """409 while the game is being played."""
    return await coaching.review(services, saved)


@api.post("/games/{id}/hints", tags=["coach"])
async def take_hint(
    saved: OwnGame,
    level: Annotated[int, Body(embed=True, ge=0, lt=HINT_LEVELS)],
    services: TheServices,
) -> coaching.Hint:
    """Level 0 counts the words left, 1 gives the meaning and 2 a good move. It marks the game."""
    return await coaching.hint(services, saved, level)


@api.patch("/games/{id}/words/{place}", tags=["games"], status_code=204)
def mark_word(
    saved: OwnGame,
    place: Annotated[int, Path(ge=0)],
    unknown: Annotated[bool, Body(embed=True)],
    services: TheServices,
) -> None:
    """Say whether the player did not know a secret of a finished game, so that it is reviewed."""
    spaced_review.mark(services, saved, place, unknown)


@api.get("/games/{id}/results", tags=["games"])
def get_results(saved: OwnGame, player_id: PlayerId, services: TheServices) -> sharing.Results:
    """Of this game, or of all the finished puzzles of its day. 409 until its answer is shown."""
    return sharing.results(services, player_id, saved)


class NewChallenge(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: KindName
    secret: str
    hint: str | None = None
    hard: bool = False


@dataclass(frozen=True)
class ChallengeLink:
    id: str
    url: str


@api.post("/challenges", tags=["challenges"], dependencies=QUOTA_AND_IDEMPOTENCY)
def make_challenge(
    new: NewChallenge, request: Request, player_id: PlayerId, services: TheServices
) -> ChallengeLink:
    wanted = GameRequest(kind=new.kind, language=current_language(), hard=new.hard)
    challenge = challenges.make(services, player_id, wanted, make_entry(new.secret, new.hint))
    return ChallengeLink(challenge.id, shareable(request, f"/challenge/{challenge.id}"))


@api.post("/challenges/{id}/games", tags=["challenges"], dependencies=QUOTA_AND_IDEMPOTENCY)
def accept_challenge(
    id: Id, name: Annotated[str, Body(embed=True)], player_id: PlayerId, services: TheServices
) -> GameView:
    """A player has one game of each challenge: asking again returns it."""
    return view_of(services, challenges.accept(services, player_id, id, name))


@api.get("/me/today", tags=["player"])
def today(player_id: PlayerId, services: TheServices, language: Language | None = None) -> Today:
    return daily.today(services, player_id, language or current_language())


@dataclass(frozen=True)
class DueWords:
    count: int


@api.get("/me/due", tags=["player"])
def count_due_words(player_id: PlayerId, services: TheServices) -> DueWords:
    """How many words are due for review."""
    return DueWords(len(spaced_review.due_terms(services, player_id)))


@api.get("/me/statistics", tags=["player"])
def get_statistics(player_id: PlayerId, services: TheServices) -> dict[PuzzleName, Statistics]:
    return statistics.statistics(services, player_id)


@api.get("/me/unfinished", tags=["player"])
def unfinished(kind: KindName, player_id: PlayerId, services: TheServices) -> GameView | None:
    """The latest practice or two-player game, if unfinished. The next of those replaces it."""
    saved = views.unfinished_casual(services, player_id, kind)
    return view_of(services, saved) if saved else None


def _add_game_page(kind: Kind) -> None:
    @pages.get(f"/{kind.name}")
    def game_page(request: Request) -> Response:
        services, player_id = services_of(request), identify(request)
        # A worker loads NumPy and the glossary now, rather than while a player waits for a hint.
        services.workers.warm_up(coach_jobs.load)
        unfinished = views.unfinished(services, player_id, kind.name)
        values = {
            "kind": kind,
            "left": {"unfinished": view_of(services, unfinished) if unfinished else None},
            "today": daily.today(services, player_id, current_language()),
            "library": lists_of(services.database, player_id),
            "built_in_words": services.words is None,
            "offers": services.offers[kind.name],
        }
        return render(request, f"play/{kind.name}.html", values)


for registered in KINDS.values():
    _add_game_page(registered)


@pages.get("/challenge/{id}")
def challenge_page(
    id: Id, request: Request, player_id: PlayerId, services: TheServices
) -> Response:
    challenge = challenges.get(services, id)
    played = challenges.results(services, challenge)
    if challenge.player_id != player_id:
        own = next((saved.id for _name, saved in played if saved.player_id == player_id), None)
        values = {"id": id, "kind": challenge.game.kind, "game_id": own}
        return render(request, "play/invitation.html", values)
    return render(
        request,
        "play/challenge.html",
        {
            "secret": challenge.game.secrets[0],
            "url": shareable(request, f"/challenge/{id}"),
            "results": [(name, saved.game.status, saved.game.recap()) for name, saved in played],
        },
    )


@pages.get("/stats")
def stats_page(
    request: Request, player_id: PlayerId, services: TheServices, puzzle: PuzzleName | None = None
) -> Response:
    """The page's script reads `puzzle` from the query. It is here so that a wrong one is a 404."""
    values = {
        "today": daily.today(services, player_id, current_language()),
        "summary": {
            "statistics": statistics.statistics(services, player_id),
            "terms": [
                {"entry": term.entry, "due": term.due}
                for term in spaced_review.terms(services, player_id)
            ],
        },
        "devices": count_devices(services.database, player_id),
        "challenges": made_by(services.database, player_id),
    }
    return render(request, "play/stats.html", values)


@pages.get("/archive")
def archive_page(
    request: Request, player_id: PlayerId, services: TheServices, puzzle: PuzzleName = "hardword"
) -> Response:
    """The page's script reads `month` from the query."""
    values = {
        "today": daily.today(services, player_id, current_language()),
        "past_days": daily.past_days(services, player_id, puzzle, current_language()),
    }
    return render(request, "play/archive.html", values)

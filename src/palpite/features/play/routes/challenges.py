"""Challenges. One link shows its maker the results, and anyone else an invitation."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from pydantic import BaseModel, ConfigDict

from palpite.features.play import challenges
from palpite.features.play.views import GameView, KindName, view_of
from palpite.games.dealing import GameRequest
from palpite.i18n import current_language
from palpite.web.addresses import shareable
from palpite.web.dependencies import QUOTA_AND_IDEMPOTENCY, Id, PlayerId, TheServices
from palpite.web.idempotency import RetrySafeRoute
from palpite.web.rendering import render
from palpite.words.entry import make_entry

router = APIRouter(prefix="/challenges", tags=["challenges"], route_class=RetrySafeRoute)
pages = APIRouter()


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


@router.post("", dependencies=QUOTA_AND_IDEMPOTENCY)
def make_challenge(
    new: NewChallenge, request: Request, player_id: PlayerId, services: TheServices
) -> ChallengeLink:
    wanted = GameRequest(kind=new.kind, language=current_language(), hard=new.hard)
    challenge = challenges.make(services, player_id, wanted, make_entry(new.secret, new.hint))
    return ChallengeLink(challenge.id, shareable(request, f"/challenge/{challenge.id}"))


@router.post("/{id}/games", dependencies=QUOTA_AND_IDEMPOTENCY)
def accept_challenge(
    id: Id, name: Annotated[str, Body(embed=True)], player_id: PlayerId, services: TheServices
) -> GameView:
    """A player has one game of each challenge: asking again returns it."""
    return view_of(services, challenges.accept(services, player_id, id, name))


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

"""A finished game's review, and hints in a practice game."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body

from palpite.features.play import coaching
from palpite.features.play.routes.games import OwnGame
from palpite.games.advice import HINT_LEVELS, count_pool
from palpite.web.dependencies import TheServices

router = APIRouter(prefix="/games/{id}", tags=["coach"])


@dataclass(frozen=True)
class ReviewedMove:
    """`before` and `after` count the words still possible. `skill` and `luck` are out of 100."""

    guess: str
    before: int
    after: int
    better: str | None
    skill: int
    luck: int
    remarks: list[str]


@dataclass(frozen=True)
class GameReview:
    summary: str
    pool: str
    pool_size: int
    skill: int
    luck: int
    moves: list[ReviewedMove]


@dataclass(frozen=True)
class Hint:
    text: str
    hints: int


@router.get("/review")
async def get_review(saved: OwnGame, services: TheServices) -> GameReview:
    """409 while the game is being played."""
    review, pool_name = await coaching.review(services, saved)
    return GameReview(
        summary=str(review.summary),
        pool=str(count_pool(review, pool_name)),
        pool_size=review.pool_size,
        skill=review.skill,
        luck=review.luck,
        moves=[
            ReviewedMove(**{**vars(move), "remarks": list(map(str, move.remarks))})
            for move in review.moves
        ],
    )


@router.post("/hints")
async def take_hint(
    saved: OwnGame,
    level: Annotated[int, Body(embed=True, ge=0, lt=HINT_LEVELS)],
    services: TheServices,
) -> Hint:
    """Level 0 counts the words left, 1 gives the meaning and 2 a good move. It marks the game."""
    return Hint(str(await coaching.hint(services, saved, level)), max(saved.hints, level + 1))

"""Reviews and hints for saved games. The coach itself runs in the worker processes."""

from dataclasses import dataclass

from anyio import to_thread

from palpite.errors import Conflict, Forbidden
from palpite.features.lists import queries as lists
from palpite.features.play import coach_jobs, views
from palpite.features.play.coach_jobs import WordSource
from palpite.features.play.models import SavedGame
from palpite.features.play.practice import SERVER_LIST
from palpite.features.play.queries import games
from palpite.games.advice import (
    MEANING_LEVEL,
    SUGGESTION_LEVEL,
    HintsTaken,
    count_pool,
    name_pool,
)
from palpite.games.common import require_playing
from palpite.i18n import _
from palpite.web.services import Services
from palpite.words import glossary
from palpite.words.packed import PackedEntries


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


async def review(services: Services, saved: SavedGame) -> GameReview:
    if views.permitted_view(services, saved).answers is None:
        raise Conflict("game_in_play", _("A game is reviewed once its answer is shown."))
    source = await to_thread.run_sync(_source_of, services, saved)
    hints = await to_thread.run_sync(_hints_taken, services, saved)
    review = await services.workers.run(coach_jobs.review, saved.game, source, hints)
    return GameReview(
        summary=str(review.summary),
        pool=str(count_pool(review, source.name)),
        pool_size=review.pool_size,
        skill=review.skill,
        luck=review.luck,
        moves=[
            ReviewedMove(**{**vars(move), "remarks": list(map(str, move.remarks))})
            for move in review.moves
        ],
    )


async def hint(services: Services, saved: SavedGame, level: int) -> Hint:
    """Levels are taken in order, and one already taken may be asked again."""
    if level not in saved.hint_levels:
        message = _("Hints are for practice. A day’s word offers its meaning after four misses.")
        raise Forbidden("no_hints", message)
    require_playing(saved.game.status)
    place = saved.hint_levels.index(level)
    if place > saved.hints:
        raise Conflict("hint_out_of_order", _("Take the earlier hints first."))
    source = await to_thread.run_sync(_source_of, services, saved)
    text = await services.workers.run(coach_jobs.hint, saved.game, source, level)
    await to_thread.run_sync(games.add_hint, services.database, saved, level, services.clock())
    return Hint(str(text), max(saved.hints, place + 1))


def _hints_taken(services: Services, saved: SavedGame) -> HintsTaken:
    meanings = games.turns_of_hint(services.database, saved.id, MEANING_LEVEL)
    suggestions = games.turns_of_hint(services.database, saved.id, SUGGESTION_LEVEL)
    return HintsTaken(meaning_from=min(meanings, default=None), suggested_at=suggestions)


def _source_of(services: Services, saved: SavedGame) -> WordSource:
    """A friend's or a room's word counts among the glossary's, so a room's list never leaks."""
    if saved.list_id:
        found = lists.find(services.database, player_id=saved.player_id, id=saved.list_id)
        if found:
            _saved_list, words = found
            return WordSource(name_pool(None), saved.language, lines=words.lines)
    if saved.source == SERVER_LIST and services.words:
        return WordSource(
            _("in this server's list"), saved.language, lines=PackedEntries.pack(services.words)
        )
    if saved.source in glossary.TOPICS:
        return WordSource(name_pool(saved.source), saved.language, (saved.source,))
    name = _("{glossary}, with the secret word", glossary=_("in the glossary"))
    return WordSource(name, saved.language, ("computing", "everyday"))

"""A player's glossary, and when each word that they missed or did not know comes back.

The schedule is derived from their finished games, and stored nowhere.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from palpite.errors import Conflict, NotFound
from palpite.features.lists.queries import lists_of
from palpite.features.play.models import DRAWN, SavedGame
from palpite.features.play.queries import games
from palpite.features.play.queries.statistics import FinishedGame, finished_games
from palpite.games.common import Status
from palpite.i18n import _
from palpite.web.services import Services
from palpite.words.entry import Entry
from palpite.words.letters import fold

INTERVALS = (1, 3, 7, 30)  # The days before each review.

Knowledge = Literal["known", "unknown", "missed"]
"""A word is missed if it was lost or took a hint, and unknown if the player said so."""


@dataclass(frozen=True)
class Term:
    """A word that the player has met. `due` is None unless it is to be reviewed."""

    entry: Entry
    latest: FinishedGame
    reviews_passed: int = 0
    due: date | None = None


def terms(services: Services, player_id: str) -> list[Term]:
    """Each word once, from A to Z."""
    met: dict[str, Term] = {}
    for game in finished_games(services.database, player_id):
        day = game.ended_at.astimezone(services.zone).date()
        knew = _knowledge(game.secrets, game.status, game.guesses, game.hints, game.unknown)
        for secret, knowledge in zip(game.secrets, knew, strict=True):
            word = fold(secret.word)
            earlier = met.get(word, Term(secret, game))
            met[word] = Term(secret, game, *_next_review(earlier, knowledge, day))
    # A deleted list takes its words out of review.
    sources = {None, *(saved.id for saved in lists_of(services.database, player_id))}
    return [
        term if term.latest.list_id in sources else replace(term, due=None)
        for _word, term in sorted(met.items())
    ]


def due_terms(services: Services, player_id: str) -> list[Term]:
    today = services.today()
    return [term for term in terms(services, player_id) if term.due and term.due <= today]


def knowledge_of(saved: SavedGame) -> list[Knowledge] | None:
    """Of each secret. None unless the game is over and counts for review."""
    game = saved.game
    if saved.mode not in DRAWN or game.status is Status.PLAYING:
        return None
    guesses = [guess.text for guess in game.guesses]
    return _knowledge(game.secrets, game.status, guesses, saved.hints, saved.unknown)


def mark(services: Services, saved: SavedGame, place: int, is_unknown: bool) -> None:
    if knowledge_of(saved) is None:
        raise Conflict("not_for_review", _("Only the drawn words of a finished game are reviewed."))
    if place >= len(saved.game.secrets):
        raise NotFound("no_such_word", _("This game has no such word."))
    games.set_unknown(services.database, saved, place, is_unknown, services.clock())


def _knowledge(
    secrets: Sequence[Entry],
    status: Status,
    guesses: Sequence[str],
    hints: int,
    unknown: Collection[int],
) -> list[Knowledge]:
    guessed = {fold(guess) for guess in guesses}

    def of(place: int, secret: Entry) -> Knowledge:
        if hints or (status != Status.WON and fold(secret.word) not in guessed):
            return "missed"
        return "unknown" if place in unknown else "known"

    return [of(place, secret) for place, secret in enumerate(secrets)]


def _next_review(term: Term, knowledge: Knowledge, day: date) -> tuple[int, date | None]:
    """The reviews passed and the day of the next, after a game on `day`."""
    if knowledge != "known":
        passed = 0
    elif term.due and term.due <= day:
        passed = term.reviews_passed + 1
    else:  # A win before its day shows nothing about remembering.
        return term.reviews_passed, term.due
    return passed, day + timedelta(INTERVALS[passed]) if passed < len(INTERVALS) else None

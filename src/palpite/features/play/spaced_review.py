"""A player's glossary, and when each word that they missed or did not know comes back.

The schedule is derived from their finished games, and stored nowhere.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from palpite.errors import Conflict, NotFound
from palpite.features.lists.queries import find as find_list
from palpite.features.play.models import DRAWN, SavedGame
from palpite.features.play.queries import games
from palpite.features.play.queries.statistics import FinishedGame, finished_games
from palpite.games.common import Guess, Status
from palpite.i18n import _
from palpite.web.services import Services
from palpite.words.entry import Entry
from palpite.words.letters import fold

INTERVALS = (1, 3, 7, 30)  # The days before each review.

Knowledge = Literal["known", "unknown", "missed"]
"""A word is missed if it was lost or found after a hint, and unknown if the player said so."""


@dataclass(frozen=True)
class Term:
    """A word that the player has met. `due` is None unless it is to be reviewed."""

    entry: Entry
    latest: FinishedGame
    reviews_passed: int = 0
    due: date | None = None


def terms(services: Services, player_id: str) -> list[Term]:
    """Each word once, from A to Z."""
    finished = finished_games(services.database, player_id)
    lists = {each: _entries_of(services, each) for each in {g.list_id for g in finished} if each}
    met: dict[str, Term] = {}
    for game in finished:
        day, history = game.ended_at.astimezone(services.zone).date(), game.history
        unaided = _unaided(game.status, history.guesses, game.hints, history.hinted_at)
        for place, secret in enumerate(game.secrets):
            # A list's word is as the list has it now, and goes if it has left the list.
            entry = lists[game.list_id](secret.word) if game.list_id else secret
            if entry:
                word = fold(entry.word)
                knowledge = _knowledge(secret, unaided, place in history.unknown)
                earlier = met.get(word, Term(entry, game))
                met[word] = Term(entry, game, *_next_review(earlier, knowledge, day))
    return [met[word] for word in sorted(met)]


def due_terms(services: Services, player_id: str) -> list[Term]:
    today = services.today()
    return [term for term in terms(services, player_id) if term.due and term.due <= today]


def knowledge_of(saved: SavedGame) -> list[Knowledge] | None:
    """Of each secret. None unless the game is over and counts for review."""
    game = saved.game
    if saved.mode not in DRAWN or game.status is Status.PLAYING:
        return None
    unaided = _unaided(game.status, game.guesses, saved.hints, saved.hinted_at)
    return [_knowledge(s, unaided, place in saved.unknown) for place, s in enumerate(game.secrets)]


def mark(services: Services, saved: SavedGame, place: int, is_unknown: bool) -> None:
    if knowledge_of(saved) is None:
        raise Conflict("not_for_review", _("Only the drawn words of a finished game are reviewed."))
    if place >= len(saved.game.secrets):
        raise NotFound("no_such_word", _("This game has no such word."))
    games.set_unknown(services.database, saved, place, is_unknown, services.clock())


def _entries_of(services: Services, list_id: str) -> Callable[[str], Entry | None]:
    """Finds an entry by its word, without building every entry of a long list."""
    found = find_list(services.database, id=list_id)
    places = {word: place for place, word in enumerate(found[1].words())} if found else {}
    return lambda word: found[1][places[word]] if found and word in places else None


def _unaided(
    status: Status, guesses: Sequence[Guess], hints: int, hinted_at: int
) -> set[str] | None:
    """The words that were guessed before any hint, or None if every secret was found so."""
    if status == Status.WON and not hints:
        return None
    return {fold(guess.text) for guess in (guesses[:hinted_at] if hints else guesses)}


def _knowledge(secret: Entry, unaided: set[str] | None, is_unknown: bool) -> Knowledge:
    if unaided is not None and fold(secret.word) not in unaided:
        return "missed"
    return "unknown" if is_unknown else "known"


def _next_review(term: Term, knowledge: Knowledge, day: date) -> tuple[int, date | None]:
    """The reviews passed and the day of the next, after a game on `day`."""
    if knowledge != "known":
        passed = 0
    elif term.due and term.due <= day:
        passed = term.reviews_passed + 1
    else:  # A win before its day shows nothing about remembering.
        return term.reviews_passed, term.due
    return passed, day + timedelta(INTERVALS[passed]) if passed < len(INTERVALS) else None

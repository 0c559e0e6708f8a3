"""Starting a game on a drawn word, or on one that a friend typed on the same device."""

from dataclasses import replace
from functools import partial

from anyio import to_thread

from palpite.errors import BadInput
from palpite.features.lists import library
from palpite.features.lists.queries import SavedList
from palpite.features.play.models import MISSED_WORDS, SavedGame
from palpite.features.play.queries import games
from palpite.features.play.spaced_review import due_terms
from palpite.games.dealing import GameRequest, deal, deal_secret, draw
from palpite.games.game import Game, Kind, Options
from palpite.games.registry import KINDS
from palpite.i18n import LANGUAGES, Language, _
from palpite.web.services import Services
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.languages import Languages

OWN_LIST = "own list"
SERVER_LIST = "server list"
_LONG_LIST = 2000  # A deal reads all of a list, and tries every word if few fit the game.


def start(services: Services, player_id: str, wanted: GameRequest) -> SavedGame:
    seen = games.words_dealt(services.database, player_id, wanted.kind)
    return _save(services, player_id, wanted, deal(wanted, services.rng, services.words, seen))


async def start_on_list(
    services: Services,
    player_id: str,
    wanted: GameRequest,
    list_id: str,
    language: Language | None,
) -> SavedGame:
    """With no `language`, guesses are looked up in that of the list's words, if we have it."""
    saved_list = await to_thread.run_sync(
        library.require_without_words, services, player_id, list_id
    )
    game, languages = await services.offload(
        partial(_deal_from, saved_list, wanted), saved_list.size > _LONG_LIST
    )
    if language is None and languages.words in LANGUAGES:
        wanted = replace(wanted, language=languages.words)
    return await to_thread.run_sync(_save, services, player_id, wanted, game, list_id, languages)


def start_on_missed_word(services: Services, player_id: str, kind: Kind) -> SavedGame:
    """On a word that is due for review, with its meaning shown."""
    due = {term.entry: term for term in due_terms(services, player_id) if kind.fits(term.entry)}
    if not due:
        message = _("Well done: there is no word left to review today.")
        raise BadInput("nothing_to_practise", message)
    seen = games.words_dealt(services.database, player_id, kind.name)
    term = due[draw(list(due), services.rng, seen)]
    saved = SavedGame(
        player_id=player_id,
        mode="practice",
        language=term.latest.language,
        source=MISSED_WORDS,
        list_id=term.latest.list_id,
        languages=term.latest.languages,
        started_at=services.clock(),
        game=kind.start([term.entry], Options(any_letters=True, show_hint=True)),
    )
    games.add(services.database, saved)
    return saved


async def start_like(
    services: Services, player_id: str, earlier: SavedGame, language: Language | None
) -> SavedGame:
    """A practice game of the same puzzle, words and options, in `language` if one is given."""
    game = earlier.game
    if earlier.source == MISSED_WORDS:
        return await to_thread.run_sync(start_on_missed_word, services, player_id, KINDS[game.kind])
    wanted = GameRequest(
        kind=game.kind,
        language=language or earlier.language,
        topic=earlier.source if earlier.source in glossary.TOPICS else "computing",
        length=earlier.asked_length,
        board_count=len(game.secrets),
        hard=game.options.hard,
        # A friend's word allows any letters only because it may be in no dictionary.
        any_letters=game.options.any_letters and earlier.mode == "practice",
    )
    if earlier.list_id:
        return await start_on_list(services, player_id, wanted, earlier.list_id, wanted.language)
    return await to_thread.run_sync(start, services, player_id, wanted)


def start_with_friend(
    services: Services, player_id: str, wanted: GameRequest, secret: Entry
) -> SavedGame:
    saved = SavedGame(
        player_id=player_id,
        mode="friend",
        language=wanted.language,
        started_at=services.clock(),
        game=deal_secret(wanted, secret),
    )
    games.add(services.database, saved)
    return saved


def source_of(services: Services, wanted: GameRequest) -> str:
    return wanted.topic if services.words is None else SERVER_LIST


def _deal_from(
    saved_list: SavedList, wanted: GameRequest, services: Services
) -> tuple[Game, Languages]:
    _saved_list, words = library.require(services, saved_list.player_id, saved_list.id)
    seen = games.words_dealt(services.database, saved_list.player_id, wanted.kind)
    return deal(wanted, services.rng, words, seen), saved_list.languages(words)


def _save(
    services: Services,
    player_id: str,
    wanted: GameRequest,
    game: Game,
    list_id: str | None = None,
    languages: tuple[str, ...] = (),
) -> SavedGame:
    saved = SavedGame(
        player_id=player_id,
        mode="practice",
        language=wanted.language,
        source=OWN_LIST if list_id else source_of(services, wanted),
        list_id=list_id,
        languages=languages,
        asked_length=wanted.length,
        started_at=services.clock(),
        game=game,
    )
    games.add(services.database, saved)
    return saved

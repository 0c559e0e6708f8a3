"""Starting a game on a drawn word, or on one that a friend typed on the same device."""

from palpite.games.dealing import GameRequest, deal, deal_secret
from palpite.play import lists
from palpite.play.services import Services
from palpite.records import SavedGame
from palpite.store import games
from palpite.words.entry import Entry

OWN_LIST = "own list"
SERVER_LIST = "server list"


def start(
    services: Services, player_id: str, wanted: GameRequest, own_list: bool = False
) -> SavedGame:
    words = lists.require(services, player_id) if own_list else services.words
    seen = games.words_dealt(services.database, player_id, wanted.kind)
    saved = SavedGame(
        player_id=player_id,
        mode="practice",
        language=wanted.language,
        source=OWN_LIST if own_list else source_of(services, wanted),
        started_at=services.clock(),
        game=deal(wanted, services.rng, words, seen),
    )
    games.add(services.database, saved)
    return saved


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

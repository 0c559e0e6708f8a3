"""Finding a player's saved games, and what the player may see of them."""

from dataclasses import replace

from palpite.features.play.models import Mode, SavedGame
from palpite.features.play.moves import no_such_game
from palpite.features.play.queries import games
from palpite.games.common import Status
from palpite.games.game import View
from palpite.web.services import Services

CASUAL: list[Mode] = ["practice", "friend"]
"""No link leads back to these games, so each is offered until another of them takes its place."""


def get(services: Services, player_id: str, device_id: str, game_id: str) -> SavedGame:
    """A room's game is for the device that holds its seat, and any other is for its player."""
    saved = games.find(services.database, game_id)
    if saved and (
        saved.room.device_id == device_id if saved.room else saved.player_id == player_id
    ):
        return saved
    raise no_such_game()


def unfinished(services: Services, player_id: str, kind: str) -> SavedGame | None:
    """The game that the player left: their latest, or else their latest casual one."""
    outside_rooms: list[Mode] = [*CASUAL, "daily", "archive", "challenge"]
    latest = games.find_unfinished(services.database, player_id, kind, outside_rooms)
    return latest or unfinished_casual(services, player_id, kind)


def unfinished_casual(services: Services, player_id: str, kind: str) -> SavedGame | None:
    return games.find_unfinished(services.database, player_id, kind, CASUAL)


def view(services: Services, saved: SavedGame) -> View:
    shown = saved.game.view()
    withheld = saved.room and saved.room.withholds_lost_words(services.clock())
    if withheld and shown.status is Status.LOST:
        hint = shown.hint and saved.game.secrets[0].safe_clue
        return replace(shown, hint=hint, answers=None, entries=None)
    return shown

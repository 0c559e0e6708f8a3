"""What a player shares after a game: that game, or all of its day's puzzles."""

from palpite.errors import Conflict
from palpite.features.play import viewing
from palpite.features.play.models import SavedGame
from palpite.features.play.queries import games
from palpite.games.common import Status
from palpite.games.registry import PUZZLES
from palpite.i18n import _
from palpite.web.services import Services


def shared_with(services: Services, saved: SavedGame) -> list[SavedGame]:
    """The finished games that go in one message, `saved` among them."""
    if viewing.view(services, saved).answers is None:
        raise Conflict("game_in_play", _("A game is shared once its answer is shown."))
    if saved.day is None:
        return [saved]
    that_day = [
        games.find_daily(services.database, saved.player_id, puzzle, saved.language, saved.day)
        for puzzle in PUZZLES
    ]
    return [other for other in that_day if other and other.game.status is not Status.PLAYING]

"""Which coach follows which game. A game needs none, and then has no hints and no review."""

from collections.abc import Callable, Sequence
from typing import Any

from palpite.coach.forca import ForcaCoach
from palpite.coach.hardword import HardwordCoach
from palpite.errors import Conflict
from palpite.games.game import Game
from palpite.i18n import _
from palpite.words.entry import Entry

Coach = ForcaCoach | HardwordCoach

_COACHES: dict[str, Callable[[Any, Sequence[Entry]], Coach]] = {
    "forca": ForcaCoach,
    "hardword": HardwordCoach,
}


def coach_for(game: Game, pool: Sequence[Entry]) -> Coach:
    """A coach that stands at the start of `game`, to be led through its guesses in order."""
    if game.kind not in _COACHES:
        raise Conflict("no_coach", _("This game has no hints and no review."))
    return _COACHES[game.kind](game, pool)

"""Which coach follows which game."""

from collections.abc import Sequence

from palpite.coach.forca import ForcaCoach
from palpite.coach.hardword import HardwordCoach
from palpite.games.hangman import Hangman
from palpite.games.hardword import Hardword
from palpite.words.entry import Entry


def coach_for(game: Hangman | Hardword, pool: Sequence[Entry]) -> ForcaCoach | HardwordCoach:
    """A coach that stands at the start of `game`, to be led through its guesses in order."""
    return ForcaCoach(game, pool) if isinstance(game, Hangman) else HardwordCoach(game, pool)

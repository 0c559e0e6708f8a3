"""The one rule for two copies of a game, as when devices are linked or a file is imported."""

from dataclasses import replace

from palpite.features.play.models import SavedGame
from palpite.games.common import Status
from palpite.words.letters import fold


def merge(one: SavedGame, other: SavedGame) -> list[SavedGame]:
    """The better copy. The other is kept too, as practice, if it was finished on other words."""
    better, worse = sorted((one, other), key=_rank)
    if _words(better) == _words(worse):
        return [replace(better, unknown=better.unknown | worse.unknown)]
    if worse.game.status is Status.PLAYING:
        return [better]
    return [better, replace(worse, mode="practice", day=None)]


def _words(saved: SavedGame) -> list[str]:
    return [fold(secret.word) for secret in saved.game.secrets]


def _rank(saved: SavedGame) -> tuple[object, ...]:
    """Lower is better. A loss on the day showed the word, so it beats a win in the archive."""
    game = saved.game
    is_won = game.status is Status.WON
    play = (saved.hints, game.score) if is_won else (-len(game.guesses), -saved.hints)
    return game.status is Status.PLAYING, saved.mode != "daily", not is_won, *play, saved.started_at

""" "My glossary": the words that a player has met, and those that they have yet to master."""

from palpite.games.common import Status
from palpite.games.registry import KINDS
from palpite.i18n import Language
from palpite.play.services import Services
from palpite.store import history
from palpite.words.entry import Entry
from palpite.words.letters import fold


def met(services: Services, player_id: str) -> list[Entry]:
    """The secrets of the player's finished games, each once, from A to Z."""
    finished = history.finished_games(services.database, player_id)
    terms = {secret.word: secret for game in finished for secret in game.secrets}
    return sorted(terms.values(), key=lambda entry: fold(entry.word))


def to_practise(services: Services, player_id: str) -> dict[Entry, Language]:
    """The words whose latest game was lost or took hints, each with its language."""
    pending: dict[str, tuple[Entry, Language]] = {}
    for game in history.finished_games(services.database, player_id):
        guessed = {fold(guess) for guess in game.guesses}
        for secret in game.secrets:
            word = fold(secret.word)
            found = game.status == Status.WON or word in guessed
            if found and not game.hints:
                pending.pop(word, None)
            else:
                pending[word] = (secret, game.language)
    return dict(pending.values())


def count_to_practise(services: Services, player_id: str) -> dict[str, int]:
    """How many of those words each kind of game can take."""
    missed = to_practise(services, player_id)
    return {name: sum(kind.fits(entry) for entry in missed) for name, kind in KINDS.items()}

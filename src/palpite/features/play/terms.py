""" "My glossary": the words that a player has met, and those that they have yet to master."""

from dataclasses import dataclass

from palpite.features.play.queries import history
from palpite.features.play.queries.history import FinishedGame
from palpite.games.common import Status
from palpite.games.registry import KINDS
from palpite.i18n import Language
from palpite.web.services import Services
from palpite.words.entry import Entry
from palpite.words.letters import fold


@dataclass(frozen=True)
class Glossary:
    terms: list[Entry]  # The secrets of the finished games, each once, from A to Z.
    to_practise: dict[str, int]  # How many missed words each kind of game can take.


def glossary_of(services: Services, player_id: str) -> Glossary:
    finished = history.finished_games(services.database, player_id)
    terms = {secret.word: secret for game in finished for secret in game.secrets}
    missed = _missed(finished)
    return Glossary(
        sorted(terms.values(), key=lambda entry: fold(entry.word)),
        {name: sum(kind.fits(entry) for entry in missed) for name, kind in KINDS.items()},
    )


def to_practise(services: Services, player_id: str) -> dict[Entry, Language]:
    """The words whose latest game was lost or took hints, each with its language."""
    return _missed(history.finished_games(services.database, player_id))


def _missed(finished: list[FinishedGame]) -> dict[Entry, Language]:
    pending: dict[str, tuple[Entry, Language]] = {}
    for game in finished:
        guessed = {fold(guess) for guess in game.guesses}
        for secret in game.secrets:
            word = fold(secret.word)
            found = game.status == Status.WON or word in guessed
            if found and not game.hints:
                pending.pop(word, None)
            else:
                pending[word] = (secret, game.language)
    return dict(pending.values())

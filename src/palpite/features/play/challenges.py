"""Challenging a friend with a link that does not hold the word."""

from palpite.errors import NotFound
from palpite.features.play.models import Challenge, SavedGame
from palpite.features.play.queries import challenges
from palpite.games.dealing import GameRequest, deal_secret
from palpite.i18n import _
from palpite.web.names import distinct_names, read_name
from palpite.web.services import Services
from palpite.words.entry import Entry


def make(services: Services, player_id: str, wanted: GameRequest, secret: Entry) -> Challenge:
    challenge = Challenge(
        player_id=player_id,
        language=wanted.language,
        made_at=services.clock(),
        game=deal_secret(wanted, secret),
    )
    challenges.add(services.database, challenge)
    return challenge


def get(services: Services, challenge_id: str) -> Challenge:
    challenge = challenges.find(services.database, challenge_id)
    if challenge is None:
        raise NotFound("no_such_challenge", _("This challenge does not exist, or was erased."))
    return challenge


def accept(services: Services, player_id: str, challenge_id: str, name: str) -> SavedGame:
    """The player's one game of the challenge."""
    challenge = get(services, challenge_id)
    new = SavedGame(
        player_id=player_id,
        mode="challenge",
        language=challenge.language,
        started_at=services.clock(),
        game=challenge.game,
    )
    return challenges.accept(services.database, challenge.id, read_name(name), new)


def results(services: Services, challenge: Challenge) -> list[tuple[str, SavedGame]]:
    """Who took the challenge, and their game, in the order that they came.

    The second Ana is "Ana (2)".
    """
    taken = challenges.results(services.database, challenge.id)
    names = distinct_names([name for name, _saved in taken])
    return [(name, saved) for name, (_typed, saved) in zip(names, taken, strict=True)]

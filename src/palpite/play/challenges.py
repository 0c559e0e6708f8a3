"""Challenging a friend with a link that does not hold the word."""

from palpite.errors import NotFound
from palpite.i18n import _
from palpite.play.deal import Order, deal_secret
from palpite.play.names import read_name
from palpite.play.table import Table
from palpite.store import challenges
from palpite.store.challenges import Challenge
from palpite.store.games import SavedGame
from palpite.words.entry import Entry


def make(table: Table, player_id: str, order: Order, secret: Entry) -> Challenge:
    challenge = Challenge(
        player_id=player_id,
        language=order.language,
        made_at=table.clock(),
        game=deal_secret(order, secret),
    )
    challenges.add(table.database, challenge)
    return challenge


def get(table: Table, challenge_id: str) -> Challenge:
    challenge = challenges.find(table.database, challenge_id)
    if challenge is None:
        raise NotFound("no_such_challenge", _("This challenge does not exist, or was erased."))
    return challenge


def accept(table: Table, player_id: str, challenge_id: str, name: str) -> SavedGame:
    """The player's one game of the challenge."""
    challenge = get(table, challenge_id)
    new = SavedGame(
        player_id=player_id,
        mode="challenge",
        language=challenge.language,
        started_at=table.clock(),
        game=challenge.game,
    )
    return challenges.accept(table.database, challenge.id, read_name(name), new)

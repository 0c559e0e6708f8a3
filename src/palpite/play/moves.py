"""Taking moves. They are judged and stored in batches, and answered only after the commit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta

from palpite.errors import Conflict, Forbidden, NotFound
from palpite.games.common import Guess, Status
from palpite.games.dealing import admit
from palpite.i18n import _
from palpite.records import SavedGame
from palpite.store import guesses
from palpite.store.database import Database

_DAILY_DEADLINE = time(3)  # Of the next day, so that a game begun before midnight still counts.


@dataclass(frozen=True)
class SentMove:
    """`guess` as the game's guess number `turn`, from a player or from one of their devices."""

    sender_id: str
    game_id: str
    turn: int
    guess: Guess


class WrongTurn(Conflict):
    """A move made on an old view of the game, as from a second tab."""

    def __init__(self, current: SavedGame) -> None:
        super().__init__("wrong_turn", _("This game moved on in another tab. Here it is now."))
        self.current = current


def no_such_game() -> NotFound:
    return NotFound("no_such_game", _("This game does not exist, or is not yours."))


def require_welcome(*, closed: bool, removed: bool) -> None:
    """Refuse a student whom their room no longer takes."""
    if removed:
        raise Forbidden("removed_from_room", _("The teacher has removed you from this room."))
    if closed:
        raise Conflict("room_closed", _("This room is closed."))


def take(
    database: Database, moves: Sequence[SentMove], now: datetime
) -> list[SavedGame | Exception]:
    """Each move's game after it, or what it raised: one move's fault never fails another.

    `now` is in the time zone whose midnight starts a day.
    """
    results: list[SavedGame | Exception] = []
    with guesses.holding(database, {move.game_id for move in moves}, now) as held:
        for move in moves:
            try:
                results.append(_take_one(held, move, now))
            except Exception as error:
                results.append(error)
    return results


def _take_one(held: guesses.HeldGames, move: SentMove, now: datetime) -> SavedGame:
    saved = held.find(move.sender_id, move.game_id)
    if saved is None:
        raise no_such_game()
    played = saved.game.guesses
    if move.turn < len(played) and played[move.turn].same_as(move.guess):
        return saved
    if move.turn != len(played):
        raise WrongTurn(saved)
    if room := saved.room:
        require_welcome(closed=room.is_closed(now), removed=room.removed)
        if room.voided:
            raise Conflict("word_voided", _("The teacher has taken this word out."))
    moved = replace(saved, game=saved.game.apply(admit(saved.game, move.guess, saved.language)))
    if moved.game.status is not Status.PLAYING and _is_late(moved, now):
        moved = replace(moved, mode="archive")
    held.append_guess(moved)
    return moved


def _is_late(saved: SavedGame, now: datetime) -> bool:
    if saved.mode != "daily" or saved.day is None:
        return False
    return now >= datetime.combine(saved.day + timedelta(days=1), _DAILY_DEADLINE, now.tzinfo)

"""Applying moves. They are validated and stored in batches, and answered only after the commit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from palpite.db.database import Database
from palpite.errors import BadInput, Conflict, Forbidden, NotFound
from palpite.features.play.batcher import Batcher
from palpite.features.play.models import Placement, SavedGame
from palpite.features.play.queries import games
from palpite.games.common import Guess, Status
from palpite.games.dealing import admit
from palpite.games.registry import TAKES_ANY_WORD
from palpite.i18n import _
from palpite.web.services import Services
from palpite.words.equivalents import same_word
from palpite.words.letters import show
from palpite.words.near_misses import is_a_slip

_DAILY_DEADLINE = time(3)  # Of the next day, so that a game begun before midnight still counts.
_MOST_NEAR_MISSES = 20  # That are stored of one game.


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


def require_room_access(*, closed: bool, removed: bool) -> None:
    """Refuse a student who was removed, or whose room is closed."""
    if removed:
        raise Forbidden("removed_from_room", _("The teacher has removed you from this room."))
    if closed:
        raise Conflict("room_closed", _("This room is closed."))


def apply_moves(
    database: Database, moves: Sequence[SentMove], now: datetime
) -> list[SavedGame | Exception]:
    """Each move's game after it, or what it raised: one move's fault never fails another.

    `now` is in the time zone whose midnight starts a day.
    """
    results: list[SavedGame | Exception] = []
    with games.lock_for_moves(database, {move.game_id for move in moves}, now) as locked:
        for move in moves:
            try:
                results.append(_apply_move(locked, move, now))
            except Exception as error:
                results.append(error)
    return results


def _apply_move(locked: games.LockedGames, move: SentMove, now: datetime) -> SavedGame:
    saved = locked.find(move.sender_id, move.game_id)
    if saved is None:
        raise no_such_game()
    if _is_sent_again(saved, move):
        return saved
    if move.turn != len(saved.game.guesses):
        raise WrongTurn(saved)
    if saved.room:
        _require_in_play(saved.room, now)
    moved = replace(saved, game=saved.game.apply(admit(saved.game, move.guess, saved.language)))
    if saved.room and _is_another_answer(saved, move.guess):
        _record_answer(locked, saved, saved.room, show(move.guess.text))
    elif saved.room and moved.game.status is not Status.PLAYING:
        locked.record_attempt(saved, saved.room, moved.game.status)
    if moved.game.status is not Status.PLAYING and _is_late(moved, now):
        moved = replace(moved, mode="archive")
    locked.append_guess(moved)
    return moved


def _is_sent_again(saved: SavedGame, move: SentMove) -> bool:
    """A guess at another form of the word is stored as the word itself."""
    if move.turn >= len(saved.game.guesses):
        return False
    stored, secret = saved.game.guesses[move.turn], saved.game.secrets[0]
    # In a room it is the form that was typed, since the teacher may have undone it meanwhile.
    forms = saved.room.risked[-1:] if saved.room else secret.also
    is_another_form = any(move.guess.same_as(Guess("word", form)) for form in forms)
    is_the_word = stored.same_as(Guess("word", secret.word))
    return stored.same_as(move.guess) or (is_the_word and is_another_form)


def _require_in_play(room: Placement, now: datetime) -> None:
    require_room_access(closed=room.is_closed(now), removed=room.removed)
    if room.is_round_over:
        raise Conflict("room_closed", _("This round has ended."))
    if room.voided:
        raise Conflict("word_voided", _("The teacher has taken this word out."))


def _is_another_answer(saved: SavedGame, guess: Guess) -> bool:
    """In Hardword a wrong word is a step on the way, and no answer."""
    is_risked = guess.of == "word" and saved.game.kind == TAKES_ANY_WORD.name
    return is_risked and not same_word(guess.text, saved.game.secrets[0].word)


def _record_answer(
    locked: games.LockedGames, saved: SavedGame, room: Placement, typed: str
) -> None:
    """It is stored in the same way whether it is accepted today or not, since that may change."""
    earlier = [each for each in room.risked if each != typed][:_MOST_NEAR_MISSES]
    room = replace(room, risked=(*earlier, typed))
    if room.near_misses_count and is_a_slip(room.entry, typed, room.words):
        locked.record_attempt(saved, room, Status.PLAYING)
        raise BadInput("near_miss", _("Nearly! That counts for you. Now try to spell it right."))
    locked.record_attempt(saved, room, Status.LOST)


def deadline_of(day: date, now: datetime) -> datetime:
    """When a day's game stops counting for a streak, in the time zone of `now`."""
    return datetime.combine(day + timedelta(days=1), _DAILY_DEADLINE, now.tzinfo)


def _is_late(saved: SavedGame, now: datetime) -> bool:
    return saved.mode == "daily" and saved.day is not None and now >= deadline_of(saved.day, now)


def batcher(services: Services) -> Batcher[SentMove, SavedGame]:
    """`await batcher.submit(move)` gives the game after it. A move sent again changes nothing."""
    return Batcher(lambda batch: apply_moves(services.database, batch, services.local_time()))

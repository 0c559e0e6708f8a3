"""The review of a finished game: each move's skill apart from its luck."""

from collections.abc import Sequence
from statistics import fmean

from palpite.coach import grades
from palpite.coach.following import coach_for
from palpite.errors import Conflict
from palpite.games.advice import Review
from palpite.games.common import Status
from palpite.games.hangman import Hangman
from palpite.games.hardword import Hardword
from palpite.i18n import Message, _
from palpite.words.entry import Entry

_FAIR_SKILL = 60
_NOTABLE_LUCK = 15  # This far from even.


def review(game: Hangman | Hardword, pool: Sequence[Entry]) -> Review:
    """Review `game` as if its secret had been drawn from `pool`. Refused until the game is over."""
    if game.status is Status.PLAYING:
        raise Conflict("game_in_play", _("The review opens when the game is over."))
    coach = coach_for(game, pool)
    moves = tuple(map(coach.judge, game.guesses))
    skill = round(fmean(move.skill for move in moves))
    # With one word left, chance has no part in a move.
    luck = round(fmean([move.luck for move in moves if move.before > 1] or [grades.EVEN_LUCK]))
    summary = _("{play}, {fortune}.", play=_play(skill), fortune=_fortune(luck))
    if game.view().hint:
        summary = _(
            "{summary} The counts ignore the hint, so what it told you may show up as luck.",
            summary=summary,
        )
    return Review(moves, len(coach.pool.words), skill, luck, summary)


def _play(skill: int) -> Message:
    if skill >= grades.GOOD_SKILL:
        return _("You played very well")
    if skill >= _FAIR_SKILL:
        return _("You played well")
    return _("There was more to get from the clues")


def _fortune(luck: int) -> Message:
    if luck >= grades.EVEN_LUCK + _NOTABLE_LUCK:
        return _("and luck was on your side")
    if luck <= grades.EVEN_LUCK - _NOTABLE_LUCK:
        return _("and luck was against you")
    return _("and your luck was about average")

"""The review of a finished game: each move's skill apart from its luck."""

from collections.abc import Sequence
from statistics import fmean

from palpite.coach import ratings
from palpite.coach.following import coach_for
from palpite.errors import Conflict
from palpite.games.advice import NO_HINTS, HintsTaken, MoveReview, Review, paragraph
from palpite.games.common import Status
from palpite.games.game import Game
from palpite.i18n import Message, _
from palpite.words.entry import Entry

_FAIR_SKILL = 60
_NOTABLE_LUCK = 15  # This far from even.


def review(game: Game, pool: Sequence[Entry], hints: HintsTaken = NO_HINTS) -> Review:
    """Review `game` as if its secret had been drawn from `pool`. Refused until the game is over."""
    if game.status is Status.PLAYING:
        raise Conflict("game_in_play", _("The review opens when the game is over."))
    coach = coach_for(game, pool)
    meaning_from = 0 if game.view().hint else hints.meaning_from
    moves = []
    for turn, guess in enumerate(game.guesses):
        knew_meaning = meaning_from is not None and turn >= meaning_from
        moves.append(coach.judge(guess, knew_meaning))
    skill = round(fmean(move.skill for move in moves))
    # With one word left, chance has no part in a move.
    luck = round(fmean([move.luck for move in moves if move.before > 1] or [ratings.EVEN_LUCK]))
    sentences = [_play(game, moves, skill), _fortune(luck)]
    if not coach.pool.had_secrets:
        sentences.append(_("The word came from outside the list, so this is only a rough guide."))
    # The guess that finds a word is credited to the hint. Any other may owe it something too.
    if meaning_from is not None and (game.errors > 0 or game.guesses[0].of == "letter"):
        sentences.append(_("The counts ignore the hint, so what it told you may show up as luck."))
    if hints.suggested:
        sentences.append(
            _("You asked for a suggestion: if you followed it, that skill is the coach's.")
        )
    return Review(tuple(moves), len(coach.pool), skill, luck, paragraph(sentences))


def _play(game: Game, moves: Sequence[MoveReview], skill: int) -> Message:
    if skill >= ratings.GOOD_SKILL:
        return _("You played very well.")
    if skill >= _FAIR_SKILL:
        return _("You played well.")
    if game.status is Status.WON and game.errors == 0:
        return _("You won without a single miss.")
    # The first move has no clues to use.
    if len(moves) == 1 or fmean(move.skill for move in moves[1:]) >= _FAIR_SKILL:
        return _("A better first move would have helped.")
    return _("There was more to get from the clues.")


def _fortune(luck: int) -> Message:
    if luck >= ratings.EVEN_LUCK + _NOTABLE_LUCK:
        return _("Luck was on your side.")
    if luck <= ratings.EVEN_LUCK - _NOTABLE_LUCK:
        return _("Luck was against you.")
    return _("Your luck was about average.")

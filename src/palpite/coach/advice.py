"""The coach's two services: a hint for a game in play, and the review of a finished one.

A review tells each move's skill apart from its luck. A game that has no coach has neither.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

from palpite.coach import ratings
from palpite.coach.forca import ForcaCoach
from palpite.coach.hardword import HardwordCoach
from palpite.errors import Conflict
from palpite.games.advice import MEANING_LEVEL, NO_HINTS, HintsTaken, MoveReview, Review, paragraph
from palpite.games.common import Guess, Status, require_playing
from palpite.games.game import Game
from palpite.i18n import Message, _, ngettext
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.equivalents import hide
from palpite.words.letters import fold, letters_of

Coach = ForcaCoach | HardwordCoach

_COACHES: dict[str, Callable[[Any, Sequence[Entry]], Coach]] = {
    "forca": ForcaCoach,
    "hardword": HardwordCoach,
}

_FAIR_SKILL = 60
_NOTABLE_LUCK = 15  # This far from even.


def coach_for(game: Game, pool: Sequence[Entry]) -> Coach:
    """A coach at the start of `game`. Give it the guesses in order."""
    if game.kind not in _COACHES:
        raise Conflict("no_coach", _("This game has no hints and no review."))
    return _COACHES[game.kind](game, pool)


def hint(game: Game, pool: Sequence[Entry], level: int) -> Message:
    """Level 0 counts the words left in `pool`, 1 gives the meaning, and 2 or more a good move."""
    require_playing(game.status)
    if level == MEANING_LEVEL:
        return _about_the_word(game, pool)
    coach = coach_for(game, pool)
    for guess in game.guesses:
        coach.apply(guess)
    if level > MEANING_LEVEL:
        return _suggest(coach.best_move())
    return _by_board(game, {board: _words_left(count) for board, count in coach.counts().items()})


def _suggest(move: Guess) -> Message:
    if move.of == "letter":
        return _("Try the letter {letter}.", letter=move.text)
    return _("Try {word}.", word=move.text)


def _words_left(count: int) -> Message:
    return ngettext("Only one word still fits.", "{count} words still fit.", count)


def _about_the_word(game: Game, pool: Sequence[Entry]) -> Message:
    if game.options.show_hint:
        return _beyond_the_clue(game.secrets[0], pool)
    guessed = {fold(guess.text) for guess in game.guesses}
    meanings = {
        number: _meaning(secret)
        for number, secret in enumerate(game.secrets, 1)
        if fold(secret.word) not in guessed
    }
    return _by_board(game, meanings)


def _meaning(secret: Entry) -> Message:
    if not secret.clue:
        return _("This word came with no meaning.")
    return _("Meaning: {meaning}", meaning=secret.safe_clue) if secret.hint else _topic(secret)


def _beyond_the_clue(secret: Entry, pool: Sequence[Entry]) -> Message:
    """For a game that shows the meaning from the start."""
    if secret.hint and secret.topic and any(entry.topic != secret.topic for entry in pool):
        return _topic(secret)
    if not secret.translation:
        return _("There is nothing more to tell about this word's meaning.")
    if fold(secret.translation) == fold(secret.word):
        return _("It is the same word in English and in Portuguese.")
    letter = letters_of(secret.translation)[:1]
    portuguese = glossary.all_entries("pt")
    if any(
        (entry.word, entry.translation) == (secret.word, secret.translation) for entry in portuguese
    ):
        return _("In English, it starts with {letter}.", letter=letter)
    return _("In Portuguese, it starts with {letter}.", letter=letter)


def _topic(secret: Entry) -> Message:
    name = str(secret.topic)
    return _("Its topic is: {topic}.", topic=glossary.TOPICS.get(name) or hide(secret.word, name))


def _by_board(game: Game, notes: Mapping[int, Message]) -> Message:
    if len(game.secrets) == 1:
        return notes[1]
    lines = (_("Board {number}: {note}", number=n, note=note) for n, note in notes.items())
    return paragraph(lines, between="\n")


def review(game: Game, pool: Sequence[Entry], hints: HintsTaken = NO_HINTS) -> Review:
    """Review `game` as if its secret had been drawn from `pool`. Refused until the game is over."""
    if game.status is Status.PLAYING:
        raise Conflict("game_in_play", _("The review opens when the game is over."))
    coach = coach_for(game, pool)
    meaning_from = 0 if game.view().hint else hints.meaning_from
    moves, own_moves, suggested = [], [], []
    for turn, guess in enumerate(game.guesses):
        if turn in hints.suggested_at:
            suggested.append(coach.best_move())
        is_own = not any(map(guess.same_as, suggested))
        knew_meaning = meaning_from is not None and turn >= meaning_from
        move = coach.review_move(guess, knew_meaning and is_own)
        if is_own:
            own_moves.append(move)
        else:
            move = replace(move, remarks=(_("The hint suggested this move."),))
        moves.append(move)
    skill = round(fmean([move.skill for move in own_moves] or [0]))
    # With one word left, chance has no part in a move.
    luck = round(fmean([move.luck for move in moves if move.before > 1] or [ratings.EVEN_LUCK]))
    sentences = [_skill_summary(game, own_moves, skill), _luck_summary(luck)]
    if not coach.pool.had_secrets:
        sentences.append(_("The word came from outside the list, so this is only a rough guide."))
    # The guess that finds a word is credited to the hint. Any other may owe it something too.
    if meaning_from is not None and (game.errors > 0 or game.guesses[0].of == "letter"):
        sentences.append(_("The counts ignore the hint, so what it told you may show up as luck."))
    if 0 < len(own_moves) < len(moves):
        sentences.append(_("Your skill leaves out the moves that a hint suggested."))
    return Review(tuple(moves), len(coach.pool), skill, luck, paragraph(sentences))


def _skill_summary(game: Game, moves: Sequence[MoveReview], skill: int) -> Message:
    if not moves:
        return _("The hints made every move, so there is no skill of yours to rate.")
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


def _luck_summary(luck: int) -> Message:
    if luck >= ratings.EVEN_LUCK + _NOTABLE_LUCK:
        return _("Luck was on your side.")
    if luck <= ratings.EVEN_LUCK - _NOTABLE_LUCK:
        return _("Luck was against you.")
    return _("Your luck was about average.")

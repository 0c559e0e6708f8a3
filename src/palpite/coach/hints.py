"""Hints for a game in play, from the one that tells least to the one that tells most."""

from collections.abc import Mapping, Sequence

from palpite.coach.following import coach_for
from palpite.games.advice import MEANING_LEVEL, paragraph
from palpite.games.common import require_playing
from palpite.games.game import Game
from palpite.i18n import Message, _, ngettext
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.equivalents import hide
from palpite.words.letters import fold, letters_of


def hint(game: Game, pool: Sequence[Entry], level: int) -> Message:
    """Level 0 counts the words left in `pool`, 1 gives the meaning, and 2 or more a good move."""
    require_playing(game.status)
    if level == MEANING_LEVEL:
        return _about_the_word(game, pool)
    coach = coach_for(game, pool)
    for guess in game.guesses:
        coach.follow(guess)
    if level > MEANING_LEVEL:
        return coach.suggestion()
    return _by_board(game, {board: _left(count) for board, count in coach.counts().items()})


def _left(count: int) -> Message:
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

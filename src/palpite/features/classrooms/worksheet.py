"""A room's words as questions on paper."""

from random import Random
from typing import NamedTuple

from palpite.features.classrooms.models import Room
from palpite.games.forca import Forca
from palpite.i18n import alphabetical
from palpite.words.entry import Entry
from palpite.words.letters import letters_of


class Question(NamedTuple):
    entry: Entry
    blanks: str  # A `*` for each letter, with the word's spaces and signs.
    jumble: str  # The clue of a word that has no hint.


def questions(room: Room) -> list[Question]:
    rng = Random(room.code)  # The same sheet at each printing.
    return [
        Question(entry, Forca(entry).view().masked, _jumble(letters_of(entry.word), rng))
        for entry in room.words_in_play()
    ]


def word_bank(room: Room) -> list[str]:
    return sorted((entry.word for entry in room.words_in_play()), key=alphabetical)


def _jumble(letters: str, rng: Random) -> str:
    jumbled = "".join(rng.sample(letters, len(letters)))
    return jumbled if jumbled != letters else letters[1:] + letters[0]

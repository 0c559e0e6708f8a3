"""How alike two students' names are."""

import re
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache

from palpite.features.classrooms.rolls.vocabulary import words_of

PARTICLES = {"DA", "DAS", "DE", "DO", "DOS", "E"}

_WORDS_COMPARED = 8
_ALIKE = 0.65  # As `SequenceMatcher` has it. "Bia" and "Bea" are just over.
_SAME_SOUND = str.maketrans("ZYWK", "SIVC")
_SILENT = re.compile(r"(?<![CLN])H|H(?![AEIOU])|(\D)(?=\1)")  # Not the H of Rocha or Pinho.


class Likeness(IntEnum):
    NONE = 0
    ALIKE = 1  # Gabriel Souza and Gabriela Souza, who may well be two people.
    SAME_FIRST_NAME = 2  # Ana Lima and Ana Lira, or Ana C. Lima Souza. So may these.
    RESPELT = 3  # Luiz Moraes and Luis de Morais.


@lru_cache(maxsize=8192)
def sounds_of(name: str) -> tuple[str, ...]:
    """Its words, spelt so that Thaís and Tais, or Anna and Ana, are equal."""
    words = [word for word in words_of(name) if word not in PARTICLES][:_WORDS_COMPARED]
    spelt = (word.replace("PH", "F").replace("AES", "AIS").translate(_SAME_SOUND) for word in words)
    return tuple(_SILENT.sub("", word) or word for word in spelt) or (name,)


def likeness(one: str, other: str) -> Likeness:
    shorter, longer = sorted((sounds_of(one), sounds_of(other)), key=len)
    if sorted(shorter) == sorted(longer):
        return Likeness.RESPELT if shorter == longer else Likeness.ALIKE
    if not _are_alike(shorter[0], longer[0]):
        return Likeness.NONE
    if not all(any(_are_alike(word, each) for each in longer[1:]) for word in shorter[1:]):
        return Likeness.NONE
    return Likeness.SAME_FIRST_NAME if shorter[0] == longer[0] else Likeness.ALIKE


def _are_alike(one: str, other: str) -> bool:
    is_initial = min(len(one), len(other)) == 1 and one[0] == other[0] and (one + other).isalpha()
    return is_initial or _ratio(one, other) >= _ALIKE


@lru_cache(maxsize=8192)
def _ratio(one: str, other: str) -> float:
    if not (one + other).isalpha():  # "Aluno 11" is no slip for "Aluno 12".
        return float(one == other)
    return SequenceMatcher(None, one[:20], other[:20]).ratio()

"""Fuzzy matching: whether a wrong answer is a typo of the right one."""

from collections.abc import Iterable
from difflib import SequenceMatcher

from palpite.words.entry import Entry
from palpite.words.equivalents import plain, same_word

_NEAR = 0.8  # One typo in five letters.


def is_near_miss(entry: Entry, typed: str) -> bool:
    return not entry.answers_to(typed) and likeness(entry, typed) >= _NEAR


def is_a_slip(entry: Entry, typed: str, words: Iterable[str]) -> bool:
    """A near miss that is none of the lesson's `words`: MEIOSE is no typo of MITOSE."""
    return is_near_miss(entry, typed) and not any(same_word(typed, word) for word in words)


def likeness(entry: Entry, typed: str) -> float:
    """From 0 to 1, to the closest of the entry's forms."""
    forms = (entry.word, *entry.also)
    return max(SequenceMatcher(None, plain(typed), plain(form)).ratio() for form in forms)

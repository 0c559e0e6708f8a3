"""Answers that are a slip away from right."""

from difflib import SequenceMatcher

from palpite.words.entry import Entry
from palpite.words.equivalents import plain

_NEAR = 0.8  # One slip in five letters.


def is_near_miss(entry: Entry, typed: str) -> bool:
    return not entry.answers_to(typed) and likeness(entry, typed) >= _NEAR


def likeness(entry: Entry, typed: str) -> float:
    """From 0 to 1, to the closest of the entry's forms."""
    forms = (entry.word, *entry.also)
    return max(SequenceMatcher(None, plain(typed), plain(form)).ratio() for form in forms)

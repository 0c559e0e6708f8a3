"""What a list is called, and the files that are made of it."""

import re
from collections.abc import Sequence

from palpite.words.entry import Entry
from palpite.words.letters import fold, tidy_prose

MAX_NAME_LENGTH = 80
_WORDS_IN_A_NAME = 3
_BETWEEN_WORDS = ", "


def name_or_first_words(name: str, words: Sequence[Entry]) -> str:
    first_words = _BETWEEN_WORDS.join(entry.word for entry in words[:_WORDS_IN_A_NAME])
    return tidy_prose(name) or first_words[:MAX_NAME_LENGTH]


def gives_answers(name: str, words: Sequence[Entry]) -> bool:
    """Whether the list is named after its words, even if some have changed since."""
    named = {fold(part) for part in name.split(_BETWEEN_WORDS)}
    return any(fold(entry.word) in named for entry in words)


def file_name(name: str, extension: str) -> str:
    stem = "-".join(re.findall(r"\w+", name)) or "palpite"
    return f"{stem}.{extension}"

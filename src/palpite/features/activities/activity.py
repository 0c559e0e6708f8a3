"""An activity, and the code that carries it in a link or a file."""

import json
import re
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from palpite.errors import BadInput, TooLarge
from palpite.i18n import _
from palpite.words.entry import Entry
from palpite.words.languages import Languages

FORMAT = "1"
MAX_WORDS = 500  # A student's progress must fit the 4,096 characters that Moodle keeps.
MAX_TITLE_LENGTH = 80
GRADES = range(1, 101)  # The highest grades that SCORM can report.
DEFAULT_MAX_GRADE = 10
MOODLE_MAX_GRADE = 100  # What a new activity is worth in Moodle, which never scales a grade.

GameName = Literal["forca", "hardword"]
Picture = Literal["gallows", "battery"]


def check_word_count(count: int) -> None:
    if count == 0:
        raise BadInput("no_words", _("An activity needs at least one word."))
    if count > MAX_WORDS:
        message = _(
            "An activity may have {limit} words, and this list has {count}.",
            limit=MAX_WORDS,
            count=count,
        )
        raise TooLarge("too_many_words", message)


def site_address(address: str) -> str:
    """A link adds a path and a fragment to it, so it may have no query or fragment of its own."""
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address, re.IGNORECASE):
        message = _(
            "{address} is not a site’s address. An example: https://example.org/palpite/",
            address=address,
        )
        raise BadInput("bad_site_address", message)
    return address


@dataclass(frozen=True, kw_only=True)
class Activity:
    title: str
    entries: Sequence[Entry]
    languages: Languages
    kind: GameName = "forca"
    recall: bool = False
    study: bool = False  # Whether a student begins with the cards.
    max_grade: int = DEFAULT_MAX_GRADE
    show_hints: bool = True  # Forca shows them whatever this says.
    picture: Picture = "gallows"

    def __post_init__(self) -> None:
        check_word_count(len(self.entries))
        if self.max_grade not in GRADES:
            message = _(
                "The highest grade must be a whole number from {least} to {most}.",
                least=GRADES[0],
                most=GRADES[-1],
            )
            raise BadInput("bad_max_grade", message)

    @property
    def code(self) -> str:
        """Only letters, digits, - and _, so it is safe anywhere. `code.js` reads it."""
        # Words apart from hints, which compresses better.
        content = [
            self.title[:MAX_TITLE_LENGTH],
            self.languages.words,
            self.kind,
            self.recall,
            self.max_grade,
            self.show_hints,
            self.picture,
            [[entry.word, *entry.also] if entry.also else entry.word for entry in self.entries],
            [entry.clue or "" for entry in self.entries],
            self.languages.hints,
            self.study,
        ]
        text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
        packed = urlsafe_b64encode(zlib.compress(text.encode(), level=9)).decode().rstrip("=")
        # It ends in a letter, since a chat would leave a final - or _ out of the link.
        return f"{FORMAT}{packed}x"

"""The built-in words: computing terms, everyday words and pictures, each in both languages."""

import csv
from functools import cache
from pathlib import Path

from palpite.errors import BadInput
from palpite.i18n import Language, Message, _
from palpite.words.entry import Entry

COMPUTING_TOPICS: dict[str, Message] = {
    "hardware": _("Hardware"),
    "architecture": _("Computer architecture"),
    "systems": _("Operating systems"),
    "networks": _("Networks"),
    "web": _("Web and apps"),
    "programming": _("Programming"),
    "algorithms": _("Algorithms and data structures"),
    "databases": _("Databases"),
    "security": _("Security"),
    "engineering": _("Software engineering"),
    "media": _("Graphics, sound and games"),
    "ai": _("AI and mathematics"),
}
EVERYDAY_TOPICS: dict[str, Message] = {
    "animals": _("Animals"),
    "food": _("Food"),
    "school": _("School"),
    "home": _("Home"),
    "body": _("Human body"),
    "nature": _("Nature"),
    "play": _("Toys and sports"),
    "transport": _("Transport"),
    "jobs": _("Jobs"),
    "clothes": _("Clothes"),
}
PICTURE_TOPICS: dict[str, Message] = {"pictures": _("Pictures, for those learning to read")}
_GROUPS = {"computing": _("Computing"), "everyday": _("Everyday")}
TOPICS = _GROUPS | COMPUTING_TOPICS | EVERYDAY_TOPICS | PICTURE_TOPICS

_DATA = Path(__file__).parent / "data"
_TOPICS_BY_FILE = {
    "computing": COMPUTING_TOPICS,
    "everyday": EVERYDAY_TOPICS,
    "pictures": PICTURE_TOPICS,
}


@cache
def entries(language: Language, topic: str = "computing") -> tuple[Entry, ...]:
    """The entries of one topic, or all those of "computing" or "everyday", in file order."""
    if topic in _TOPICS_BY_FILE:
        return tuple(_entry(row, language) for row in _rows(topic))
    for name, topics in _TOPICS_BY_FILE.items():
        if topic in topics:
            return tuple(entry for entry in entries(language, name) if entry.topic == topic)
    known = ", ".join(TOPICS)
    message = _('There is no topic "{topic}". Choose one of: {known}.', topic=topic, known=known)
    raise BadInput("unknown_topic", message)


def all_entries(language: Language) -> tuple[Entry, ...]:
    """Those with a meaning, which the pictures lack."""
    return entries(language, "computing") + entries(language, "everyday")


@cache
def topic_sizes() -> dict[str, int]:
    """They are the same in both languages."""
    return {topic: len(entries("pt", topic)) for each in _TOPICS_BY_FILE.values() for topic in each}


@cache
def first_year(language: Language) -> tuple[Entry, ...]:
    """The computing terms that a first-year student meets, from which the days are drawn."""
    return tuple(
        _entry(row, language) for row in _rows("computing") if row["level"] == "first-year"
    )


def _rows(name: str) -> list[dict[str, str]]:
    # A spreadsheet adds a byte order mark when it saves as UTF-8.
    with (_DATA / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=";"))


def _entry(row: dict[str, str], language: Language) -> Entry:
    return Entry(
        word=row[language],
        hint=row[f"meaning_{language}"],
        topic=row["topic"],
        translation=row["en" if language == "pt" else "pt"],
        origin=row.get(f"origin_{language}") or None,
        lesson=row.get(f"lesson_{language}") or None,
    )

"""The coach's jobs for a worker process, which need not import the database code."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module

from palpite.games.advice import HintsTaken, Review
from palpite.games.game import Game
from palpite.i18n import LANGUAGES, Language, Message
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.packed import PackedEntries


@dataclass(frozen=True)
class WordSource:
    """The words that a secret could have been, in a form that is cheap to send to a worker."""

    name: Message
    language: Language
    topics: tuple[str, ...] = ()
    lines: str | None = None

    def entries(self) -> Sequence[Entry]:
        if self.lines:
            return PackedEntries(self.lines)
        return [entry for topic in self.topics for entry in glossary.entries(self.language, topic)]


def review(game: Game, source: WordSource, hints: HintsTaken) -> Review:
    from palpite.coach.advice import review

    return review(game, source.entries(), hints)


def hint(game: Game, source: WordSource, level: int) -> Message:
    from palpite.coach.advice import hint

    return hint(game, source.entries(), level)


def load() -> None:
    import_module("palpite.coach.advice")
    for language in LANGUAGES:
        glossary.entries(language, "computing")

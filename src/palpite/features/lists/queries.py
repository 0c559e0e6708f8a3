"""The players' saved word lists. Their `lines` are those of `PackedEntries.pack`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime

import sqlalchemy as sa

from palpite.db import new_id
from palpite.db.database import Database
from palpite.db.tables import lists
from palpite.i18n import _
from palpite.words.entry import Entry
from palpite.words.languages import Languages, ListLanguage, languages_of
from palpite.words.packed import PackedEntries


@dataclass(frozen=True, kw_only=True)
class SavedList:
    """One of a player's word lists, without its entries."""

    id: str = field(default_factory=new_id)
    player_id: str
    share_key: str = field(default_factory=new_id)  # Whoever has it may take a copy.
    name: str  # Empty if it was stored without one.
    word_language: ListLanguage | None = None  # These two are None unless the player chose them.
    hint_language: ListLanguage | None = None
    version: int = 1
    size: int
    saved_at: datetime

    @property
    def title(self) -> str:
        return self.name or str(_("My list"))

    @property
    def is_long(self) -> bool:
        """If so, only a worker process should build all its entries."""
        return self.size > 5000

    def languages(self, words: Sequence[Entry]) -> Languages:
        return languages_of(words, self.word_language, self.hint_language)


ListWithWords = tuple[SavedList, PackedEntries]

_WITHOUT_LINES = sa.select(*(lists.c[field.name] for field in fields(SavedList)))


def add(database: Database, new: SavedList, words: PackedEntries) -> None:
    with database.transaction() as connection:
        connection.execute(lists.insert(), {**vars(new), "lines": words.lines})


def replace(database: Database, changed: SavedList, words: PackedEntries) -> bool:
    """False unless the stored list is at the version before `changed`."""
    statement = lists.update().filter_by(id=changed.id, version=changed.version - 1)
    with database.transaction() as connection:
        return connection.execute(statement, {**vars(changed), "lines": words.lines}).rowcount > 0


def delete(database: Database, player_id: str, list_id: str) -> None:
    with database.transaction() as connection:
        connection.execute(lists.delete().filter_by(id=list_id, player_id=player_id))


def lists_of(database: Database, player_id: str) -> list[SavedList]:
    """The latest first."""
    query = _WITHOUT_LINES.filter_by(player_id=player_id).order_by(lists.c.saved_at.desc())
    with database.reading() as connection:
        return [SavedList(**row) for row in connection.execute(query).mappings()]


def find(database: Database, **equal: object) -> ListWithWords | None:
    """The list whose columns have these values."""
    query = lists.select().filter_by(**equal)
    with database.reading() as connection:
        row = connection.execute(query).mappings().first()
    if row is None:
        return None
    columns = dict(row)
    lines = columns.pop("lines")
    return SavedList(**columns), PackedEntries(lines)

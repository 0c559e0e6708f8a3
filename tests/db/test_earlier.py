import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from palpite.db.earlier import bring_along
from palpite.errors import Unavailable
from palpite.settings import database_file

STORE = "Packages/PythonSoftwareFoundation.Python.3.13_qbz5n2kfra8p0/LocalCache/Local"


def earlier_database(home, place, note):
    """It is left open, so its last change is still in the write-ahead log."""
    path = home / "AppData" / "Local" / place / "palpite" / "palpite.sqlite3"
    path.parent.mkdir(parents=True)
    connection = sqlite3.connect(path, isolation_level=None)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("CREATE TABLE notes AS SELECT ? AS note", [note])
    return path, closing(connection)


def note_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT note FROM notes").fetchone()[0]


@pytest.mark.parametrize("place", [STORE, ""])
def test_it_is_copied_whole_once_and_the_original_stays(home, place):
    original, opened = earlier_database(home, place, "rooms")
    with opened as connection:
        bring_along(database_file())
        connection.execute("UPDATE notes SET note = 'later'")
    bring_along(database_file())
    assert (note_in(database_file()), note_in(original)) == ("rooms", "later")
    assert list(database_file().parent.iterdir()) == [database_file()]


@pytest.mark.parametrize(("old_place", "new_place"), [(STORE, ""), ("", STORE)])
def test_of_several_the_one_used_last_is_taken(home, old_place, new_place):
    old, old_opened = earlier_database(home, old_place, "old")
    new, new_opened = earlier_database(home, new_place, "new")
    with old_opened, new_opened:
        pass
    os.utime(old, (2000, 2000))
    os.utime(new, (1000, 1000))
    new.with_name("palpite.sqlite3-wal").touch()  # Only its log is recent.
    bring_along(database_file())
    assert note_in(database_file()) == "new"


def test_an_original_with_changes_still_in_its_log_is_not_written_to(home):
    source, opened = earlier_database(home, "elsewhere", "rooms")
    original = home / "AppData" / "Local" / STORE / "palpite"
    with opened:
        shutil.copytree(source.parent, original, ignore=shutil.ignore_patterns("*-shm"))
    before = {file: file.read_bytes() for file in original.iterdir()}
    bring_along(database_file())
    assert note_in(database_file()) == "rooms"
    assert {file: file.read_bytes() for file in before} == before


def test_a_damaged_one_is_named_and_leaves_no_half_copy(home):
    original, opened = earlier_database(home, STORE, "rooms")
    with opened:
        pass
    original.write_bytes(b"not a database" * 100)
    with pytest.raises(Unavailable, match="move that file") as refusal:
        bring_along(database_file())
    assert str(original) in str(refusal.value)
    assert list(database_file().parent.iterdir()) == []


def test_with_none_nothing_is_made(home):
    bring_along(database_file())
    assert list(home.iterdir()) == []

import asyncio
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

from palpite.db.backup import copy_legacy_database
from palpite.db.database import Database
from palpite.db.restore import restore
from palpite.errors import BadInput, Unavailable
from palpite.features.account import housekeeping
from palpite.features.play import practice
from palpite.features.play.queries import games
from palpite.games.dealing import GameRequest
from palpite.settings import database_file
from tests.released.test_schemas import load
from tests.support import run_async


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'palpite.sqlite3'}"


def copies(tmp_path):
    return sorted((tmp_path / "palpite-backups").glob("*"))


def schema_of(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("SELECT version_num FROM alembic_version").fetchone()[0]


def test_each_day_has_one_copy_and_the_latest_five_stay_whatever_the_clock_does(
    services, clock, tmp_path
):
    for days in (1000, -1000, 1, 1, 1, 1):
        clock.now += timedelta(days)
        practice.start(services, "ana", GameRequest(kind="forca", language="pt"))
        housekeeping.tidy_up(services)
        housekeeping.tidy_up(services)
    names = [f"{number:05}-2026-03-{number + 8}.sqlite3" for number in range(2, 7)]
    assert [copy.name for copy in copies(tmp_path)] == names
    with closing(Database(f"sqlite:///{copies(tmp_path)[-1]}")) as restored:
        assert games.all_of(restored, "ana") == games.all_of(services.database, "ana")


def test_a_copy_is_taken_before_an_upgrade_and_only_then(database_url, tmp_path):
    load("0001", database_url)
    for _ in range(2):
        Database(database_url).close()
    (copy,) = copies(tmp_path)
    assert (copy.name, schema_of(copy)) == ("00001-before-upgrade.sqlite3", "0001")


def test_with_no_room_for_that_copy_nothing_is_upgraded(database_url, tmp_path, monkeypatch):
    load("0001", database_url)
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: SimpleNamespace(free=1000))
    with pytest.raises(BadInput, match="nearly full"):
        Database(database_url)
    assert (copies(tmp_path), schema_of(tmp_path / "palpite.sqlite3")) == ([], "0001")


def test_going_back_to_yesterdays_copy_pushes_out_no_other(services, clock, tmp_path):
    for _day in range(2):
        clock.now += timedelta(1)
        housekeeping.tidy_up(services)
    before = copies(tmp_path)
    services.database.close()
    restore(services.database.url, before[0])
    with closing(Database(services.database.url)) as restored:
        housekeeping.tidy_up(replace(services, database=restored))
    assert [copy for copy in copies(tmp_path) if copy.is_file()] == before


def test_a_copy_that_failed_is_tried_again_that_day(services, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _folder: SimpleNamespace(free=1000))
        with pytest.raises(BadInput, match="nearly full"):
            housekeeping.tidy_up(services)
    housekeeping.tidy_up(services)
    assert len(copies(tmp_path)) == 1


def test_a_round_that_fails_is_tried_again_in_ten_minutes(services, monkeypatch):
    sleep = AsyncMock(side_effect=[None, None, TimeoutError])
    monkeypatch.setattr(asyncio, "sleep", sleep)
    monkeypatch.setattr(housekeeping, "tidy_up", Mock(side_effect=[OSError, None]))
    with pytest.raises(TimeoutError):
        run_async(housekeeping.tidy_up_regularly(services))
    assert [call.args[0] for call in sleep.call_args_list] == [60, 600, 6 * 3600]


def test_a_database_that_was_moved_without_its_log_is_whole_once_put_back(services, tmp_path):
    practice.start(services, "ana", GameRequest(kind="forca", language="pt"))
    crashed = tmp_path / "crashed.sqlite3"
    shutil.copy(f"{services.database.file}-wal", f"{crashed}-wal")
    with pytest.raises(Unavailable, match=r"changes are in crashed\.sqlite3-wal"):
        Database(f"sqlite:///{crashed}")
    shutil.copy(services.database.file, crashed)
    with closing(Database(f"sqlite:///{crashed}")) as whole:
        assert len(games.all_of(whole, "ana")) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="There a file's folder says who may read it.")
def test_a_copy_is_private_even_if_its_database_is_not(services, tmp_path):
    services.database.file.chmod(0o644)
    housekeeping.tidy_up(services)
    assert (tmp_path / "palpite-backups").stat().st_mode & 0o777 == 0o700
    assert [copy.stat().st_mode & 0o777 for copy in copies(tmp_path)] == [0o600]


def test_an_emptied_database_points_at_its_last_backup_which_stays(
    services, clock, database_url, tmp_path, caplog
):
    practice.start(services, "ana", GameRequest(kind="forca", language="pt"))
    housekeeping.tidy_up(services)
    kept = tmp_path / "palpite-backups" / "00001-2026-03-10-kept.sqlite3"
    for _ in range(2):
        services.database.close()
        services.database.file.write_bytes(b"")
        Database(database_url).close()
    assert caplog.text.count(f"restore {kept}, with") == 2
    for _ in range(7):
        clock.now += timedelta(days=1)
        housekeeping.tidy_up(services)
    assert [int(copy.name[:5]) for copy in copies(tmp_path)] == [1, 4, 5, 6, 7, 8]
    with closing(Database(f"sqlite:///{kept}")) as restored:
        assert len(games.all_of(restored, "ana")) == 1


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
        copy_legacy_database(database_file())
        connection.execute("UPDATE notes SET note = 'later'")
    copy_legacy_database(database_file())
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
    copy_legacy_database(database_file())
    assert note_in(database_file()) == "new"


def test_an_original_with_changes_still_in_its_log_is_not_written_to(home):
    source, opened = earlier_database(home, "elsewhere", "rooms")
    original = home / "AppData" / "Local" / STORE / "palpite"
    with opened:
        shutil.copytree(source.parent, original, ignore=shutil.ignore_patterns("*-shm"))
    before = {file: file.read_bytes() for file in original.iterdir()}
    copy_legacy_database(database_file())
    assert note_in(database_file()) == "rooms"
    assert {file: file.read_bytes() for file in before} == before


def test_a_damaged_one_is_named_and_leaves_no_half_copy(home):
    original, opened = earlier_database(home, STORE, "rooms")
    with opened:
        pass
    original.write_bytes(b"not a database" * 100)
    with pytest.raises(Unavailable, match="move that file") as refusal:
        copy_legacy_database(database_file())
    assert str(original) in str(refusal.value)
    assert list(database_file().parent.iterdir()) == []


def test_with_none_nothing_is_made(home):
    copy_legacy_database(database_file())
    assert list(home.iterdir()) == []

import os
import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from unittest.mock import Mock

import pytest

from palpite.db import database
from palpite.db.backup import back_up
from palpite.db.database import Database
from palpite.db.file_lock import take_lock
from palpite.db.restore import restore
from palpite.db.urls import url_of
from palpite.errors import BadInput, PalpiteError, Unavailable
from tests.released.test_schemas import SCHEMAS, load
from tests.support import Server, palpite

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="Windows' files behave otherwise.")


def run(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def note_in(file):
    return run(file, "SELECT note FROM notes")[0][0]


def contents_of(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


@pytest.fixture
def left_by_a_crash(migrated_file, tmp_path):
    """Makes a database whose note is only in its write-ahead log, in a folder of its own."""

    def make(note):
        live, file = tmp_path / "live", tmp_path / f"{note} ç#" / "palpite.sqlite3"
        file.parent.mkdir()
        shutil.copy(migrated_file, live)
        with closing(sqlite3.connect(live, isolation_level=None)) as connection:
            connection.execute("CREATE TABLE notes AS SELECT ? AS note", [note])
            shutil.copy(live, file)
            shutil.copy(f"{live}-wal", f"{file}-wal")
        return file

    return make


@pytest.fixture
def present(left_by_a_crash):
    return left_by_a_crash("present")


@pytest.fixture
def backup(left_by_a_crash):
    return left_by_a_crash("backup")


def test_the_backup_is_not_changed_and_the_kept_database_can_be_restored_in_turn(present, backup):
    before = contents_of(backup.parent)
    kept = restore(url_of(present), backup)
    assert (note_in(present), contents_of(backup.parent)) == ("backup", before)
    kept_next = restore(url_of(present), kept)
    assert (note_in(present), note_in(kept), note_in(kept_next)) == ("present", "present", "backup")


@pytest.mark.parametrize(
    "remains", [b"not a database" * 1000, b"", None], ids=["junk", "0", "gone"]
)
def test_a_damaged_database_is_kept_byte_for_byte_with_its_log(present, backup, remains):
    if remains is None:
        present.unlink()
    else:
        present.write_bytes(remains)
    before = contents_of(present.parent)
    kept = restore(url_of(present), backup)
    assert (note_in(present), contents_of(kept.parent)) == ("backup", before)


def test_an_older_backup_is_upgraded_even_on_a_new_computer(tmp_path):
    old, new = tmp_path / "old.sqlite3", tmp_path / "new" / "palpite.sqlite3"
    load("0001", f"sqlite:///{old}")
    assert restore(url_of(new), old) is None
    assert run(new, "SELECT * FROM alembic_version") == [(SCHEMAS[-1],)]
    assert run(new, "SELECT id FROM games ORDER BY 1") == run(
        old, "SELECT id FROM games ORDER BY 1"
    )


def spoil_a_page(file):
    with file.open("r+b") as opened:
        opened.seek(-4096, os.SEEK_END)
        opened.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (Path.unlink, "no such file"),
        (lambda file: file.write_bytes(b""), "not a backup of Palpite"),
        (lambda file: file.write_bytes(b"PGDMP" * 1000), "not a backup of Palpite"),
        (lambda file: run(file, "DROP TABLE games"), "not a backup of Palpite"),
        (lambda file: os.truncate(file, file.stat().st_size - 4096), "damaged"),
        (spoil_a_page, "damaged"),
        (lambda file: run(file, "UPDATE alembic_version SET version_num = '9999'"), "newer"),
    ],
)
def test_a_bad_backup_changes_nothing_and_stops_no_server(
    present, migrated_file, tmp_path, spoil, reason
):
    bad, before, stop = tmp_path / "bad.sqlite3", contents_of(present.parent), Mock()
    back_up(url_of(migrated_file), bad)
    spoil(bad)
    with pytest.raises(PalpiteError, match=reason):
        restore(url_of(present), bad, once_checked=stop)
    assert (contents_of(present.parent), stop.called) == (before, False)
    assert len(list(present.parent.iterdir())) == len(before)


def test_neither_the_database_itself_nor_postgresql_is_restored(present):
    with pytest.raises(BadInput, match="the database itself"):
        restore(url_of(present), present)
    with pytest.raises(BadInput, match="use pg_restore"):
        restore("postgresql:///palpite", present)


@pytest.mark.parametrize("step", [(shutil, "copyfileobj"), (Path, "unlink"), (Path, "replace")])
def test_one_that_is_cut_short_leaves_the_database_whole(present, backup, monkeypatch, step):
    def break_that_step():
        monkeypatch.setattr(*step, Mock(side_effect=KeyboardInterrupt))

    with pytest.raises(KeyboardInterrupt):
        restore(url_of(present), backup, once_checked=break_that_step)
    monkeypatch.undo()
    assert note_in(present) == "present"


def test_the_command_refuses_until_the_server_has_gone(present, backup):
    command = ["restore", backup, "--database", url_of(present)]
    with Server(present.parent):
        refused = palpite(*command)
    assert (refused.returncode, "is using the database" in refused.stderr) == (1, True)
    said = palpite(*command).stdout
    (kept,) = present.parent.glob("palpite-backups/before-restore-*")
    assert (note_in(present), note_in(kept / present.name)) == ("backup", "present")
    assert said.strip().endswith(str(kept / present.name))


def test_a_program_that_takes_no_lock_is_noticed_too(present, backup):
    with closing(sqlite3.connect(present)) as older_release:
        older_release.execute("SELECT * FROM notes").fetchall()
        with pytest.raises(BadInput, match="is using the database"):
            restore(url_of(present), backup)
    assert (note_in(present), list(present.parent.glob("palpite-backups/*"))) == ("present", [])


@on_unix
def test_so_is_a_server_that_goes_by_a_link_and_has_lost_its_file(present, backup, tmp_path):
    (tmp_path / "link").symlink_to(present)
    with closing(Database(url_of(tmp_path / "link"))):
        present.unlink()
        with pytest.raises(BadInput, match="is using the database"):
            restore(url_of(present), backup)


def test_no_server_starts_during_a_restore(present, monkeypatch):
    monkeypatch.setattr(database, "TIMEOUT_SECONDS", 0)
    restoring = closing(take_lock(present, alone=True, timeout=0))
    with restoring, pytest.raises(Unavailable, match="busy"):
        Database(url_of(present))


@on_unix
def test_what_it_makes_is_private_and_belongs_to_the_databases_owner(present, backup):
    with suppress(PermissionError):  # Only root can give a file away.
        os.chown(present, 1234, 1234)
    owner = present.stat().st_uid
    restore(url_of(present), backup)
    made = [path.stat() for path in present.parent.rglob("*")]
    assert {(each.st_uid, each.st_mode & 0o077) for each in made} == {(owner, 0)}

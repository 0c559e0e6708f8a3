"""A database that is out of order says why: to a move, on a page, in the log and at /health."""

import shutil
import sqlite3
import sys
from contextlib import closing
from functools import partial
from unittest.mock import Mock

import pytest
import sqlalchemy as sa

from palpite.errors import Unavailable
from palpite.features.account import housekeeping

ROOM = {"kind": "forca", "words": "casa;lar"}
sqlite_only = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def fault(database):
    """Has every connection run a statement first, from now on."""
    statements = []

    @sa.event.listens_for(database._engine, "checkout")
    def run_them(connection, *_):
        for statement in statements[-1:]:
            connection.execute(statement)
            connection.commit()

    return statements.append


@pytest.fixture
def assert_blames(client, caplog):
    def assert_blames(cause, response):
        for each in (response, client.get("/health")):
            assert (each.status_code, each.json()["error"]["code"]) == (503, "database_unavailable")
            assert cause in each.json()["error"]["message"]
        assert cause in caplog.text

    return assert_blames


def test_a_read_only_database(database, fault, start, move, client, assert_blames):
    view, code = start(), client.post("/api/v1/rooms", json=ROOM).json()["code"]
    switch = "PRAGMA query_only = {}" if database.file else "SET default_transaction_read_only = {}"
    fault(switch.format("on"))
    assert_blames("may not write", move(view, letter="a"))
    poll_the_board = partial(client.get, f"/sala/{code}/professor", headers={"if-none-match": ""})
    assert_blames("may not write", poll_the_board())
    fault(switch.format("off"))
    assert poll_the_board().status_code == 200
    assert (client.get("/health").status_code, move(view, letter="a").json()["turn"]) == (200, 1)


@sqlite_only
def test_a_full_disk(fault, start, move, client, assert_blames):
    views = [start(secret="abcdefghijklmnopqrstuvwxyz") for _ in range(10)]
    fault("PRAGMA max_page_count = 1")
    while (response := move(views[0], letter=chr(ord("a") + views[0]["turn"]))).is_success:
        views = [*views[1:], response.json()]
    assert_blames("disk is full", response)
    fault("PRAGMA max_page_count = 1000000")
    assert client.get("/health").status_code == 200
    assert move(views[0], letter="z").json()["turn"] == views[0]["turn"] + 1


@sqlite_only
@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody move an open file")
@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_file_that_is_moved_away(database, start, move, assert_blames, is_replaced):
    view = start()
    moved = database.file.rename(database.file.with_name("old.sqlite3"))
    if is_replaced:
        shutil.copy(moved, database.file)
    assert_blames("was moved", move(view, letter="a"))
    moved.rename(database.file)
    assert move(view, letter="a").json()["turn"] == 1


def damage_the_games(database):
    database.close()
    with closing(sqlite3.connect(database.file)) as connection:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = connection.execute(query, ["games"]).fetchone()
    with database.file.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


@sqlite_only
def test_a_page_that_is_damaged_while_the_server_runs(database, start, move, client, assert_blames):
    view = start()
    assert client.get("/health").status_code == 200
    damage_the_games(database)
    assert_blames("is damaged", move(view, letter="a"))
    page = client.get("/stats", headers={"accept": "text/html"})
    assert (page.status_code, "palpite restore" in page.text) == (503, True)


@sqlite_only
def test_damage_that_no_player_has_met_is_found_and_never_backed_up(services, start, client):
    start()
    damage_the_games(services.database)
    assert "is damaged" in client.get("/health").json()["error"]["message"]
    with pytest.raises(Unavailable, match="is damaged"):
        housekeeping.tidy_up(services)
    assert not services.database.file.with_name("palpite-backups").exists()


@sqlite_only
def test_no_room_is_made_once_damage_is_known(database, client, assert_blames):
    damage_the_games(database)
    client.get("/health")
    assert_blames("is damaged", client.post("/api/v1/rooms", json=ROOM))


@sqlite_only
def test_after_a_failure_a_writer_waits_only_briefly_behind_another(database, monkeypatch):
    waits = []
    monkeypatch.setattr(database, "_writer", Mock(acquire=lambda timeout: waits.append(timeout)))
    for _ in range(2):
        with pytest.raises(Unavailable, match="busy"), database.transaction():
            pass
    assert waits == [5, 0.1]  # SQLite then waits 5 s of its own, and a page gives up after 8.

"""Real servers, killed and starved of their database, lose no move that they acknowledged."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random
from string import ascii_uppercase
from threading import Event

import httpx2
import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient

from palpite.play.services import Services
from palpite.settings import Settings
from palpite.store import database as databases
from palpite.web.app import create_app
from tests.postgres import Postgres
from tests.support import Server

pytestmark = pytest.mark.slow

COOKIES = {"palpite_player": "p" * 32}


def connect(server):
    return httpx2.Client(base_url=server.url, cookies=COOKIES, timeout=60)


def start(client, **more):
    body = {"kind": "forca", "secret": ascii_uppercase, **more}
    return client.post("/api/v1/games", json=body).raise_for_status().json()


def move(client, view, letter=None):
    body = {"turn": view["turn"], "letter": letter or ascii_uppercase[view["turn"]]}
    return client.post(f"/api/v1/games/{view['id']}/moves", json=body)


def test_twenty_kills_in_the_middle_of_play(database_url):
    acknowledged, rng = {}, Random(1)

    def play(server, under_way):
        with suppress(httpx2.TransportError), connect(server) as client:
            while view := start(client):
                while view["status"] == "playing":
                    view = move(client, view).raise_for_status().json()
                    acknowledged[view["id"]] = view["turn"]
                    under_way.set()

    for _ in range(20):
        under_way = Event()
        with ThreadPoolExecutor() as pool, Server(database_url) as server:
            players = [pool.submit(play, server, under_way) for _ in range(4)]
            assert under_way.wait(60)
            time.sleep(rng.uniform(0, 0.1))
        assert [player.result() for player in players] == [None] * 4

    with Server(database_url) as server, connect(server) as client:
        stored = {id: client.get(f"/api/v1/games/{id}").json()["turn"] for id in acknowledged}
    assert len(stored) >= 20
    # A move can be stored and its answer lost, but never the other way round.
    assert {stored[id] - turn for id, turn in acknowledged.items()} <= {0, 1}


def test_servers_and_their_workers_agree(database_url):
    with (
        Server(database_url, "--workers", 2) as one,
        Server(database_url) as other,
        connect(one) as here,
        connect(other) as there,
        ThreadPoolExecutor() as pool,
    ):
        both = (here, there)
        dailies = list(pool.map(lambda client: start(client, secret=None, day="today"), both * 3))
        assert all(view == dailies[0] for view in dailies)

        for _ in range(10):
            raced = pool.map(move, both, [start(here)] * 2, "AB")
            assert sorted(response.status_code for response in raced) == [200, 409]

        room = here.post("/api/v1/rooms", json={"kind": "forca", "words": "casa;lar"}).json()
        there.post(f"/api/v1/rooms/{room['code']}/players", json={"name": "Ana Lima"})
        assert "Ana Lima" in here.get(f"/sala/{room['code']}/professor").text

        guesses = [client.post("/api/v1/rooms/WRONG/next").status_code for client in both * 6]
        assert guesses == [404] * 10 + [429] * 2


@pytest.fixture
def open_client(monkeypatch):
    monkeypatch.setattr(databases, "PATIENCE_SECONDS", 1)

    def open_client(url):
        settings = Settings(database=url)
        app = create_app(settings, Services.open(settings))
        return TestClient(app, "http://localhost", client=("127.0.0.1", 1))

    return open_client


def assert_unavailable(response):
    assert (response.status_code, response.json()["error"]["code"]) == (503, "database_unavailable")


def test_a_postgresql_crash_is_a_503_and_then_play_goes_on(open_client):
    with Postgres() as postgres, open_client(postgres.new_database()) as client:
        view = move(client, start(client)).json()
        postgres.stop()
        assert_unavailable(move(client, view))
        assert_unavailable(client.get("/health"))
        postgres.start()
        assert move(client, view).json()["hits"] == 2


def test_a_locked_sqlite_is_a_503_and_then_play_goes_on(open_client, tmp_path):
    path = tmp_path / "locked.db"
    with open_client(f"sqlite:///{path}") as client:
        view = move(client, start(client)).json()
        with closing(sqlite3.connect(path)) as other_program:
            other_program.execute("BEGIN EXCLUSIVE")
            assert_unavailable(move(client, view))
        assert move(client, view).json()["hits"] == 2


def test_a_full_sqlite_is_a_503_and_then_play_goes_on(open_client, tmp_path):
    with open_client(f"sqlite:///{tmp_path / 'full.db'}") as client:
        views, most_pages = [start(client) for _ in range(10)], [1]

        @sa.event.listens_for(client.app.state.services.database._engine, "checkout")
        def limit_the_file(connection, *_):
            connection.execute(f"PRAGMA max_page_count = {most_pages[0]}")

        while (response := move(client, views[0])).status_code == 200:
            views = [*views[1:], response.json()]
        assert_unavailable(response)
        most_pages[0] = 1_000_000
        assert move(client, views[0]).json()["turn"] == views[0]["turn"] + 1

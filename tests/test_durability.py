"""Real servers, killed and starved of their database, lose nothing that they acknowledged."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random
from string import ascii_uppercase
from threading import Event

import httpx2
import pytest
from fastapi.testclient import TestClient

from palpite.db import database
from palpite.server.app import create_app
from palpite.settings import Settings
from palpite.web.services import Services
from tests import patient
from tests.postgres import Postgres
from tests.support import Server

pytestmark = pytest.mark.slow

COOKIES = {"palpite_player": "p" * 32}
NEW = {
    "/lists": {"entries": [{"word": "casa"}]},
    "/classes": {"name": "7A", "roll": "Ana Lima"},
    "/rooms": {"kind": "forca", "entries": [{"word": "casa"}]},
}


def connect(server, cookies=COOKIES):
    return patient.Client(base_url=server.url, cookies=cookies)


def start(client, **more):
    body = {"kind": "forca", "secret": ascii_uppercase, **more}
    return client.post("/api/v1/games", json=body).raise_for_status().json()


def move(client, view, letter=None):
    body = {"turn": view["turn"], "letter": letter or ascii_uppercase[view["turn"]]}
    return client.post(f"/api/v1/games/{view['id']}/moves", json=body)


def test_kills_in_the_middle_of_play(database_url):
    kills = 10 if database_url.startswith("sqlite") else 5  # They do not stop PostgreSQL itself.
    acknowledged, rng = {}, Random(1)

    def play(server, under_way):
        with suppress(httpx2.TransportError), connect(server) as client:
            while view := start(client):
                while view["status"] == "playing":
                    view = move(client, view).raise_for_status().json()
                    acknowledged[view["id"]] = view["turn"]
                    under_way.set()

    for _ in range(kills):
        under_way = Event()
        with ThreadPoolExecutor() as pool, Server(database_url) as server:
            players = [pool.submit(play, server, under_way) for _ in range(4)]
            assert under_way.wait(60)
            time.sleep(rng.uniform(0, 0.1))
        assert [player.result() for player in players] == [None] * 4

    with Server(database_url) as server, connect(server) as client:
        stored = {id: client.get(f"/api/v1/games/{id}").json()["turn"] for id in acknowledged}
    assert len(stored) >= kills
    # A move can be stored and its answer lost, but never the other way round.
    assert {stored[id] - turn for id, turn in acknowledged.items()} <= {0, 1}


def call(client, method, path, headers=None, **body):
    response = client.request(method, f"/api/v1{path}", json=body or None, headers=headers)
    return response.raise_for_status().json() if response.content else None


def phone(server, name):
    return connect(server, {"palpite_player": name.ljust(32, "p")})


def test_a_kill_right_after_each_of_a_teachers_steps_undoes_none(database_url):
    with (
        Server(database_url) as server,
        connect(server) as teacher,
        phone(server, "ana") as ana,
        phone(server, "new") as new_phone,
    ):

        def kill_and_restart():
            server.kill()
            server.start()

        def make_things():
            return [
                call(teacher, "POST", path, {"idempotency-key": path}, **body)
                for path, body in NEW.items()
            ]

        made = kept, roll, room = make_things()
        kept, roll, room = (
            f"/lists/{kept['id']}",
            f"/classes/{roll['id']}",
            f"/rooms/{room['code']}",
        )
        seat = call(ana, "POST", f"{room}/players", name="Ana")
        call(ana, "POST", f"{room}/next")
        call(new_phone, "POST", f"{room}/claim", seat=seat["id"])
        kill_and_restart()
        assert make_things() == made

        (claim,) = call(teacher, "GET", f"{room}/claims")
        call(teacher, "PATCH", f"{room}/claims", approve=[claim["id"]])
        call(teacher, "PATCH", f"{room}/words/0", accept="lar")
        call(teacher, "PUT", kept, version=1, entries=[{"word": "sol"}])
        call(teacher, "PUT", roll, name="7B", roll="Bia")
        game = call(new_phone, "POST", f"{room}/next")
        call(ana, "POST", f"{room}/claim", seat=seat["id"])
        call(ana, "DELETE", f"{room}/claim")
        call(new_phone, "POST", f"/games/{game['id']}/moves", turn=0, word="lar")
        kill_and_restart()
        assert call(teacher, "GET", f"{room}/claims") == []
        assert call(teacher, "GET", kept)["entries"][0]["word"] == "sol"
        assert [each["name"] for each in call(teacher, "GET", "/classes")] == ["7B"]
        assert ";10,0" in teacher.get(f"/api/v1{room}/results.csv").text

        for path in (kept, roll, f"{room}/teacher"):
            call(teacher, "DELETE", path)
        kill_and_restart()
        assert [call(teacher, "GET", path) for path in NEW] == [[], [], []]


def race(pool, *requests):
    """The responses to these requests, sent at once. Each is a client, a method, a path, a body."""

    def send(client, method, path, body=None, headers=None):
        return client.request(method, f"/api/v1{path}", json=body, headers=headers)

    responses = list(pool.map(lambda request: send(*request), requests))
    assert all(response.status_code < 500 for response in responses)
    return responses


def statuses(responses):
    return sorted(response.status_code for response in responses)


def race_over_lists_and_classes(pool, both):
    for path, body in NEW.items():
        before = call(both[0], "GET", path)
        race(pool, *((client, "POST", path, body, {"idempotency-key": path}) for client in both))
        assert len(call(both[0], "GET", path)) == len(before) + 1
    path = f"/lists/{call(both[0], 'GET', '/lists')[0]['id']}"
    for version in range(1, 6):
        edits = [{"version": version, "entries": [{"word": w * version}]} for w in ("sol", "lua")]
        saves = race(pool, *((c, "PUT", path, edit) for c, edit in zip(both, edits, strict=True)))
        assert statuses(saves) == [200, 409]


def race_in_a_room(pool, both, servers):
    here, there = both
    roll = call(here, "POST", "/classes", name="7A", roll="Ana Lima")
    words = [{"word": "casa"}, {"word": "gato"}]
    made = call(here, "POST", "/rooms", kind="forca", entries=words, class_id=roll["id"])
    room = f"/rooms/{made['code']}"
    with phone(servers[0], "a") as a, phone(servers[1], "b") as b, phone(servers[1], "c") as c:
        joined = race(pool, *((p, "POST", f"{room}/players", {"name": "Ana Lima"}) for p in (a, b)))
        assert statuses(joined) == [200, 409]

        rivals = (b if joined[0].is_success else a, c)
        race(pool, *((p, "POST", f"{room}/claim", {"name": "Ana Lima"}) for p in rivals))
        approvals = [{"approve": [claim["id"]]} for claim in call(here, "GET", f"{room}/claims")]
        race(pool, *zip(both, ["PATCH"] * 2, [f"{room}/claims"] * 2, approvals, strict=True))
        dealt = race(pool, *((p, "POST", f"{room}/next") for p in rivals * 2))
        assert statuses(dealt) == [200, 200, 403, 403]
        assert len({response.json()["id"] for response in dealt if response.is_success}) == 1

        race(
            pool,
            (here, "PATCH", f"{room}/words/0", {"word": "sol"}),
            (there, "PATCH", f"{room}/words/1", {"word": "lua"}),
        )
        assert ";SOL;LUA;" in here.get(f"/api/v1{room}/results.csv").text

        race(
            pool,
            (here, "DELETE", room),
            (there, "DELETE", f"/classes/{roll['id']}"),
            (there, "POST", f"{room}/teacher"),
            (there, "PATCH", f"{room}/words/0", {"voided": True}),
            *((p, "POST", f"{room}/next") for p in rivals),
            *((p, "POST", f"{room}/claim", {"name": "Bia"}) for p in rivals),
        )
        assert made["code"] not in [each["code"] for each in call(there, "GET", "/rooms")]


def test_servers_and_their_workers_agree(database_url):
    workers = 1 if database_url.startswith("sqlite") else 2
    with (
        Server(database_url, "--workers", workers) as one,
        Server(database_url) as other,
        connect(one) as here,
        connect(other) as there,
        ThreadPoolExecutor(8) as pool,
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

        race_over_lists_and_classes(pool, both)
        for _ in range(5):
            race_in_a_room(pool, both, (one, other))

        guesses = [client.post("/api/v1/rooms/WRONG/next").status_code for client in both * 6]
        assert guesses == [404] * 10 + [429] * 2


@pytest.fixture
def open_client(monkeypatch):
    monkeypatch.setattr(database, "TIMEOUT_SECONDS", 1)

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

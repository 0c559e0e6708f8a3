"""The server has few threads, and yet whatever is slow keeps no lesson waiting.

Each test holds the slow thing until the lesson is over, so a lesson that waited would never end.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event, Semaphore

import pytest

from palpite.db import backup
from palpite.db import database as store
from palpite.features.account import housekeeping
from palpite.features.classrooms.routes import results
from palpite.features.play import daily
from palpite.server.app import THREADS
from tests.patient import PATIENCE

ROOM = {"kind": "forca", "words": "casa;lar"}


class Gate:
    def __init__(self):
        self._arrivals, self._opened = Semaphore(0), Event()

    def wait(self, *_arguments):
        self._arrivals.release()
        assert self._opened.wait(PATIENCE)

    async def wait_on_the_loop(self):
        self._arrivals.release()
        while not self._opened.is_set():
            await asyncio.sleep(0.01)

    @contextmanager
    def holding(self, *calls):
        with ThreadPoolExecutor(len(calls)) as pool:
            try:
                held = [pool.submit(call) for call in calls]
                assert all(self._arrivals.acquire(timeout=PATIENCE) for _call in calls)
                yield held
                assert not any(each.done() for each in held)
            finally:
                self._opened.set()


@pytest.fixture
def gate():
    return Gate()


@pytest.fixture
def code(client):
    return client.post("/api/v1/rooms", json=ROOM).json()["code"]


@pytest.fixture
def play_a_lesson(client, code, move):
    def play_a_lesson():
        client.post(f"/api/v1/rooms/{code}/players", json={"name": "Ana"}).raise_for_status()
        view = client.post(f"/api/v1/rooms/{code}/next").json()
        assert move(view, word="casa").json()["status"] == "won"
        assert "Ana" in client.get(f"/sala/{code}/professor").text

    return play_a_lesson


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "/sala/{code}/relatorio", None),
        ("GET", "/api/v1/rooms/{code}/results.csv", None),
        ("POST", "/api/v1/lists/table", "casa;lar"),
        ("POST", "/api/v1/rolls/table", "Ana Lima"),
    ],
)
def test_requests_that_wait_for_a_worker_hold_no_thread(
    client, code, play_a_lesson, workers, gate, monkeypatch, method, path, body
):
    async def run_later(*job, run=workers.run):
        await gate.wait_on_the_loop()
        return await run(*job)

    def ask():
        return client.request(method, path.format(code=code), content=body).status_code

    monkeypatch.setattr(workers, "run", run_later)
    monkeypatch.setattr(results, "_MANY_GAMES", -1)
    with gate.holding(*[ask] * (THREADS + 1)) as held:
        play_a_lesson()
    assert {each.result() for each in held} == {200}


def test_moves_go_on_while_every_thread_is_taken(client, start, move, gate, monkeypatch):
    def today_later(*arguments, today=daily.today):
        gate.wait()
        return today(*arguments)

    view = start(secret="casa")
    monkeypatch.setattr(daily, "today", today_later)
    with gate.holding(*[lambda: client.get("/").status_code] * THREADS) as held:
        assert move(view, word="casa").json()["status"] == "won"
    assert {each.result() for each in held} == {200}


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_lesson_goes_on_during_a_backup(services, play_a_lesson, gate, monkeypatch):
    monkeypatch.setattr(backup, "add_rotating_backup", gate.wait)
    with gate.holding(lambda: housekeeping.tidy_up(services)):
        play_a_lesson()


def test_requests_give_up_on_a_lock_that_is_never_released(
    client, code, database, play_a_lesson, monkeypatch
):
    def join(_number):
        return client.post(f"/api/v1/rooms/{code}/players", json={"name": "Bia"})

    with database.transaction(lock=f"room {code}"), monkeypatch.context() as patch:
        patch.setattr(store, "TIMEOUT_SECONDS", 0.1)
        with ThreadPoolExecutor(2 * THREADS) as pool:
            for refused in pool.map(join, range(2 * THREADS)):
                assert (refused.status_code, "is busy" in refused.text) == (503, True)
        assert client.get(f"/sala/{code}").status_code == 200
    play_a_lesson()

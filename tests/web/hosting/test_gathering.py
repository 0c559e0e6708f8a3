import json
import time
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from palpite.web.hosting import connections, gathering, server
from palpite.web.hosting.background import BackgroundServer
from tests import patient

PATIENCE = 2


class Loop:
    """Its clock and its timers move only when a test says."""

    def __init__(self):
        self.now, self.timers = 100.0, []

    def time(self):
        return self.now

    def call_later(self, seconds, callback, *arguments):
        self.timers.append((seconds, partial(callback, *arguments)))

    def call_soon(self, callback):
        callback()


@pytest.fixture
def school():
    loop, door, let_in = Loop(), gathering.Door(), []
    phones = [SimpleNamespace(loop=loop, let_in=lambda n=n: let_in.append(n)) for n in range(40)]

    def arrive(numbers, after=0.0, beat=gathering.QUICK):
        """Those that were held."""
        loop.now += after
        return [number for number in numbers if door.holds(phones[number], beat)]

    return SimpleNamespace(arrive=arrive, timers=loop.timers, let_in=let_in)


@pytest.mark.parametrize("phones", [[0] * 100, range(13)], ids=["one program", "one class"])
def test_a_few_never_wait(school, phones):
    assert [school.arrive(phones, after=0.6) for _ in range(3)] == [[], [], []]


def test_a_crowd_waits_for_one_beat_and_goes_in_together_in_order(school):
    assert school.arrive(range(14)) == []
    assert school.arrive([7, 3], after=0.6) + school.arrive([5], after=0.001) == [7, 3, 5]
    ((seconds, open_the_door),) = school.timers
    assert 0 < seconds <= gathering.QUICK.every
    open_the_door()
    assert school.let_in == [7, 3, 5]


def test_the_slow_beat_has_a_group_of_its_own_between_two_groups_of_moves(school):
    school.arrive(range(14))
    school.arrive([1], after=0.6)
    school.arrive([2, 3], beat=gathering.SLOW)
    (quick, _open_the_quick), (slow, open_the_slow) = school.timers
    assert (slow - quick) % gathering.QUICK.every == pytest.approx(gathering.SLOW.offset)
    open_the_slow()
    assert school.let_in == [2, 3]


def test_a_group_that_is_full_holds_nobody_else(school):
    school.arrive(range(14))
    assert school.arrive(range(40), after=0.6) == list(range(16))


def test_nobody_waits_once_the_crowd_has_gone(school):
    school.arrive(range(14))
    assert school.arrive([0], after=1.1) == []


@pytest.mark.slow
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_only_a_students_request_is_held_whole_and_it_does_not_count_as_idle(app, monkeypatch):
    held = []
    monkeypatch.setattr(connections, "PATIENCE_SECONDS", PATIENCE)
    monkeypatch.setattr(gathering.Door, "holds", lambda _door, phone, _beat: not held.append(phone))
    running = BackgroundServer(app, server.listen(server.LOOPBACK, 0))
    try:
        with patient.Client(base_url=f"http://localhost:{running.port}") as client:
            game = client.post("/api/v1/games", json={"kind": "forca"}).json()["id"]
            cookie = f"palpite_player={client.cookies['palpite_player']}"
        headers = {"cookie": cookie, "content-type": "application/json"}
        with closing(HTTPConnection(server.LOOPBACK, running.port, timeout=30)) as phone:
            phone.request("GET", "/manifest.webmanifest")
            assert phone.getresponse().read()
            body = json.dumps({"turn": 0, "letter": "a"})
            phone.request("POST", f"/api/v1/games/{game}/moves", body, headers)  # In two pieces.
            time.sleep(2.2 * PATIENCE)
            (connection,) = held
            connection.loop.call_soon_threadsafe(connection.let_in)
            assert json.load(phone.getresponse())["turn"] == 1
    finally:
        running.stop()

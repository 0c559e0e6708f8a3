import asyncio

import pytest

from palpite.web.middleware import gathering


@pytest.fixture
def waits_of(monkeypatch):
    """Send groups of requests that overlap, one group after another, and say which ones waited."""
    real_sleep, waited = asyncio.sleep, set()

    async def note_wait(_seconds):
        waited.add(asyncio.current_task())

    async def app(scope, receive, send):
        await real_sleep(0)
        if scope["path"].startswith("/broken"):
            raise ValueError

    async def send_all(groups):
        middleware, requests = gathering.Gathering(app, ("/moves",)), []
        for paths in groups:
            scopes = [{"type": "http", "path": path} for path in paths]
            requests += [asyncio.create_task(middleware(scope, None, None)) for scope in scopes]
            await asyncio.gather(*requests, return_exceptions=True)
        return [request in waited for request in requests]

    monkeypatch.setattr(asyncio, "sleep", note_wait)
    monkeypatch.setattr(gathering, "_CROWDED_FOR_SECONDS", 1000)
    return lambda *groups: asyncio.run(send_all(groups))


def test_a_lone_player_never_waits_even_after_a_request_failed(waits_of):
    assert waits_of(["/moves"], ["/broken/moves"], ["/moves"]) == [False] * 3


def test_once_requests_overlap_the_later_ones_wait_for_the_beat(waits_of):
    assert waits_of(["/moves"] * 2, ["/moves"]) == [False, True, True]


def test_nobody_waits_once_the_crowd_has_gone(waits_of, monkeypatch):
    monkeypatch.setattr(gathering, "_CROWDED_FOR_SECONDS", 0)
    assert waits_of(["/moves"] * 2, ["/moves"])[-1] is False


def test_other_addresses_neither_wait_nor_make_a_crowd(waits_of):
    assert waits_of(["/health", "/moves", "/health"]) == [False] * 3


def test_a_group_that_is_full_holds_nobody_else(waits_of):
    assert waits_of(["/moves"] * 20)[-5:] == [True] + [False] * 4

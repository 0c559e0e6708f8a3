import re
from datetime import timedelta

import pytest

from palpite.web import quota
from palpite.web.guards import Guards
from tests.support import new_list, run_async

NEW_GAME = {"kind": "forca"}


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((host, 200) for host in ["localhost:8000", "127.0.0.1", "[::1]:80", "Escola.example"]),
        *((host, 403) for host in ["other.example", "localhost.other.example", "[", ""]),
    ],
)
def test_only_addresses_and_configured_names_are_answered(client, host, status):
    assert client.get("/health", headers={"host": host}).status_code == status


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://localhost", 200),
        ("http://localhost:81", 403),
        ("http://a.example", 403),
        ("null", 403),
    ],
)
def test_other_sites_cannot_post(client, origin, status):
    response = client.post("/api/v1/games", json=NEW_GAME, headers={"origin": origin})
    assert response.status_code == status


@pytest.mark.parametrize("content", [b" " * 64_001, [b" " * 40_000] * 2], ids=["sized", "chunked"])
def test_a_body_past_the_limit_is_refused_by_name(client, content):
    response = client.post("/api/v1/games", content=content)
    assert response.status_code == 413
    assert "64 kB" in response.json()["error"]["message"]


def test_a_request_whose_sender_hangs_up_halfway_reaches_no_route():
    half = {"type": "http.request", "body": b"{", "more_body": True}
    messages, reached = [half, {"type": "http.disconnect"}], []

    async def receive():
        return messages.pop(0)

    async def note(*arguments):
        reached.append(arguments)

    headers = [(b"host", b"localhost")]
    scope = {"type": "http", "method": "POST", "path": "/", "headers": headers, "state": {}}
    run_async(Guards(note, [], {})(scope, receive, note))
    assert (messages, reached) == ([], [])


@pytest.mark.parametrize("path", ["/", "/forca", "/nowhere", "/api/v1/games/none"])
def test_every_response_has_a_strict_policy(client, path):
    policy = client.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_every_described_route_is_behind_the_guards(client):
    routes = [
        (method.upper(), re.sub("{.*?}", "x", path))
        for path, methods in client.get("/openapi.json").json()["paths"].items()
        for method in methods
    ]
    assert len(routes) > 25
    for method, path in routes:
        assert client.request(method, path, headers={"host": "a.example"}).status_code == 403
        if method != "GET":
            foreign = client.request(method, path, headers={"origin": "http://a.example"})
            huge = client.request(method, path, headers={"content-length": "200000000"})
            assert (foreign.json()["error"]["code"], huge.status_code) == ("foreign_origin", 413)


def test_what_a_stranger_may_store_in_a_day_is_limited(client, new_client, clock, monkeypatch):
    def start(who):
        return who.post("/api/v1/games", json=NEW_GAME).status_code

    monkeypatch.setattr(quota, "DAILY_KB_PER_PLAYER", 2)
    monkeypatch.setattr(quota, "DAILY_KB_PER_ADDRESS", 3)
    assert [start(client) for _ in range(3)] == [200, 200, 429]
    assert [start(new_client()) for _ in range(2)] == [200, 429]
    clock.now += timedelta(days=1)
    assert client.post("/api/v1/lists", json=new_list("casa;lar\n" * 300)).status_code == 429
    assert start(client) == 200

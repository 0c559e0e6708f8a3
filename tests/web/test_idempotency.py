from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from threading import Barrier

import pytest
from fastapi.testclient import TestClient

from palpite.db import tables
from palpite.db.database import Database
from palpite.errors import BadInput
from palpite.features.account.queries import expiry
from palpite.features.classrooms import teacher
from palpite.i18n import _
from palpite.server.app import create_app
from palpite.settings import Settings
from palpite.web import idempotency, quota

KEY = {"idempotency-key": "first"}
ROOM = {"kind": "forca", "words": "gato;mia"}
MAKERS = [
    ("/games", {"kind": "forca"}, tables.games),
    ("/challenges", {"kind": "forca", "secret": "gato"}, tables.challenges),
    ("/rooms", ROOM, tables.rooms),
    ("/me/link-code", None, tables.link_codes),
]


@pytest.fixture(autouse=True)
def _has_a_cookie(client):
    client.get("/health")


@pytest.fixture
def rows(database):
    def rows(table):
        with database.reading() as connection:
            return connection.execute(table.select()).all()

    return rows


@pytest.fixture
def on_another_process(client, services, database_url):
    """The same device, reaching a second server on the same database."""
    with closing(replace(services, database=Database(database_url))) as other:
        app = create_app(Settings(), other)
        yield TestClient(app, "http://localhost", headers=client.headers, cookies=client.cookies)


def post(client, path, body=None, headers=KEY):
    return client.post(f"/api/v1{path}", json=body, headers=headers)


def at_once(*calls):
    together = Barrier(len(calls), timeout=60)

    def send(call):
        together.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(send, calls))


@pytest.mark.parametrize(("path", "body", "table"), MAKERS)
def test_a_retry_gets_the_first_reply(client, on_another_process, rows, path, body, table):
    first = post(client, path, body).raise_for_status()
    again = post(on_another_process, path, body)
    assert (again.status_code, again.json()) == (200, first.json())
    assert again.headers.get_list("set-cookie") == first.headers.get_list("set-cookie")
    assert len(rows(table)) == 1


def test_a_retry_waits_for_a_first_request_that_is_still_running(client, on_another_process, rows):
    replies = at_once(
        lambda: post(client, "/rooms", ROOM), lambda: post(on_another_process, "/rooms", ROOM)
    )
    assert {reply.json()["code"] for reply in replies} == {room.code for room in rows(tables.rooms)}
    assert len(rows(tables.rooms)) == 1


def test_another_key_another_device_or_no_key_makes_another(client, new_client):
    senders = [(client, KEY), (client, {"idempotency-key": "2"}), (new_client(), KEY)]
    senders += [(client, {}), (client, {})]
    rooms = [post(who, "/rooms", ROOM, headers).json() for who, headers in senders]
    assert len({room["code"] for room in rooms}) == 5
    assert len({room["teacher_token"] for room in rooms}) == 5


def test_a_key_cannot_be_used_for_another_request(client):
    post(client, "/games", {"kind": "forca"})
    refusal = post(client, "/games", {"kind": "hardword"})
    assert (refusal.status_code, refusal.json()["error"]["code"]) == (422, "key_reused")


def test_a_refusal_is_not_kept(client, clock, start, move):
    missed = {"kind": "forca", "missed": True}
    assert post(client, "/games", missed).status_code == 422
    move(start(), word="no such word")
    clock.now += timedelta(hours=13)  # The word is due, and the key has not expired.
    assert post(client, "/games", missed).status_code == 200


def test_neither_the_teachers_token_nor_the_cookie_is_stored(client, new_client, rows):
    room = post(client, "/rooms", ROOM).json()
    everything = repr([rows(table) for table in tables.metadata.sorted_tables])
    assert room["code"] in repr(rows(tables.replies))
    assert room["teacher_token"] not in everything
    assert client.cookies["palpite_player"] not in everything
    bearer = {"authorization": f"Bearer {post(client, '/rooms', ROOM).json()['teacher_token']}"}
    assert post(new_client(), f"/rooms/{room['code']}/teacher", None, bearer).status_code == 204


def test_a_request_whose_process_died_is_taken_over(client, clock, rows, monkeypatch):
    with monkeypatch.context() as dying:
        dying.setattr(teacher, "make_room", lambda *_: 1 / 0)
        dying.setattr(
            idempotency.queries, "delete_reply", lambda *_: None
        )  # It has no time to tidy up.
        with pytest.raises(ZeroDivisionError):
            post(client, "/rooms", ROOM)
    assert [reply.content for reply in rows(tables.replies)] == [None]
    clock.now += idempotency.GIVEN_UP_AFTER
    assert post(client, "/rooms", ROOM).status_code == 200


def test_a_retry_does_not_count_against_the_storage_limit(client, monkeypatch):
    monkeypatch.setattr(quota, "DAILY_KB_PER_PLAYER", 1)
    codes = [post(client, "/games", {"kind": "forca"}, key).status_code for key in (KEY, KEY, {})]
    assert codes == [200, 200, 429]


def test_replies_go_after_a_day_or_with_their_player(client, new_client, database, clock, rows):
    post(new_client(), "/games", {"kind": "forca"})
    post(client, "/games", {"kind": "forca"})
    client.delete("/api/v1/me")
    assert len(rows(tables.replies)) == 1
    expiry.sweep(database, clock.now + timedelta(hours=25))
    assert rows(tables.replies) == []


def test_linking_again_after_a_lost_reply_is_a_success(client, new_client):
    code = post(new_client(), "/me/link-code").json()["code"]
    assert [post(client, "/me/link", {"code": code}).status_code for _ in range(2)] == [204, 204]


def test_two_link_codes_at_once_join_all_three_devices(client, on_another_process, new_client):
    others = [new_client(), new_client()]
    first, second = (post(other, "/me/link-code").json()["code"] for other in others)
    game = post(client, "/games", {"kind": "forca"}).json()
    replies = at_once(
        lambda: post(client, "/me/link", {"code": first}, {}),
        lambda: post(on_another_process, "/me/link", {"code": second}, {}),
    )
    assert [reply.status_code for reply in replies] == [204, 204]
    assert [other.get(f"/api/v1/games/{game['id']}").status_code for other in others] == [200, 200]


def test_every_route_that_documents_the_header_acts_on_it(client, monkeypatch):
    async def refuse(*_arguments):
        raise BadInput("reached", _("Type a name."))

    monkeypatch.setattr(idempotency, "_handle_once", refuse)
    documented = [
        (method, path)
        for path, methods in client.get("/openapi.json").json()["paths"].items()
        for method, operation in methods.items()
        if "Idempotency-Key" in repr(operation.get("parameters"))
    ]
    assert len(documented) >= 9
    for method, path in documented:
        assert client.request(method, path, headers=KEY).json()["error"]["code"] == "reached", path


def test_deleting_a_room_leaves_no_name_in_a_kept_reply(client, new_client, rows):
    code = post(client, "/rooms", ROOM).json()["code"]
    post(new_client(), f"/rooms/{code}/players", {"name": "Ana Lima"}).raise_for_status()
    client.delete(f"/api/v1/rooms/{code}").raise_for_status()
    assert "Ana Lima" not in repr(rows(tables.replies))

"""Whose a seat is, when devices change hands or addresses."""

from datetime import timedelta

import pytest

from palpite.web import quota
from tests.features.classrooms.routes.classroom import WORDS, code_of


def test_a_seat_in_use_moves_only_when_the_teacher_approves(room):
    ana = room.join("Ana")
    hers = ana.post("next").json()
    elsewhere = room.join("ana", namesake="ask")
    assert code_of(elsewhere.seat) == "seat_in_use"
    elsewhere.post("claim", seat=ana.seat.json()["id"])
    claims = room.claims()
    elsewhere.post("claim", seat=ana.seat.json()["id"])  # As after a lost reply.
    assert room.claims() == claims
    assert code_of(elsewhere.post("next")) == "not_in_the_room"
    assert [claim["name"] for claim in claims] == ["Ana"]
    for _twice in range(2):
        room.settle("approve", claims)
    assert elsewhere.post("next").json() == hers
    assert hers["room"]["name"] == "Ana"
    assert code_of(ana.move(hers, "byte")) == "no_such_game"


def test_approving_one_claim_declines_its_rivals(room):
    seat = room.join("Ana").seat.json()["id"]
    first, second = (room.join("Ana", namesake="ask") for _ in range(2))
    for device in (first, second):
        device.post("claim", seat=seat)
    assert "Approve all" not in room.page("professor")
    room.settle("approve")
    assert first.post("next").status_code == 200
    assert "did not confirm that you are Ana" in second.page()


def test_a_namesake_does_not_inherit_a_detached_seat(room):
    room.change(room.join("Ana"), detach=True)
    assert code_of(room.join("Ana", namesake="ask").seat) == "seat_in_use"
    assert room.join("Ana", namesake="new").seat.json()["name"] == "Ana (2)"
    assert room.join("Ana").seat.json()["name"] == "Ana (3)"


@pytest.mark.parametrize("closed", [False, True])
def test_a_played_seat_that_was_passed_on_shows_nothing_until_the_teacher_agrees(room, closed):
    ana = room.join("Ana")
    first = ana.post("next").json()
    ana.play()
    ana.post("leave")
    room.change(closed=closed)
    assert code_of(ana.post("players", name="Ana", returning=True)) == "seat_in_use"
    ana.post("claim", name="Ana")
    seen = ana.page() + ana.client.get("/api/v1/me/export").text + ana.client.get("/stats").text
    assert not any(word in seen for word in [*WORDS.values(), "Your grade"])
    assert ana.client.get(f"/api/v1/games/{first['id']}").status_code == 404
    assert "passed on says that it is Ana again" in room.page("professor")
    room.settle("approve")
    assert all(word in ana.page() for word in [*WORDS.values(), "10.0"])


@pytest.mark.parametrize(
    ("is_passed_on", "name", "has_finished", "keeps_it"),
    [
        (True, "Ana", False, False),
        (False, "Bia", True, False),
        (False, "Ana Lima", True, True),
        (False, "Aninha", False, True),
    ],
)
def test_a_device_that_changes_hands_leaves_its_seat_in_an_earlier_room(
    new_room, is_passed_on, name, has_finished, keeps_it
):
    ana = new_room().join("Ana")
    if has_finished:
        ana.play()
    later = new_room().join(name, ana.client)
    if is_passed_on:
        later.post("leave")
    assert ana.post("next").is_success == keeps_it


def test_seats_that_shared_a_device_are_marked(room):
    cheat = room.join("Bia")
    room.join("Caio")
    cheat.post("leave")
    room.join("Ana", cheat.client)
    assert room.page("professor").count('aria-label="shared a device"') == 2


def test_where_sharing_is_forbidden_the_next_student_must_ask(new_room):
    room = new_room(sharing=False)
    ana = room.join("Ana")
    ana.post("leave")
    assert code_of(room.join("Bia", ana.client).seat) == "device_in_use"
    ana.post("claim", name="Bia")
    room.settle("approve")
    assert ana.post("next").json()["room"]["name"] == "Bia"
    room.change(sharing=True)
    ana.post("leave")
    assert room.join("Caio", ana.client).seat.status_code == 200


def test_another_student_may_ask_for_a_removed_seats_device_and_name(room):
    prankster, ana = room.join("Ana"), room.join("Ana")
    room.change(prankster, removed=True)
    room.change(ana, name="Ana")
    prankster.post("claim", name="Bia")
    assert code_of(prankster.post("next")) == "removed_from_room"
    room.settle("approve")
    assert prankster.post("next").json()["room"]["name"] == "Bia"
    room.change(prankster, removed=False)
    assert [row[0] for row in room.rows()[1:]] == ["Ana", "Ana (2)", "Bia"]


def test_linking_devices_neither_moves_nor_shares_a_seat(room):
    ana, bia, third = room.join("Ana"), room.join("Bia"), room.new_client()
    hers, dealt = ana.post("next").json(), bia.post("next").json()
    for device in (bia.client, third):
        code = ana.client.post("/api/v1/me/link-code").json()["code"]
        device.post("/api/v1/me/link", json={"code": code}).raise_for_status()
    assert (ana.post("next").json(), bia.post("next").json()) == (hers, dealt)
    assert code_of(third.post(f"{room.api}/next")) == "not_in_the_room"
    assert code_of(bia.move(hers, "byte")) == "no_such_game"
    assert third.get(f"/api/v1/games/{hers['id']}").status_code == 404
    assert third.get("/api/v1/me/export").json()["games"] == []


def test_a_seat_left_on_a_removed_students_device_is_asked_back_by_its_name(room):
    ana = room.join("Ana")
    hers = ana.post("next").json()
    ana.post("leave")
    room.change(room.join("Bia", ana.client), removed=True)
    ana.post("claim", name="ana")
    room.settle("approve")
    assert ana.post("next").json() == hers


def test_seats_and_their_games_count_towards_what_an_address_may_store(room, clock, monkeypatch):
    # A room, two seats with their first games, and one more game.
    monkeypatch.setattr(quota, "DAILY_KB_PER_ADDRESS", 6)
    ana, bia = room.join("Ana"), room.join("Bia")
    for student in (ana, bia):
        game = student.post("next").json()["id"]
        student.client.post(f"/api/v1/games/{game}/moves", json={"turn": 0, "word": "wrong"})
    dealt = ana.post("next").json()
    assert (room.join("Caio").seat.status_code, bia.post("next").status_code) == (429, 429)
    assert ana.post("players", name="Ana").json() == ana.seat.json()  # These store nothing new.
    assert ana.post("next").json() == dealt
    clock.now += timedelta(days=1)
    assert bia.post("next").status_code == 200


def test_a_request_ends_when_its_device_takes_a_seat(room):
    seat = room.join("Ana").seat.json()["id"]
    other = room.join("Ana", namesake="ask")
    other.post("claim", seat=seat)
    other.post("players", name="Bia")
    assert room.claims() == []


def test_whoever_asked_for_a_seat_that_is_then_renamed_gets_a_new_one(room):
    mistaken = room.join("Bia")
    mistaken.play()
    mistaken.post("claim", name="Ana", rename=True)
    room.join("Bia", namesake="ask").post("claim", seat=mistaken.seat.json()["id"])
    for _request in range(2):
        room.settle("approve")
    assert room.grades() == {"Ana": "10,0", "Bia": "0,0"}

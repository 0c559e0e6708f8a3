"""Seats and grades in a room that has a class."""

import pytest

from tests.features.classrooms.routes.classroom import code_of


@pytest.fixture
def school_class(client):
    roll = "Ana Lima;ana@example.org\nBia Reis;bia@example.org"
    return client.post("/api/v1/classes", json={"name": "8º A", "roll": roll}).json()


@pytest.fixture
def pupils(school_class):
    return {pupil["name"].split()[0]: pupil["id"] for pupil in school_class["roll"]}


@pytest.fixture
def room(new_room, school_class):
    return new_room(class_id=school_class["id"])


@pytest.mark.parametrize("is_readmitted_meanwhile", [False, True])
@pytest.mark.parametrize("is_on_another_device", [False, True])
def test_a_removed_student_who_is_let_back_in_has_their_grade(
    room, pupils, is_on_another_device, is_readmitted_meanwhile
):
    first = back = room.join("", pupil=pupils["Ana"])
    first.play(missing=["REDE"])
    room.change(first, removed=True)
    if is_on_another_device:
        back = room.join("", pupil=pupils["Ana"])
        assert code_of(back.seat) == "seat_in_use"
    back.post("claim", pupil=pupils["Ana"])
    claims = room.claims()
    assert "Ana Lima, whom you removed, asks to come back" in room.page("professor")
    if is_readmitted_meanwhile:
        room.change(first, removed=False)
    room.settle("approve", claims)
    assert room.grades() == {"Ana Lima": "6,7"}
    assert "6.7" in back.page()


def test_a_name_that_is_off_the_roll_asks_the_teacher(room):
    guest = room.join("zz")
    assert code_of(guest.seat) == "not_on_the_roll"
    guest.post("claim", name="zz")
    assert code_of(guest.post("next")) == "not_in_the_room"
    room.join("yy").post("claim", name="yy")
    assert "zz, who is not on the roll, asks to join" in room.page("professor")
    assert "Approve all" not in room.page("professor")
    room.settle("approve")
    assert guest.post("next").json()["room"]["name"] == "zz"
    assert room.join("bia reis").seat.json()["name"] == "Bia"


def test_two_requests_for_one_pupil_are_rivals_before_there_is_a_seat(room, pupils):
    devices = [room.join("zz"), room.join("zz")]
    for device in devices:
        device.post("claim", pupil=pupils["Ana"])
    assert "Approve all" not in room.page("professor")
    room.settle("approve")
    assert [device.post("next").status_code for device in devices] == [200, 403]


def test_a_wrong_tap_is_taken_back_and_leaves_no_grade(room, pupils):
    phone = room.join("", pupil=pupils["Bia"])
    phone.post("next")
    for _twice in range(2):
        phone.post("not-me").raise_for_status()
    assert room.grades() == {}
    phone.post("players", pupil=pupils["Ana"])
    assert room.grades() == {"Ana Lima": "0,0"}
    assert "shared a device" not in room.page("relatorio")


def test_what_was_played_under_a_wrong_name_goes_with_its_player(room, pupils):
    phone = room.join("", pupil=pupils["Bia"])
    phone.play(missing=["REDE"])
    assert code_of(phone.post("not-me")) == "seat_was_played"
    real_bia = room.join("", pupil=pupils["Bia"])
    real_bia.post("claim", pupil=pupils["Bia"])
    on_an_old_screen = room.claims()
    phone.post("claim", pupil=pupils["Ana"], rename=True)
    room.settle("approve", on_an_old_screen)
    assert code_of(real_bia.post("next")) == "not_in_the_room"
    for name in ("Ana", "Bia"):
        assert [claim["name"] for claim in room.claims()] == [name]
        room.settle("approve")
    assert room.grades() == {"Ana Lima": "6,7", "Bia Reis": "0,0"}
    assert code_of(phone.post("claim", pupil=pupils["Bia"], rename=True)) == "seat_in_use"


def test_back_on_a_classmates_phone_shows_no_earlier_grade(new_room, client):
    made = client.post("/api/v1/classes", json={"name": "A", "roll": "Ana Lima\nAna Reis"}).json()
    earlier, later = (new_room(class_id=made["id"]) for _ in range(2))
    phone = earlier.join("Ana Lima")
    phone.post("next")
    later.join("Ana Reis", phone.client)
    earlier.change(closed=True)
    assert "Your grade" not in phone.page()


@pytest.mark.parametrize("is_ticked_first", [False, True])
def test_a_students_near_misses_count_whenever_they_are_ticked(
    new_room, client, school_class, is_ticked_first
):
    address = f"/api/v1/classes/{school_class['id']}"
    room = new_room(class_id=school_class["id"], words="teclado;digita", recall=True)

    def tick_ana(tick):
        ana, bia = ({"id": each["id"], "name": each["name"]} for each in school_class["roll"])
        sent = {"name": "8º A", "pupils": [ana | {"near_misses_count": tick}, bia]}
        client.put(address, json=sent).raise_for_status()

    tick_ana(is_ticked_first)
    for name in ("Ana Lima", "Bia Reis"):
        student = room.join(name)
        view = student.post("next").json()
        reply = student.move(view, "teclaod")
        if is_ticked_first and name == "Ana Lima":
            assert code_of(reply) == code_of(student.move(view, "teclaod")) == "near_miss"
            assert student.post("next").json() == view
            reply = student.move(view, "mouse")
        assert reply.json()["status"] == "lost"
        student.post("recall", round=1, number=1, word="tecado")
    tick_ana(False)
    assert room.grades() == {"Ana Lima": "0,0", "Bia Reis": "0,0"}
    tick_ana(True)
    assert room.grades() == {"Ana Lima": "10,0", "Bia Reis": "0,0"}
    client.delete(address).raise_for_status()
    assert room.grades() == {"Ana": "10,0", "Bia": "0,0"}


def test_another_word_of_the_room_is_no_near_miss(new_room, client):
    ana = {"name": "Ana", "near_misses_count": True}
    made = client.post("/api/v1/classes", json={"name": "A", "pupils": [ana]}).json()
    room = new_room(class_id=made["id"], words="palavra;dica\nmitose;meiose\nmeiose;mitose")
    student = room.join("Ana")
    for _word in range(2):
        view = student.post("next").json()
        assert student.move(view, view["hint"]).json()["status"] == "lost"
    assert room.grades() == {"Ana": "0,0"}


def test_a_final_zero_cannot_be_given_up(room):
    ana = room.join("Ana Lima")
    room.change(closed=True)
    assert code_of(ana.post("not-me")) == "seat_was_played"


def test_a_guest_who_is_added_to_the_roll_has_their_seat(room, client, school_class):
    guest = room.join("Davi")
    guest.post("claim", name="Davi")
    room.settle("approve")
    guest.play()
    pupils = [*school_class["roll"], {"name": "Davi Melo"}]
    client.put(f"/api/v1/classes/{school_class['id']}", json={"name": "A", "pupils": pupils})
    assert room.grades() == {"Davi Melo": "10,0"}
    assert code_of(room.join("Davi Melo").seat) == "seat_in_use"


def test_choosing_the_wrong_class_moves_no_grade(room, client, school_class):
    for name in ("Ana Lima", "Bia Reis"):
        room.join(name).play()
    other = client.post("/api/v1/classes", json={"name": "B", "roll": "Ana Paula Lima\nBia Reis"})
    room.change(class_id=other.json()["id"])
    assert list(room.grades()) == ["Ana", "Bia Reis"]
    room.change(class_id=school_class["id"])
    assert list(room.grades()) == ["Ana Lima", "Bia Reis"]


def test_a_request_is_for_the_seat_that_its_pupil_has_when_it_is_approved(room, pupils):
    impostor, ana = room.join("Ana Lima"), room.join("Bia Reis")
    ana.play()
    elsewhere = room.join("Ana Lima")
    elsewhere.post("claim", pupil=pupils["Ana"])
    room.change(impostor, removed=True)
    room.change(ana, pupil=pupils["Ana"])
    room.settle("approve")
    assert room.grades() == {"Ana Lima": "10,0"}
    assert "10.0" in elsewhere.page()

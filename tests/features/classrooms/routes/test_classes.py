import re
from datetime import timedelta

import pytest

from palpite.wordlists.reading import table_in
from tests.features.classrooms.routes.classroom import code_of
from tests.support import sweep_believing

ROLL = "Ana Lima;ana@example.org;001\nAna Souza;;002\n=Bia Rocha;bia@example.org\nCaio Reis"


@pytest.fixture
def school_class(client):
    return client.post("/api/v1/classes", json={"name": "8º A", "roll": ROLL}).json()


def pupil(school_class, name):
    return next(each["id"] for each in school_class["roll"] if name in each["name"])


def test_students_see_only_short_names_and_the_board_shows_who_is_missing(new_room, school_class):
    room = new_room(class_id=school_class["id"])
    door = room.new_client().get(f"/sala/{room.code}").text
    assert re.findall(r'data-pupil=".*?">(.*?)<', door) == ["=Bia", "Ana L.", "Ana S.", "Caio"]
    ana = room.join("", pupil=pupil(school_class, "Lima"))
    assert ana.seat.json()["name"] == "Ana L."
    assert not re.search("Lima|example", door + ana.page() + room.page("projetor"))
    assert "1 student · 3 missing" in room.page("professor")
    assert room.rows()[1][0] == "Ana Lima"
    assert code_of(room.join("ana lima").seat) == "seat_in_use"
    assert code_of(room.join("", pupil="nobody").seat) == "no_such_student"


def test_a_class_has_each_rooms_grades_and_the_words_missed_twice(new_room, school_class, client):
    for title, missing in (("Redes", ["REDE"]), ("=2", ["REDE", "BYTE"])):
        room = new_room(class_id=school_class["id"], title=title)
        room.join("Ana Lima").play(missing)
    room.join("Caio Reis").play()
    page = " ".join(re.sub("<.*?>", " ", client.get(f"/turma/{school_class['id']}").text).split())
    assert "ana@example.org · 001 5.0 REDE 6.7 3.3 Ana Souza" in page
    assert "Left out for lack of an e-mail: Ana Souza, Caio Reis" in page
    path = f"/api/v1/classes/{school_class['id']}/gradebook.csv"
    assert client.get(path).content.decode("utf-8-sig").splitlines() == [
        'E-mail,Name,"8º A: average, out of 100"',
        "ana@example.org,Ana Lima,50.0",
    ]
    for address in (f"{room.api}/gradebook.csv?", f"{path}?room={room.code}&"):
        header, *rows = client.get(f"{address}by=number&max_grade=2.5").text.splitlines()
        assert header.endswith(f"""ID number,Name,"'=2 ({room.code}), out of 2.5\"""")
        assert rows == ["001,Ana Lima,0.825"]
    assert code_of(client.get(f"{path}?room={new_room().code}")) == "no_such_room"


def test_a_class_is_taken_off_a_room_and_its_students_stay(room, school_class):
    room.join("caio")
    room.change(class_id=school_class["id"])
    room.change(locked=True)
    assert room.rows()[1][0] == "Caio Reis"
    room.change(class_id=None)
    assert [row[0] for row in room.rows()[1:]] == ["Caio"]
    assert "Ana" not in room.page("professor")


def test_a_class_given_to_a_room_later_takes_the_seats_that_it_can_tell(room, school_class):
    _caio, ana = room.join("caio"), room.join("Ana")
    room.change(class_id=school_class["id"])
    assert [row[0] for row in room.rows()[1:]] == ["Ana", "Caio Reis"]
    room.change(ana, pupil=pupil(school_class, "Souza"))
    assert room.rows()[1][0] == "Ana Souza"
    assert ana.post("next").json()["room"]["name"] == "Ana S."
    taken = room.teacher.patch(
        f"{room.api}/players/{ana.seat.json()['id']}", json={"pupil": pupil(school_class, "Caio")}
    )
    assert code_of(taken) == "seat_in_use"


def test_a_student_taken_off_the_roll_is_named_as_left_out(new_room, school_class, client):
    room = new_room(class_id=school_class["id"])
    room.join("Caio Reis")
    client.put(f"/api/v1/classes/{school_class['id']}", json={"name": "8º A", "roll": "Ana Lima"})
    assert "not on the roll" in room.page("professor")
    assert "Left out for not being on the roll:" in room.page("relatorio")


def test_a_class_is_its_teachers_alone(school_class, new_client):
    other, path = new_client(), f"/api/v1/classes/{school_class['id']}"
    refused = [
        other.get(f"/turma/{school_class['id']}"),
        other.get(f"{path}/gradebook.csv"),
        other.get(f"{path}/results.xlsx"),
        other.get(path),
        other.put(path, json={"name": "x", "roll": "y"}),
        other.post(
            "/api/v1/rooms", json={"kind": "forca", "words": "gato", "class_id": path[-16:]}
        ),
    ]
    assert {code_of(response) for response in refused} == {"no_such_class"}


def test_deleting_a_class_leaves_only_short_names(new_room, school_class, client):
    room = new_room(class_id=school_class["id"])
    room.join("Ana Lima")
    assert client.get("/api/v1/me/export").json()["classes"] == [school_class]
    client.delete(f"/api/v1/classes/{school_class['id']}")
    assert (room.rows()[1][0], client.get("/api/v1/classes").json()) == ("Ana L.", [])


def test_a_roll_is_kept_for_a_year_or_as_long_as_a_room(
    new_room, school_class, client, database, clock
):
    clock.now += timedelta(days=300)
    new_room(class_id=school_class["id"])
    kept = []
    for _ in range(3):
        clock.now += timedelta(days=190)
        client.get("/")
        sweep_believing(database, clock.now)
        kept.append(len(client.get("/api/v1/classes").json()))
    assert kept == [1, 1, 0]


def put(client, school_class, **sent):
    return client.put(f"/api/v1/classes/{school_class['id']}", json={"name": "8º A", **sent})


def averages(client, school_class):
    table = client.get(f"/api/v1/classes/{school_class['id']}/results.csv").content
    rows = [row.split(";") for row in table.decode("utf-8-sig").splitlines()[1:]]
    return {row[0]: row[3] for row in rows}


def test_grades_stay_with_their_students_through_every_change_of_the_roll(new_room, client):
    sent = {"name": "8º A", "roll": "001 - Bia Rocha\n002 - Caio Reis"}
    made = client.post("/api/v1/classes", json=sent).json()
    room = new_room(class_id=made["id"])
    room.join("Bia Rocha").play()
    room.join("Caio Reis").play(["REDE"])
    for roll, expected in (
        (
            "001 - Ana Lima\n002 - Bia Rocha\n003 - Caio Reis",
            {"Ana Lima": "", "Bia Rocha": "10,0", "Caio Reis": "6,7"},
        ),
        ("Bya Rocha;002\nKaio Reis", {"Bya Rocha": "10,0", "Kaio Reis": "6,7"}),
        ("Bya Rocha", {"Bya Rocha": "10,0"}),
        ("Bya Rocha\nKaio Reis", {"Bya Rocha": "10,0", "Kaio Reis": "6,7"}),
    ):
        put(client, made, roll=roll).raise_for_status()
        assert averages(client, made) == expected


def test_records_rename_hide_and_bring_back(school_class, client):
    bia, ana, *_others = school_class["roll"]
    change = {"id": ana["id"], "name": " Rui  Sá", "number": None, "near_misses_count": True}
    changed = put(client, school_class, pupils=[change, {"name": "Ana Lima"}]).json()
    new, renamed = changed["roll"]
    assert renamed == ana | change | {"name": "Rui Sá"}
    assert new["id"] != ana["id"]
    assert bia | {"removed": True} in changed["removed"]
    assert put(client, school_class, pupils=changed["removed"][:1]).json()["roll"] == [bia]


def test_a_refused_roll_changes_nothing(school_class, client):
    ana = school_class["roll"][1]
    refused = [
        put(client, school_class, roll="Caia Reis"),
        put(client, school_class, pupils=[]),
        put(client, school_class),
        put(client, school_class, roll="Ana", pupils=[ana]),
        put(client, school_class, pupils=[ana, ana]),
        put(client, school_class, pupils=[{"id": "nobody", "name": "Rui"}]),
        put(client, school_class, pupils=[{"name": "Rui", "number": "=1+1"}]),
        put(client, school_class, pupils=[{"name": "Rui", "email": "rui"}]),
    ]
    assert list(map(code_of, refused)) == ["unclear_match", "empty_roll", *["bad_roll"] * 6]
    assert client.get(f"/api/v1/classes/{school_class['id']}").json() == school_class


def test_a_save_may_come_twice_but_not_over_a_newer_one(school_class, client):
    sent = {"pupils": [{"name": "Rui"}], "version": school_class["version"]}
    first = put(client, school_class, **sent).json()
    assert put(client, school_class, **sent).json() == first
    stale = put(client, school_class, roll=ROLL, version=school_class["version"])
    assert code_of(stale) == "class_changed"
    assert client.get("/api/v1/classes").json() == [first]


def test_a_class_with_names_alone_gets_a_workbook_in_which_names_stay_text(new_room, client):
    made = client.post("/api/v1/classes", json={"name": "8º Ã", "roll": "=Bia\nCaio"}).json()
    room = new_room(class_id=made["id"], title="Redes")
    room.join("Caio").play(["REDE"])
    reply = client.get(f"/api/v1/classes/{made['id']}/results.xlsx")
    assert "palpite-8-A.xlsx" in reply.headers["content-disposition"]
    assert [row.filled for row in table_in(reply.content, None).rows] == [
        ["Student", "E-mail", "ID number", "Average", f"Redes ({room.code})"],
        ["=Bia"],
        ["Caio", "6.7", "6.7"],
    ]
    assert averages(client, made) == {"'=Bia": "", "Caio": "6,7"}

from base64 import b64decode
from dataclasses import replace

from tests.features.activities.reading import read_code, read_package

ENTRIES = [{"word": "rede", "hint": "liga tudo"}, {"word": "cor", "also": ["color"]}]


def make(client, form, **fields):
    return client.post(f"/api/v1/activities/{form}", json={"entries": ENTRIES, **fields})


def test_each_form_holds_the_same_activity_and_nothing_is_stored(app, client):
    app.state.settings = replace(app.state.settings, site="https://example.org/p")
    wanted = {"title": "7º B: redes", "kind": "hardword", "recall": True, "max_grade": 5}
    wanted["word_language"] = "es"
    code = make(client, "code", **wanted).json()["code"]
    content = read_code(code)
    assert content[:5] == ("7º B: redes", "es", "hardword", True, 5)
    assert content.words == ["rede", ["cor", "color"]]
    assert make(client, "link", **wanted).json()["url"] == f"https://example.org/p/activity/#{code}"
    page = make(client, "file?format=html", **wanted).json()
    package = make(client, "file?format=zip", **wanted).json()
    assert (page["name"], package["name"]) == ("7º-B-redes.html", "7º-B-redes.zip")
    assert read_code(b64decode(page["base64"]).decode()) == content
    assert read_package(b64decode(package["base64"])) == content
    assert client.get("/api/v1/lists").json() == []


def test_only_a_package_is_out_of_100_by_default(client):
    page = b64decode(make(client, "file?format=html").json()["base64"])
    package = b64decode(make(client, "file?format=zip").json()["base64"])
    assert read_code(make(client, "code").json()["code"]).max_grade == 10
    assert (read_code(page.decode()).max_grade, read_package(package).max_grade) == (10, 100)


def test_a_list_named_after_its_words_does_not_show_them_in_its_title(client):
    for title in ("", "rede, cor", "rede, gone since"):
        assert read_code(make(client, "code", title=title).json()["code"]).title == "Activity"


def test_refusals(client):
    too_many = [{"word": "rede", "hint": "a long hint " * 20}] * 501
    answers = [
        make(client, "link"),
        make(client, "code", entries=too_many),
        make(client, "code", entries=[{"word": "x"}]),
        make(client, "code", entries=[]),
        make(client, "file?format=zip", max_grade=101),
    ]
    assert [(each.status_code, each.json()["error"]["code"]) for each in answers] == [
        (404, "no_site"),
        (413, "too_many_words"),
        (422, "too_few_letters"),
        (422, "invalid_request"),
        (422, "bad_max_grade"),
    ]


def test_only_its_teacher_gets_a_rooms_words_as_an_activity(client, new_client):
    new = {"kind": "hardword", "entries": ENTRIES, "title": "Redes", "show_hints": False}
    room = client.post("/api/v1/rooms", json=new).json()["code"]
    content = read_code(client.get(f"/api/v1/rooms/{room}/activity").json()["code"])
    assert (content.title, content.kind, content.show_hints) == ("Activity", "hardword", False)
    assert content.words == ["rede", ["cor", "color"]]
    assert new_client().get(f"/api/v1/rooms/{room}/activity").status_code == 403
    for place in range(len(ENTRIES)):
        client.patch(f"/api/v1/rooms/{room}/words/{place}", json={"voided": True})
    assert client.get(f"/api/v1/rooms/{room}/activity").json()["error"]["code"] == "no_words"

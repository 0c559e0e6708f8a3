from unittest.mock import Mock

import pytest

from palpite.wordlists import read_bytes
from palpite.words.entry import Entry


def test_a_file_is_read_as_a_table(client):
    data = "Palavra;Dica\r\nAção;é um verbo\r\nWi-Fi;rede\r\n".encode("cp1252")
    table = client.post("/api/v1/lists/table", content=data).json()
    assert table["rows"] == [["Palavra", "Dica"], ["Ação", "é um verbo"], ["Wi-Fi", "rede"]]
    assert (table["roles"], table["has_header"]) == (["word", "hint"], True)

    refused = client.post("/api/v1/lists/table?lang=pt", content=b"")
    assert (refused.status_code, "palavra" in refused.json()["error"]["message"]) == (422, True)


def test_a_list_has_a_limit_of_its_own(client):
    response = client.post("/api/v1/lists/table", content=b"a" * 11_000_000)
    assert (response.status_code, "10 MB" in response.json()["error"]["message"]) == (413, True)


ENTRIES = [
    {"word": "color", "hint": "=cor; ou “tom”", "topic": "Artes", "also": ["colour", "hue"]},
    {"word": "cliente/servidor", "hint": "a tag <b> | 007", "topic": None, "also": []},
    {"word": "unidade central de processamento", "hint": "CPU", "topic": None, "also": []},
]


def add(client, *words, name=""):
    entries = [{"word": word, "hint": f"hint {len(word)}"} for word in words] or ENTRIES
    sent = client.post("/api/v1/lists", json={"name": name, "entries": entries})
    return sent.raise_for_status().json()


def names(client):
    return [summary["name"] for summary in client.get("/api/v1/lists").json()]


def test_lists_are_kept_as_they_were_sent_and_named_by_their_words(client):
    first, _second = add(client, name=" 8º  A "), add(client, "gato", "rato", "pato", "sapo")
    assert names(client) == ["gato, rato, pato", "8º A"]
    assert client.get(f"/api/v1/lists/{first['id']}").json()["entries"] == ENTRIES
    assert client.delete(f"/api/v1/lists/{first['id']}").status_code == 204
    assert names(client) == ["gato, rato, pato"]


def test_one_entry_that_cannot_be_played_is_named_and_nothing_is_kept(client):
    refused = client.post("/api/v1/lists", json={"entries": [{"word": "gato"}, {"word": "x"}]})
    assert refused.json()["error"]["message"].startswith("Entry 2: A word needs")
    assert names(client) == []


def test_a_change_is_saved_once_and_never_over_another(client):
    path = f"/api/v1/lists/{add(client, 'gato')['id']}"
    change = {"name": "Bichos", "entries": [{"word": "rato"}], "version": 1}
    assert [client.put(path, json=change).json()["version"] for _ in range(2)] == [2, 2]
    stale = client.put(path, json={**change, "entries": [{"word": "pato"}]})
    assert (stale.status_code, stale.json()["error"]["code"]) == (409, "list_changed")
    assert client.get(path).json()["entries"][0]["word"] == "rato"


def test_a_colleague_reads_a_list_by_its_link_alone(client, new_client):
    mine, colleague = add(client, name="Artes"), new_client()
    path, key = f"/api/v1/lists/{mine['id']}", mine["share_url"].partition("#from/")[2]
    shared = colleague.get(f"/api/v1/shared-lists/{key}").json()
    assert (shared["name"], shared["entries"], "id" in shared) == ("Artes", ENTRIES, False)
    refused = [
        colleague.get(path),
        colleague.get(f"{path}/file?format=csv"),
        colleague.put(path, json={"entries": ENTRIES[:1], "version": 1}),
        colleague.get(f"/api/v1/shared-lists/{mine['id']}"),
        colleague.post("/api/v1/games", json={"kind": "forca", "list_id": mine["id"]}),
    ]
    assert {response.status_code for response in refused} == {404}
    colleague.delete(path)
    assert names(client) == ["Artes"]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_long_lists_entries_are_not_built_in_the_servers_process(client, monkeypatch):
    entries = [{"word": "gato", "hint": str(n), "topic": None, "also": []} for n in range(5001)]
    built = Mock(wraps=Entry)
    monkeypatch.setattr("palpite.words.packed.Entry", built)
    monkeypatch.setattr("palpite.words.entry.Entry", built)
    saved = client.post("/api/v1/lists", json={"entries": entries}).json()
    key = saved["share_url"].rpartition("/")[2]
    assert client.get(f"/api/v1/lists/{saved['id']}").json() == saved | {"entries": entries}
    assert client.get(f"/api/v1/shared-lists/{key}").json()["entries"] == entries
    exported = client.get("/api/v1/me/export").json()["lists"][0]["entries"]
    assert [entry["hint"] for entry in exported] == [entry["hint"] for entry in entries]
    assert built.call_count == 3  # For its name.


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("{", "“body”: it is not valid JSON"),
        ("[]", "“body”: it must be a JSON object"),
        ('{"entries": [{"word": 5}]}', "“entries.word”: it must be text"),
        ('{"entries": [{"word": 5}]}' + " " * 70_000, "“entries.word”: it must be text"),
    ],
    ids=["not JSON", "no object", "short", "long"],
)
def test_a_malformed_list_is_refused_as_any_request_is(client, body, complaint):
    error = client.post("/api/v1/lists?lang=en", content=body).json()["error"]
    assert (error["code"], complaint in error["message"]) == ("invalid_request", True)


def test_a_lists_body_is_described(client):
    body = client.get("/openapi.json").json()["paths"]["/api/v1/lists"]["post"]["requestBody"]
    entries = body["content"]["application/json"]["schema"]["properties"]["entries"]
    assert list(entries["items"]["properties"]) == ["word", "hint", "topic", "also"]


def test_a_game_stays_with_its_list(client, start):
    older, _latest = add(client, "gato"), add(client, "cachorro")
    game = start(list_id=older["id"])
    assert (game["hint"], start(like=game["id"])["hint"]) == ("hint 4", "hint 4")


def test_linked_devices_keep_both_lists_and_export_them(client, new_client):
    phone = new_client()
    add(client, "gato")
    add(phone, "rato")
    phone.post("/api/v1/me/link", json={"code": client.post("/api/v1/me/link-code").json()["code"]})
    exported = client.get("/api/v1/me/export").json()
    assert [each["entries"][0]["word"] for each in exported["lists"]] == ["rato", "gato"]


@pytest.mark.parametrize("language", ["pt", "en"])
@pytest.mark.parametrize("form", ["xlsx", "csv"])
def test_a_downloaded_list_is_read_back_exactly(client, form, language):
    path = f"/api/v1/lists/{add(client, name='Ação/8º')['id']}/file"
    file = client.get(path, params={"format": form, "lang": language})
    assert file.headers["content-disposition"].endswith(f"A%C3%A7%C3%A3o-8%C2%BA.{form}")
    sent = [Entry(**entry | {"also": tuple(entry["also"])}) for entry in ENTRIES]
    assert list(read_bytes(file.content).entries) == sent


def test_a_list_is_downloaded_in_the_original_format(client):
    file = client.get(f"/api/v1/lists/{add(client, 'ação')['id']}/file?format=txt")
    assert file.text == "1\nACAO;hint 4\n"


def test_each_row_is_judged(client):
    rows = [
        {"word": "color / colour", "hint": "a colour"},
        {"word": "color / colour", "hint": "cor", "is_final": True},
        {"word": "Côlor", "also": "hue | tint"},
        {"word": "x"},
    ]
    cut, whole, typed, refused = client.post("/api/v1/lists/verdicts", json=rows).json()
    assert (cut["word"], cut["also"], cut["gives_away"]) == ("color", ["colour"], True)
    assert (whole["word"], whole["kinds"], whole["gives_away"]) == (
        rows[1]["word"],
        ["forca"],
        False,
    )
    assert (typed["key"], typed["also"]) == (cut["key"], ["hue", "tint"])
    assert refused == {"problem": "A word needs at least two letters from A to Z."}


def test_another_form_wins_a_rooms_game_and_its_recall(client, move):
    new = {"kind": "forca", "recall": True, "entries": ENTRIES[:1]}
    path = f"/api/v1/rooms/{client.post('/api/v1/rooms', json=new).json()['code']}"
    client.post(f"{path}/players", json={"name": "Ana"})
    won = move(client.post(f"{path}/next").json(), word="Colour").json()
    assert (won["status"], won["answers"]) == ("won", ["COLOR"])
    client.post(f"{path}/recall", json={"round": 1, "number": 1, "word": "hue"})
    assert "recalled" in client.get(f"{path}/results.csv").text.splitlines()[1]


@pytest.mark.parametrize("words", [{}, {"words": "gato", "entries": ENTRIES}])
def test_a_room_takes_words_or_entries(client, words):
    refused = client.post("/api/v1/rooms", json={"kind": "forca", **words})
    assert refused.json()["error"]["message"] == "A room takes one of words, entries and list_id."


def test_an_equal_list_is_given_again_only_when_that_is_asked_for(client, new_client):
    def add_once(by=client, **changes):
        sent = {"name": "A", "entries": ENTRIES, "unless_there": True, **changes}
        return by.post("/api/v1/lists", json=sent).json()["id"]

    first = add_once()
    assert add_once() == first
    others = [add_once(name="B"), add_once(word_language="en"), add_once(entries=ENTRIES[:1])]
    assert first not in [*others, add_once(unless_there=False), add_once(new_client())]


def test_a_form_is_added_to_its_word_once(client, new_client):
    path = f"/api/v1/lists/{add(client)['id']}"
    for _twice in range(2):
        client.post(f"{path}/forms", json={"word": "COLOR", "form": "tint, shade"})
    kept = client.get(path).json()
    assert (kept["version"], kept["entries"][0]["also"]) == (2, ["colour", "hue", "tint, shade"])
    assert client.post(f"{path}/forms", json={"word": "cor", "form": "x"}).status_code == 404
    assert (
        new_client().post(f"{path}/forms", json={"word": "color", "form": "x"}).status_code == 404
    )


@pytest.mark.parametrize(
    ("said", "languages", "dictionary"),
    [({}, ["en", "pt"], "en"), ({"word_language": "es"}, ["es", "pt"], "pt")],
)
def test_a_lists_games_and_rooms_know_its_languages(client, said, languages, dictionary):
    entries = [{"word": "kitchen", "hint": "cozinha"}, {"word": "window", "hint": "janela"}]
    wanted = {"kind": "forca"}
    wanted["list_id"] = client.post("/api/v1/lists", json={"entries": entries, **said}).json()["id"]
    game = client.post("/api/v1/games?lang=pt", json=wanted).json()
    assert (game["languages"], game["language"]) == (languages, dictionary)
    room = f"/api/v1/rooms/{client.post('/api/v1/rooms', json=wanted).json()['code']}"
    client.post(f"{room}/players", json={"name": "Ana"})
    assert client.post(f"{room}/next").json()["languages"] == languages


def test_a_room_takes_its_lists_name_unless_that_gives_answers(client, new_client):
    for kept in (add(client, "gato", "rato"), add(client, "gato", name="Bichos")):
        wanted = {"kind": "forca", "list_id": kept["id"]}
        client.post("/api/v1/rooms", json=wanted)
    assert {room["title"] for room in client.get("/api/v1/rooms").json()} == {"", "Bichos"}
    assert new_client().post("/api/v1/rooms", json=wanted).status_code == 404


def test_a_name_made_of_phrases_with_commas_gives_answers_too(client):
    entries = [{"word": "Yes, please"}, {"word": "No, thanks"}]
    kept = client.post("/api/v1/lists", json={"entries": entries}).json()
    client.post("/api/v1/rooms", json={"kind": "forca", "list_id": kept["id"]})
    assert [room["title"] for room in client.get("/api/v1/rooms").json()] == [""]


def test_only_the_bar_splits_a_rows_other_forms(client):
    rows = [{"word": "No, thanks", "also": "No, thank you"}, {"word": "sofa", "also": "a | b, c"}]
    verdicts = client.post("/api/v1/lists/verdicts", json=rows).json()
    assert [verdict["also"] for verdict in verdicts] == [["No, thank you"], ["a", "b, c"]]

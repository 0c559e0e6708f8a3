import pytest


def test_a_game_of_forca(start, move):
    view = move(move(start(secret="Casa", hint="lar"), letter="c").json(), letter="s").json()
    expected = {"kind": "forca", "turn": 2, "status": "playing", "answers": None, "hint": "lar"}
    assert view | expected == view
    assert (view["slots"], view["hits"], view["errors"]) == (["C", None, "S", None], 2, 0)
    view = move(view, word="casa").json()
    assert (view["status"], view["answers"]) == ("won", ["CASA"])


def test_a_game_of_hardword(start, move):
    view = move(start("hardword", secret="those"), word="geese").json()
    assert view["length"] == 5
    assert view["boards"][0]["rows"] == [{"word": "GEESE", "marks": ["absent"] * 3 + ["exact"] * 2}]


@pytest.mark.parametrize("kind", ["forca", "hardword"])
def test_the_answer_is_in_no_page_or_response_until_the_end(client, start, move, kind):
    view = start(kind, secret="xilogravar")
    responses = [
        move(view, **({"letter": "x"} if kind == "forca" else {"word": "x" * 10})),
        move(view, turn=5, word="y" * 10),
        client.get(f"/api/v1/games/{view['id']}"),
        client.get(f"/{kind}"),
    ]
    assert all(view["id"] in response.text for response in responses)
    assert not any("ilograv" in response.text.lower() for response in responses)


def test_a_move_sent_again_changes_nothing_even_if_it_ended_the_game(start, move):
    view = start(secret="casa")
    first = move(view, letter="z").json()
    assert move(view, letter="Z").json() == first
    last = move(first, word="casa").json()
    assert move(first, word="casa").json() == move(view, letter="z").json() == last


@pytest.mark.parametrize("turn", [0, 2])
def test_another_move_on_a_wrong_turn_is_409_with_the_current_view(start, move, turn):
    current = move(start(secret="casa"), letter="z").json()
    response = move(current, turn=turn, letter="a")
    assert response.status_code == 409
    assert (response.json()["error"]["code"], response.json()["view"]) == ("wrong_turn", current)


@pytest.mark.parametrize(
    ("guess", "code"),
    [
        ({"letter": "#"}, "not_a_letter"),
        ({"letter": "a", "word": "casa"}, "invalid_request"),
        ({}, "invalid_request"),
        ({"letter": "a", "turn": -1}, "invalid_request"),
    ],
)
def test_a_refused_move_costs_nothing(client, start, move, guess, code):
    view = start(secret="casa")
    response = move(view, **guess)
    assert (response.status_code, response.json()["error"]["code"]) == (422, code)
    assert client.get(f"/api/v1/games/{view['id']}").json() == view


@pytest.mark.parametrize(
    "body",
    [
        '{"turn": "0", "word": "casa"}',
        '{"turn": 0.0, "letter": "a"}',
        '{"turn": true, "letter": "a"}',
        '{"turn": 0, "letter": "\\ud800"}',
        '{"turn": 0, "letter": 1}',
        '{"turn": 0, "letter": "a", "more": 1}',
        "",
    ],
)
def test_a_malformed_move_is_refused(client, start, body):
    address = f"/api/v1/games/{start(secret='casa')['id']}/moves"
    headers = {"content-type": "application/json"}
    assert client.post(address, content=body, headers=headers).status_code == 422


def test_another_players_game_does_not_exist(new_client, start):
    address = f"/api/v1/games/{start()['id']}"
    stranger = new_client()
    assert stranger.get(address).status_code == 404
    assert stranger.post(f"{address}/moves", json={"turn": 0, "letter": "a"}).status_code == 404


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ('{"kind": "xadrez"}', "invalid_request"),
        ('{"kind": "forca", "\\ud800": 1}', "invalid_request"),
        ("{", "invalid_request"),
        ("[" * 30_000, "invalid_request"),
        ('{"kind": "forca", "secret": "\\ud800"}', "too_few_letters"),
        ('{"kind": "forca", "topic": "nothing"}', "unknown_topic"),
        ('{"kind": "hardword", "secret": "wi-fi"}', "unfit_secret"),
        ('{"kind": "hardword", "length": 12}', "bad_length"),
        ('{"kind": "forca", "length": 60}', "no_words"),
        ('{"kind": "forca", "hard": true}', "conflicting_options"),
        ('{"kind": "forca", "hint": "lar"}', "conflicting_options"),
        ('{"kind": "hardword", "secret": "byte", "board_count": 2}', "conflicting_options"),
        ('{"kind": "hardword", "secret": "byte", "length": 5}', "conflicting_options"),
    ],
    ids=lambda value: value[:40],
)
def test_a_game_that_cannot_start_is_refused_with_the_cause(client, body, code):
    headers = {"content-type": "application/json"}
    response = client.post("/api/v1/games", content=body, headers=headers)
    assert response.is_client_error
    assert response.json()["error"]["code"] == code


def test_the_routes_are_described(client):
    description = client.get("/openapi.json").json()
    assert "/api/v1/games/{id}/moves" in description["paths"]
    assert "slots" in description["components"]["schemas"]["ForcaGame"]["properties"]


def test_a_hint_stays_text_in_the_page(client, start):
    start(secret="casa", hint="</script><b>lar")
    assert "<b>lar" not in client.get("/forca").text

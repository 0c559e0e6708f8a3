import pytest


@pytest.fixture
def challenge(client):
    body = {"kind": "hardword", "secret": "xilofone", "hint": "soa"}
    return client.post("/api/v1/challenges", json=body).json()


def accept(friend, challenge, name):
    return friend.post(f"/api/v1/challenges/{challenge['id']}/games", json={"name": name})


def test_a_friend_plays_once_and_only_the_maker_sees_how(client, new_client, challenge):
    friend = new_client()
    view = accept(friend, challenge, "<i>Ana").json()
    assert (view["mode"], view["hint"]) == ("challenge", "soa")
    assert accept(friend, challenge, "Bia").json() == view
    friend.post(f"/api/v1/games/{view['id']}/moves", json={"turn": 0, "word": "telefone"})
    results = client.get(challenge["url"]).text
    assert all(part in results for part in ["&lt;i&gt;Ana", "TELEFONE", "1/6"])
    for other in (friend, new_client()):
        seen = challenge["url"] + other.get(challenge["url"]).text
        assert not any(part in seen.lower() for part in ["ilofone", "telefone"])


@pytest.mark.parametrize(("name", "code"), [(" \u3164", "no_name"), ("x" * 41, "name_too_long")])
def test_a_name_has_1_to_40_characters(new_client, challenge, name, code):
    assert accept(new_client(), challenge, name).json()["error"]["code"] == code


def test_a_friends_game_outlives_an_erased_challenge(client, new_client, challenge):
    friend = new_client()
    view = accept(friend, challenge, "Ana").json()
    client.delete("/api/v1/me")
    assert friend.get(challenge["url"]).status_code == 404
    assert friend.get(f"/api/v1/games/{view['id']}").json() == view

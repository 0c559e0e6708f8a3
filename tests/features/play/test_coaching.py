from tests.support import new_list


def test_hints_come_in_order_and_mark_the_game_whose_review_names_its_pool(client, start, move):
    saved = client.post("/api/v1/lists", json=new_list("gato;bicho\npato;bicho\nrato;bicho"))
    view = start("hardword", list_id=saved.json()["id"])
    address = f"/api/v1/games/{view['id']}"

    def hint(level):
        return client.post(f"{address}/hints", json={"level": level}).json()

    assert hint(1)["error"]["code"] == "hint_out_of_order"
    assert hint(0) == hint(0) == {"text": "3 words still fit.", "hints": 1}
    assert hint(1) == {"text": "Meaning: bicho", "hints": 2}
    assert client.get(f"{address}/review").json()["error"]["code"] == "game_in_play"

    for word in ["xato", "gato", "pato", "rato"]:
        view = move(view, word=word).json() if view["status"] == "playing" else view
    review = client.get(f"{address}/review").json()
    assert review["pool"] == "Counting the 3 words of this size in your own list."
    assert (review["moves"][0]["before"], review["moves"][0]["after"]) == (3, 3)
    assert (view["hints"], hint(2)["error"]["code"]) == (2, "game_over")
    assert client.get("/api/v1/me/statistics").json()["hardword"]["hinted"][str(view["turn"])] == 1


def test_only_practice_games_have_hints(client, start):
    for view in (start(day="today"), start(secret="casa")):
        assert (
            client.post(f"/api/v1/games/{view['id']}/hints", json={"level": 0}).status_code == 403
        )

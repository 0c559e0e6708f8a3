import re
from datetime import timedelta

import pytest
import sqlalchemy as sa

from palpite.db.tables import metadata
from palpite.features.play import daily
from palpite.games.dealing import GameRequest
from palpite.games.registry import PUZZLES
from tests.features.classrooms.routes.classroom import Room
from tests.support import new_list


def link_code(client):
    return client.post("/api/v1/me/link-code").json()["code"]


def link(client, code):
    return client.post("/api/v1/me/link", json={"code": code})


def test_today_tells_how_each_puzzle_stands(client, start, move):
    start("hardword", day="today", board_count=2)
    move(start(day="today"), word="not the word")
    assert client.get("/api/v1/me/today").json() == {
        "day": "2026-03-10",
        "seconds_left": 12 * 3600,
        "statuses": {"dueto": "playing", "forca": "lost"},
        "streaks": dict.fromkeys(PUZZLES, 0),
        "still_open": {},
    }


def test_a_past_day_is_an_archive_game_and_shows_in_the_calendar(client, start):
    view = start(day="2026-02-28")
    assert (view["mode"], view["day"], start(day="2026-02-28")) == ("archive", "2026-02-28", view)
    page = client.get("/archive?puzzle=forca&month=2026-02-01").text
    assert '{"2026-02-28":"playing"}' in page


def test_my_glossary_has_only_the_words_of_finished_games(client, start, move):
    view = start()
    assert view["hint"] not in client.get("/stats").text
    move(view, word="not the word")
    assert view["hint"] in client.get("/stats").text


def test_a_code_joins_two_devices_once_with_the_games_of_both(client, new_client, start, move):
    laptop_daily, phone = move(start(day="today"), letter="a").json(), new_client()
    phone_daily = phone.post("/api/v1/games", json={"kind": "forca", "day": "today"}).json()
    code = link_code(client)
    assert link(phone, f"{code[:4]} {code[4:]}".lower()).status_code == 204
    assert (
        phone.post("/api/v1/games", json={"kind": "forca", "day": "today"}).json() == laptop_daily
    )
    assert client.get(f"/api/v1/games/{phone_daily['id']}").status_code == 404
    assert link(new_client(), code).status_code == 404


def test_a_code_expires(client, new_client, clock):
    code = link_code(client)
    clock.now += timedelta(minutes=10)
    assert link(new_client(), code).json()["error"]["code"] == "no_such_code"


def test_guessing_codes_is_limited_for_a_while(client, new_client, clock):
    assert [link(client, "WRONG").status_code for _ in range(11)] == [404] * 10 + [429]
    assert link(new_client(), "WRONG").status_code == 404
    clock.now += timedelta(minutes=10)
    assert link(client, "WRONG").status_code == 404


def test_the_export_has_the_guesses_but_no_unfinished_answer(client, start, move):
    move(start(secret="xilofone"), letter="x")
    export = client.get("/api/v1/me/export")
    assert export.json()["games"][0]["guesses"] == [{"of": "letter", "text": "X"}]
    assert "ilofone" not in export.text.lower()


def test_erasing_leaves_nothing_of_the_player_and_all_of_the_others(
    client, new_client, database, start, move
):
    def rows():
        with database.transaction() as connection:
            kept = [table for table in metadata.sorted_tables if table.name != "tallies"]
            return [connection.execute(sa.select(table)).all() for table in kept]

    new_client().post("/api/v1/games", json={"kind": "forca", "day": "today"})
    before = rows()
    move(start(day="today"), letter="a")
    client.post("/api/v1/lists", json=new_list("casa;lar"))
    client.post("/api/v1/challenges", json={"kind": "forca", "secret": "casa"})
    client.post("/api/v1/me/key")
    link_code(client)
    old_cookie = client.cookies["palpite_player"]
    assert client.delete("/api/v1/me").status_code == 204
    assert rows() == before
    assert client.cookies["palpite_player"] != old_cookie


def test_all_that_erasing_takes_is_counted(client, new_client, start):
    start()
    for name in ("Frutas", "Cores"):
        client.post("/api/v1/lists", json={"name": name, "entries": [{"word": "casa"}]})
    client.post("/api/v1/classes", json={"name": "7A", "roll": "Ana Lima"})
    client.post("/api/v1/challenges", json={"kind": "forca", "secret": "casa"})
    client.post("/api/v1/me/key")
    link(new_client(), link_code(client))
    Room(client, new_client).join("Ana", client).play()  # A room's games are not erased.
    counts = client.get("/api/v1/me/counts").json()
    assert counts == dict.fromkeys(counts, 1) | {"lists": 2, "claims": 0}


def test_each_table_that_erasing_empties_is_counted_or_means_nothing_to_a_player(client):
    called = {"teachers": "rooms", "devices": "other_devices", "teacher_keys": "keys"}
    erased = {called.get(t.name, t.name) for t in metadata.sorted_tables if "player_id" in t.c}
    assert erased - set(client.get("/api/v1/me/counts").json()) == {
        "link_codes",
        "replies",
        "visits",
    }


@pytest.mark.parametrize("month", ["1999-01-01", "9999-12-31", "x"])
def test_the_archive_survives_any_month(client, month):
    assert client.get(f"/archive?month={month}").status_code in (200, 404)


def test_linking_keeps_the_days_better_game(client, new_client, services, start, move):
    view = start(day="today")
    answer = daily.start(
        services, "anyone", GameRequest(kind="forca", language="en")
    ).game.secret.word
    move(view, word=answer)
    newer = new_client()
    newer.post("/api/v1/games", json={"kind": "forca", "day": "today"})
    link(client, link_code(newer))
    assert newer.get("/api/v1/me/today").json()["streaks"]["forca"] == 1


def test_linking_a_third_device_brings_the_first_along(client, new_client, start):
    address, second, third = f"/api/v1/games/{start()['id']}", new_client(), new_client()
    link(second, link_code(client))
    link(second, link_code(third))
    assert [device.get(address).status_code for device in (client, second, third)] == [200] * 3


def test_the_export_has_both_sides_of_a_challenge(client, new_client):
    made = client.post("/api/v1/challenges", json={"kind": "forca", "secret": "gato"}).json()
    for word in ("rato", "gato"):
        friend = new_client()
        view = friend.post(f"/api/v1/challenges/{made['id']}/games", json={"name": "Ana"}).json()
        friend.post(f"/api/v1/games/{view['id']}/moves", json={"turn": 0, "word": word})
    (played,) = friend.get("/api/v1/me/export").json()["games"]
    assert played["challenge"] == {"id": made["id"], "name": "Ana"}
    assert [event["data"] for event in played["events"]] == [{"word": "GATO"}]
    (own,) = client.get("/api/v1/me/export").json()["challenges"]
    assert [(one["name"], one["status"]) for one in own["results"]] == [
        ("Ana", "lost"),
        ("Ana (2)", "won"),
    ]
    page = client.get(f"/challenge/{made['id']}").text
    assert "Ana (2)" in page
    assert "RATO" in page


def test_a_visit_renews_the_settings_and_a_poll_does_not(client):
    client.cookies.set("palpite_theme", "dark")  # As the first release's script did.
    visit = client.get("/", headers={"accept": "text/html"})
    assert 'data-theme="dark"' in visit.text
    assert "palpite_theme=dark; Max-Age=34560000" in visit.headers["set-cookie"]
    assert "palpite_theme" not in client.get("/").headers["set-cookie"]


def test_results_wait_for_the_end_and_hold_no_letter(client, start, move):
    view = start("hardword", secret="byte")
    assert client.get(f"/api/v1/games/{view['id']}/results").status_code == 409
    move(view, word="byte")
    results = client.get(f"/api/v1/games/{view['id']}/results")
    assert results.json()["results"][0]["boards"] == [[["exact"] * 4]]
    assert "BYTE" not in results.text.upper()


@pytest.mark.parametrize("more", [{"topic": "food"}, {"kind": "hardword"}, {"missed": True}])
def test_a_game_like_another_takes_no_option_but_its_language(client, start, more):
    body = {"kind": "forca", "like": start()["id"], **more}
    assert client.post("/api/v1/games", json=body).json()["error"]["code"] == "conflicting_options"


def test_a_page_names_a_picture_for_its_preview_by_its_whole_address(client):
    address = re.search(r'og:image" content="(.+?)"', client.get("/forca").text)[1]
    assert address.startswith(str(client.base_url))
    assert client.get(address).headers["content-type"] == "image/png"

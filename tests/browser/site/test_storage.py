import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.site.playing import BLOCKED, FULL, figures, win

pytestmark = pytest.mark.slow

# Storage as the first version of the format wrote it. It must always open.
FORMAT_1 = Path(__file__).parents[2] / "released" / "site-storage-1.json"


def upload(page, content):
    file = {"name": "palpite.json", "mimeType": "application/json", "buffer": content}
    page.set_input_files("#imported-file", file)


def test_the_first_format_opens_whole(game, page):
    stored = json.loads(FORMAT_1.read_text(encoding="utf-8"))
    page.goto("en/")
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    page.goto("en/stats/?puzzle=forca")
    expect(figures(page)).to_have_text(["1", "1", "1", "1"])
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.goto("en/hardword/")
    expect(game.rows).to_have_text("TABLE")
    game.guess("bytes")
    expect(game.ending).to_contain_text("Eight bits each")
    page.goto("en/forca/#challenge/1WyJ0bmdiIiwiWnZuIixzbnlmciwiY2ciXQ")
    expect(page.locator("#hint")).to_have_text("Mia")


@pytest.mark.parametrize("fault", [FULL, BLOCKED], ids=["full", "blocked"])
def test_a_game_goes_on_and_says_that_it_is_not_kept(game, page, fault):
    page.add_init_script(fault)
    win(game, "dueto")
    expect(page.get_by_text("storage is full or blocked")).to_be_visible()


def test_history_is_exported_imported_once_and_erased(game, page, new_player):
    win(game, "hardword")
    game.follow("Statistics")
    with page.expect_download() as download:
        game.press("Export my data")
    other = new_player()
    other.page.goto("en/stats/")
    upload(other.page, b"not JSON")
    expect(other.page.get_by_text("not an export of Palpite")).to_be_visible()
    for report in ("Games added: 1. Already here: 0.", "Games added: 0. Already here: 1."):
        upload(other.page, Path(download.value.path()).read_bytes())
        expect(other.page.get_by_text(report)).to_be_visible()
        expect(figures(other.page)).to_have_text(["1", "1", "1", "1"])
    other.press("Erase my data")
    expect(other.page.locator(".counts li")).to_have_text(["1 game, with its statistics"])
    other.press("Erase everything")
    expect(figures(other.page)).to_have_text(["0", "0", "0", "0"])


def test_equal_lists_in_a_file_become_one_with_the_results_of_both(page):
    entries = [{"word": "gato"}]
    lists = [
        {"name": "Bichos", "entries": entries, "homework": [{"entries": entries, "codes": [code]}]}
        for code in ("A", "B")
    ]
    page.goto("en/stats/")
    upload(page, json.dumps({"games": [], "lists": lists}).encode())
    expect(page.locator("#confirmation")).to_contain_text("Word lists added")
    stored = page.evaluate("({ ...localStorage })")
    [kept] = [json.loads(text) for key, text in stored.items() if ":list:" in key]
    assert kept["homework"][0]["codes"] == ["A", "B"]


def test_the_servers_export_comes_in(page, new_page):
    api = new_page().request
    for _finished_and_not in range(2):
        view = api.post("/api/v1/games", data={"kind": "forca"}).json()
    api.post(f"/api/v1/games/{view['id']}/moves", data={"turn": 0, "word": "not the word"})
    page.goto("en/stats/?puzzle=forca")
    upload(page, api.get("/api/v1/me/export").body())
    expect(page.get_by_role("status")).to_contain_text("Games added: 1. Already here: 0. Left out")
    expect(figures(page)).to_have_text(["1", "0", "0", "0"])

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import intercept
from tests.browser.pages import GamePage

pytestmark = pytest.mark.slow


def test_one_tap_reaches_todays_grid_and_the_same_game_again(game, page):
    page.goto("/")
    game.follow("Dueto play")
    expect(page.locator(".board")).to_have_count(2)
    address = page.url
    page.goto("/")
    game.follow("Dueto continue")
    expect(page).to_have_url(address)


def test_a_first_visit_shows_the_rules_once_and_lets_the_player_type(new_page):
    game = GamePage(new_page(first_visit=True)).open("hardword", day="today")
    rules = game.page.get_by_role("complementary", name="How to play")
    expect(rules).to_contain_text("right place")
    game.page.keyboard.type("a")
    expect(rules).to_be_hidden()
    expect(game.draft).to_have_text("A")
    game.page.reload()
    expect(game.page.locator(".word-label")).to_have_count(1)
    expect(rules).to_be_hidden()


def test_hard_mode_follows_its_boxes_until_the_first_guess(game, page):
    page.goto("/hardword")
    page.get_by_label("Hard mode").first.check()
    game.follow("Hardword play")
    expect(page.get_by_label("hard", exact=True)).to_be_checked()
    game.follow("/hardword")
    page.get_by_label("Hard mode").first.uncheck()
    game.follow("Hardword continue")
    expect(page.get_by_label("hard", exact=True)).not_to_be_checked()
    page.get_by_label("hard", exact=True).check()
    expect(page.locator("#typing")).to_be_focused()
    game.miss(1)
    expect(page.locator("#setup")).to_contain_text("hard")
    game.follow("/hardword")
    game.press("Two players")
    page.get_by_label("Secret word").fill("byte")
    game.press("Play on this device")
    expect(page.locator("#setup")).to_have_text("4 letters")


def test_the_meaning_is_taken_by_keyboard_after_four_misses(game, page):
    game.open("hardword", day="today").miss(4)
    game.press("Hints")
    page.locator("#next-hint").press("Enter")
    expect(page.locator("#hints-taken")).to_contain_text("Meaning: ")
    expect(page.locator("#hints-taken")).to_be_focused()
    page.reload()
    expect(page.locator("#meaning")).to_contain_text("Meaning: ")


def test_typing_brings_its_row_into_sight_on_a_small_phone(new_page):
    game = GamePage(new_page(viewport={"width": 320, "height": 480}))
    game.open("hardword", day="today", board_count=4)
    game.page.locator(".board").last.locator(".row").last.scroll_into_view_if_needed()
    expect(game.draft).not_to_be_in_viewport()
    game.page.keyboard.type("a")
    expect(game.draft).to_be_in_viewport()


def test_a_tab_reopened_after_midnight_offers_the_new_word(game, page):
    game.open("forca", day="today")
    offer = page.get_by_role("link", name="word is out")
    expect(offer).to_be_hidden()
    today = page.request.get("/api/v1/me/today").json()
    tomorrow = today | {"day": str(date.fromisoformat(today["day"]) + timedelta(1)), "statuses": {}}
    intercept(page, "**/me/today", lambda route: route.fulfill(json=tomorrow))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(offer).to_have_attribute("href", "#day/forca/today")
    expect(offer).to_be_visible()


def test_a_grid_is_shared_without_the_clipboard_api_or_a_spoiler(new_page):
    page = new_page()
    page.add_init_script("delete Navigator.prototype.clipboard")
    game = GamePage(page).open("hardword", secret="byte", hard=True)
    game.guess("bets", "byte")
    game.press("Share")
    game.press("Copy")
    expect(page.get_by_role("dialog")).to_contain_text("Copied.")
    page.set_content("<textarea></textarea>")
    page.locator("textarea").press("Control+V")
    pasted = page.locator("textarea").input_value()
    assert pasted == "Palpite Hardword 2/6*\n\n🟩🟡🟩⬛\n🟩🟩🟩🟩"


def test_a_challenge_from_its_secret_to_its_results(game, page, new_page):
    page.goto("/forca")
    game.press("Two players")
    page.get_by_label("Secret word").fill("bit")
    game.press("Challenge by link")
    friend = GamePage(new_page())
    friend.page.goto(page.get_by_label("Link to the challenge").input_value())
    friend.page.get_by_label("Your name").fill("Ana")
    friend.press("Play")
    expect(friend.word).to_have_text("***")
    friend.page.keyboard.type("zbit")
    expect(page.get_by_role("listitem")).to_contain_text("won · 1/6 errors")


def test_a_second_device_is_linked_and_then_all_is_erased(game, page, new_page):
    game.open("forca").guess("abcdefghijklmnopqrstuvwxyz")
    expect(game.ending).to_be_visible()
    page.goto("/stats")
    game.press("Play on another device")
    expect(page.locator("#link-code")).not_to_be_empty()
    phone = GamePage(new_page())
    phone.page.goto("/link")
    phone.page.get_by_label("Code").fill(page.locator("#link-code").text_content())
    phone.press("Link")
    for device in (phone.page, page):
        expect(device.get_by_text("The devices are linked.")).to_be_visible()
    expect(phone.page.get_by_text("1 term")).to_be_visible()
    phone.press("Erase my data")
    phone.press("Erase everything")
    expect(phone.page.get_by_text("0 terms")).to_be_visible()


def test_statistics_open_on_a_game_that_was_played(game, page):
    game.open("forca", day="today").guess("abcdefghijklmnopqrstuvwxyz")
    expect(game.ending).to_be_visible()
    for query, tab, games in (("", "Forca", "1"), ("?puzzle=dueto", "Dueto", "0")):
        page.goto(f"/stats{query}")
        expect(page.locator(".tabs [aria-current]")).to_have_text(tab)
        expect(page.locator(".figures dd").first).to_have_text(games)

"""Leaving a game, starting another, and what brings a player back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import go_back, second_tab, slow_network
from tests.browser.pages import GamePage

pytestmark = pytest.mark.slow


def lose_at_forca(game):
    game.press("Guess the word")
    game.guess("not the word")
    expect(game.ending).to_be_visible()


def test_a_practice_game_outlives_the_daily_one_and_is_replaced_only_after_asking(game, page):
    game.open("forca").guess("a")
    expect(game.key("A")).to_have_attribute("data-state", re.compile("."))
    practice = page.url
    page.goto("/forca#day/forca/today")
    expect(game.key("A")).to_have_accessible_name("A")
    lose_at_forca(game)
    game.follow("Back to start")
    for _before_and_after_a_reload in range(2):
        game.press("Play")
        game.press("Keep it")
        assert practice.endswith(page.locator("#resume:visible").get_attribute("href"))
        page.reload()


def test_a_new_word_is_like_the_game_just_played_whatever_the_form_says(game, page):
    game.open("forca", topic="animals", length=5, language="pt")
    page.click(".place")
    page.locator("[name=topic]").select_option("food")
    game.follow("Continue the game")
    lose_at_forca(game)
    game.press("New word")
    expect(game.ending).to_be_hidden()
    lose_at_forca(game)
    view = page.request.get(f"/api/v1/games/{page.url.split('/')[-1]}").json()
    assert (view["entries"][0]["topic"], view["hits"], view["language"]) == ("animals", 0, "pt")
    expect(page.locator(".slot:is(.missed)")).to_have_count(5)


def test_a_late_game_does_not_wipe_the_one_asked_for_after_it(game, page):
    game.open("hardword")
    with slow_network(page, "**/api/v1/games"):
        game.press("Restart with another word")
        page.click(".place")
        page.locator("[name=length]").select_option("7")
        game.press("Play")
    expect(game.draft.locator(".tile")).to_have_count(7)
    page.goto("/hardword")
    expect(game.draft.locator(".tile")).to_have_count(7)


def test_hints_are_kept_and_current_after_a_move_and_a_reload(game, page):
    game.open_on_list("hardword", "byte;oito bits\nfila;um atrás do outro")
    game.press("Hints")
    game.press("How many words are left?")
    expect(page.get_by_role("listitem")).to_have_text("2 words still fit.")
    game.press("Close")
    game.guess("bits")
    expect(game.rows).to_have_count(1)
    for _before_and_after_a_reload in range(2):
        game.press("Hints")
        expect(page.get_by_role("listitem")).to_have_text("Only one word still fits.")
        expect(page.locator("#next-hint")).to_have_text("What does it mean?")
        page.reload()


def test_back_closes_a_dialog_and_a_dialog_reopens_without_its_error(game, page):
    page.goto("/forca")
    game.press("Play")
    game.press("Guess the word")
    game.guess("12")
    expect(page.get_by_role("dialog")).to_contain_text("at least one letter")
    game.press("Close")
    page.wait_for_timeout(600)
    game.press("Guess the word")
    expect(page.get_by_role("dialog")).not_to_contain_text("at least one letter")
    go_back(page)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_form_offers_only_the_lengths_that_the_topic_has(page):
    page.goto("/hardword")
    lengths = page.locator("[name=length]")
    lengths.select_option("11")
    page.locator("[name=topic]").select_option("clothes")
    offered = [int(text) for text in lengths.locator("option").all_text_contents()]
    assert 11 not in offered
    expect(lengths).to_have_value(str(max(offered)))


def test_a_word_that_was_not_known_is_marked_for_review(game, page):
    game.open_on_list("forca", "byte;oito bits").guess("byte")
    game.press("I didn’t know it: BYTE")
    expect(game.message).to_contain_text("come back for review")
    page.reload()
    expect(page.locator(".unknown")).to_have_attribute("aria-pressed", "true")
    game.follow("Statistics")
    expect(page.locator("#by-topic summary")).to_contain_text("you know 0 of 1 · 1 in review")


def test_a_daily_game_leads_to_the_next_and_shares_a_line_for_each_other(game, page):
    game.open("forca", day="today")
    lose_at_forca(game)
    expect(page.locator("#after .primary:visible")).to_have_text("Today’s Hardword")
    game.open("hardword", day="today", board_count=2).miss(7)
    whole_day = (
        r"Palpite \w+ \d+, \d{4} · words in Portuguese\nDueto X/7\n\n(.+\n){7}\nForca 6/6 errors"
    )
    assert re.fullmatch(whole_day, game.share())


def test_the_statistics_start_a_new_day_by_themselves(page):
    page.clock.install()
    page.goto("/stats")
    seconds = page.request.get("/api/v1/me/today").json()["seconds_left"]
    with page.expect_navigation():
        page.clock.fast_forward((seconds + 5) * 1000)
    expect(page.locator("#countdown")).not_to_have_text("00:00:00")


def test_a_game_begun_in_another_tab_is_not_replaced_without_asking(game, page):
    page.goto("/forca")
    other = GamePage(second_tab(page))
    other.press("Play")
    other.key("A").click()
    expect(other.key("A")).to_have_attribute("data-state", re.compile("."))
    game.press("Play")
    expect(page.get_by_role("dialog")).to_contain_text("a game in progress")


def test_a_finished_game_that_is_opened_takes_a_tap_at_once(game, page):
    game.open("forca")
    lose_at_forca(game)
    page.reload()
    expect(game.ending).to_be_visible()
    assert "arriving" not in game.ending.get_attribute("class")

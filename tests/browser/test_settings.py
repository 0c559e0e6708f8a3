"""What suits the pages to a player: their browser, settings, voice and language."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import GamePage

pytestmark = pytest.mark.slow

ONE_VOICE = """
  window.spoken = [];
  speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
  speechSynthesis.speak = ({ text }) => spoken.push(text);
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""


def test_an_old_browser_is_told_so(page):
    page.goto("/")
    expect(page.get_by_text("too old")).to_be_hidden()
    page.add_init_script("delete window.HTMLDialogElement")
    page.reload()
    expect(page.get_by_text("too old")).to_be_visible()


def test_a_bug_is_not_reported_as_a_lost_connection(browser, server):
    with browser.new_context(base_url=server.url, locale="en") as context:
        context.add_init_script("delete window.AbortController")
        page = context.new_page()
        page.goto("/forca")
        page.get_by_role("button", name="Play", exact=True).click()
        expect(page.locator("#choices")).to_contain_text("Something went wrong on this page")
        expect(page.get_by_text("No connection")).to_be_hidden()


def test_larger_text_and_an_a_to_z_keyboard_are_kept_by_the_server(game, page):
    game.open("forca", secret="bit").guess("b")
    game.press("Settings")
    for choice in ("Larger", "A to Z"):
        with page.expect_response("**/me/settings"):
            page.get_by_label(choice).check()
    for _before_and_after_a_reload in range(2):
        expect(page.locator("html")).to_have_css("font-size", "20px")
        expect(page.locator("[data-key]")).to_have_text(list("ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        expect(game.key("B")).to_have_attribute("data-state", "exact")
        page.reload()
    assert page.evaluate("document.cookie") == ""


def test_the_rules_name_the_colours_on_the_screen(game, page):
    page.goto("/hardword#info")
    game.press("Settings")
    page.get_by_label("High contrast").check()
    rules = page.locator("#info-screen")
    expect(rules).to_contain_text(re.compile("Orange.*Blue", re.S), use_inner_text=True)
    expect(rules).not_to_contain_text(re.compile("Green|Yellow"), use_inner_text=True)


def test_listen_speaks_the_hint_and_then_the_word(game, page):
    page.add_init_script(ONE_VOICE)
    game.open("forca", secret="cat", hint="A cat purrs", language="en")
    game.press("Listen")
    game.guess("cat")
    expect(game.ending).to_be_visible()
    page.wait_for_timeout(600)
    game.press("Listen")
    assert page.evaluate("spoken") == ["A … purrs", "cat"]
    game.open("forca", language="pt")
    expect(page.get_by_role("button", name="Listen")).to_be_hidden()


def test_an_emoji_hint_is_whole_and_large(game, page):
    game.open("forca", secret="mãe", hint="👩‍👦")
    expect(page.locator("#hint")).to_have_text("👩‍👦")
    assert page.locator("#hint").bounding_box()["height"] > 60


def test_a_translator_leaves_the_game_alone(game, page):
    game.open("forca", secret="bit", hint="zero ou um")
    for selector in ("#word", "#hint", "[data-key=A]", "#meanings"):
        expect(page.locator(selector)).to_have_js_property("translate", False)
    for field in ("#typing", "[name=word]", "[name=secret]"):
        expect(page.locator(field)).to_have_attribute("autocorrect", "off")


def test_the_row_the_way_back_and_the_next_word_follow_a_switch_of_language(game, page):
    page.goto("/hardword")
    game.press("Play")
    expect(game.draft).to_be_visible()
    page.keyboard.type("abc")
    game.follow("How to play")
    game.follow("Português")
    page.locator("#leave-info").click()
    expect(game.draft).to_have_text("ABC")
    with page.expect_response("**/api/v1/games") as dealt:
        page.click("#restart")
    assert dealt.value.json()["language"] == "pt"
    expect(page.locator("[name=language]")).to_have_value("pt")


def test_the_archives_month_follows_a_switch_of_language(new_page):
    page = new_page()
    page.goto("/archive?puzzle=dueto&month=2024-02-01")
    GamePage(page).follow("Português")
    expect(page.locator("#month")).to_have_text("fevereiro de 2024")
    expect(page).to_have_url("/archive?puzzle=dueto&month=2024-02-01")

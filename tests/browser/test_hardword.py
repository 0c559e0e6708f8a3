import re

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import DOUBLE_TAP_MS
from tests.browser.pages import DESKTOP, PHONE, GamePage


def test_from_the_home_page_through_the_four_screens(game, page):
    page.goto("/")
    game.follow("Hardword")
    game.follow("How to play")
    expect(page.locator("#info-screen").get_by_text("Green and underlined")).to_be_visible()
    game.follow("Got it")
    game.press("Play")
    expect(game.draft).to_be_visible()
    game.guess("banana", "cereja", "tomate", "batata", "pepino", "abacax")
    expect(game.message).to_have_text("ABACAX is not in the dictionary.")
    for _ in range(6):
        game.press("Erase")
    game.guess("goiaba")
    expect(game.ending).to_contain_text("Not this time")
    (entry,) = page.request.get(f"/api/v1/games/{page.url.split('/')[-1]}").json()["entries"]
    expect(game.ending).to_contain_text(entry["word"].upper() + (entry["lesson"] or entry["hint"]))
    expect(page.locator("#after .primary:visible")).to_have_text("Today’s Hardword")
    game.press("New word")
    expect(game.rows).to_have_count(0)
    game.follow("/hardword")
    expect(page.get_by_role("link", name="Continue the game")).to_be_visible()


def test_check_does_what_enter_does(game):
    game.open("hardword", secret="those")
    for letter in "GEESE":
        game.key(letter).click()
    game.press("Check")
    marks = "GEESE: G absent, E absent, E absent, S right place, E right place"
    expect(game.rows).to_have_accessible_name(marks)
    expect(game.message).to_contain_text("only one E")
    game.guess("steam")
    expect(game.key("T")).to_have_attribute("data-state", "present")
    expect(game.key("E")).to_have_attribute("data-state", "exact")


def test_accented_letters_and_dead_keys_give_one_letter_each(game, page):
    game.open("hardword", secret="ações")
    page.keyboard.type("ações")
    expect(game.draft).to_have_text("ACOES")
    for _ in range(3):
        page.keyboard.press("Backspace")
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Dead"})
    keyboard.send("Input.imeSetComposition", {"text": "~", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.insertText", {"text": "õ"})
    expect(game.draft).to_have_text("ACO")
    game.guess("es")
    expect(game.rows).to_have_text("AÇÕES")


def test_enter_after_clicking_a_key_does_one_thing(game, page):
    game.open("hardword", secret="byte")
    game.key("B").click()
    page.keyboard.press("Enter")
    expect(game.message).to_have_text("The word has 4 letters.")
    expect(game.draft).to_have_text("B")


def test_a_double_enter_costs_nothing_even_at_the_end(game, page):
    game.open("hardword", secret="byte")
    game.guess("rede", "", "byte", "")
    expect(game.ending).to_contain_text("You got it!")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(game.rows).to_have_text(["REDE", "BYTE"])


def test_letters_can_be_placed_out_of_order(game, page):
    game.open("hardword", secret="byte")
    game.draft.locator(".tile").nth(2).click()
    page.keyboard.type("teb")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowRight")
    game.guess("yzz")
    expect(game.rows).to_have_text("BYTE")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_tiles_turn_and_a_refused_row_shakes_unless_motion_is_reduced(new_page, motion, moves):
    game = GamePage(new_page(reduced_motion=motion)).open("hardword", secret="byte")
    game.page.evaluate(
        """() => {
          const animate = Element.prototype.animate;
          window.turned = [];
          Element.prototype.animate = function (...options) {
            turned.push(this.textContent);
            return animate.apply(this, options);
          };
        }"""
    )
    game.guess("rede", "re")
    expect(game.message).to_have_text("The word has 4 letters.")
    expect(game.draft).to_have_css("animation-name", "shake" if moves else "none")
    expect(game.page.locator(".unturned")).to_have_count(0)
    assert set(game.page.evaluate("turned")) == (set("REDE") if moves else set())


def test_enter_checks_the_row_after_a_look_at_the_settings(game, page):
    game.open("hardword", secret="byte")
    page.keyboard.type("rede")
    game.press("Settings")
    game.press("Close")
    expect(page.locator("#typing")).to_be_focused()
    page.keyboard.press("Enter")
    expect(game.rows).to_have_text(["REDE"])


def test_hints_in_a_practice_game_then_its_review_and_a_marked_share(game, page):
    game.open_on_list("hardword", "byte;oito bits\nfila;oito bits").guess("rede")
    expect(game.rows).to_have_count(1)
    game.press("Hints")
    game.press("How many words are left?")
    expect(page.get_by_role("listitem")).to_have_count(1)
    page.wait_for_timeout(DOUBLE_TAP_MS)
    game.press("What does it mean?")
    expect(page.get_by_role("listitem")).to_contain_text(["Only one word", "oito bits"])
    game.press("Close")
    game.guess("rode", "byte", "fila")
    game.press("Review")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("you knew (was|were) absent"))
    game.press("Close")
    assert re.search("[34]/6 💡", game.share())


@pytest.mark.slow
@pytest.mark.parametrize(("viewport", "across"), [(PHONE, 2), (DESKTOP, 4)], ids=str)
def test_a_keys_patches_are_laid_out_as_the_boards_are(new_page, viewport, across):
    game = GamePage(new_page(viewport=viewport))
    fruit = "banana;1\ncereja;2\ngoiaba;3\ntomate;4"  # A letter that no board has gets no patches.
    game.open_on_list("hardword", fruit, board_count=4, any_letters=True).guess("aeiors")
    expect(patches := game.key("A").locator(".patches i")).to_have_count(4)
    for parts in (patches, game.page.locator(".board")):
        assert len({part.bounding_box()["x"] for part in parts.all()}) == across

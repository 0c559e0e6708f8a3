import re

from playwright.sync_api import expect


def test_two_players_on_one_device(game, page):
    page.goto("/forca")
    game.press("Two players")
    secret = page.get_by_label("Secret word")
    secret.fill("1")
    expect(secret).to_have_js_property("type", "text")
    expect(secret).to_have_css("color", "rgba(0, 0, 0, 0)")
    expect(page.locator(".dots")).to_have_text("•")
    game.press("Play on this device")
    expect(page.get_by_role("dialog")).to_contain_text("at least two letters")
    secret.fill("Pé-de-meia")
    page.get_by_label("Hint (optional)").fill("<b>savings</b>")
    game.press("Play on this device")
    expect(game.word).to_have_text("**-**-****")
    expect(page.locator("#hint")).to_have_text("<b>savings</b>")
    expect(secret).to_have_value("")
    page.keyboard.type("éz")
    expect(game.word).to_have_text("*É-*E-*E**")
    expect(page.locator(".status")).to_contain_text("Hits 3 Errors 1/6")
    expect(game.key("Z")).to_have_accessible_name("Z: absent")
    page.keyboard.type("pdmia")
    expect(game.ending).to_contain_text("You got it!")


def test_each_error_draws_a_part_and_the_sixth_reveals_the_word(game, page):
    game.open("forca", secret="bit")
    for errors, letter in enumerate("ACDEFG", 1):
        game.key(letter).click()
        expect(page.locator("#stage .gallows .spent")).to_have_count(errors)
    expect(game.word).to_have_text("BIT")
    expect(game.ending).to_contain_text("Not this time")


def test_a_repeated_letter_is_refused_at_no_cost_and_a_double_tap_is_ignored(game, page):
    game.open("forca", secret="bit")
    page.keyboard.type("z")
    game.key("B").click()
    expect(game.word).to_have_text("B**")
    with page.expect_request("**/moves") as next_move:
        game.key("B").click()
        page.keyboard.type("z")
    assert next_move.value.post_data_json["letter"] == "Z"
    expect(game.message).to_have_text("You have already tried Z.")
    expect(page.locator("#errors")).to_have_text("1/6")


def test_guessing_the_word_warns_first_and_repeats_the_hint(game, page):
    game.open("forca", secret="ação", hint="O que um verbo diz")
    game.press("Guess the word")
    expect(page.get_by_role("dialog")).to_contain_text("a miss loses")
    expect(page.get_by_role("dialog")).to_contain_text("O que um verbo diz")
    game.guess("acao")
    expect(game.ending).to_contain_text("You got it!")
    expect(game.ending).to_be_focused()


def test_restart_deals_another_word(game, page):
    game.open("forca")
    hint = page.locator("#hint").text_content()
    game.press("Restart with another word")
    expect(page.locator("#hint")).not_to_have_text(hint)


def test_restart_asks_first_once_a_move_is_made(game, page):
    game.open("forca")
    page.keyboard.type("a")
    expect(game.key("A")).to_have_attribute("data-state", re.compile("."))
    game.press("Restart with another word")
    game.press("Take another")
    expect(game.key("A")).to_have_accessible_name("A")

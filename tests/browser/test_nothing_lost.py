import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import intercept, lost_reply
from tests.browser.pages import GamePage
from tests.support import Server

pytestmark = pytest.mark.slow


def test_a_reload_and_a_second_tab_lose_no_move(game, page):
    game.open("hardword", secret="byte").guess("rede")
    expect(game.rows).to_have_count(1)
    page.reload()
    expect(game.rows).to_have_text(["REDE"])
    second = GamePage(page.context.new_page())
    second.page.goto("/hardword")
    expect(second.rows).to_have_text(["REDE"])
    second.guess("fila")
    expect(second.rows).to_have_count(2)
    game.guess("laço")
    expect(game.rows).to_have_text(["REDE", "FILA"])
    expect(game.message).to_contain_text("another tab")


def test_a_move_whose_answer_was_lost_is_sent_again_and_counts_once(game, page):
    game.open("forca", secret="bit")
    with lost_reply(page, "**/moves"):
        page.keyboard.type("z")
        expect(game.key("Z")).to_have_attribute("data-state", "absent")
    expect(page.locator("#errors")).to_have_text("1/6")
    expect(game.message).to_be_empty()


def test_the_page_says_when_the_server_is_gone_and_goes_on_when_it_is_back(new_page, tmp_path):
    with Server(tmp_path) as server:
        game = GamePage(new_page(base_url=server.url)).open("hardword", secret="byte")
        game.guess("rede")
        expect(game.rows).to_have_count(1)
        server.kill()
        game.guess("fila")
        notice = game.page.get_by_text("No connection")
        expect(notice).to_be_visible()
        server.start()
        expect(game.rows).to_have_text(["REDE", "FILA"])
        expect(notice).to_be_hidden()


def test_a_server_that_cannot_save_says_why_and_the_move_waits_for_it(game, page):
    game.open("forca", secret="bit")
    refusal = {"error": {"code": "database_unavailable", "message": "The disk is full."}}
    intercept(page, "**/moves", lambda route: route.fulfill(status=503, json=refusal))
    page.keyboard.type("b")
    expect(page.locator("#offline")).to_have_text("The disk is full.")
    intercept(page, "**/moves", lambda route: route.abort())
    expect(page.locator("#offline")).to_contain_text("No connection")
    page.unroute("**/moves")
    expect(game.word).to_have_text("B**")
    expect(page.locator("#offline")).to_be_hidden()


def test_a_page_goes_back_to_where_a_restored_server_is(game, page):
    game.open("forca", secret="bits")
    with page.expect_response("**/moves") as first:
        page.keyboard.type("b")
    page.keyboard.type("i")
    expect(game.word).to_have_text("BI**")
    refusal = {"error": {"code": "wrong_turn", "message": "Here."}, "view": first.value.json()}
    intercept(page, "**/moves", lambda route: route.fulfill(status=409, json=refusal))
    page.keyboard.type("t")
    expect(game.word).to_have_text("B***")


def test_switching_language_or_theme_keeps_the_game(game, page):
    game.open("forca", secret="bit")
    page.keyboard.type("b")
    expect(game.word).to_have_text("B**")
    game.press("Settings")
    page.get_by_label("Dark").check()
    game.press("Close")
    game.follow("Português")
    expect(page.locator(".status")).to_contain_text("Acertos 1 Erros 0/6")
    expect(page.locator("body")).to_have_css("background-color", "rgb(14, 20, 32)")


def test_after_back_the_settings_show_what_was_chosen_since(game, page):
    page.goto("/")
    page.goto("/forca")
    game.press("Settings")
    with page.expect_response("**/me/settings"):
        page.get_by_label("Dark").check()
    page.go_back()
    game.press("Settings")
    expect(page.get_by_label("Dark")).to_be_checked()

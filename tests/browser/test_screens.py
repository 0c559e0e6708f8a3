"""Every screen fits its window and passes axe, in both themes."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.activities.playing import Student, activity_of
from tests.browser.pages import DESKTOP, PHONE, GamePage
from tests.support import new_list

OVERFLOW = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [Math.max(scrollWidth - innerWidth, 0), Math.max(scrollHeight - innerHeight, 0)];
}"""


def menus(game):
    for path in [
        "/",
        "/nowhere",
        "/cesar",
        "/hardword#start",
        "/hardword#info",
        "/forca#info",
        "/forca#start",
    ]:
        game.page.goto(path)
        expect(game.page.get_by_role("heading", level=1)).to_be_visible()
        yield path
    for dialog in ["duel", "settings"]:
        game.page.click(f"[data-opens={dialog}]")
        yield dialog
        game.page.keyboard.press("Escape")


def hardword(game):
    game.open("hardword", secret="programação", hint="What programmers do").guess("processador")
    expect(game.rows).to_have_count(1)
    yield "eleven letters"
    game.guess("programacao")
    expect(game.ending).to_be_visible()
    yield "won"
    game.page.click("#ask-review")
    expect(game.page.locator("#review li")).to_have_count(2)
    yield "review"
    game.open("hardword", board_count=4, length=8, any_letters=True).guess("aeiorstn")
    expect(game.rows).to_have_count(4)
    yield "four boards"
    game.guess(*(letter * 8 for letter in "bcdfghjk"))
    expect(game.ending).to_be_visible()
    yield "four boards lost"


def forca(game):
    game.open(
        "forca",
        secret="Pneumoultramicroscópico e outras palavras muito compridas!",
        hint="x " * 250,
    )
    game.page.keyboard.type("az")
    expect(game.key("Z")).to_have_attribute("data-state", "absent")
    yield "the longest phrase and hint"
    game.page.click("[data-opens=whole-word]")
    yield "whole word"
    game.guess("errada")
    expect(game.ending).to_be_visible()
    yield "lost"


def documents(game):
    page = game.page
    game.open("forca", day="today").guess("abcdefghijklmnopqrstuvwxyz")
    page.evaluate("delete Navigator.prototype.clipboard")
    page.click("#share")
    expect(page.get_by_role("dialog")).to_be_visible()
    yield "sharing"
    for path in ["/archive?puzzle=forca", "/link", "/stats"]:
        page.goto(path)
        yield path
    page.click("summary")
    page.click("#offer-link")
    expect(page.get_by_role("dialog")).to_be_visible()
    yield "device link"
    page.goto("/list")
    page.fill("#list-text", "rede;liga\nWi-Fi;sem fio\nx;nada\nrede;uma rede")
    page.click("#add-typed")
    expect(page.locator(".notes p")).to_have_count(3)
    yield "list"
    page.request.post("/api/v1/lists", data=new_list("rede;liga"))
    page.click(".back")
    expect(page.locator(".library li")).to_be_visible()
    yield "library"
    made = page.request.post("/api/v1/challenges", data={"kind": "hardword", "secret": "byte"})
    page.request.post(f"/api/v1/challenges/{made.json()['id']}/games", data={"name": "Ana"})
    page.goto(made.json()["url"])
    yield "challenge"
    page.context.clear_cookies(name="palpite_player")
    page.reload()
    yield "invitation"


def classroom(game):
    page = game.page
    page.goto("/entrar")
    yield "code"
    page.goto("/turma")
    page.fill("[name=name]", "8º A")
    page.fill("[name=roll]", "Ana Lima ana@example.org\nBia Reis")
    yield "new class"
    page.click("#class .primary")
    page.click(".toolbar .primary")
    page.click("#new-list")
    class_page = "/turma/" + page.locator("[name=class_id]").input_value()
    page.fill("#list-text", "rede;liga")
    page.click("#add-typed")
    expect(page.locator("#list-summary")).to_be_visible()
    yield "new room"
    page.check("#create [name=recall]")
    page.click("#create .primary")
    page.click("#trouble summary")
    yield "projector"
    room = page.url.removesuffix("/projetor")
    page.goto(room)
    yield "joining"
    page.locator("[data-pupil]").first.click()
    expect(game.word).to_be_visible()
    page.keyboard.type("rede")
    page.click("#next-word")
    expect(page.locator("#recall")).to_be_visible()
    yield "recall"
    page.fill("[name=word]", "redes")
    page.keyboard.press("Enter")
    expect(page.locator(".score")).to_be_visible()
    yield "results"
    page.goto(class_page)
    yield "class"
    for name in ["professor", "relatorio", "folha"]:
        page.goto(f"{room}/{name}")
        yield name


def activity(game):
    page = game.page
    page.goto(f"/activity#{activity_of(kind='hardword', recall=True, study=True).code}")
    expect(page.locator("#begin")).to_be_visible()
    yield "start"
    page.get_by_role("textbox").fill("Ana")
    page.keyboard.press("Enter")
    yield "card"
    page.click("#card-skip")
    yield "first word"
    Student(page).play(True, False, True)
    yield "recall"
    Student(page).recall(True, False, True)
    yield "grade"
    page.goto(f"{page.url}/class")
    page.get_by_label("4", exact=True).check()
    yield "teams"
    page.click("#setup-match .primary")
    Student(page).finish_word(wins=False)
    yield "match"
    page.keyboard.press("End")
    yield "podium"


SCROLLING = [documents, classroom, activity]


@pytest.mark.slow
@pytest.mark.parametrize("tour", [menus, hardword, forca, *SCROLLING])
@pytest.mark.parametrize(
    ("viewport", "theme", "locale"), [(PHONE, "dark", "pt-BR"), (DESKTOP, "light", "en")], ids=str
)
def test_screens_fit_and_are_accessible(new_page, tour, viewport, theme, locale):
    page = new_page(viewport=viewport, color_scheme=theme, locale=locale)
    for screen in tour(GamePage(page)):
        sideways, downwards = page.evaluate(OVERFLOW)
        assert not sideways, screen
        assert not downwards or tour in SCROLLING or screen == "four boards lost", screen
        assert_accessible(page, screen)


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_high_contrast_palette_and_the_battery(new_page, theme):
    game = GamePage(new_page(color_scheme=theme)).open("forca", secret="bit")
    game.press("Settings")
    game.page.get_by_label("High contrast").check()
    game.page.get_by_label("Battery").check()
    game.open("forca", secret="bit").guess("bz")
    expect(game.page.locator("#stage .battery .spent")).to_be_visible()
    expect(game.page.locator("#stage .gallows")).to_be_hidden()
    for screen in hardword(game):
        assert_accessible(game.page, screen)


def test_fast_taps_do_not_zoom_but_a_pinch_may(game, page):
    game.open("hardword")
    expect(game.key("A")).to_have_css("touch-action", "manipulation")
    viewport = page.locator("meta[name=viewport]")
    expect(viewport).to_have_attribute("content", "width=device-width, initial-scale=1")

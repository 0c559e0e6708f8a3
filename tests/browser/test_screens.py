"""Every screen fits its window and passes axe, in both themes."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, GamePage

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


@pytest.mark.slow
@pytest.mark.parametrize("tour", [menus, hardword, forca])
@pytest.mark.parametrize(
    ("viewport", "theme", "locale"), [(PHONE, "dark", "pt-BR"), (DESKTOP, "light", "en")], ids=str
)
def test_screens_fit_and_are_accessible(new_page, tour, viewport, theme, locale):
    page = new_page(viewport=viewport, color_scheme=theme, locale=locale)
    for screen in tour(GamePage(page)):
        assert page.evaluate(OVERFLOW) == [0, 0], screen
        results = Axe().run(page)
        assert results.violations_count == 0, f"{screen}: {results.generate_report()}"


def test_fast_taps_do_not_zoom_but_a_pinch_may(game, page):
    game.open("hardword")
    expect(game.key("A")).to_have_css("touch-action", "manipulation")
    viewport = page.locator("meta[name=viewport]")
    expect(viewport).to_have_attribute("content", "width=device-width, initial-scale=1")

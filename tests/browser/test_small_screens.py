"""Narrow phones, phones on their side, zoom and larger text."""

import pytest
from playwright.sync_api import expect

from tests.browser import test_screens
from tests.browser.pages import GamePage

pytestmark = pytest.mark.slow

SMALLEST_LETTER = """() => Math.min(...[...document.querySelectorAll("body *")]
  .filter((e) => e.offsetWidth > 1 && [...e.childNodes].some((n) => n.data?.trim()))
  .map((e) => Number.parseFloat(getComputedStyle(e).fontSize)))"""
# A control is out of reach if, once scrolled to, something else is at its centre.
OUT_OF_REACH = """() => [...(document.querySelector("dialog[open]") ?? document.body)
  .querySelectorAll("a, button, select, summary")]
  .filter((control) => control.checkVisibility({ visibilityProperty: true }))
  .filter((control) => {
    control.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = control.getClientRects()[0];
    const found = document.elementFromPoint(x + width / 2, y + height / 2);
    const isGuarded = found?.id === "double-tap-guard";
    return !control.contains(found) && !isGuarded && !control.closest(".arriving");
  }).map((control) => control.outerHTML)"""
TOURS = [test_screens.menus, test_screens.hardword, test_screens.forca, *test_screens.SCROLLING]


def size(width, height):
    return {"width": width, "height": height}


@pytest.mark.parametrize("viewport", [size(844, 340), size(640, 280), size(320, 568)], ids=str)
@pytest.mark.parametrize(
    "wanted",
    [{"kind": "forca"}, {"kind": "hardword"}, {"kind": "hardword", "board_count": 4, "length": 11}],
    ids=str,
)
def test_the_whole_board_and_keyboard_are_in_sight(new_page, viewport, wanted):
    page = GamePage(new_page(viewport=viewport, locale="pt-BR")).open(**wanted).page
    for selector in (".key", "#boards .row, #word .slot"):
        for end in (page.locator(selector).first, page.locator(selector).last):
            expect(end).to_be_in_viewport(ratio=0.99)
    assert page.evaluate(test_screens.OVERFLOW) == [0, 0]
    assert page.evaluate(SMALLEST_LETTER) >= 12
    stage, keys = (page.locator(part).bounding_box() for part in ("#stage", "#keyboard"))
    beside = stage["x"] + stage["width"] <= keys["x"]
    assert beside == (viewport["width"] > viewport["height"])


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize(
    ("viewport", "text"),
    [(size(320, 568), "large"), (size(640, 360), "normal"), (size(180, 320), "normal")],
    ids=["narrow with larger text", "a laptop at 200%", "a phone at 200%"],
)
def test_nothing_is_tiny_or_out_of_reach(new_page, tour, viewport, text):
    page = new_page(viewport=viewport, locale="pt-BR")
    page.request.patch("/api/v1/me/settings", data={"text": text})
    for screen in tour(GamePage(page)):
        sideways, _downwards = page.evaluate(test_screens.OVERFLOW)
        assert not sideways or viewport["width"] < 320, screen
        assert page.evaluate(SMALLEST_LETTER) >= 12, screen
        assert page.evaluate(OUT_OF_REACH) == [], screen

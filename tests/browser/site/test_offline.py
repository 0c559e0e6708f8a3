import pytest
from playwright.sync_api import expect

from palpite.games.registry import PUZZLES
from palpite.site.builder import build
from palpite.words.entry import Entry
from tests.browser.mishaps import DOUBLE_TAP_MS, second_tab
from tests.browser.site.playing import TODAY, win

pytestmark = pytest.mark.slow

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((on) => { worker.onstatechange = on; });
  return worker.state;
}"""


@pytest.fixture(scope="module")
def rebuilt():
    return build([Entry("xyzzy", "magic")])


def visit_once(page, path="en/"):
    page.goto(path)
    page.evaluate("navigator.serviceWorker.ready")
    page.reload()


def version_of(page):
    return page.locator("[name=palpite-version]").get_attribute("content")


def test_after_one_visit_every_daily_puzzle_plays_with_the_host_stopped(game, page, host):
    visit_once(page)
    host.stop()
    for puzzle in PUZZLES:
        win(game, puzzle)
    page.goto("stats?lang=pt")
    expect(page.get_by_role("heading", name="Estatísticas")).to_be_visible()
    win(game, "hardword", "pt", TODAY.replace(year=2021))

    page.goto("cesar/")
    expect(page.get_by_text("ainda não foi baixado")).to_be_visible()
    page.goto("hardword/#start")
    page.locator("[name=length]").select_option("10")
    game.press("Jogar")
    expect(page.locator("#choices")).to_contain_text("ainda não foi baixado")
    host.start()
    page.wait_for_timeout(DOUBLE_TAP_MS)
    game.press("Jogar")
    expect(game.draft).to_be_visible()


def test_it_can_be_installed(page, host):
    visit_once(page)
    tools = page.context.new_cdp_session(page)
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == host.url


def test_an_update_waits_for_the_game_and_then_replaces_everything(game, page, host, rebuilt):
    visit_once(page, "en/forca/#day/forca/today")
    page.keyboard.type("z")
    expect(game.key("Z")).to_have_attribute("data-state", "absent")
    old, hint = version_of(page), page.locator("#hint").text_content()
    host.files = rebuilt
    assert page.evaluate(UPDATE) == "installed"
    other_tab = second_tab(page)
    other_tab.goto("en/hardword/#day/quarteto/today")  # The host no longer has its files.
    expect(other_tab.locator(".board")).to_have_count(4)
    assert version_of(other_tab) == version_of(page) == old

    other_tab.close()
    host.stop()
    address = page.url
    while version_of(page) == old:  # The browser changes workers a moment after the last page.
        page.goto("about:blank")
        page.wait_for_timeout(500)
        page.goto(address)
    expect(page.locator("#hint")).to_have_text(hint)
    expect(game.key("Z")).to_have_attribute("data-state", "absent")
    page.goto("en/forca/#day/forca/2024-01-01")
    expect(page.locator("#hint")).to_have_text("magic")
    assert len(page.evaluate("caches.keys()")) == 1
    host.start()


def test_only_the_built_in_words_are_called_computing_words(site_files, rebuilt):
    for path in ("en/index.html", "en/hardword/index.html"):
        assert b"computing word" in site_files[path]
        assert b"computing word" not in rebuilt[path]


def test_a_half_uploaded_site_is_not_taken(page, host, rebuilt):
    visit_once(page)
    host.files = rebuilt | {"forca/index.html": host.files["forca/index.html"]}
    assert page.evaluate(UPDATE) == "redundant"

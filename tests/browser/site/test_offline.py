from datetime import date

import pytest
from playwright.sync_api import expect

from palpite.games.registry import PUZZLES
from tests.browser.mishaps import DOUBLE_TAP_MS, second_tab
from tests.browser.site.playing import STORES_THE_SITE, TODAY, look_for_an_update, secrets_of, win

pytestmark = pytest.mark.slow

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((on) => { worker.onstatechange = on; });
  return worker.state;
}"""
AS_AN_APP = """const match = matchMedia;
window.matchMedia = (query) => match(query.replace("standalone", "browser"));"""


def visit_once(page, path="en/"):
    page.goto(path)
    page.evaluate("navigator.serviceWorker.ready")
    page.reload()


def version_of(page):
    return page.locator("[name=palpite-version]").get_attribute("content")


@STORES_THE_SITE
def test_after_one_visit_every_daily_puzzle_plays_with_the_host_stopped(game, page, host):
    visit_once(page)
    host.stop()
    for puzzle in PUZZLES:
        win(game, puzzle)
    page.goto(host.url.removesuffix("/"))
    expect(page.get_by_role("link", name="Hardword")).to_be_visible()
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


@STORES_THE_SITE
def test_it_can_be_installed(page, host):
    visit_once(page)
    tools = page.context.new_cdp_session(page)
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == host.url


@STORES_THE_SITE
def test_an_update_replaces_an_untouched_page_and_asks_in_a_game(game, page, host, republished):
    visit_once(page, "en/forca/#day/forca/today")
    page.keyboard.type("z")
    expect(game.key("Z")).to_have_attribute("data-state", "absent")
    old, hint = version_of(page), page.locator("#hint").text_content()
    untouched = second_tab(page)
    untouched.goto("en/forca/#day/forca/2024-01-01")
    expect(untouched.locator("#hint")).not_to_be_empty()
    host.files = republished
    look_for_an_update(page)
    expect(untouched.locator("#hint")).to_have_text("magic")
    expect(page.locator("#newer-site")).to_be_visible()

    host.stop()
    address = page.url
    page.goto("en/forca/#day/forca/2023-01-01")  # The same page, which still finds its own data.
    expect(page.locator("#hint")).to_have_text(secrets_of("forca", day=date(2023, 1, 1))[0].hint)
    page.goto(address)
    assert version_of(page) == old
    with page.expect_navigation():
        game.press("Update")
    assert version_of(page) == version_of(untouched) != old
    expect(page.locator("#hint")).to_have_text(hint)
    expect(game.key("Z")).to_have_attribute("data-state", "absent")
    host.start()


def test_a_row_typed_before_an_update_does_not_block_the_days_new_word(
    game, page, host, republished
):
    assert len(secrets_of("hardword", "pt")[0].word) != len("xyzzy")
    page.goto("hardword/?lang=pt#day/hardword/today")
    game.key("A").click()
    game.key("Backspace").click()
    host.files = republished
    page.reload()
    expect(game.draft.locator(".tile")).to_have_count(len("xyzzy"))
    page.keyboard.type("xyzzyz")  # A full row takes no more letters.
    page.keyboard.press("Enter")
    expect(game.ending).to_contain_text("magic")


def test_an_installed_app_that_starts_empty_offers_the_import(game, page):
    offer = page.get_by_role("link", name="Import your games")
    page.goto("en/")
    expect(offer).to_be_hidden()
    page.add_init_script(AS_AN_APP)
    page.reload()
    expect(offer).to_be_visible()
    win(game, "forca")
    page.goto("en/")
    expect(offer).to_be_hidden()


def test_only_the_built_in_words_are_called_computing_words(site_files, republished):
    for path in ("en/index.html", "en/hardword/index.html"):
        assert b"computing word" in site_files[path]
        assert b"computing word" not in republished[path]


@STORES_THE_SITE
def test_a_half_uploaded_site_is_not_taken(page, host, republished):
    visit_once(page)
    a_page, older = "forca/index.html", host.files
    data = next(path for path in republished if path.startswith("data/words"))
    halves = [{path: republished[path][: len(republished[path]) // 2]} for path in (a_page, data)]
    for unfinished in ({a_page: older[a_page]}, *halves):
        host.files = republished | unfinished
        assert page.evaluate(UPDATE) == "redundant"
        assert len(page.evaluate("caches.keys()")) == 1

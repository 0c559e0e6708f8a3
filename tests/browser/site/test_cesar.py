"""What only the site's Cesar pages do. `test_debugger.py` runs the debugger in both homes."""

import pytest
from playwright.sync_api import expect

from tests.browser.debugger import DebuggerPage
from tests.browser.pages import DESKTOP
from tests.browser.site.playing import STORES_THE_SITE, wait_until_the_tools_are_stored

pytestmark = pytest.mark.slow


@STORES_THE_SITE
def test_forca_loads_with_progress_and_then_plays_offline(game, page, host):
    page.goto("en/")
    page.evaluate("navigator.serviceWorker.ready")
    assert not [path for path in host.asked if "python" in path]
    game.follow("Forca no Cesar")
    expect(page.get_by_role("progressbar")).to_be_visible()
    readout = page.locator("#readout")
    expect(readout).to_have_text("CADASTRAR PALAVRA")
    wait_until_the_tools_are_stored(page, host)
    host.stop()
    page.reload()
    expect(readout).to_have_text("CADASTRAR PALAVRA")
    game.guess("ação")
    page.keyboard.type("1a1c1o")
    expect(readout).to_have_text("PARABENS!! VOCE ACERTOU!!")
    host.start()


def test_the_debugger_speaks_portuguese(new_player):
    page = new_player(locale="pt-BR", viewport=DESKTOP).page
    page.goto("cesar/debug/")
    expect(page.locator("#variables")).not_to_be_empty()
    page.locator("#source").press_sequentially("JMP FIM\n")
    expect(page.locator("#problems")).to_contain_text("FIM não")


def test_the_debugger_opens_its_first_file_with_no_network(new_player, host):
    debugger = DebuggerPage(new_player(viewport=DESKTOP).page, "en/cesar/debug/")
    host.stop()
    debugger.open("a.ced", "HLT ; ação".encode("utf-16"))
    debugger.expect_source("HLT ; ação")
    host.start()


def test_a_failed_download_is_explained(page, host):
    host.files = {name: data for name, data in host.files.items() if not name.endswith(".wasm")}
    page.goto("en/cesar/")
    expect(page.get_by_text("Cesar could not be loaded")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()

import pytest
from playwright.sync_api import expect

from tests.support import Server


def test_a_game_with_physical_and_on_screen_keys(game, page):
    page.goto("/cesar")
    readout, spoken = page.locator("#readout"), page.locator("#spoken")
    expect(readout).to_have_text("CADASTRAR PALAVRA")
    game.guess("ação")
    for key in "1A1Z":
        game.key(f"'{key}'").click()
    expect(spoken).to_have_text("A, blank, A, blank. ERROS:1")
    page.keyboard.type("2acaa")
    page.keyboard.press("Backspace")
    game.guess("o")
    expect(readout).to_have_text("PARABENS!! VOCE ACERTOU!!")
    drawn = page.locator(".cell").evaluate_all("cells => cells.map((c) => c.getAttribute('d'))")
    assert [bool(path) for path in drawn] == [
        c != " " for c in "PARABENS!! VOCE ACERTOU!!".ljust(36)
    ]


@pytest.mark.slow
def test_a_game_outlives_a_download_a_switch_of_language_and_the_server(new_page, tmp_path):
    with Server(tmp_path) as server:
        page = new_page(base_url=server.url)
        page.goto("/cesar")
        readout, downloads = page.locator("#readout"), []
        page.on("download", lambda download: downloads.append(download))
        expect(readout).to_have_text("CADASTRAR PALAVRA")
        with page.expect_download():
            page.get_by_role("link", name="forca.mem").click()
        page.keyboard.type("casa\n1a1")
        expect(readout).to_have_text("*A*A LETRA?")
        assert len(downloads) == 1
        page.click("#language")
        expect(page.get_by_text("Abrir o depurador")).to_be_visible()
        expect(readout).to_have_text("*A*A LETRA?")
        server.kill()
        expect(page.locator("#offline")).to_be_visible()
        server.start()
        expect(page.locator("#offline")).to_be_hidden()
        page.keyboard.type("c1")
        expect(readout).to_have_text("CA*A LETRA?")
        page.click("#new-game")
        page.locator("#abandon [value=yes]").click()
        expect(readout).to_have_text("CADASTRAR PALAVRA")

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


def test_the_page_says_when_its_machine_had_to_start_again(new_page, tmp_path):
    with Server(tmp_path) as server:
        page = new_page(base_url=server.url)
        page.goto("/cesar")
        expect(page.locator("#readout")).to_have_text("CADASTRAR PALAVRA")
        server.kill()
        expect(page.get_by_text("No connection")).to_be_visible()
        server.start()
        expect(page.get_by_text("the machine started again")).to_be_visible()

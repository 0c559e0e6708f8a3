import pytest
from playwright.sync_api import expect

from tests.browser.pages import GamePage
from tests.games.with_anagram import server_with_anagram


@pytest.mark.slow
def test_contributings_example_is_played_and_shared(new_page, tmp_path):
    with server_with_anagram(tmp_path) as server:
        game = GamePage(new_page(base_url=server.url)).open("anagram", secret="rede")
        expect(game.page.locator("#letters")).to_have_text("DEER")
        game.guess("deer", "rede")
        expect(game.ending).to_contain_text("You got it!")
        assert game.share() == "Palpite Anagram 2/3"
        game.press("New word")
        expect(game.page.get_by_label("Secret word")).to_be_visible()

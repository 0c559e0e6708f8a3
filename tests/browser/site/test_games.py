import re
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from palpite.site.builder import build
from palpite.words.entry import Entry
from palpite.words.letters import letters_of
from tests.browser.accessibility import assert_accessible
from tests.browser.mishaps import second_tab
from tests.browser.pages import GamePage
from tests.browser.site.conftest import NOON
from tests.browser.site.playing import TODAY, figures, secrets_of, win

pytestmark = pytest.mark.slow


def test_a_day_is_won_shared_counted_and_shown_in_the_archive(game, page):
    win(game, "hardword")
    win(game, "forca")
    shared = r"Palpite Mar 10, 2026 · words in English\nForca 0/6 errors 🔥 Streak: 1\n\n"
    assert re.match(shared + r"🟩+\n\nHardword 1/6 🔥 Streak: 1", game.share())
    game.follow("Statistics")
    expect(figures(page)).to_have_text(["1", "1", "1", "1"])
    expect(page.get_by_text("2 terms")).to_be_visible()
    assert_accessible(page, "statistics")
    game.follow("Past days")
    expect(page.locator("[data-status=won]")).to_have_text("10, won")
    assert_accessible(page, "archive")
    page.get_by_role("link", name="9", exact=True).click()
    expect(page.locator("#day")).to_have_text("03/09")


def test_the_day_is_the_players_own_and_a_late_win_is_an_archive_game(new_player):
    in_tokyo = new_player(timezone_id="Asia/Tokyo")
    in_tokyo.page.goto("forca/#day/forca/today")
    (tomorrows,) = secrets_of("forca", day=TODAY + timedelta(1))
    expect(in_tokyo.page.locator("#hint")).to_have_text(tomorrows.hint)

    late = new_player()
    late.page.goto("forca/#day/forca/today")
    expect(late.word).to_be_visible()
    late.page.clock.set_fixed_time(NOON + timedelta(hours=15))
    late.press("Guess the word")
    late.guess(secrets_of("forca")[0].word)
    expect(late.ending).to_be_visible()
    late.page.goto("stats/?puzzle=forca")
    expect(figures(late.page)).to_have_text(["1", "1", "0", "0"])


def test_practice_with_the_dictionary_hard_mode_a_hint_and_another_like_it(game, page):
    page.goto("hardword/")
    page.locator("[name=topic]").select_option("animals")
    page.locator("[name=length]").select_option("5")
    page.get_by_label("Hard mode").first.check()
    game.press("Play")
    expect(game.draft).to_be_visible()
    game.guess("zzzzz")
    expect(game.message).to_have_text("ZZZZZ is not in the dictionary.")
    for _letter in "zzzzz":
        page.keyboard.press("Backspace")
    game.guess("acoes")
    expect(game.rows).to_have_text("AÇÕES")
    game.press("Hints")
    game.press("What does it mean?")
    expect(page.get_by_role("listitem")).to_contain_text("Meaning:")
    expect(page.locator("#next-hint")).to_be_hidden()
    game.press("Close")
    game.press("Restart with another word")
    game.press("Take another")
    expect(game.rows).to_have_count(0)
    expect(page.locator("#setup")).to_have_text("5 letters · hard")


def test_lost_and_unknown_words_are_reviewed_the_next_day(game, page):
    win(game, "hardword")
    game.page.locator(".unknown").click()
    game.follow("Today’s Dueto")
    expect(page.locator(".board .word-label")).to_have_count(2)
    game.miss(4)
    game.press("Hints")
    game.press("What does it mean?")
    expect(page.locator("#hints-taken")).to_contain_text(secrets_of("dueto")[1].hint)
    page.clock.set_fixed_time(NOON + timedelta(hours=12, minutes=10))
    page.goto("./")
    expect(page.get_by_role("link", name="Finish yesterday’s Dueto")).to_be_visible()
    game.follow("Review 1 word")
    expect(page.locator("#hint")).to_have_text(secrets_of("hardword")[0].hint)
    first, *others = set(letters_of(secrets_of("hardword")[0].word))
    page.keyboard.type(first)
    expect(game.key(first)).to_have_attribute("data-state", "exact")
    game.follow("Palpite")
    game.follow("Review 1 word")
    expect(game.key(first)).to_have_attribute("data-state", "exact")
    page.keyboard.type("".join(others))
    expect(game.message).to_contain_text("no word left to review")
    expect(page.locator("#after .primary:visible")).to_have_text("Today’s Hardword")


def test_the_ending_teaches_with_a_words_lesson_in_place_of_its_hint(game):
    past_days = (TODAY - timedelta(back) for back in range(1, 100))
    day = next(day for day in past_days if secrets_of("forca", day=day)[0].lesson)
    (secret,) = secrets_of("forca", day=day)
    win(game, "forca", day=day)
    expect(game.ending).to_contain_text(secret.lesson)
    expect(game.ending).not_to_contain_text(secret.hint)


def test_a_saved_list_is_practised_and_reviewed(game, page):
    page.goto("forca/")
    saved = {"format": 1, "id": "1", "name": "Pets", "entries": [{"word": "cat", "hint": "Meows"}]}
    key = f"palpite:{urlsplit(page.url).path.partition('en/')[0]}:list:1"
    page.evaluate("([key, list]) => localStorage.setItem(key, JSON.stringify(list))", [key, saved])
    page.reload()
    page.get_by_label("Topic").first.select_option(label="Pets (1)")
    game.press("Play")
    expect(page.locator("#hint")).to_have_text("Meows")
    game.guess("bdefgh")
    expect(game.ending).to_contain_text("Comes back for review")
    page.clock.set_fixed_time(NOON + timedelta(1))
    game.follow("Statistics")
    game.follow("Review 1 word")
    expect(game.word).to_have_text("***")


def test_a_challenge_travels_in_its_link(game, page, new_player):
    page.goto("forca/")
    game.press("Two players")
    page.get_by_label("Secret word").fill("coração")
    page.get_by_label("Hint (optional)").fill("<b>❤️</b>")
    game.press("Challenge by link")
    message = page.get_by_label("Your result")
    expect(message).to_have_value(re.compile("/where/forca/#challenge/[\\w-]+$"))
    link = message.input_value().split()[-1]
    friend = new_player(locale="pt-BR")
    friend.page.goto(link[:-6])
    expect(friend.page.get_by_text("está incompleto")).to_be_visible()
    friend.page.goto(link)
    expect(friend.page.locator("#hint")).to_have_text("<b>❤️</b>")
    friend.page.keyboard.type("a")
    expect(friend.word).to_have_text("***A*Ã*")
    friend.page.goto("about:blank")
    friend.page.goto(link)
    expect(friend.word).to_have_text("***A*Ã*")
    page.goto(friend.page.url)
    expect(game.word).to_have_text("*******")


def test_a_reload_and_a_second_tab_lose_no_move_and_the_answer_is_not_in_sight(game, page):
    page.goto("hardword/#day/dueto/today")
    first, second = (secret.word for secret in secrets_of("dueto"))
    expect(game.draft).to_be_visible()
    other = GamePage(second_tab(page))
    expect(other.draft).to_be_visible()
    game.guess(first)
    expect(game.rows).to_have_count(2)
    assert second.lower() not in page.evaluate("JSON.stringify(localStorage)").lower()
    other.guess(second)
    expect(other.message).to_contain_text("another tab")
    page.reload()
    expect(game.rows).to_have_count(2)


def test_the_language_and_the_settings_are_kept(game, page):
    page.goto("archive/?puzzle=forca&month=2024-02-01")
    expect(page.locator("#month")).to_have_text("February 2024")
    game.press("Settings")
    page.get_by_label("Dark").check()
    game.press("Close")
    game.follow("Português")
    expect(page.locator("#month")).to_have_text("fevereiro de 2024")
    page.goto("?lang=constructor")  # No language, though every JavaScript object has it.
    page.goto("forca/#day/forca/today")
    expect(page.locator("#hint")).to_have_text(secrets_of("forca", "pt")[0].hint)
    expect(page.locator("body")).to_have_css("background-color", "rgb(14, 20, 32)")
    page.keyboard.type("zaz")
    expect(game.message).to_contain_text("Você já tentou Z")


def test_no_link_leads_to_what_only_the_server_has(page, host):
    for name in [name for name in host.files if name.startswith("en/")]:
        page.goto(name.removesuffix("index.html"))
        expect(page.locator("#loading")).to_be_hidden()
        links = page.locator("a[href]").evaluate_all("links => links.map((a) => a.pathname)")
        paths = {link.removeprefix("/some/where/") for link in links}
        assert {
            p for p in paths if p not in host.files and f"{p}index.html" not in host.files
        } == set()
        expect(page.locator("#ask-review, #offer-link")).to_have_count(0)


def test_a_site_of_ones_own_words(game, page, host):
    host.files = build([Entry("xyzzy", "</script>magic"), Entry("wi-fi", "wireless")])
    page.goto("hardword/#day/hardword/today")
    expect(game.draft).to_be_visible()
    game.guess("qqqqq", "xyzzy")
    expect(game.ending).to_contain_text("</script>magic")
    page.goto("?lang=pt")
    expect(page.locator("[data-puzzle]")).to_have_count(2)  # There are no words for Dueto.
    expect(page.locator("[data-puzzle=hardword]")).to_have_attribute("data-status", "won")
    page.goto("hardword/")
    game.press("Jogar")
    expect(game.draft.locator(".tile")).to_have_count(5)


def test_a_friend_can_open_the_address_bars_link_to_a_day(game, page, new_player):
    page.goto("forca/#day/forca/2025-01-01")
    expect(game.word).to_be_visible()
    friend = new_player(locale="pt-BR")
    friend.page.goto(page.url)
    expect(friend.page.locator("#hint")).to_have_text(page.locator("#hint").text_content())

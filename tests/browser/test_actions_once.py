"""Each action happens once, after a second tap, a lost or slow reply, Back, or in another tab."""

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import (
    DOUBLE_TAP_MS,
    centre_of,
    double_tap,
    go_back,
    intercept,
    lost_reply,
    second_tab,
    slow_network,
)
from tests.browser.pages import GamePage

pytestmark = pytest.mark.slow

GAPS_MS = [150, 400]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def exported(page):
    return page.request.get("/api/v1/me/export").json()


def make_room(page, words="gato;mia\nrato;rói", **options):
    """Opens its board."""
    body = {"kind": "forca", "words": words, **options}
    code = page.request.post("/api/v1/rooms", data=body).json()["code"]
    page.goto(f"/sala/{code}/professor")
    return code


def rooms_taught(page):
    cookies = page.context.cookies()
    return {c["path"].split("/")[-1] for c in cookies if c["name"] == "palpite_teacher_link"}


def test_creating_a_room_whose_reply_is_lost(page):
    page.goto("/sala")
    page.get_by_label("Paste one word").fill("gato;mia")
    with lost_reply(page, "**/api/v1/rooms") as lost:
        double_tap(button(page, "Create the room"))
        page.wait_for_url("**/projetor")
    assert rooms_taught(page) == {lost[0].json()["code"]}
    go_back(page)
    page.get_by_role("link", name="All my lists").click()
    expect(button(page, "Forget")).to_have_count(1)


def test_linking_a_device_whose_reply_is_lost(page, new_page):
    code = new_page().request.post("/api/v1/me/link-code").json()["code"]
    page.goto(f"/link#{code}")
    with lost_reply(page, "**/me/link"):
        double_tap(button(page, "Link"))
        page.wait_for_url("**/stats")


def test_a_double_tap_shows_a_link_code_that_works(page, new_page):
    page.goto("/stats")
    with slow_network(page, "**/link-code") as waiting:
        double_tap(button(page, "Play on another device"))
    expect(page.locator("#link-code")).not_to_be_empty()
    code = page.locator("#link-code").text_content()
    assert len(waiting) == 1
    assert new_page().request.post("/api/v1/me/link", data={"code": code}).status == 204


def test_a_double_tap_on_new_word_on_a_slow_network(game, page):
    game.open("forca")
    game.press("Guess the word")
    game.guess("wrong")
    with slow_network(page, "**/api/v1/games"):
        double_tap(button(page, "New word"), gap_ms=700)
    expect(game.ending).to_be_hidden()
    assert len(exported(page)["games"]) == 2


def test_starting_a_game_whose_reply_is_lost(page):
    page.goto("/hardword")
    with lost_reply(page, "**/api/v1/games"):
        double_tap(button(page, "Play"))
        expect(page.locator("#keyboard")).to_be_visible()
    go_back(page)
    page.go_forward()
    expect(page.locator("#keyboard")).to_be_visible()
    expect(second_tab(page).locator("#keyboard")).to_be_visible()
    assert len(exported(page)["games"]) == 1


def test_making_a_challenge_whose_reply_is_lost(game, page):
    page.goto("/forca")
    game.press("Two players")
    page.get_by_label("Secret word").fill("gato")
    with lost_reply(page, "**/challenges"):
        double_tap(button(page, "Challenge by link"))
        page.wait_for_url("**/challenge/*")
    assert len(exported(page)["challenges"]) == 1


def test_a_tap_just_after_the_losing_letter_leaves_the_answer_on_screen(game, page):
    game.open("forca", secret="bit")
    page.keyboard.type("acdef")
    expect(page.locator("#errors")).to_have_text("5/6")
    spot = centre_of(game.key("X"))
    game.key("Z").click()
    page.wait_for_timeout(550)
    page.mouse.click(*spot)
    button(page, "New word").click(trial=True)  # Fails if a dialog or another screen covers it.
    expect(game.word).to_have_text("BIT")


@pytest.mark.parametrize("gap_ms", GAPS_MS)
def test_a_double_tap_skips_one_recall_question(page, new_page, gap_ms):
    code = make_room(page, recall=True)
    student = new_page()
    student.request.post(f"/api/v1/rooms/{code}/players", data={"name": "Ana"})
    for _word in range(2):
        view = student.request.post(f"/api/v1/rooms/{code}/next").json()
        student.request.post(f"/api/v1/games/{view['id']}/moves", data={"turn": 0, "word": "no"})
    student.goto(f"/sala/{code}")
    double_tap(button(student, "I don’t remember"), gap_ms)
    expect(student.get_by_text("Do you remember? 2/2")).to_be_visible()
    centre_of(button(student, "I don’t remember"))
    student.reload()
    expect(student.get_by_text("Do you remember? 2/2")).to_be_visible()


@pytest.mark.parametrize("gap_ms", GAPS_MS)
def test_a_double_click_does_not_undo_closing_or_locking(page, gap_ms):
    make_room(page)
    other_tab = second_tab(page)
    for name, undo in [("Lock the door", "Unlock"), ("Close the room", "Reopen")]:
        double_tap(button(page, name), gap_ms)
        centre_of(button(page, undo))
        expect(button(other_tab, undo)).to_be_visible()


def test_forgetting_a_room_asks_and_forgets_one(page):
    kept, forgotten = make_room(page), make_room(page)
    page.goto("/sala")
    other_tab = second_tab(page)
    double_tap(button(page, "Forget").first)
    question = page.get_by_role("dialog", name=f"Forget room {forgotten}?")
    button(question, "Cancel").click()
    expect(page.locator("#remembered li")).to_have_count(2)
    button(page, "Forget").first.click()
    double_tap(button(question, "Forget"))
    expect(page.locator("#remembered li")).to_have_count(1)
    other_tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    for tab in (page, other_tab):
        expect(tab.locator("#remembered li")).to_contain_text([kept])
        expect(tab.locator("#remembered li")).to_have_count(1)


def test_deleting_a_room_whose_reply_is_lost(page):
    code = make_room(page)
    button(page, "Delete the room").click()
    with lost_reply(page, f"**/rooms/{code}"):
        button(page, "Erase everything").click()
        page.wait_for_url("**/sala")
    expect(page.locator("#remembered")).to_be_hidden()


def test_a_double_tap_takes_one_hint(page):
    game = GamePage(page).open("hardword")
    game.press("Hints")
    with lost_reply(page, "**/hints"):
        double_tap(button(page, "How many words are left?"))
        centre_of(button(page, "What does it mean?"))
    expect(page.locator("#hints-taken li")).to_have_count(1)


def test_a_double_click_on_run_does_not_pause(page):
    page.goto("/cesar/debug")
    expect(page.locator("#status")).to_contain_text("Ready")
    double_tap(page.locator("#run"), gap_ms=300)
    centre_of(page.locator("#run"))
    expect(page.locator("#run")).to_have_text("Pause")


def test_a_quick_tap_somewhere_else_is_taken(game, page):
    game.open("hardword")
    spot = centre_of(game.key("R"))
    game.press("Hints")
    game.press("Close")
    page.mouse.click(*spot)
    expect(game.draft).to_have_text("R")


def test_linking_again_after_a_reload_is_a_success(page, new_page):
    code = new_page().request.post("/api/v1/me/link-code").json()["code"]
    for _the_first_time_and_again in range(2):
        page.goto(f"/link#{code}")
        button(page, "Link").click()
        expect(page.get_by_text("The devices are linked.")).to_be_visible()


def test_a_button_whose_page_never_came_works_again(page):
    code = make_room(page)
    page.goto("/entrar")
    intercept(page, f"**/sala/{code}", lambda route: route.fulfill(status=204), times=1)
    page.get_by_label("Room code").fill(code)
    double_tap(button(page, "Join"), gap_ms=DOUBLE_TAP_MS)
    expect(page.get_by_label("Your name")).to_be_visible()


def test_an_old_tab_cannot_pass_the_device_on_for_the_next_student(page):
    code = make_room(page)
    room = f"/api/v1/rooms/{code}"
    page.request.post(f"{room}/players", data={"name": "Ana"})
    page.goto(f"/sala/{code}")
    page.request.post(f"{room}/leave")
    page.request.post(f"{room}/players", data={"name": "Bia"})
    button(page, "Pass this device to the next student").click()
    expect(page.get_by_text("has passed to another student")).to_be_visible()


def test_a_late_reply_does_not_swallow_a_doubled_letter(game, page):
    game.open("hardword")
    spot = centre_of(game.key("R"))
    game.press("Hints")
    with slow_network(page, "**/hints"):
        game.press("How many words are left?")
        game.press("Close")
        page.mouse.click(*spot)
    expect(page.locator("#hints-taken li")).to_have_count(1)
    page.mouse.click(*spot)
    expect(game.draft).to_have_text("RR")

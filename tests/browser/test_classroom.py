from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, GamePage
from tests.features.activities.reading import read_code

WORDS = {"oito bits": "byte", "sem fio": "wi-fi"}


def join(new_page, code, name):
    student = GamePage(new_page())
    student.page.goto("/entrar")
    student.page.get_by_label("Room code").fill(code.lower())
    student.press("Join")
    student.page.get_by_label("Your name").fill(name)
    student.press("Join")
    student.page.locator("#join").wait_for(state="detached")
    return student


def play_round(student, words, missing=None):
    for _ in range(words):
        expect(student.page.locator("#keyboard")).to_be_visible()
        word = WORDS[student.page.locator("#hint").text_content()]
        if word == "wi-fi":
            student.page.keyboard.type("abcdeg" if word == missing else "wif")
        else:
            student.guess(word)
        student.page.get_by_role("link", name="Continue", exact=True).press("Enter")
    for number in range(1, words + 1):
        expect(student.page.get_by_text(f"Do you remember? {number}/{words}")).to_be_visible()
        student.page.wait_for_load_state()
        word = WORDS[student.page.locator("#recall-hint").text_content()]
        student.page.get_by_label("Word").fill(word)
        student.press("I don’t remember" if word == missing else "Answer")
    expect(student.page.get_by_text("You have finished")).to_be_visible()


@pytest.mark.slow
def test_the_whole_journey_with_a_teacher_and_three_students(new_page):
    teacher = GamePage(new_page(viewport=DESKTOP))
    page = teacher.page
    page.goto("/sala")
    page.get_by_label("Paste one word").fill("Byte\toito bits\nWi-Fi\tsem fio\nx\tcurta")
    page.get_by_role("radio", name="Hardword").check()
    page.locator("#create").get_by_label("ask for each word").check()
    teacher.press("Add to the table")
    expect(page.locator(".notes").nth(1)).to_contain_text("Hardword takes no digits or signs")
    teacher.press("Create the room")
    teacher.press("Leave them out")
    code = page.locator(".projector h1 svg").get_attribute("aria-label")

    teacher.press("Hold the start until all are in")
    ana, other_ana, bia = (join(new_page, code, name) for name in ["Ana", "Ana", "Bia"])
    other_ana.press("No, I only have the same name")
    expect(page.locator(".names li")).to_have_text(["Ana", "Bia", "Ana (2)"])
    for student in (ana, other_ana, bia):
        expect(student.page.get_by_text("when the teacher starts it")).to_be_visible()
    teacher.press("Start the game")
    expect(page.get_by_text("0 of 3 have finished")).to_be_visible()
    page.goto("/sala")
    teacher.follow(code)
    expect(page).to_have_url(f"/sala/{code}/professor")
    page.get_by_role("button", name="Ana (2)").click()
    page.get_by_label("Name").fill("Ana Lima")
    page.get_by_label("Name").press("Enter")

    ana.page.reload()
    play_round(ana, 2)
    play_round(other_ana, 2, missing="wi-fi")
    expect(page.get_by_role("button", name="Ana Lima")).to_contain_text("finished")
    expect(page.get_by_role("button", name="Bia")).to_contain_text("1/2")
    teacher.press("Replay missed words")
    teacher.press("End it and practise")
    other_ana.follow("Play")
    play_round(other_ana, 1)
    teacher.press("Close the room")
    expect(page.get_by_role("button", name="Reopen")).to_be_visible()
    bia.guess("zzzz")
    expect(bia.page.locator("#live")).to_contain_text("This room is closed.")

    elsewhere = GamePage(new_page(viewport=DESKTOP))
    elsewhere.page.goto(page.get_by_label("Your teacher link").input_value())
    elsewhere.follow("Report")
    held, sign = [], elsewhere.page.get_by_text("Working on it…")
    elsewhere.page.route("**/results.csv", lambda route: held.append(route))
    with elsewhere.page.expect_download() as download:
        with elsewhere.page.expect_request("**/results.csv"):
            elsewhere.follow("CSV")
        expect(sign).to_be_visible()
        held[0].continue_()
    expect(sign).to_be_hidden()
    assert Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines()[1:4] == [
        "Ana;1;2;0;0;recalled;recalled;10,0;2,0;2;;;;;",
        "Ana Lima;1;1;0;1;recalled;missed;5,0;1,0;2;;;;;",
        "Ana Lima;2;1;0;0;;recalled;;;;;;;;",
    ]

    teacher.press("Delete the room")
    teacher.press("Erase everything")
    expect(page).to_have_url("/sala")
    for student in (ana, other_ana):
        expect(student.page.get_by_text("There is no room with this code.")).to_be_visible()
        student.page.wait_for_load_state()


def test_glossary_words_and_help_when_nobody_joins(game, page):
    page.clock.install()
    page.goto("/sala")
    page.locator("#list-stock").select_option("glossary/animals")
    game.press("Add")
    expect(page.locator("#list-summary")).to_contain_text("Words: 10.")
    game.press("Create the room")
    page.wait_for_url("**/projetor")
    expect(page.get_by_text("Isolated Wi-Fi")).to_be_hidden()
    page.clock.fast_forward(60_000)
    expect(page.get_by_text("Isolated Wi-Fi")).to_be_visible()
    game.press("Play on the projector")
    page.wait_for_url("**/activity#*/class")
    assert len(read_code(page.url).words) == 10


def test_a_mistyped_code_stays_in_its_field_to_be_corrected(game, page):
    made = page.request.post("/api/v1/rooms", data={"kind": "forca", "words": "rede;liga"})
    page.goto("/entrar")
    page.get_by_label("Room code").fill('x"<b>')
    game.press("Join")
    expect(page.locator("#enter .problem")).to_have_text("There is no room with this code.")
    expect(page.get_by_label("Room code")).to_have_value('X"<B>')
    page.get_by_label("Room code").fill(made.json()["code"])
    game.press("Join")
    expect(page.get_by_label("Your name")).to_be_visible()

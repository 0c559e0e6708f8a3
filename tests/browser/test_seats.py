"""Classes, seats and marking, as a teacher and students meet them."""

from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import double_tap, intercept, lost_reply, second_tab
from tests.browser.pages import GamePage

pytestmark = pytest.mark.slow

LAPTOP = {"width": 1366, "height": 650}  # What a browser leaves of a 768-pixel screen.
DEADLINE = "2100-01-01T16:00:00Z"  # On loopback, only a room that has one shows its field.


class Lesson:
    def __init__(self, new_page, roll=None, **options):
        self.new_page = new_page
        self.teacher = GamePage(new_page(viewport=LAPTOP, timezone_id="America/Manaus"))
        self.board, api = self.teacher.page, self.teacher.page.request
        if roll:
            made = api.post("/api/v1/classes", data={"name": "8º A", "roll": roll})
            options["class_id"] = made.json()["id"]
        new = {"kind": "forca", "words": "teclado;digita", **options}
        self.code = api.post("/api/v1/rooms", data=new).json()["code"]
        self.board.goto(f"/sala/{self.code}/professor")

    def at_the_door(self):
        student = GamePage(self.new_page())
        student.page.goto(f"/sala/{self.code}")
        return student

    def join(self, name, student=None):
        student = student or self.at_the_door()
        student.page.get_by_label("Your name").fill(name)
        student.press("Join")
        return student

    def card(self, name):
        return self.board.locator(".student", has_text=name)


def plays_as(student, name):
    expect(student.page.locator("#room")).to_contain_text(f"{name} · word 1")


def test_a_student_at_a_new_address_gets_their_seat_back_and_the_old_phone_is_told(new_page):
    lesson = Lesson(new_page)
    old = lesson.join("Ana")
    plays_as(old, "Ana")
    old.key("T").click()
    new = lesson.join("ana")
    yes = new.page.get_by_role("button", name="Yes, I am Ana")
    yes.wait_for()  # Playwright may miss a route that is set while a page is on its way.
    with lost_reply(new.page, "**/claim"):
        double_tap(yes)
        expect(new.page.get_by_text("Waiting for the teacher")).to_be_visible()
    double_tap(lesson.board.get_by_role("button", name="Approve"))
    plays_as(new, "Ana")
    expect(new.word).to_contain_text("T")
    old.key("E").click()
    expect(old.page.get_by_text("Your seat is no longer on this device")).to_be_visible()


def test_pupils_tap_their_names_and_are_approved_all_at_once(new_page):
    lesson = Lesson(new_page, roll="Ana Lima\nBia Reis\nCaio Luz")
    seconds = []
    for name in ("Ana", "Bia"):
        first, second = lesson.at_the_door(), lesson.at_the_door()
        first.press(name)
        plays_as(first, name)
        second.press(name)
        second.press(f"Yes, I am {name}")
        seconds.append((second, name))
    expect(lesson.card("Caio")).to_contain_text("has not joined")
    lesson.teacher.press("Approve all 2")
    for student, name in seconds:
        plays_as(student, name)


def test_a_removed_students_phone_serves_another_once_approved(new_page):
    lesson = Lesson(new_page)
    phone = lesson.join("Bobo")
    plays_as(phone, "Bobo")
    lesson.card("Bobo").click()
    lesson.teacher.press("Remove")
    expect(lesson.card("Bobo")).to_contain_text("removed")
    phone.key("T").click()
    lesson.join("Bia", phone)
    lesson.teacher.press("Approve")
    plays_as(phone, "Bia")


def test_a_name_edit_goes_with_a_change_of_device_and_a_taken_name_is_told(new_page):
    lesson = Lesson(new_page)
    for name in ("Ana", "Bai"):
        plays_as(lesson.join(name), name)
    lesson.card("Bai").click()
    lesson.board.get_by_label("Name").fill("ana")
    lesson.board.keyboard.press("Enter")
    expect(lesson.board.get_by_text("so this one is now ana (2)")).to_be_visible()
    lesson.board.get_by_label("Name").fill("Bia")
    lesson.teacher.press("Let them continue on another device")
    expect(lesson.card("Bia")).to_contain_text("changing device")


def test_a_deadline_is_shown_and_edited_in_the_readers_time_zone(new_page):
    lesson = Lesson(new_page, closes_at=DEADLINE)
    field = lesson.board.get_by_label("Closing time")
    expect(field).to_have_value("2100-01-01T12:00")
    field.fill("2100-01-02T09:30")
    lesson.board.locator("#room-settings").get_by_role("button", name="Save").click()
    expect(lesson.board.locator(".board time")).to_contain_text("9:30")
    student = new_page(timezone_id="America/Sao_Paulo")
    student.goto(f"/sala/{lesson.code}")
    expect(student.locator("time")).to_contain_text("10:30")


def test_the_settings_follow_changes_made_elsewhere_but_keep_what_is_being_edited(new_page):
    lesson = Lesson(new_page, closes_at=DEADLINE)
    board, room = lesson.board, f"/api/v1/rooms/{lesson.code}"
    deadline, sharing = board.get_by_label("Closing time"), board.get_by_label("share a device")
    deadline.fill("2100-01-02T09:30")
    assert board.request.patch(room, data={"sharing": True}).ok
    expect(sharing).to_be_checked()
    expect(deadline).to_have_value("2100-01-02T09:30")
    board.locator("#room-settings").get_by_role("button", name="Save").click()
    expect(board.locator("#settings-saved")).to_have_text("Done.")
    assert board.request.patch(room, data={"closes_at": None}).ok
    expect(deadline).to_have_value("")
    expect(sharing).to_be_checked()


def test_back_brings_no_old_setting_back(new_page):
    lesson = Lesson(new_page, closes_at=DEADLINE)
    board, deadline = lesson.board, lesson.board.get_by_label("Closing time")
    deadline.fill("2100-01-02T09:30")
    lesson.teacher.follow("Report")
    board.request.patch(f"/api/v1/rooms/{lesson.code}", data={"closes_at": "2100-05-01T16:00:00Z"})
    board.go_back()
    expect(board.locator(".board time")).to_contain_text("5/1/")
    expect(deadline).to_have_value("2100-05-01T12:00")


def test_a_change_made_while_save_waits_is_not_called_saved(new_page):
    lesson = Lesson(new_page, closes_at=DEADLINE)
    board = lesson.board

    def edit_meanwhile(route):
        board.get_by_label("Closing time").fill("2100-01-02T09:30")
        route.continue_()

    intercept(board, f"**/api/v1/rooms/{lesson.code}", edit_meanwhile)
    board.locator("#room-settings").get_by_role("button", name="Save").click()
    expect(board.locator("#settings-saved")).to_contain_text("not saved yet")
    expect(board.get_by_label("Closing time")).to_have_value("2100-01-02T09:30")


def test_a_student_is_told_that_their_word_was_voided(new_page):
    lesson = Lesson(new_page)
    ana = lesson.join("Ana")
    plays_as(ana, "Ana")
    lesson.board.request.patch(f"/api/v1/rooms/{lesson.code}/words/0", data={"voided": True})
    ana.key("T").click()
    expect(ana.page.get_by_text("took that word out")).to_be_visible()


def test_an_answer_is_accepted_and_a_word_corrected_from_the_report(new_page):
    lesson = Lesson(new_page, roll="Ana Lima ana@example.org\nBia Reis")
    ana = lesson.at_the_door()
    ana.press("Ana")
    plays_as(ana, "Ana")
    game = ana.page.url.rpartition("/")[2]
    ana.page.request.post(f"/api/v1/games/{game}/moves", data={"turn": 0, "word": "teclados"})
    lesson.teacher.follow("Report")
    expect(lesson.board.locator(".answers")).to_contain_text("1 (near miss)")
    double_tap(lesson.board.get_by_role("button", name="Accept TECLADOS for everyone"))
    expect(lesson.board.locator(".grade")).to_have_text("10.0")
    expect(lesson.board.locator(".moodle")).to_contain_text("lack of an e-mail: Bia Reis")
    with lesson.board.expect_download() as download:
        lesson.teacher.press("Download for Moodle")
    assert "ana@example.org,Ana Lima,100.0" in Path(download.value.path()).read_text("utf-8")
    bia = lesson.at_the_door()
    bia.press("Bia")
    plays_as(bia, "Bia")
    lesson.teacher.press("Correct or void teclado")
    lesson.board.get_by_label("Word", exact=True).fill("monitor")
    lesson.teacher.press("Save")
    expect(lesson.board.locator(".grade")).to_have_text(["—", "—"])
    bia.key("T").click()
    expect(bia.page.get_by_text("You have finished")).to_be_visible()


def test_35_students_fit_a_laptop_and_the_report_prints_whole(new_page):
    words = "\n".join(f"palavra{letter * 6};dica {letter * 2}" for letter in "abcdefghijkl")
    lesson = Lesson(new_page, words=f"palavra;dica\n{words}")
    lesson.board.request.post("/api/v1/me/key")  # Until there is one, its offer takes a row.
    lesson.board.reload()
    api, room = lesson.at_the_door().page.request, f"/api/v1/rooms/{lesson.code}"
    for number in range(35):
        api.post(f"{room}/players", data={"name": f"Estudante de nome comprido {number}"})
        game = api.post(f"{room}/next").json()["id"]
        api.post(f"/api/v1/games/{game}/moves", data={"turn": 0, "word": "errada"})
        api.post(f"{room}/leave")
    expect(lesson.board.locator(".student")).to_have_count(35)
    expect(lesson.board.locator(".student").last).to_be_in_viewport(ratio=1)
    lesson.teacher.follow("Report")
    lesson.board.emulate_media(media="print", color_scheme="dark")
    lesson.board.set_viewport_size({"width": 700, "height": 1000})
    expect(lesson.board.locator(".grade")).to_have_count(35)
    printed = lesson.board.evaluate(
        """() => [...document.querySelectorAll("main *")].filter((part) => part.offsetParent)
          .map((part) => [getComputedStyle(part).color, part.scrollWidth > innerWidth])"""
    )
    assert {tuple(part) for part in printed} == {("rgb(0, 0, 0)", False)}


def test_the_sheet_to_print_may_have_a_word_bank(new_page):
    lesson = Lesson(new_page)
    lesson.teacher.follow("Sheet to print")
    expect(lesson.board.locator(".solutions")).to_have_text("TECLADO")
    expect(lesson.board.locator(".bank")).to_be_hidden()
    lesson.board.get_by_label("With a word bank").check()
    expect(lesson.board.locator(".bank")).to_have_text("TECLADO")


def test_a_finished_game_is_not_opened_again_where_its_word_will_be_asked(new_page):
    ana = Lesson(new_page, recall=True).join("Ana")
    plays_as(ana, "Ana")
    ana.page.keyboard.type("teclado")
    expect(ana.ending).to_contain_text("TECLADO")
    tab = second_tab(ana.page)
    expect(tab.get_by_text("Do you remember?")).to_be_visible()


def test_a_locked_door_opens_by_itself_and_keeps_the_typed_name(new_page):
    lesson = Lesson(new_page)
    change = partial(lesson.board.request.patch, f"/api/v1/rooms/{lesson.code}")
    change(data={"locked": True})
    door = lesson.at_the_door().page
    expect(door.locator("#live-shut")).to_have_text("The teacher has locked this room.")
    door.get_by_label("Your name").fill("Ana")
    change(data={"locked": False})
    expect(door.locator("#live-shut")).to_be_hidden()
    expect(door.get_by_label("Your name")).to_have_value("Ana")


def test_the_whole_board_follows_a_changed_roll_and_another_tabs_language(new_page):
    lesson = Lesson(new_page, roll="Dora Lima")
    board, api = lesson.board, lesson.board.request
    (school_class,) = api.get("/api/v1/classes").json()
    assert api.put(f"/api/v1/classes/{school_class['id']}", data={"name": "B", "roll": "Eva"}).ok
    expect(board.locator("[name=pupil] option")).to_have_text(["Nobody", "Eva"])
    api.get("/?lang=pt")
    expect(board.locator("html")).to_have_attribute("lang", "pt-BR")


def test_a_wrong_tap_is_taken_back_alone_or_after_a_guess_with_the_teacher(new_page):
    lesson = Lesson(new_page, roll="Ana Lima\nBia Reis\nCaio Luz")
    phone = lesson.at_the_door()
    phone.press("Bia")
    phone.follow("Not me")
    not_her = phone.page.get_by_role("button", name="I am not Bia")
    not_her.wait_for()
    with lost_reply(phone.page, "**/not-me?*"):
        double_tap(not_her)
        expect(phone.page.get_by_text("Tap your name")).to_be_visible()
    phone.page.wait_for_load_state()
    phone.press("Caio")
    phone.key("T").click()
    expect(phone.word).to_contain_text("T")
    phone.follow("Not me")
    phone.press("Ana")
    expect(lesson.board.locator(".claims")).to_contain_text("Caio Luz says that they are really")
    lesson.teacher.press("Approve")
    expect(lesson.board.locator(".student.missing b")).to_have_text(["Bia", "Caio"])
    phone.follow("Play")
    plays_as(phone, "Ana")
    expect(phone.word).to_contain_text("T")


def test_a_name_off_the_roll_and_a_classmates_played_seat_wait_for_the_teacher(new_page):
    lesson = Lesson(new_page, roll="Ana Lima")
    phone = lesson.at_the_door()
    phone.press("Ana")
    plays_as(phone, "Ana")
    phone.page.keyboard.type("teclado")
    phone.follow("Continue")
    phone.press("Pass this device to the next student")
    phone.press("Continue as Ana")
    expect(lesson.board.locator(".claims")).to_contain_text("says that it is Ana Lima again")
    phone.press("Cancel")
    phone.page.get_by_text("My name is not here").click()
    lesson.join("Visita", phone)
    expect(lesson.board.locator(".claims")).to_contain_text("Visita, who is not on the roll")
    lesson.teacher.press("Approve")
    plays_as(phone, "Visita")


@pytest.mark.parametrize(("answer", "state"), [("Cancel", "Closed"), ("Reopen", "Open")])
def test_reopening_the_graded_round_asks_first(new_page, answer, state):
    lesson = Lesson(new_page)
    lesson.board.request.patch(f"/api/v1/rooms/{lesson.code}", data={"closed": True})
    lesson.teacher.press("Reopen")
    question = lesson.board.locator("#confirm-reopen")
    expect(question).to_contain_text("The answers have been shown")
    question.get_by_role("button", name=answer).click()
    expect(lesson.board.locator("#close")).not_to_have_attribute("aria-busy", "true")
    expect(lesson.board.locator(".board .toolbar .aside")).to_have_text(state)


def test_a_student_whose_name_an_impostor_used_starts_afresh(new_page):
    lesson = Lesson(new_page, roll="Bia Reis")
    impostor, bia = lesson.at_the_door(), lesson.at_the_door()
    impostor.press("Bia")
    impostor.key("T").click()
    expect(impostor.word).to_contain_text("T")
    lesson.board.locator("button.student").click()
    lesson.teacher.press("Remove")
    bia.press("Bia")
    bia.press("Yes, I am Bia")
    lesson.teacher.press("Somebody else played: start afresh")
    plays_as(bia, "Bia")
    expect(bia.word).not_to_contain_text("T")


def test_an_old_report_undoes_no_correction(new_page):
    lesson = Lesson(new_page, words="tecaldo;digita")
    lesson.teacher.follow("Report")
    lesson.teacher.press("Correct or void tecaldo")
    lesson.board.request.patch(f"/api/v1/rooms/{lesson.code}/words/0", data={"word": "teclado"})
    lesson.board.get_by_label("Hint").fill("tem teclas")
    lesson.teacher.press("Save")
    expect(lesson.board.locator("#words")).to_contain_text("TECLADO tem teclas")

"""Making a class and changing its roll, in the table."""

import pytest
from playwright.sync_api import expect

from palpite import spreadsheet
from tests.browser.mishaps import double_tap, go_back, lost_reply, second_tab, slow_network

pytestmark = pytest.mark.slow

ROLL = "Ana Lima;ana@example.org;001\nBia Reis;;002\nCaio Luz;;003\nGabriel Sá;;004"


def stored(page):
    (only,) = page.request.get("/api/v1/classes").json()
    return {pupil["name"]: pupil for pupil in only["roll"]}


def open_roll(page):
    page.click("#change-roll > summary")


def paste(page, roll):
    page.fill("#list-text", roll)
    page.click("#add-typed")


def save(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Save the class").click()


def refusal(page):
    page.get_by_role("button", name="Save the class").click()
    return page.locator("#class .problem")


def group(page, name):
    return page.locator(f"[data-group={name}]")


@pytest.fixture
def before(page):
    """The page has a class's roll open."""
    page.goto("/sala")
    made = page.request.post("/api/v1/classes", data={"name": "8º A", "roll": ROLL}).json()
    page.goto(f"/turma/{made['id']}")
    open_roll(page)
    return stored(page)


def test_a_workbook_becomes_one_class_with_the_columns_that_the_teacher_chose(page):
    rows = [
        ["Nome", "Chave", "Situação"],
        ["Ana Lima", "A1", "Ativo"],
        ["Bia Reis", "B2", "Transferido"],
        ["Caio Luz", "C3", "Transferido"],
    ]
    page.goto("/turma")
    page.fill("[name=name]", "8º A")
    file = {"name": "8A.xlsx", "mimeType": "", "buffer": spreadsheet.to_xlsx({"8A": rows})}
    page.set_input_files("#list-file", file)
    expect(page.locator("#roll-count")).to_have_text("Students: 1. Rows left out: 2.")
    page.get_by_label("Chave").select_option("number")
    page.get_by_label("Bring row 2 back").click()
    page.get_by_label("Near misses count").first.check()
    with lost_reply(page, "**/api/v1/classes"), page.expect_navigation():
        double_tap(page.get_by_role("button", name="Save the class"))
    assert [(name, p["number"], p["near_misses_count"]) for name, p in stored(page).items()] == [
        ("Ana Lima", "A1", True),
        ("Bia Reis", "B2", False),
    ]


def test_a_newer_roll_is_shown_first_and_the_teacher_settles_its_doubts(page, before):
    page.get_by_label("Near misses count").first.check()
    page.fill("#list-text", "Abel Rocha\nAnna Lima\nBia Reis\nGabriela Sá")
    expect(refusal(page)).to_have_text("Check the table, and then save.")
    for name, student in (
        ("new", "Abel"),
        ("renamed", "Anna"),
        ("gone", "Caio"),
        ("staying", "Bia"),
    ):
        expect(group(page, name).locator("li")).to_contain_text([student])
    page.wait_for_timeout(800)
    expect(refusal(page)).to_have_text("First say who each student in doubt is.")
    assert stored(page) == before
    group(page, "doubtful").locator("select").select_option("")
    expect(group(page, "gone")).to_contain_text("Gabriel Sá")
    group(page, "new").get_by_label("Abel Rocha").select_option(before["Caio Luz"]["id"])
    with lost_reply(page, "**/api/v1/classes/*"):
        save(page)
    after = stored(page)
    assert after["Anna Lima"] == before["Ana Lima"] | {
        "name": "Anna Lima",
        "near_misses_count": True,
    }
    assert after["Abel Rocha"]["id"] == before["Caio Luz"]["id"]
    assert after["Gabriela Sá"]["id"] != before["Gabriel Sá"]["id"]


def test_a_paste_of_only_the_new_students_can_keep_the_others(page, before):
    paste(page, "Davi Luz\nEva Melo")
    page.click("#keep-all")
    expect(page.locator("#roll-count")).to_have_text("Students: 6.")
    save(page)
    assert before.items() < stored(page).items()


def test_a_student_follows_their_name_when_the_rows_are_retyped(page):
    page.goto("/sala")
    pupils = [{"name": "Ana Lima", "near_misses_count": True}, {"name": "Bia"}, {"name": "Caio"}]
    made = page.request.post("/api/v1/classes", data={"name": "A", "pupils": pupils}).json()
    before = stored(page)
    page.goto(f"/turma/{made['id']}")
    open_roll(page)
    expect(page.get_by_label("Near misses count").first).to_be_checked()
    for row, name in enumerate(["Abel Rocha", "Ana Lima", "Bia"], 1):
        page.get_by_label(f"Name, row {row}").fill(name)
    expect(group(page, "new")).to_contain_text("Abel Rocha")
    group(page, "gone").get_by_label("Keep Caio").check()
    expect(page.locator("#roll-count")).to_have_text("Students: 4.")
    save(page)
    assert before.items() < stored(page).items()
    assert not stored(page)["Abel Rocha"]["near_misses_count"]


def test_an_unlike_name_typed_over_a_student_is_asked_about(page, before):
    page.get_by_label("Name, row 2").fill("Beatriz Reis")
    expect(refusal(page)).to_have_text("First say who each student in doubt is.")
    group(page, "doubtful").locator("select").select_option(before["Bia Reis"]["id"])
    page.wait_for_timeout(800)
    save(page)
    assert stored(page)["Beatriz Reis"] == before["Bia Reis"] | {"name": "Beatriz Reis"}


@pytest.mark.parametrize(("answer", "count"), [("Use only this one", 4), ("Add it to the", 5)])
def test_a_second_paste_never_doubles_the_class(page, before, answer, count):
    paste(page, f"{ROLL}\nRui Paz;;005")
    expect(group(page, "new")).to_be_visible()
    page.reload()
    paste(page, ROLL)
    page.wait_for_timeout(800)
    page.get_by_role("button", name=answer).click()
    expect(page.locator("#roll-count")).to_contain_text(f"Students: {count}.")
    page.wait_for_timeout(800)
    save(page)
    assert len(stored(page)) == count
    assert before.items() <= stored(page).items()


def test_saving_asks_about_a_doubtful_layout(page):
    page.goto("/turma")
    page.fill("[name=name]", "8º A")
    paste(page, "Nº|Nome|Nº|Nome\n1|Ana|3|Caio\n2|Bia|4|Davi")
    expect(page.locator("#roll-count")).to_have_text("Students: 2.")
    for answer, classes in (("Check the table", 0), ("It is right: save", 1)):
        page.get_by_role("button", name="Save the class").click()
        expect(page.locator("#confirm-doubts")).to_contain_text("“Ana” and “Caio”")
        page.wait_for_timeout(800)
        page.get_by_role("button", name=answer).click()
        page.wait_for_timeout(800)
        assert len(page.request.get("/api/v1/classes").json()) == classes


def test_a_removed_student_comes_back_by_the_button_or_by_being_typed(page, before):
    page.get_by_label("Remove row 1").click()
    page.get_by_label("Remove row 2").click()
    save(page)
    assert list(stored(page)) == ["Caio Luz", "Gabriel Sá"]
    open_roll(page)
    page.get_by_label("Bring row 3 back").click()
    page.get_by_role("button", name="Add a row").click()
    page.keyboard.type("Bia Reis")
    expect(group(page, "back")).to_contain_text("Bia Reis")
    save(page)
    assert stored(page) == before


def test_a_row_that_cannot_be_saved_is_shown_and_nothing_typed_is_lost(page, before):
    page.get_by_label("E-mail, row 2").fill("ana@example.org")
    expect(refusal(page)).to_contain_text("ana@example.org is on more than one line")
    expect(page.get_by_label("Name, row 1")).to_be_focused()
    page.click(".toolbar .primary")
    go_back(page)
    page.get_by_label("E-mail, row 1").fill("")
    save(page)
    assert [pupil["email"] for pupil in stored(page).values()][:2] == [None, "ana@example.org"]


def test_a_stale_tab_adds_its_changes_to_the_newer_ones(page, before):
    tab = second_tab(page)
    open_roll(tab)
    paste(tab, "Ana Lima\nBia Reis\nCaio Luz\nDavi Melo")
    expect(group(tab, "new")).to_be_visible()
    save(tab)
    page.get_by_label("Name, row 2").fill("Bia Reis Luz")
    expect(refusal(page)).to_contain_text("changed in another tab")
    expect(page.get_by_label("Name, row 4")).to_have_value("Davi Melo")
    page.wait_for_timeout(800)
    save(page)
    assert list(stored(page)) == ["Ana Lima", "Bia Reis Luz", "Caio Luz", "Davi Melo"]


@pytest.mark.usefixtures("before")
def test_a_room_that_is_used_again_keeps_its_class(page):
    class_id = page.url.rpartition("/")[2]
    sent = {"kind": "forca", "words": "gato", "class_id": class_id}
    page.goto(f"/sala/{page.request.post('/api/v1/rooms', data=sent).json()['code']}/copiar")
    page.click("#create .primary")
    page.wait_for_url("**/projetor")
    rooms = page.request.get("/api/v1/rooms").json()
    assert [room["class_id"] for room in rooms] == [class_id] * 2


@pytest.mark.parametrize("address", ["**/rolls/verdicts", "**/api/v1/classes"])
def test_a_slow_save_takes_no_typing_that_it_would_leave_out(page, address):
    page.goto("/turma")
    page.fill("[name=name]", "7º B")
    paste(page, ROLL)
    expect(page.locator("#roll-count")).to_contain_text("4")
    with slow_network(page, address):
        with page.expect_request(address):
            page.get_by_role("button", name="Save the class").click()
        cell = page.locator("tbody textarea").first
        cell.press_sequentially("typed")
        expect(cell).to_have_value("Ana Lima")
    page.wait_for_url("**/turma/*")
    assert len(stored(page)) == 4


def test_enter_on_the_last_row_begins_another_and_a_late_review_leaves_the_focus(page):
    page.goto("/turma")
    page.fill("[name=name]", "7º B")
    with slow_network(page, "**/rolls/verdicts"):
        paste(page, "Ana Lima")
        page.locator("tbody textarea").first.press("Enter")
    expect(page.locator("#roll-count")).to_contain_text("1")
    page.keyboard.type("Bia Reis")
    save(page)
    assert list(stored(page)) == ["Ana Lima", "Bia Reis"]

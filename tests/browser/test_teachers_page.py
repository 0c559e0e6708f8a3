"""From a list to a lesson, and from the lesson back to a list."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.editor import Editor
from tests.browser.mishaps import go_back
from tests.browser.pages import DESKTOP, GamePage
from tests.support import new_list

pytestmark = pytest.mark.slow

VOICES = """window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  const voices = ["pt-BR", "en-US"].map((lang) => ({ lang, localService: true }));
  const speak = ({ text, lang }) => spoken.push([text, lang]);
  const speech = { getVoices: () => voices, cancel() {}, speak };
  Object.defineProperty(window, "speechSynthesis", { value: speech });"""


@pytest.fixture
def page(new_page):
    return new_page(viewport=DESKTOP)


def post(page, path, **sent):
    return page.request.post(f"/api/v1/{path}", data=sent).json()


def lists_of(page):
    return page.request.get("/api/v1/me/export").json()["lists"]


def miss_a_word(student, code, typed, **who):
    post(student, f"rooms/{code}/players", **who)
    game = post(student, f"rooms/{code}/next")
    assert post(student, f"games/{game['id']}/moves", word=typed, turn=0)["status"] == "lost"


def test_a_newcomer_goes_from_a_paste_to_a_room_in_one_tap(page, new_page):
    editor = Editor(page).visit("/")
    editor.follow("For teachers")
    page.get_by_label("Paste one word").fill("kitchen;a cozinha da casa")
    for cannot_work_here in ("#share-list", "[name=closes_at]", "[value=link]"):
        expect(page.locator(cannot_work_here)).to_have_count(0)
    page.get_by_role("radio", name="Hardword").check()
    editor.press("Create the room")
    page.wait_for_url("**/projetor")
    assert editor.kept() == [[("kitchen", "a cozinha da casa")]]

    student = GamePage(new_page(viewport=DESKTOP))
    student.page.add_init_script(VOICES)
    student.page.goto(page.url.removesuffix("/projetor"))
    student.page.get_by_label("Your name").fill("Ana")
    student.page.keyboard.press("Enter")
    student.press("Listen")
    dressing = "(box) => getComputedStyle(box, '::before').content"
    assert {box.evaluate(dressing) for box in (student.draft, student.page.locator("#hint"))} == {
        "none"
    }
    student.page.locator("#typing").focus()
    student.guess("kitchen")
    expect(student.ending).to_be_visible()
    expect(student.page.locator("#ask-review")).to_be_hidden()
    student.page.wait_for_timeout(600)
    student.press("Listen")
    assert student.page.evaluate("spoken") == [["a cozinha da casa", "pt-BR"], ["kitchen", "en-US"]]


def test_what_was_missed_becomes_one_list_and_an_accepted_answer_joins_its_own(page, new_page):
    saved = post(page, "lists", name="Casa", **new_list("sofa;sofá"))
    school_class = post(page, "classes", name="7º B", roll="Ana Lima")
    room = post(page, "rooms", kind="forca", list_id=saved["id"], class_id=school_class["id"])
    miss_a_word(new_page(), room["code"], "couch", pupil=school_class["roll"][0]["id"])
    editor = Editor(page)
    report = f"/sala/{room['code']}/relatorio"
    for path in (report, f"/turma/{school_class['id']}", report):
        editor.visit(path).press("Review these words")
        expect(page.locator("#save-state")).to_have_text("Saved.")
        editor.shows_words("sofa")
    assert [each["name"] for each in lists_of(page)] == ["Review: 7º B", "Review: Casa", "Casa"]

    go_back(page)
    editor.press("Accept COUCH for everyone")
    editor.press("Add COUCH to the list")
    expect(page.locator(".answers li")).to_contain_text("in the list")
    assert lists_of(page)[0]["entries"][0]["also"] == ["COUCH"]


def test_a_room_is_used_again_with_whichever_words_were_corrected_last(page):
    saved = post(page, "lists", **new_list("gato;mia\nrato;rói"))
    code = post(page, "rooms", kind="hardword", list_id=saved["id"], recall=True)["code"]
    page.request.patch(f"/api/v1/rooms/{code}/words/1", data={"voided": True})
    editor = Editor(page).visit(f"/sala/{code}/copiar")
    editor.shows_words("gato")
    expect(page.get_by_role("radio", name="Hardword")).to_be_checked()
    expect(page.locator("#create [name=recall]")).to_be_checked()
    editor.follow("Open the list")
    editor.cell("Word, row 2").fill("pato")
    editor.save()
    editor.visit(f"/sala/{code}/copiar").shows_words("gato", "pato")
    editor.follow("Use the room’s words")
    editor.shows_words("gato")


def test_the_podium_makes_a_list_of_the_words_that_were_missed(page):
    editor = Editor(page).visit().add("gato;mia", "rato;rói")
    editor.press("Play on the projector")
    editor.press("Start the match")
    expect(page.locator("#controls")).to_be_visible()
    page.keyboard.press("?")
    missed = page.locator("#meanings dd").text_content()
    page.keyboard.press("End")
    editor.press("Review these words")
    expect(page.locator("#save-state")).to_have_text("Saved.")
    assert [hint for _word, hint in editor.kept()[0]] == [missed]


def test_one_file_adds_lists_and_classes_to_another_computer(page, new_page):
    post(page, "lists", name="Espanhol", word_language="es", **new_list("perro;cão"))
    post(page, "classes", name="7º B", roll="Ana Lima ana@example.org")
    name, content = Editor(page).visit("/list").download("Download my lists")
    carried = json.loads(content)
    carried["lists"] += [{"name": "Ruim", "entries": [{"word": "x"}]}, {"name": 7}]

    other = new_page()
    post(other, "lists", name="Espanhol", **new_list("gato;gato"))
    other.goto("/list")
    file = {"name": name, "mimeType": "application/json", "buffer": json.dumps(carried).encode()}
    for report in (
        "1. Classes added: 1. Already here: 0.",
        "0. Classes added: 0. Already here: 2.",
    ):
        other.set_input_files("#library-file", file)
        expect(other.locator("#transfer li")).to_contain_text(
            [f"Lists added: {report}", "“Ruim” was left out.", "damaged: 1."]
        )
    expect(other.locator(".library li")).to_have_count(2)
    expect(other.locator("#mine")).to_contain_text("7º B")
    assert [each["word_language"] for each in lists_of(other)] == ["es", None]
    assert other.request.get("/api/v1/classes").json()[0]["roll"][0]["email"] == "ana@example.org"

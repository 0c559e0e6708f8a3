"""From a list to a lesson, and from the lesson back to a list."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from palpite.words import glossary
from tests.browser.activities.playing import Student
from tests.browser.editor import Editor
from tests.browser.mishaps import go_back, second_tab, slow_network
from tests.browser.pages import DESKTOP, GamePage
from tests.features.activities.reading import code_in
from tests.features.activities.test_device import on_the_device
from tests.released.history import RESULT_CODE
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
    for cannot_work_here in ("#share-list", "[name=closes_at]"):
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
    editor.press("Put these words in the list")
    editor.save()
    assert editor.kept() == [[("gato", "mia")]]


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
    other.goto("/list#new")
    file = {"name": name, "mimeType": "application/json", "buffer": json.dumps(carried).encode()}
    reports = {"#list-file": "1. Classes added: 1.", "#library-file": "0. Classes added: 0."}
    for chooser, report in reports.items():
        other.set_input_files(chooser, file)
        expect(other.locator("#transfer li")).to_contain_text(
            [f"Lists added: {report}", "“Ruim” was left out.", "damaged: 1."]
        )
    expect(other.locator(".library li")).to_have_count(2)
    expect(other.locator("#mine")).to_contain_text("7º B")
    assert [each["word_language"] for each in lists_of(other)] == ["es", None]
    assert other.request.get("/api/v1/classes").json()[0]["roll"][0]["email"] == "ana@example.org"


def test_homework_is_studied_played_twice_and_read_after_its_list_has_changed(page, new_page):
    editor = Editor(page).visit().add("gato;mia", "cão;late")
    file = editor.download("One .html file")[1]
    editor.cell("Word, row 1").fill("gata")
    editor.save()

    phone = new_page()
    student, message = Student(phone), phone.get_by_label("Your result")
    phone.goto(f"/activity#{code_in(file.decode())}")
    phone.keyboard.type("Ana\n")
    expect(phone.locator("#card-hint")).to_have_text("mia")
    expect(phone.locator("#card-word")).to_be_empty()
    phone.keyboard.press("Enter")
    expect(phone.locator("#card-word")).to_have_text("GATO")
    phone.keyboard.type("\n\n\n")
    student.play(True, False)
    chat = [message.input_value()]
    GamePage(phone).press("Play again")
    GamePage(phone).press("Erase and start")
    GamePage(phone).press("Skip to the game")
    student.play(True)
    student.finish_word()
    expect(phone.locator("#caption")).to_have_text("2/2 · Right: 2 · 2 in a row · Ana")
    phone.keyboard.press("Enter")
    chat += [message.input_value(), "Bia, por favor", chat[0][-70:-9], RESULT_CODE]

    editor.press("See who did it")
    for report in ("New results: 2. Already here: 0.", "New results: 0. Already here: 2."):
        page.get_by_label("Paste the students").fill("\n".join(chat))
        editor.press("Find the results")
        expect(page.locator("#results .remarks li")).to_contain_text(
            [report, "another homework: Ana Lima.", "was cut or changed"]
        )
        page.reload()
    page.get_by_text("See who is missing").click()
    page.get_by_label("one a line").fill("Ana Reis\nBia Lima")
    expect(page.locator("#summaries tbody tr")).to_contain_text(
        re.compile(r"Ana Reis.*attempt 2.*5\.0.*10\.0")
    )
    expect(page.locator(".missing")).to_have_text("Missing (1): Bia Lima.")
    assert b"Ana Reis;5,0;10,0" in editor.download("Download the spreadsheet")[1]
    editor.press("Review these words")
    expect(editor.words).to_have_count(1)


def test_a_student_who_did_the_homework_before_a_word_was_added_is_not_missing(page):
    versions = {"Ana": ["gato", "rato", "pato"], "Bia": ["gato", "rato", "pato", "sapo"]}
    saved = post(page, "lists", **new_list("gato;mia"))
    for name, words in versions.items():
        activity = {"entries": [{"word": word} for word in words], "maxGrade": 10}
        progress = {"name": name, "games": "1" * len(words), "recalls": "-" * len(words)}
        [(code, _grade)] = on_the_device("finish", [[activity, progress]])
        sent = {"entries": activity["entries"], "codes": [code]}
        page.request.post(f"/api/v1/lists/{saved['id']}/homework", data=sent)
    post(page, "classes", name="7º B", roll="Ana Lima\nBia Reis\nCaio Melo")
    page.goto(f"/list#edit/{saved['id']}/results")
    page.get_by_text("See who is missing").click()
    page.locator("#results select").select_option(label="7º B")
    expect(page.locator("#summaries h2").first).to_have_text("Words: 4 (sapo, gato, rato…)")
    expect(page.locator(".missing")).to_have_text(["Missing (1): Caio Melo."] * 2)
    expect(second_tab(page).locator(".did-another").first).to_contain_text("Ana Lima")


def test_twenty_words_print_on_one_page_with_the_key_on_a_second(page):
    words = Random(1).sample(glossary.entries("pt"), 21)
    saved = post(page, "lists", entries=[{"word": each.word, "hint": each.hint} for each in words])
    editor = Editor(page).visit(f"/list#edit/{saved['id']}")
    editor.press("Bingo")
    page.get_by_text("Call the bingo").click()
    for call, key in enumerate(["PageDown", "Space"], 1):
        page.keyboard.press(key)
        expect(page.locator(".caller > div").nth(call)).to_be_in_viewport(ratio=0.99)
    page.get_by_text("Call the bingo").click()
    page.get_by_text("Choose which words").click()
    page.get_by_role("checkbox", name=words[0].word, exact=True).uncheck()
    page.get_by_label("With a word bank").evaluate("(box) => { box.checked = true; }")
    sheets = {"Crossword": ".crossword", "Word search": ".word-search", "Worksheet": ".questions"}
    for name, shown in sheets.items():
        page.get_by_role("radio", name=name).check()
        page.locator(shown).first.wait_for()
        assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 2
    editor.press("Shuffle again")
    expect(page.locator(".solutions li").first).not_to_have_text(words[1].word.upper())
    shuffled = page.locator(".solutions li").all_text_contents()
    expect(second_tab(page).locator(".solutions li")).to_have_text(shuffled)
    assert len(shuffled) == 20


def test_a_list_that_is_refused_never_prints_the_words_of_the_one_before(page):
    first, second = (
        post(page, "lists", **new_list(text))["id"] for text in ("gato;mia", "rato;rói")
    )
    editor = Editor(page).visit(f"/list#edit/{first}/print")
    expect(page.locator(".solutions")).to_have_text("GATO")
    editor.visit(f"/list#edit/{second}").shows_words("rato")
    editor.give_role(1, "Not used")
    editor.visit(f"/list#edit/{second}/print")
    expect(page.locator("#print .problem")).to_contain_text("column")
    page.get_by_label("Large print").check()
    expect(page.locator("#print .problem")).to_contain_text("Tick the words")
    expect(page.locator(".paper")).to_have_count(0)


def test_a_long_list_is_given_the_time_that_a_slow_network_needs(page):
    page.clock.install()
    editor = Editor(page).visit().add(*(f"gato {number};{'mia ' * 40}" for number in range(200)))
    given_up = []
    page.on("requestfailed", lambda request: given_up.append(request.url))
    with slow_network(page, "**/api/v1/lists"):
        with page.expect_request("**/api/v1/lists"):
            editor.press("Save")
        page.clock.fast_forward(9000)
    expect(page.locator("#save-state")).to_have_text("Saved.")
    assert given_up == []


def test_a_sites_address_is_given_once_for_every_link(page):
    editor = Editor(page).visit().add("gato;mia")
    editor.press("Link and QR code")
    page.get_by_label("The site’s address").fill("example.org/palpite/list/")
    editor.press("Use this site")
    link = page.get_by_label("Link to the activity")
    expect(link).to_have_value(re.compile("^https://example.org/palpite/activity/#1"))
    page.reload()
    editor.press("Link and QR code")
    expect(link).to_have_value(re.compile("^https://example.org/palpite/activity/#1"))

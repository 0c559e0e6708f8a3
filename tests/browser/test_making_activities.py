"""Making an activity on the server's pages. `site/test_lists.py` does so with no server."""

from random import Random
from string import ascii_lowercase

import pytest
from playwright.sync_api import expect

from tests.browser.editor import Editor
from tests.browser.mishaps import double_tap, go_back, lost_reply
from tests.features.activities.reading import read_code, read_package
from tests.support import Server

pytestmark = pytest.mark.slow

SITE = "https://example.org/palpite/"


@pytest.fixture
def editor(page):
    return Editor(page).visit()


def test_one_tap_saves_the_list_once_and_plays_it_on_the_projector(editor, page):
    editor.add("gato;mia", "rato;rói")
    with lost_reply(page, "**/activities/code"):
        double_tap(page.locator("#to-projector"))
        page.wait_for_url("**/activity#*/class")
    assert read_code(page.url).words == ["gato", "rato"]
    go_back(page)
    editor.shows_words("gato", "rato")
    assert editor.kept() == [[("gato", "mia"), ("rato", "rói")]]


def test_the_options_reach_each_form_and_are_remembered(editor, page):
    page.fill("#list-name", "Aula 3")
    editor.add("rede;liga tudo", "wi-fi;sem fio").unfold()
    dialog = page.locator("#uses")
    expect(dialog).to_contain_text("practice and not an exam")
    dialog.get_by_role("radio", name="Hardword").check()
    expect(dialog).to_contain_text("played as Forca: 1.")
    dialog.get_by_label("ask for each word").first.check()
    dialog.get_by_label("Highest grade").fill("25")
    expect(dialog).to_contain_text("set “Maximum grade” to 25")
    name, package = editor.download("Moodle package")
    assert (name, read_package(package)[2:5]) == ("Aula-3.zip", ("hardword", True, 25))
    dialog.get_by_label("Highest grade").fill("0")  # No grade, so it is not remembered.
    page.reload()
    editor.unfold()
    name, file = editor.download("One .html file")
    assert (name, read_code(file.decode())) == ("Aula-3.html", read_package(package))
    editor.press("Try it here")
    page.wait_for_url("**/activity#*x")
    assert read_code(page.url) == read_package(package)


def test_a_package_is_out_of_100_until_the_teacher_herself_chooses_10(editor, page):
    released = '{"kind": "hardword", "picture": "gallows", "recall": false, "max_grade": 10}'
    page.evaluate("(kept) => localStorage.setItem('palpite:activity options', kept)", released)
    page.reload()
    editor.add("rede;liga tudo").unfold()
    expect(page.locator("#homework")).not_to_contain_text("Maximum grade")
    assert read_package(editor.download("Moodle package")[1])[2:5] == ("hardword", False, 100)
    assert editor.download("File for the projector")[0] == "Activity-projector.html"
    page.get_by_label("Highest grade").fill("10")
    page.reload()
    editor.unfold()
    assert read_package(editor.download("Moodle package")[1]).max_grade == 10


def test_the_games_options_reach_the_projector(editor, page):
    editor.add("gato;mia", "rato;rói").unfold()
    form = page.locator("#game-options")
    form.get_by_role("radio", name="Hardword").check()
    form.get_by_role("radio", name="Battery").check()
    form.get_by_label("Show the hints").uncheck()
    editor.press("Play on the projector")
    page.wait_for_url("**/activity#*/class")
    content = read_code(page.url)
    assert (content.kind, content.show_hints, content.picture) == ("hardword", False, "battery")


def test_a_server_that_knows_a_site_gives_links_as_far_as_they_fit(new_page, tmp_path):
    letters = Random(1)
    with Server(tmp_path, PALPITE_SITE=SITE) as server:
        page = new_page(base_url=server.url)
        editor, shown = Editor(page), page.locator("#activity-link")

        def ask_for_a_link(count):
            hints = ["".join(letters.choices(ascii_lowercase, k=400)) for _ in range(count)]
            entries = [{"word": "rede", "hint": hint} for hint in hints]
            saved = page.request.post("/api/v1/lists", data={"entries": entries}).json()
            page.goto("about:blank")
            editor.visit(f"/list#edit/{saved['id']}")
            page.get_by_role("button", name="Link and QR code").click()

        ask_for_a_link(1)
        expect(shown.get_by_role("img", name="QR code")).to_be_visible()
        assert shown.get_by_role("textbox").input_value().startswith(f"{SITE}activity/#1")
        ask_for_a_link(6)
        expect(shown.get_by_text("too long for a QR code")).to_be_visible()
        expect(shown.get_by_role("img", name="QR code")).to_be_hidden()
        ask_for_a_link(40)
        expect(page.get_by_text("too long for a link. Send the file")).to_be_visible()

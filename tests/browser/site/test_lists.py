"""The list editor with no server. Each page that opens it starts Python, so the tests are long."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from palpite.spreadsheet import to_xlsx
from tests.browser.editor import Editor
from tests.browser.mishaps import DOUBLE_TAP_MS, second_tab
from tests.browser.site.playing import (
    BLOCKED,
    STORES_THE_SITE,
    look_for_an_update,
    wait_until_the_tools_are_stored,
)
from tests.features.activities.reading import read_code, read_package
from tests.released.history import RESULT_CODE

pytestmark = pytest.mark.slow

# Lists as the first version of the format wrote them. They must always open.
FORMAT_1 = Path(__file__).parents[2] / "released" / "site-lists-1.json"
CASES = Path(__file__).parents[2] / "wordlists" / "cases"


def wait_for_python(page):
    expect(page.locator("#list-summary")).to_contain_text(re.compile("Words: [1-9]"))


def store_the_first_format(page):
    page.goto("en/")
    stored = json.loads(FORMAT_1.read_text(encoding="utf-8"))
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)


@STORES_THE_SITE
def test_a_spreadsheet_becomes_each_form_and_again_offline_after_an_update(page, host, republished):
    editor = Editor(page).visit("en/")
    page.evaluate("navigator.serviceWorker.ready")
    assert not [path for path in host.asked if "python" in path or "list" in path]
    editor.follow("For teachers")
    sheet = to_xlsx({"A": [["word", "hint"], ["maçã", "fruit"], ["rede", "net"]]})
    file = {"name": "aula.xlsx", "mimeType": "application/zip", "buffer": sheet}
    page.set_input_files("#list-file", file)
    expect(page.get_by_role("progressbar")).to_be_visible()
    wait_for_python(page)
    editor.unfold()
    package = read_package(editor.download("Moodle package")[1])
    assert (package.words, package.hints) == (["maçã", "rede"], ["fruit", "net"])
    assert package.max_grade == 100
    content = package._replace(max_grade=10)
    page.get_by_role("button", name="Link and QR code").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    link = page.get_by_label("Link to the activity").input_value()
    assert (link.startswith(f"{host.url}activity/#"), read_code(link)) == (True, content)

    offer = page.locator("#at-risk")  # Chromium promises a new site nothing.
    page.keyboard.press("Escape")
    expect(offer).to_be_in_viewport()
    page.emulate_media(media="print")
    expect(offer).to_be_hidden()
    page.emulate_media(media="screen")
    assert json.loads(editor.download("Download a copy")[1])["lists"][0]["entries"]
    expect(offer).to_be_hidden()

    wait_until_the_tools_are_stored(page, host)
    host.files, start = republished, len(host.asked)
    look_for_an_update(page)
    expect(page.locator("#newer-site")).to_be_visible()
    assert not [path for path in host.asked[start:] if "pyodide" in path]
    host.stop()
    with page.expect_navigation():
        editor.press("Update")
    wait_for_python(page)
    editor.unfold()
    assert "maçã;fruit" in editor.download("Download CSV")[1].decode()
    editor.press("Play on the projector")
    page.wait_for_url(f"{host.url}en/activity/#*/class")
    assert read_code(page.url) == content
    editor.visit("en/list/").page.set_input_files("#list-file", file)
    editor.shows_words("maçã", "rede")
    page.goto("en/cesar/debug")
    expect(page.locator("#source")).to_contain_text("FORCA NO CESAR")
    host.start()


def test_a_library_is_fetched_only_for_a_file_that_needs_it(page, host):
    def fetched():
        return {Path(path).stem for path in host.asked[start:] if "/libraries/" in path}

    start, whole = len(host.asked), host.files
    editor = Editor(page).visit("en/list/")
    page.get_by_label("Paste one word").fill("maçã;fruta")
    editor.press("Add to the table")
    wait_for_python(page)
    assert fetched() == set()

    host.files = {name: data for name, data in whole.items() if "chardet.zip" not in name}
    editor.upload("leão;é o rei da selva")
    expect(page.get_by_text("needs the internet")).to_be_visible()
    host.files = whole
    editor.upload("leão;é o rei da selva")
    editor.shows_words("maçã", "leão")
    assert fetched() == {"chardet"}

    page.set_input_files("#list-file", CASES / "table.docx")
    expect(editor.words.last).to_have_value("pillow")
    assert fetched() == {"chardet", "cobble", "defusedxml", "mammoth"}


def test_the_first_format_opens_and_another_tab_does_not_save_over_a_change(page):
    store_the_first_format(page)
    editor = Editor(page).visit("en/list/")
    editor.follow("7º B")
    editor.shows_words("maçã", "color")
    expect(editor.cell("Also accepted, row 2")).to_have_value("colour")
    expect(page.get_by_role("button", name="XLSX")).to_have_count(0)
    other = Editor(second_tab(page))
    for each, word in ((editor, "pera"), (other, "uva")):
        wait_for_python(each.page)
        each.words.first.fill(word)
    editor.save()
    other.press("Save")
    expect(other.page.get_by_text("changed in another tab")).to_be_visible()
    other.press("Save as new")
    expect(other.page.locator("#list-name")).to_have_value("7º B (copy)")
    editor.follow("All my lists")
    expect(page.locator(".library li")).to_have_count(2)
    page.get_by_text("7º B", exact=True).click()
    editor.shows_words("pera", "color")


def test_a_failed_download_is_tried_again_and_blocked_storage_still_gives_a_file(page, host):
    page.add_init_script(BLOCKED)
    whole = host.files
    host.files = {name: data for name, data in whole.items() if not name.endswith(".wasm")}
    editor = Editor(page).visit("en/list/")
    page.get_by_label("Paste one word").fill("gato;mia\nrato;rói")
    editor.press("Add to the table")
    expect(page.locator("#list-problem")).to_contain_text("The list reader could not be loaded")
    expect(page.locator("#page-problem")).to_be_empty()
    host.files = whole
    page.wait_for_timeout(DOUBLE_TAP_MS)
    editor.press("Add to the table")
    wait_for_python(page)
    editor.unfold()
    file = editor.download("One .html file")[1]
    assert read_code(file.decode()).words == ["gato", "rato"]
    expect(page.locator("#save-problem")).to_contain_text("the list was not saved")
    expect(page.locator("#save-state")).to_have_text("Not saved yet.")


def test_a_servers_file_is_imported_and_its_list_is_printed_and_marked(page):
    entries = [{"word": "perro", "hint": "🐶"}]
    lists = [{"name": "Espanhol", "word_language": "es", "entries": entries}]
    lists[0]["homework"] = [{"entries": [{"word": "gato"}, {"word": "rato"}], "codes": []}]
    classes = [{"name": "7º B", "roll": [{"name": "Ana Lima", "near_misses_count": False}]}]
    content = {"format": 1, "games": [], "lists": lists, "classes": classes}
    editor = Editor(page).visit("en/list/#all")
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(content).encode()}
    for report in ("Lists added: 1. Classes added: 1.", "Already here: 2."):
        page.set_input_files("#library-file", file)
        expect(page.locator("#transfer li")).to_contain_text(report)
    assert json.loads(editor.download("Download my lists")[1]) == content
    editor.follow("Espanhol")
    editor.press("Word search")
    expect(page.locator(".paper .pictogram")).to_have_text("🐶")
    editor.follow("Back to the list")
    editor.press("See who did it")
    page.get_by_label("Paste the students").fill(RESULT_CODE)
    editor.press("Find the results")
    page.get_by_text("See who is missing").click()
    page.locator("#results select").select_option(label="7º B")
    expect(page.locator("#summaries tbody b")).to_have_text("7.5")
    editor.visit("en/list/#all")
    [carried] = json.loads(editor.download("Download my lists")[1])["lists"]
    assert carried["homework"][0]["codes"] == [RESULT_CODE]


def test_lists_are_exported_erased_and_imported_once(page):
    store_the_first_format(page)
    editor = Editor(page).visit("en/stats/")
    export = editor.download("Export my data")[1]
    editor.press("Erase my data")
    expect(page.locator(".counts li")).to_have_text(["1 word list"])
    with page.expect_navigation():
        editor.press("Erase everything")
    file = {"name": "palpite.json", "mimeType": "application/json", "buffer": export}
    for report in ("Already here: 0. Word lists added: 1.", "Already here: 0."):
        with page.expect_event("load"):
            page.set_input_files("#imported-file", file)
        expect(page.locator("#confirmation")).to_have_text(f"Games added: 0. {report}")
    editor.visit("en/list/").follow("7º B")
    editor.shows_words("maçã", "color")

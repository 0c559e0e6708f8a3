"""An activity as one file, and as a link."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from palpite.words import glossary
from tests.browser.activities.playing import Student, activity_of, file_of, saved
from tests.browser.mishaps import double_tap, second_tab
from tests.static_host import StaticHost

pytestmark = pytest.mark.slow

RELEASED = json.loads((Path(__file__).parents[2] / "released" / "activities-1.json").read_bytes())
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Blocked"); } });"""


def test_fifty_words_take_under_150_kb():
    assert len(file_of(activity_of(entries=glossary.entries("pt")[:50]))) < 150_000


@pytest.mark.parametrize("kind", ["forca", "hardword"])
def test_the_file_plays_by_keyboard_with_no_network_storage_or_other_file(new_page, tmp_path, kind):
    page, asked = new_page(offline=True), []
    page.add_init_script(BLOCK_STORAGE)
    page.on("request", lambda request: asked.append(request.url))
    address = saved(activity_of(kind=kind, recall=True, max_grade=30), tmp_path)
    page.goto(address)
    page.keyboard.type("Ana\n")
    student = Student(page)
    lost, *_won = student.play(False, True, True)
    expect(page.locator("#not-kept")).to_be_visible()
    student.recall(True, True, True)
    expect(page.locator("#your-grade")).to_have_text("Your grade 25.0 / 30")
    expect(page.locator("#done dt")).to_have_text([lost.upper()])
    assert "Ana · Grade: 25.0 of 30" in page.locator("#sharing textarea").input_value()
    assert asked == [address]


def test_progress_survives_a_reload_until_a_new_student_erases_it(page, tmp_path):
    page.goto(saved(activity_of(), tmp_path))
    page.keyboard.type("Ana\n")
    student = Student(page)
    student.play(True)
    word = student.secret()
    page.keyboard.type("zx")
    page.reload()
    expect(page.locator("#begin")).to_have_text("Continue (2/3)")
    page.keyboard.press("Enter")
    expect(page.locator("#errors")).to_have_text("2/6")
    assert student.secret() == word
    page.click("#to-start")
    double_tap(page.get_by_role("button", name="New student"))
    page.get_by_role("button", name="Erase and start").click()
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Bia\n")
    expect(page.locator("#caption")).to_have_text("1/3 · Right: 0 · Bia")
    expect(page.locator("#errors")).to_have_text("0/6")


def test_a_last_word_that_is_risked_by_mouse_and_enter_still_gives_the_grade(page, tmp_path):
    page.goto(saved(activity_of({"mia": "gato"}), tmp_path))
    page.keyboard.type("Ana\n")
    page.get_by_role("button", name="Guess the word").click()
    page.keyboard.type("gato\n")
    page.click("#next")
    expect(page.locator("#grade")).to_have_text("10.0")


def test_a_students_file_has_no_way_to_the_whole_class_mode(page, tmp_path):
    page.goto(f"{saved(activity_of(), tmp_path)}#{activity_of().code}/class")
    expect(page.locator("#begin")).to_be_visible()
    expect(page.locator("main a")).to_have_count(0)


def test_a_second_tab_takes_up_where_the_first_is(page):
    page.goto(f"/activity#{activity_of().code}")
    page.keyboard.type("Ana\n")
    other = second_tab(page)
    other.keyboard.press("Enter")
    Student(other).play(True)
    expect(page.locator("#begin")).to_have_text("Continue (2/3)")


def test_erasing_my_data_erases_the_progress(page):
    page.goto(f"/activity#{activity_of().code}")
    page.keyboard.type("Ana\n")
    page.goto("/stats")
    page.get_by_role("button", name="Erase").first.click()
    expect(page.locator(".counts li")).to_have_text(["the progress and grade of 1 activity"])
    with page.expect_navigation():
        page.locator("dialog[open] [value=yes]").click()
    page.goto(f"/activity#{activity_of().code}")
    expect(page.locator("#begin")).to_have_text("Start playing")


def test_a_lists_text_stays_text(page, tmp_path):
    markup = "</script><img src=x><!-- $& {grade} THE-ACTIVITY-GOES-HERE"
    page.goto(saved(activity_of({markup: "gato"}, title=markup), tmp_path))
    expect(page.locator("#start h1")).to_have_text(markup)
    page.keyboard.type("Ana\n")
    expect(page.locator("#hint")).to_have_text(markup)
    page.keyboard.type("bdhjkm\n")
    expect(page.locator("#done dd")).to_have_text(markup)
    expect(page.locator("img")).to_have_count(0)


def test_a_released_link_plays_on_the_site_from_its_stored_progress(new_page, site_files):
    with StaticHost(dict(site_files)) as host:
        page = new_page(base_url=host.url)
        page.add_init_script("delete window.DecompressionStream")
        page.goto(f"activity/#{RELEASED['code'][:-9]}")
        expect(page.get_by_role("alert").filter(has_text="cut short")).to_be_visible()
        page.evaluate("(kept) => { Object.assign(localStorage, kept) }", RELEASED["storage"])
        page.goto(f"en/activity/#{RELEASED['code']}")
        page.get_by_role("button", name="Continue (2/3)").click()
        expect(page.locator("#caption")).to_have_text("2/3 · Right: 1 · Ana")
        expect(page.locator("#word")).to_have_text("*Ã*")
        page.goto(f"en/activity/#{RELEASED['code']}/class")
        page.get_by_role("button", name="Continue the match").click()
        expect(page.locator(".team-score:visible")).to_have_text(["9", "1"])
        expect(page.locator("#caption")).to_have_text("Word 3 of 3")

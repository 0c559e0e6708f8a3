"""The whole class on one screen."""

import pytest
from playwright.sync_api import expect

from palpite.words import glossary
from tests.browser.activities.playing import Student, activity_of, saved
from tests.browser.mishaps import double_tap
from tests.browser.pages import PROJECTOR

pytestmark = pytest.mark.slow

SIZE_AND_FIT = """(box) => [
  parseFloat(getComputedStyle(box).fontSize), box.scrollHeight <= box.clientHeight + 1 ]"""
COUNT_TONES = """window.tones = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) { tones += 1; start.call(this, when); };"""


@pytest.fixture
def page(new_page):
    return new_page(viewport=PROJECTOR)


def begin(page, activity, *teams):
    page.goto(f"/activity#{activity.code}/class")
    if teams:
        page.get_by_label(str(len(teams)), exact=True).check()
    for number, name in enumerate(teams, 1):
        page.get_by_label(f"Team {number}", exact=True).fill(name)
    page.get_by_role("button", name="Start the match").click()
    expect(page.locator("#controls")).to_be_visible()
    return page.locator(".team-score:visible")


def test_a_match_keeps_the_screen_awake_again_after_being_hidden(page):
    page.add_init_script(
        "locks = []; navigator.wakeLock.request = async (kind) => locks.push(kind)"
    )
    begin(page, activity_of({"fruta": "banana"}))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks") == ["screen", "screen"]


def test_the_teacher_runs_a_match_of_teams_by_keyboard(page):
    scores = begin(page, activity_of({"fruta": "banana"}), "<b>Onças", "Araras")
    page.keyboard.type("aax")
    expect(scores).to_have_text(["3", "0"])
    expect(page.locator("#whose-turn")).to_have_text("Turn: <b>Onças")
    page.keyboard.press("Control+z")
    expect(page.locator("#errors")).to_have_text("0/6")
    page.keyboard.type("22 ")
    page.keyboard.press("Shift+1")
    page.reload()
    expect(scores).to_have_text(["2", "2"])
    page.keyboard.type("=banan\n")
    expect(page.locator("#message")).to_have_text("That is not the word.")
    expect(page.locator("#errors")).to_have_text("1/6")
    page.keyboard.press("Control+z")
    page.keyboard.type("=banana\n")
    expect(page.locator("#result")).to_have_text("Solved: <b>Onças!")
    page.keyboard.press("Enter")
    expect(page.locator("#winner")).to_have_text("Winner: <b>Onças!")
    expect(page.locator(".podium li")).to_contain_text(["Points: 10", "Points: 2"])
    page.keyboard.press("Control+z")
    expect(scores).to_have_text(["10", "2"])


@pytest.mark.parametrize("kind", ["forca", "hardword"])
def test_one_class_plays_from_the_file_by_mouse(page, tmp_path, kind):
    page.goto(saved(activity_of(kind=kind), tmp_path, "projector"))
    double_tap(page.get_by_role("button", name="Start the match"))
    page.wait_for_function("() => document.fullscreenElement !== null")
    whole_class = Student(page)
    double_tap(page.get_by_role("button", name="Skip"))
    expect(page.locator("#caption")).to_have_text("Word 2 of 3")
    revealed = whole_class.secret()
    page.get_by_role("button", name="Reveal").click()
    double_tap(page.locator("#next"))
    whole_class.play(True)
    expect(page.locator("#winner")).to_have_text("Words found: 1 of 2")
    expect(page.locator("#podium dt")).to_have_text([revealed.upper()])


def test_a_match_under_way_is_replaced_only_after_asking(page):
    scores = begin(page, activity_of({"fruta": "banana"}))
    page.keyboard.type("a")
    page.get_by_role("button", name="Leave").click()
    page.get_by_role("button", name="Start anew").click()
    page.get_by_role("button", name="Cancel").click()
    page.get_by_role("button", name="Continue the match").click()
    expect(scores).to_have_text(["3"])
    page.goto(f"/activity#{activity_of({'corrected hint': 'banana'}).code}/class")
    page.get_by_role("button", name="Continue the match").click()
    expect(page.locator("#hint")).to_have_text("corrected hint")
    expect(scores).to_have_text(["3"])


def test_the_podium_shows_every_missed_word_and_long_names_whole(page):
    entries = glossary.entries("pt")[:25]
    begin(page, activity_of(entries=entries), *(f"Os Invencíveis do 7º ano {c}" for c in "ABCD"))
    assert page.locator(".team-name").first.evaluate(SIZE_AND_FIT)[1]
    page.keyboard.type(">>" + "?\n" * 23)
    expect(page.locator("#podium dt")).to_have_count(23)
    expect(page.locator("#podium dt").last).to_be_in_viewport(ratio=1)
    assert page.locator("#podium .missed").evaluate(SIZE_AND_FIT)[1]


def test_there_is_no_sound_until_it_is_turned_on(page):
    page.add_init_script(COUNT_TONES)
    begin(page, activity_of({"fruta": "banana"}))
    page.keyboard.type("ax")
    assert page.evaluate("tones") == 0
    page.get_by_role("button", name="Sound").click()
    heard = page.evaluate("tones")
    page.keyboard.type("n")
    assert page.evaluate("tones") > heard


@pytest.mark.parametrize(
    ("word", "hint", "least_px"),
    [
        ("fotossíntese", "Como as plantas fazem o seu alimento com a luz do sol", 44),
        ("Pneumoultramicroscópico e outras palavras muito compridas!", "dica longa " * 45, 17),
    ],
    ids=["usual", "longest"],
)
def test_the_hint_and_the_word_are_whole_and_larger_than_the_picture(page, word, hint, least_px):
    begin(page, activity_of({hint: word}), "A", "B", "C", "D")
    picture = page.locator("#stage .gallows").bounding_box()
    for part in ("#hint", "#word"):
        size, is_whole = page.locator(part).evaluate(SIZE_AND_FIT)
        assert (size >= least_px, is_whole) == (True, True), part
        assert page.locator(part).bounding_box()["width"] > 2 * picture["width"]
    assert page.evaluate("document.documentElement.scrollHeight") == PROJECTOR["height"]


def test_a_match_studies_some_words_first_and_the_next_class_is_asked(page):
    hint = "dica bem comprida " * 26
    activity = activity_of({f"{hint}{number}": word for number, word in enumerate(["ave", "boi"])})
    page.goto(f"/activity#{activity.code}/class")
    page.get_by_label("How many words").fill("1")
    page.get_by_label("Study first").check()
    page.get_by_role("button", name="Start the match").click()
    expect(page.locator("#card-place")).to_have_text("1/1")
    size, fits = page.locator("#card-hint").evaluate(SIZE_AND_FIT)
    assert (size >= 18, fits) == (True, True)
    page.keyboard.press("Enter")
    assert page.locator("#card-word").evaluate(SIZE_AND_FIT)[0] >= 60
    page.keyboard.press("Enter")
    expect(page.locator("#caption")).to_have_text("Word 1 of 1")
    page.keyboard.press("1")
    page.goto("about:blank")
    page.goto(f"/activity#{activity.code}/class")
    expect(page.locator("#played-before")).to_contain_text("Everybody 1")
    page.get_by_role("button", name="Continue the match").click()
    expect(page.locator(".team-score:visible")).to_have_text(["1"])

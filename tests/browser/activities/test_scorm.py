"""The SCORM package, in a frame under the npm package scorm-again."""

import io
import json
import zipfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.activities.playing import Student, activity_of, file_of
from tests.browser.mishaps import intercept
from tests.static_host import StaticHost
from tests.support import give_up

pytestmark = pytest.mark.slow

RUNTIME = Path(__file__).parents[3] / "node_modules" / "scorm-again" / "dist" / "scorm12.min.js"

# As in Moodle, a commit sends only what has changed, and offline it loses that and says "true".
LAUNCH = """(earlier) => {
  window.API = new Scorm12API({ autocommit: false, logLevel: 5 });
  API.loadFromFlattenedJSON(earlier);
  Object.assign(window, { stored: { ...earlier }, errors: [], isOffline: false, finishes: 0 });
  const values = {};
  let changed = {};
  const setValue = API.LMSSetValue.bind(API);
  API.LMSSetValue = (name, value) => {
    const result = setValue(name, value);
    if (result !== "true") errors.push([name, value, API.LMSGetLastError()]);
    if (values[name] !== value) changed[name] = values[name] = value;
    return result;
  };
  API.on("LMSCommit", () => {
    if (!isOffline) Object.assign(stored, changed);
    changed = {};
  });
  API.on("LMSFinish", () => { finishes += 1; });
  document.body.innerHTML = '<iframe src="index.html" width="337" height="666"></iframe>';
}"""
JOAO = {"cmi.core.student_name": "Conceição, João"}
RAW, STATUS = "cmi.core.score.raw", "cmi.core.lesson_status"


class Lms(Student):
    def __init__(self, page, earlier):
        super().__init__(page, page.frame_locator("iframe"))
        self.page = page
        page.goto("lms.html")
        page.add_script_tag(path=RUNTIME)
        page.evaluate(LAUNCH, earlier)

    def reconnect(self, in_moodle):
        """The page must reload by itself, having written nothing. Moodle then has `in_moodle`."""
        before = self.stored()
        self.page.evaluate("""() => {
          isOffline = false;
          document.querySelector("iframe").contentWindow.addEventListener("pagehide", () => {
            sessionStorage.left = JSON.stringify([stored, finishes]);
          });
        }""")
        with self.page.expect_navigation():
            self.page.unroute("**/index.html")
        assert self.page.evaluate("JSON.parse(sessionStorage.left)") == [before, 0]
        return Lms(self.page, in_moodle)

    def stored(self):
        assert self.page.evaluate("errors") == []
        return self.page.evaluate("stored")


@pytest.fixture
def launch(new_page):
    if not RUNTIME.exists():
        give_up("scorm-again is not installed. Run: make node_modules/installed")
    with StaticHost({"lms.html": b"<!doctype html><body>"}) as host:

        def launch(activity, earlier=JOAO):
            with zipfile.ZipFile(io.BytesIO(file_of(activity, "zip"))) as package:
                host.files["index.html"] = package.read("index.html")
            return Lms(new_page(base_url=host.url), earlier)

        yield launch


def test_it_reports_each_word_and_goes_on_from_another_device(launch):
    activity = activity_of(kind="hardword", recall=True, max_grade=30)
    lms = launch(activity)
    expect(lms.find("#student-name")).to_have_text("João Conceição")
    expect(lms.find("#start .new-student")).to_be_hidden()
    assert (lms.stored()[STATUS], RAW in lms.stored()) == ("incomplete", False)
    lms.find("#begin").click()
    played = lms.play(True, False)
    left = lms.stored()
    assert (left[RAW], left[STATUS], left["cmi.core.exit"]) == ("5", "incomplete", "suspend")

    lms = launch(activity, left)
    lms.find("#begin", has_text="Continue (3/3)").click()
    played += lms.play(True)
    lms.recall(True, True, False)
    done = lms.stored()
    assert (done[RAW], done[STATUS], done["cmi.core.exit"]) == ("20", "completed", "")
    results = [done[f"cmi.interactions.{n}.result"] for n in range(6)]
    assert results == ["correct", "wrong", "correct", "correct", "correct", "wrong"]
    assert [done[f"cmi.interactions.{n}.correct_responses.0.pattern"] for n in range(3)] == played
    assert all(done[f"cmi.interactions.{n}.id"].isascii() for n in range(6))
    assert not [key for key in lms.page.evaluate("Object.keys(localStorage)") if "activity" in key]
    lms.page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    lms.page.wait_for_function("finishes === 1")


@pytest.mark.parametrize("mode", ["browse", "review"])
def test_a_preview_or_a_review_writes_nothing(launch, mode):
    earlier = {**JOAO, "cmi.core.lesson_mode": mode, RAW: "8"}
    lms = launch(activity_of(), earlier)
    lms.find("#begin").click()
    lms.play(True, True, True)
    expect(lms.find("#done .in-nowhere")).to_be_visible()
    assert lms.stored() == earlier


def test_playing_again_after_the_end_leaves_the_grade_alone(launch):
    lms = launch(activity_of())
    lms.find("#begin").click()
    lms.play(True, False, False)
    done = lms.stored()
    lms.find("#again").click()
    lms.play(True, True, True)
    expect(lms.find("#grade")).to_have_text("10.0")
    assert (lms.stored(), done[RAW]) == (done, "3.3")


def finish_out_of_reach(lms):
    """As on a Wi-Fi with no internet, where the browser takes itself to be online."""
    lms.find("#begin").click()
    lms.play(True)
    lms.page.evaluate("isOffline = true")
    intercept(lms.page, "**/index.html", lambda route: route.abort())
    lms.play(True, True)
    expect(lms.find("#not-sent")).to_be_visible()
    assert lms.stored()[RAW] == "3.3"


def assert_all_arrived(lms):
    expect(lms.find("#not-sent")).to_be_hidden()
    done = lms.stored()
    assert (done[RAW], done[STATUS], done["cmi.core.exit"]) == ("10", "completed", "")
    assert [value for name, value in done.items() if name.endswith(".result")] == ["correct"] * 3


def test_what_moodle_did_not_get_is_sent_again_by_itself(launch):
    lms = launch(activity_of())
    finish_out_of_reach(lms)
    assert_all_arrived(lms.reconnect(lms.stored()))


@pytest.mark.parametrize("plays_offline", [True, False])
def test_a_phone_that_reconnects_keeps_what_got_further_elsewhere(launch, plays_offline):
    phone = launch(activity_of())
    phone.find("#begin").click()
    phone.play(False)
    laptop = launch(activity_of(), phone.stored())
    phone.page.evaluate("isOffline = true")
    intercept(phone.page, "**/index.html", lambda route: route.abort())
    if plays_offline:
        phone.play(False)
    else:
        phone.find("body").evaluate("dispatchEvent(new Event('offline'))")
    expect(phone.find("#not-sent")).to_be_visible()
    laptop.find("#begin").click()
    laptop.play(True, True)
    phone = phone.reconnect(laptop.stored())
    expect(phone.find("#grade")).to_have_text("6.7")
    assert phone.stored()[RAW] == "6.7"


def test_words_lost_offline_do_not_replace_those_won_elsewhere(launch):
    phone = launch(activity_of())
    phone.find("#begin").click()
    phone.play(True)
    laptop = launch(activity_of(), phone.stored())
    phone.page.evaluate("isOffline = true")
    intercept(phone.page, "**/index.html", lambda route: route.abort())
    phone.play(False, False)
    expect(phone.find("#not-sent")).to_be_visible()
    may_leave = "dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert not phone.find("body").evaluate(may_leave)
    laptop.find("#begin").click()
    laptop.play(True)
    phone = phone.reconnect(laptop.stored())
    expect(phone.find("#begin")).to_be_visible()
    assert (phone.stored()[RAW], phone.stored()[STATUS]) == ("6.7", "incomplete")
    assert phone.find("body").evaluate(may_leave)


def test_the_session_time_makes_up_for_a_session_that_never_ended(launch):
    lms = launch(activity_of())
    lms.find("#begin").click()
    progress = json.loads(lms.stored()["cmi.suspend_data"]) | {"seconds": 3900}
    earlier = {**JOAO, "cmi.suspend_data": json.dumps(progress), "cmi.core.total_time": "00:02:00"}
    lms = launch(activity_of(), earlier)
    expect(lms.find("#begin")).to_be_visible()
    assert lms.stored()["cmi.core.session_time"] == "01:03:00"


@pytest.mark.parametrize("elsewhere", ["tab", "device"])
def test_a_page_that_was_left_open_writes_nothing_more(launch, elsewhere):
    lms = launch(activity_of())
    lms.find("#begin").click()
    lms.play(True)
    left = lms.stored()
    if elsewhere == "tab":
        expect(Lms(lms.page.context.new_page(), left).find("#begin")).to_be_visible()
    else:
        lms.page.clock.set_fixed_time(datetime.now(UTC) + timedelta(minutes=6))
    lms.keys.type("gatocwif")
    expect(lms.find("#stale")).to_be_visible()
    assert lms.stored() == left


def test_a_replaced_package_starts_anew_and_lowers_no_grade(launch):
    lms = launch(activity_of())
    lms.find("#begin").click()
    lms.play(True, True)
    lms = launch(activity_of(title="Corrected", max_grade=100), lms.stored())
    lms.find("#begin", has_text="Start").click()
    lms.play(False)
    assert lms.stored()[RAW] == "67"

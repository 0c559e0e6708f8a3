"""Both games from start to end, and a room, in the engines that Chromium's tests do not cover."""

from urllib.parse import urljoin

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import WebDriverWait

from tests.browser.activities.playing import activity_of, saved
from tests.browser.engines import drivers
from tests.static_host import StaticHost

pytestmark = pytest.mark.slow


class Player:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url

    def until(self, condition):
        wait = WebDriverWait(self.browser, 90, 0.1, ignored_exceptions=[WebDriverException])
        return wait.until(lambda _browser: condition())

    def find(self, selector):
        def shown():
            found = self.browser.find_element("css selector", selector)
            return found.is_displayed() and found

        return self.until(shown)

    def open(self, path):
        self.browser.get("about:blank")
        self.browser.get(urljoin(self.url, path))

    def tap(self, selector):
        self.until(lambda: self.find(selector).click() or True)

    def type(self, keys):
        ActionChains(self.browser).send_keys(keys).perform()

    def sees(self, selector, text):
        self.until(lambda: text in self.find(selector).get_property("textContent"))

    def sees_whole(self, selector):
        """A move can be taken on a board that has collapsed, so its size is checked too."""
        self.until(lambda: min(self.find(selector).size.values()) >= 30)  # It may be turning over.
        box = self.find(selector).rect
        width, height = self.browser.execute_script("return [innerWidth, innerHeight]")
        assert 0 <= box["x"] <= width - box["width"]
        assert 0 <= box["y"] <= height - box["height"]

    def start_on(self, address, secret):
        self.open(f"{address}?lang=en#start")
        self.tap("[data-opens=duel]")
        self.find("[name=secret]").send_keys(secret + Keys.ENTER)
        self.find("#keyboard")


@pytest.fixture(scope="module", params=[drivers.webkit, drivers.firefox102])
def player(request, server, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as browser:
        yield Player(browser, server.url)


@pytest.fixture(params=["server", "site"])
def page_of(request):
    """Gives a game's address."""
    if request.param == "server":
        yield lambda kind: f"/{kind}"
    else:
        with StaticHost(request.getfixturevalue("site_files")) as host:
            yield lambda kind: f"{host.url}en/{kind}/"


def test_forca(player, page_of):
    player.start_on(page_of("forca"), "ação")
    player.tap("[data-key=A]")
    player.sees("#word", "A*Ã*")
    player.sees_whole(".slot")
    player.type("zco")
    player.sees("#ending", "You got it!")
    player.sees("#errors", "1/6")
    player.browser.execute_script("delete Navigator.prototype.clipboard")
    player.tap("#share")
    assert "1/6 errors" in player.find("#sharing textarea").get_property("value")


def test_hardword(player, page_of):
    player.start_on(page_of("hardword"), "byte")
    player.type("rede" + Keys.ENTER)
    player.sees(".played", "REDE")
    player.sees_whole(".draft .tile")
    for key in ["B", "Y", "T", "E", "Enter"]:
        player.tap(f"[data-key={key}]")
    player.sees("#ending", "You got it!")


def test_an_activitys_file(player, tmp_path):
    player.open(saved(activity_of({"mia": "gato"}, recall=True), tmp_path))
    player.find("#start [name=name]").send_keys("Ana" + Keys.ENTER)
    player.sees_whole(".slot")
    player.type("gato" + Keys.ENTER)
    player.find("#recall [name=word]").send_keys("rato" + Keys.ENTER)
    player.sees("#recall-feedback", "✗ It was GATO.")
    player.type(Keys.ENTER)
    player.sees("#grade", "5.0")
    player.open(saved(activity_of({"mia": "gato"}), tmp_path, "projector"))
    player.tap("#setup-match .primary")
    player.sees_whole(".slot")
    player.type("ga?")
    player.sees("#word", "GATO")


def test_the_debugger(player):
    player.open("/cesar/debug?lang=en")
    player.sees("#status", "Ready")
    player.tap("#new")
    player.sees("#show-source", "program.ced")
    player.tap(".cm-line:nth-child(3)")
    player.type("MOV #7, R3")
    player.sees("#source", "MOV #7, R3")
    player.tap("#run")
    player.sees("[data-register='3']", "0007")
    player.tap("[data-edit=undo]")
    player.until(lambda: "R3" not in player.find("#source").text)
    assert player.find(".cm-scroller").value_of_css_property("display") == "flex"


def test_a_room(player):
    player.open("/sala?lang=en")
    player.find("#list-text").send_keys("rede;liga")
    player.tap("#add-typed")
    player.sees("#list-summary", "Words: 1.")
    player.tap("#create [name=recall]")
    player.tap("#create .primary")
    player.find(".projector")
    player.browser.get(player.browser.current_url.removesuffix("/projetor"))
    player.find("#join [name=name]").send_keys("Ana" + Keys.ENTER)
    player.sees("#word", "****")
    player.type("red")
    player.tap("#next-word")
    player.tap("[value=skip]")
    player.sees("#live", "You have finished")
    assert not player.browser.find_element("css selector", "#too-old").is_displayed()

"""A teacher's key and the owner's link, as a teacher uses them."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.editor import Editor
from tests.browser.mishaps import double_tap, go_back, lost_reply
from tests.browser.pages import GamePage
from tests.support import Server

pytestmark = pytest.mark.slow


def save_list(page, name):
    return page.request.post("/api/v1/lists", data={"name": name, "entries": [{"word": "casa"}]})


def make_room(page):
    made = page.request.post("/api/v1/rooms", data={"kind": "forca", "words": "casa;lar"})
    return f"/sala/{made.json()['code']}/professor"


def make_class(page):
    made = page.request.post("/api/v1/classes", data={"name": "7A", "roll": "Ana Lima"})
    return f"/turma/{made.json()['id']}"


def lists_of(page):
    return sorted(each["name"] for each in page.request.get("/api/v1/lists").json())


def press(page, name):
    GamePage(page).press(name)


@pytest.fixture
def key(page):
    save_list(page, "Teacher's")
    return page.request.post("/api/v1/me/key").json()["key"]


def test_the_first_list_brings_the_offer_and_the_key_is_shown_once(page, new_page):
    editor = Editor(page).visit().add("casa;lar")
    expect(page.locator("#key-offer")).to_be_hidden()
    editor.save()
    expect(page.locator("#key-offer")).to_be_in_viewport()
    editor.follow("Get my key")
    with lost_reply(page, "**/me/key"):
        double_tap(page.locator("#make"))
        expect(page.locator("#new-key")).to_be_visible()
    assert_accessible(page)
    link = page.get_by_label("Link to the key").input_value()

    page.goto("/stats")
    go_back(page)
    expect(page.locator("#replace")).to_be_visible()
    assert link.split("#")[1] not in page.content()

    home = new_page()
    home.goto(link)
    press(home, "Only I use it")
    home.wait_for_url("**/sala")
    assert len(lists_of(home)) == 1


@pytest.mark.parametrize("make", [make_room, make_class])
def test_a_first_room_or_class_brings_the_offer(page, make):
    page.goto(make(page))
    expect(page.locator("#key-offer")).to_be_visible()


@pytest.mark.parametrize("make", [make_room, make_class])
def test_a_page_that_is_not_yours_takes_a_key_and_then_opens(page, new_page, key, make):
    address, other = make(page), new_page()
    other.goto(address)
    GamePage(other).follow("Use my teacher\N{RIGHT SINGLE QUOTATION MARK}s key")
    other.get_by_label("Type the key").fill(key.lower())
    assert_accessible(other)
    press(other, "Open my things")
    press(other, "Other people use it too")
    other.wait_for_url(f"**{address}")
    expect(other.locator("#guest-notice")).to_be_visible()


def test_a_list_that_is_not_yours_offers_the_key(page, new_page):
    other = new_page()
    other.goto(f"/list#edit/{save_list(page, 'Mine').json()['id']}")
    expect(other.get_by_text("or is not yours")).to_be_visible()
    expect(other.locator(".key-link a")).to_be_in_viewport()


def test_a_shared_computer_is_left_as_it_was_found(page, new_page, key):
    lab, requested = new_page(), []
    save_list(lab, "Student's")
    lab.on("request", lambda request: requested.append(request.url))
    lab.goto(f"/chave#{key}")
    press(lab, "Only I use it")
    expect(lab.locator(".counts li")).to_have_text(["1 word list"])
    assert_accessible(lab)
    press(lab, "Cancel")
    press(lab, "Other people use it too")
    lab.wait_for_url("**/sala")
    board = make_room(lab)
    lab.goto(board)
    with lost_reply(lab, "**/me/leave"):
        press(lab, "Leave this browser")
        lab.wait_for_url(lambda url: "/sala" not in url)
    assert (lists_of(lab), lists_of(page)) == (["Student's"], ["Teacher's"])
    assert (lab.request.get(board).status, page.request.get(board).status) == (403, 200)
    go_back(lab)
    assert [url for url in [*requested, lab.url] if key in url] == []


def test_a_replaced_key_says_so(page, new_page, key):
    page.goto("/chave")
    press(page, "Replace my key")
    press(page, "Replace the key")
    expect(page.locator("#new-key")).to_be_visible()
    other = new_page()
    other.goto(f"/chave#{key}")
    expect(other.get_by_text("or was replaced")).to_be_visible()


def test_a_key_leads_to_no_other_site(page, server, key):
    page.goto(f"/chave?next=//localhost:{server.port}/stats#{key}")
    page.wait_for_url(f"{server.url}/")


def test_the_owners_link_needs_no_tap(new_page, tmp_path):
    with Server(tmp_path) as server:
        link = server.process.stdout.readline().split()[-1]
        first, second = new_page(base_url=server.url), new_page(base_url=server.url)
        save_list(first, "From before")
        for browser in (first, second):
            browser.goto(link)
            browser.wait_for_url(f"{server.url}/")
        assert lists_of(second) == ["From before"]


@pytest.mark.parametrize("way", ["leave", "erase"])
def test_no_tab_keeps_a_draft_or_a_room_of_whoever_has_gone(page, new_page, key, way):
    lab = new_page()
    lab.request.post("/api/v1/me/key/open", data={"key": key})
    report, idle = lab.context.new_page(), lab.context.new_page()
    report.goto(make_room(lab).replace("professor", "relatorio"))
    for tab in (lab, idle):
        tab.goto("/sala#new")
        tab.get_by_label("Paste one word").fill("segredo")
    idle.get_by_role("link", name="I am a student").click()
    if way == "leave":
        press(lab, "Leave this browser")
    else:
        lab.get_by_role("link", name="Statistics").click()
        lab.locator("#erase").click()
        lab.locator("#confirm-erase [value=yes]").click()
    expect(report.get_by_text("Only the teacher's link opens this")).to_be_visible()
    idle.goto("/sala#new")
    expect(idle.get_by_label("Paste one word")).to_have_value("")
    assert "segredo" not in idle.evaluate("JSON.stringify(sessionStorage)")

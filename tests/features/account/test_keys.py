import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient

from palpite.db.tables import metadata
from tests.features.classrooms.routes.classroom import Room, code_of

PAGE = {"accept": "text/html"}


def save_list(client, name):
    body = {"name": name, "entries": [{"word": "casa"}]}
    return client.post("/api/v1/lists", json=body).raise_for_status().json()


def lists_of(client):
    return sorted(each["name"] for each in client.get("/api/v1/lists").json())


def make_key(client, **body):
    return client.post("/api/v1/me/key", json=body).raise_for_status().json()["key"]


def try_key(client, key, guest=False):
    return client.post("/api/v1/me/key/open", json={"key": key, "guest": guest})


def open_key(client, key, guest=False):
    try_key(client, key, guest).raise_for_status()
    return client


def preview(client, key):
    return client.post("/api/v1/me/key/preview", json={"key": key}).json()


def leave(client, guest):
    return client.post("/api/v1/me/leave", json={"guest": guest})


def link_code(client):
    return client.post("/api/v1/me/link-code").json()["code"]


def use_code(client, code):
    return client.post("/api/v1/me/link", json={"code": code})


@pytest.fixture
def key(client):
    save_list(client, "Teacher's")
    return make_key(client)


@pytest.fixture
def lab(new_client):
    """A school's computer, where a student has saved a list."""
    browser = new_client()
    save_list(browser, "Student's")
    return browser


@pytest.fixture
def owners_key(app):
    return app.state.settings.owners_key


@pytest.fixture
def at_the_machine(app):
    return lambda: TestClient(app, "http://localhost", client=("127.0.0.1", 50000))


@pytest.mark.parametrize("guest", [True, False])
def test_a_key_opens_lists_classes_and_rooms_on_another_browser(client, new_client, key, guest):
    made = client.post("/api/v1/classes", json={"name": "7A", "roll": "Ana Lima"}).json()
    pages = [f"/turma/{made['id']}", f"/sala/{Room(client, new_client).code}/relatorio"]
    other = new_client()
    for page in pages:
        refused = other.get(page, headers=PAGE)
        assert (refused.is_client_error, 'href="/chave"' in refused.text) == (True, True)
    open_key(other, key, guest)
    assert [other.get(page).status_code for page in pages] == [200, 200]
    assert lists_of(other) == ["Teacher's"]


def test_a_key_may_be_typed_loosely_or_pasted_as_its_link(client, new_client):
    save_list(client, "Mine")
    made = client.post("/api/v1/me/key").json()
    assert made["url"] == f"http://localhost/chave#{made['key']}"
    for typed in (made["url"], made["key"].lower().replace("-", " ")):
        assert lists_of(open_key(new_client(), typed)) == ["Mine"]
    for wrong in (made["key"][:-1], "", "#"):
        assert code_of(try_key(new_client(), wrong)) == "no_such_key"


def test_the_database_holds_neither_a_key_nor_a_guests_cookie(client, lab, database):
    once = {"idempotency-key": "1"}
    client.get("/health")
    key = client.post("/api/v1/me/key", headers=once).json()["key"]
    lab.post("/api/v1/me/key/open", json={"key": key}, headers=once)
    with database.reading() as connection:
        stored = str([connection.execute(sa.select(t)).all() for t in metadata.sorted_tables])
    for secret in (key, key.replace("-", ""), lab.cookies["palpite_guest"]):
        assert secret not in stored


def test_a_key_is_offered_from_the_first_save_until_it_is_made(client, start):
    def is_offered():
        return client.get("/api/v1/me/key").json()["should_make_one"]

    start()
    assert not is_offered()
    save_list(client, "Mine")
    assert is_offered()
    make_key(client)
    assert not is_offered()


def test_a_retry_gives_the_same_key_and_a_second_tab_replaces_none(client, new_client):
    client.get("/health")
    first, again = (client.post("/api/v1/me/key", headers={"idempotency-key": "1"}) for _ in "12")
    assert first.json() == again.json()
    assert code_of(client.post("/api/v1/me/key")) == "has_a_key"
    open_key(new_client(), first.json()["key"])


def test_a_guest_merges_nothing_and_leaves_the_browser_as_it_was(client, lab, key):
    for _each_lesson in range(2):
        lab.cookies.jar.clear_session_cookies()
        open_key(lab, key, guest=True)
    assert client.get("/api/v1/me/devices").json() == {"count": 2}
    save_list(lab, "Made in the lab")
    stolen = lab.cookies["palpite_guest"]
    leave(lab, guest=True)
    assert lists_of(lab) == ["Student's"]
    assert lists_of(client) == ["Made in the lab", "Teacher's"]
    lab.cookies.set("palpite_guest", stolen)
    assert lists_of(lab) == []


def test_closing_the_browser_ends_a_guest_and_their_rooms_cookies(lab, new_client, key):
    room = Room(open_key(lab, key, guest=True), new_client)
    lab.cookies.jar.clear_session_cookies()
    assert lists_of(lab) == ["Student's"]
    assert lab.get(f"/sala/{room.code}/relatorio").status_code == 403


def test_a_guest_who_leaves_twice_does_not_unlink_their_host(lab, key):
    make_key(lab)
    open_key(lab, key, guest=True)
    leave(lab, guest=True)
    leave(lab, guest=True)
    assert lists_of(lab) == ["Student's"]


def test_a_guest_who_erases_their_data_spares_the_browsers_own(lab, key):
    open_key(lab, key, guest=True).delete("/api/v1/me")
    assert lists_of(lab) == ["Student's"]


def test_opening_for_good_tells_what_comes_along_which_is_never_a_guests(lab, new_client, key):
    colleague = new_client()
    save_list(colleague, "Colleague's")
    save_list(colleague, "Colleague's too")
    open_key(lab, make_key(colleague), guest=True)
    told = preview(lab, key)
    assert (told["must_ask"], told["brings"]["lists"]) == (True, 1)
    assert lists_of(open_key(lab, key)) == ["Student's", "Teacher's"]
    assert not preview(lab, key)["must_ask"]


def test_the_first_browser_can_be_left_but_only_with_a_key(client, new_client):
    save_list(client, "Mine")
    assert code_of(leave(client, guest=False)) == "no_key"
    key = make_key(client)
    assert [leave(client, guest=False).status_code for _ in range(2)] == [204, 204]
    assert lists_of(client) == []
    home = open_key(new_client(), key)
    assert (lists_of(home), home.get("/api/v1/me/devices").json()) == (["Mine"], {"count": 1})


@pytest.mark.parametrize("is_guest", [False, True])
def test_replacing_a_key_ends_every_access_that_it_gave(client, new_client, key, is_guest):
    teacher = open_key(new_client(), key, is_guest)
    guest, linked = open_key(new_client(), key, guest=True), open_key(new_client(), key)
    by_code, absorbing = new_client(), new_client()
    use_code(by_code, link_code(linked))
    use_code(linked, link_code(absorbing))  # It becomes the player's first device.
    unused_code = link_code(linked)
    others = [client, guest, linked, by_code, absorbing]
    assert [lists_of(each) for each in others] == [["Teacher's"]] * 5

    new_key = make_key(teacher, replace=True)
    assert [lists_of(each) for each in others] == [[]] * 5
    assert code_of(try_key(new_client(), key)) == "no_such_key"
    assert code_of(use_code(new_client(), unused_code)) == "no_such_code"
    assert lists_of(teacher) == lists_of(open_key(client, new_key)) == ["Teacher's"]


def test_the_owners_link_brings_along_what_each_browser_had(at_the_machine, owners_key):
    browsers = at_the_machine(), at_the_machine()
    for browser, name in zip(browsers, ("Chrome's", "Firefox's"), strict=True):
        save_list(browser, name)
        assert not preview(browser, owners_key)["must_ask"]
        open_key(browser, owners_key)
    assert [lists_of(each) for each in browsers] == [["Chrome's", "Firefox's"]] * 2
    assert not browsers[0].get("/api/v1/me/key").json()["should_make_one"]


def test_the_owner_is_still_the_owner_after_erasing(at_the_machine, owners_key):
    browser = open_key(at_the_machine(), owners_key)
    save_list(browser, "Old")
    browser.delete("/api/v1/me").raise_for_status()
    save_list(browser, "New")
    assert lists_of(open_key(at_the_machine(), owners_key)) == ["New"]


def test_the_owners_link_asks_before_it_takes_a_colleagues_browser(at_the_machine, owners_key, key):
    assert preview(open_key(at_the_machine(), key), owners_key)["must_ask"]


def test_the_owners_link_outlives_a_replaced_key(at_the_machine, owners_key, client, key):
    laptop = open_key(at_the_machine(), owners_key)
    use_code(laptop, link_code(client))
    make_key(laptop, replace=True)
    assert lists_of(open_key(at_the_machine(), owners_key)) == ["Teacher's"]


def test_being_the_owner_takes_both_the_link_and_the_machine(client, at_the_machine, owners_key):
    proxied = at_the_machine()
    proxied.headers["x-forwarded-for"] = "192.0.2.7"
    for browser, key in ((client, owners_key), (proxied, owners_key), (at_the_machine(), "")):
        assert code_of(try_key(browser, key)) == "no_such_key"


def test_pages_for_students_and_the_projector_say_nothing_of_keys(client, new_client):
    room = Room(client, new_client)
    assert "/chave" in room.page("professor")
    pages = [room.page("projetor"), room.join("Ana").page()]
    pages += [client.get(path).text for path in ("/", "/forca", "/entrar", f"/sala/{room.code}")]
    assert [page for page in pages if "/chave" in page or "key-notice" in page] == []

"""`palpite serve --window`, on a virtual screen."""

import os
import re
import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from palpite.settings import data_folder, database_file
from tests import patient
from tests.cli.test_owner import open_link
from tests.desktop.desk import Player, virtual_screen
from tests.support import palpite

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def display():
    with virtual_screen() as name:
        yield name


@pytest.fixture
def opened(home, monkeypatch):
    """Gives the addresses that the browser has been asked to open."""
    browser, addresses = home / "browser", home / "addresses"
    browser.write_text(
        f"#!{sys.executable}\nimport sys\nprint(sys.argv[1], file=open({str(addresses)!r}, 'a'))"
    )
    browser.chmod(0o755)
    addresses.touch()
    monkeypatch.setenv("BROWSER", str(browser))
    return lambda: [address.partition("chave#")[0] for address in addresses.read_text().split()]


@pytest.fixture
def teacher(display, tmp_path, opened, monkeypatch):
    monkeypatch.setenv("PALPITE_PORT", "0")
    return lambda *options: Player(display, tmp_path, "serve", *options)


def address_of(window):
    window.sees("Palpite is running")
    return re.search(r"http://127\.0\.0\.1:\d+/", window.text)[0]


def choose(window, button, file):
    window.click(button)
    window.until(lambda: window.state["dialog"])
    window.do("mousemove", 260, 200)  # The focus follows the pointer.
    window.until(lambda: window.state["takes_a_name"])
    window.type(f"{file}\n")


def test_it_opens_the_browser_once_for_each_request_and_quits(teacher, opened):
    with teacher() as window:
        address = address_of(window)
        window.until(lambda: opened() == [address])
        window.click("Open (Enter)", "Open (Enter)")
        window.until(lambda: opened() == [address] * 2)
        assert address in palpite("serve", "--window").stdout
        assert opened() == [address] * 3
        assert patient.get(f"{address}health").status_code == 200
        window.click("Quit (F4)")
        assert window.has_quit()


def test_any_browser_that_the_window_opens_finds_the_same_lists(teacher, home, opened):
    def lists_in_a_new_browser(link):
        with patient.Client() as browser:
            lists = browser.get(link).url.join("/api/v1/lists")
            browser.post(lists.join("me/key/open"), json={"key": link, "guest": False})
            names = [each["name"] for each in browser.get(lists).json()]
            browser.post(lists, json={"entries": [{"word": "gato"}]}).raise_for_status()
        return names

    found = []
    for start in (1, 2):
        with teacher() as window:
            window.until(lambda start=start: len(opened()) == start)
            found.append(lists_in_a_new_browser((home / "addresses").read_text().split()[-1]))
            assert lists_in_a_new_browser(f"{address_of(window)}chave#a-guess") == []
    assert found == [[], ["gato"]]


def test_quitting_with_a_phone_connected_asks_first(teacher):
    with teacher() as window:
        address = address_of(window)
        patient.get(address)
        window.sees("Devices connected 0")
        patient.get(address, headers={"host": "192.168.0.15"})
        window.sees("Devices connected 1")
        window.hover("Quit (F4)")
        window.do("click", "--repeat", 2, 1)
        window.sees("1 device is connected")
        window.click("Keep it running (Enter)")
        window.sees("Palpite is running")
        window.click("Quit (F4)", "Quit anyway (F8)")
        assert window.has_quit()


def test_phones_are_let_in_and_stay_so_after_a_restore(
    teacher, tmp_path, migrated_file, monkeypatch
):
    pretend = "from palpite.server import network; network.lan_addresses = lambda: ['127.0.0.2']"
    (tmp_path / "sitecustomize.py").write_text(pretend)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with teacher() as window:
        for_phones = address_of(window).replace("127.0.0.1", "127.0.0.2")
        window.sees("On phones not let in")
        window.click("Let phones in (F2)")
        window.sees(f"On phones {for_phones}")
        assert patient.get(f"{for_phones}health").status_code == 200
        choose(window, "Restore (F7)", migrated_file)
        window.sees("Restored")
        assert patient.get(f"{for_phones}health").status_code == 200


def test_a_backup_holds_the_games_and_replaces_no_file(teacher, tmp_path):
    copy = tmp_path / "copy.sqlite3"
    with teacher() as window:
        patient.post(f"{address_of(window)}api/v1/games", json={"kind": "forca"})
        for outcome in ("Copied the database", "exists already"):
            choose(window, "Back up (F3)", copy)
            window.sees(outcome)
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("SELECT count(*) FROM games").fetchone() == (1,)


def test_a_restore_brings_back_the_owners_lists_at_the_same_link(teacher, home, tmp_path, opened):
    copy, wrong = tmp_path / "copy.sqlite3", tmp_path / "wrong.txt"
    wrong.write_text("gato")
    with teacher() as window:
        window.until(opened)
        link = (home / "addresses").read_text().strip()
        open_link(link, link)
        palpite("backup", copy)
        choose(window, "Restore (F7)", wrong)
        window.sees("is not a backup")
        assert [len(open_link(link, link)) for _ in range(2)] == [2, 3]
        choose(window, "Restore (F7)", copy)
        window.sees("Restored copy.sqlite3")
        window.until(lambda: (home / "addresses").read_text().split() == [link] * 2)
        assert len(open_link(link, link)) == 2  # The backup's one, and this browser's.
        assert link in palpite("serve", "--window").stdout
        window.click("Quit (F4)")
        assert window.has_quit()


def test_a_database_too_damaged_to_start_on_is_restored_from_the_failure(teacher, migrated_file):
    data_folder().mkdir()
    database_file().write_bytes(b"not a database" * 1000)
    with teacher() as window:
        window.sees("is damaged")
        choose(window, "Restore (F7)", migrated_file)
        assert patient.get(f"{address_of(window)}health").status_code == 200
        assert address_of(window) in palpite("serve", "--window").stdout


def test_a_failure_is_explained_in_the_users_language_with_its_log(teacher, monkeypatch):
    monkeypatch.setenv("PALPITE_LANGUAGE", "pt")
    log = data_folder() / "palpite.log"
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        teacher("--port", str(taken.getsockname()[1])) as window,
    ):
        window.sees("outro programa")
        window.sees(str(log))
        window.press("Return")
        assert window.has_quit()
    assert "Could not start" in log.read_text()

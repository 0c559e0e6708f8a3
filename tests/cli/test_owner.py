"""Each way of starting Palpite leads to the things of the computer's owner."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urljoin

import pytest

from palpite.settings import data_folder, database_file
from tests import patient
from tests.support import PALPITE, palpite

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="It needs Unix's modes and scripts.")


@contextmanager
def started(*arguments, **options):
    """The owner's link, as the console prints it."""
    variables = {**os.environ, "PALPITE_PORT": "0"}
    with subprocess.Popen(
        [PALPITE, *arguments], stdout=subprocess.PIPE, env=variables, text=True, **options
    ) as process:
        try:
            process.stdout.readline()
            yield process.stdout.readline().split()[-1]
        finally:
            process.terminate()


def open_link(link, address):
    """The names of the lists that a new browser finds at `address`, once it has saved one."""
    # Without keep-alive, any worker may get each request.
    with patient.Client(
        base_url=urljoin(address, "/api/v1"), headers={"connection": "close"}
    ) as api:
        api.post("/lists", json={"name": "Frutas", "entries": [{"word": "caju"}]})
        api.post("/me/key/open", json={"key": link, "guest": False}).raise_for_status()
        return [each["name"] for each in api.get("/lists").json()]


@on_unix
@pytest.mark.parametrize("arguments", [[], ["serve"], ["cesar", "debug", "--port", "0"]], ids=str)
def test_the_browser_is_opened_at_the_link_that_is_printed(home, monkeypatch, arguments):
    browser, opened = home / "browser", home / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.new" && mv "{opened}.new" "{opened}"')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    with started(*arguments) as link:
        deadline = time.monotonic() + 60
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        assert opened.read_text().strip() == link
        assert ("?next=/cesar/debug#" in link) == ("debug" in arguments)
        assert open_link(link, link) == ["Frutas"]


def test_a_second_start_gives_the_running_copys_link(home):
    with started("serve", "--no-browser") as first:
        assert palpite(PALPITE_PORT="0", PALPITE_NO_BROWSER="1").stdout.split()[-1] == first


def test_a_restored_backup_opens_in_a_new_browser_at_localhost(home):
    with started("serve", "--no-browser") as old_link:
        open_link(old_link, old_link)
        palpite("backup", home / "copy.db")
    with started("serve", "--no-browser", "--database", f"sqlite:///{home / 'copy.db'}") as link:
        assert open_link(link, link.replace("127.0.0.1", "localhost")) == ["Frutas"] * 2
        stale = patient.Client().post(urljoin(link, "/api/v1/me/key/open"), json={"key": old_link})
        assert stale.status_code == 404


@on_unix
@pytest.mark.slow
def test_every_worker_knows_the_link(home, postgres):
    database_url = postgres.new_database()
    with started("serve", "--no-browser", "--workers", "2", "--database", database_url) as link:
        assert [len(open_link(link, link)) for _ in range(12)] == list(range(1, 13))


@on_unix
def test_the_data_and_the_link_are_private_whatever_the_umask(home):
    with started("serve", "--no-browser", umask=0) as link:
        open_link(link, link)
        (link_file,) = data_folder().glob("running/*.txt")
        assert link_file.read_text() == link
        files = [link_file, *data_folder().glob("palpite.sqlite3*")]
        assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 5
        assert database_file().parent.stat().st_mode & 0o777 == 0o700


@on_unix
def test_a_folder_that_is_made_for_another_database_is_private(home):
    with started("serve", "--no-browser", "--database", f"sqlite:///{home}/new/a.db", umask=0):
        assert (home / "new").stat().st_mode & 0o777 == 0o700

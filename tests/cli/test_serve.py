import os
import socket
import subprocess
from contextlib import contextmanager
from importlib.metadata import version
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from palpite.cli import serve
from palpite.cli.main import app
from palpite.server import listening
from tests import patient
from tests.support import PALPITE, Server, palpite, reset_connections


def test_a_killed_server_has_lost_no_move_and_plays_the_given_list(tmp_path):
    words = tmp_path / "palavras.txt"
    words.write_bytes("OBJETO;é uma instância\r\n".encode("cp1252"))
    with (
        Server(tmp_path, "--words", words) as server,
        patient.Client(base_url=server.url) as client,
    ):
        game = client.post("/api/v1/games", json={"kind": "forca"}).json()
        address = f"/api/v1/games/{game['id']}"
        moved = client.post(f"{address}/moves", json={"turn": 0, "letter": "o"}).json()
        assert (moved["hint"], moved["hits"]) == ("é uma instância", 2)
        server.kill()
        server.start()
        assert client.get(address).json() == moved


def test_the_bare_command_serves_on_loopback_and_obeys_its_variables(tmp_path, home):
    variables = {
        "PALPITE_PORT": "0",
        "PALPITE_NO_BROWSER": "1",
        "PALPITE_DATABASE": f"sqlite:///{tmp_path}/new folder/games.db",
    }
    with subprocess.Popen(PALPITE, stdout=subprocess.PIPE, env=os.environ | variables) as server:
        try:
            address = server.stdout.readline().decode().split()[3]
            assert address.startswith("http://127.0.0.1:")
            assert patient.get(f"{address}health").json() == {"status": "ok"}
        finally:
            server.terminate()
    assert (tmp_path / "new folder" / "games.db").exists()


@contextmanager
def bare_command(*arguments, **variables):
    """The process, and its first line."""
    variables = {**os.environ, "PALPITE_PORT": "0", "PALPITE_NO_BROWSER": "1", **variables}
    with subprocess.Popen(
        [PALPITE, *arguments], stdout=subprocess.PIPE, env=variables, text=True
    ) as process:
        try:
            yield process, process.stdout.readline()
        finally:
            process.kill()


def test_the_bare_command_finds_the_copy_that_is_running_but_not_one_that_was_killed(home):
    with bare_command() as (_first, started), bare_command() as (second, found):
        assert found == f"Palpite is at {started.split()[3]} (it was running already).\n"
        assert second.wait() == 0
        with bare_command(PALPITE_DATABASE=f"sqlite:///{home / 'other.db'}") as (_other, line):
            assert "Ctrl+C" in line
    with bare_command() as (_third, line):
        assert "Ctrl+C" in line


def test_the_bare_command_finds_one_that_was_started_with_serve(home):
    with bare_command("serve") as (_first, started), bare_command() as (_second, found):
        assert found.startswith(f"Palpite is at {started.split()[3]} (it was")


def test_connections_that_are_reset_do_not_stop_later_ones(tmp_path):
    with Server(tmp_path) as server:
        for _ in range(3):
            reset_connections(server.port, 40)
            assert patient.get(f"{server.url}/health").status_code == 200


def test_several_workers_are_refused_on_windows_with_the_reason(monkeypatch):
    monkeypatch.setattr(serve, "sys", SimpleNamespace(platform="win32"))
    refusal = CliRunner().invoke(app, ["serve", "--workers", "2"]).exception
    assert "only 512 connections each" in str(refusal)


@pytest.mark.parametrize("database", [[], ["--database", "sqlite:///palpite.sqlite3"]])
def test_several_workers_are_refused_on_sqlite(home, monkeypatch, database):
    monkeypatch.setattr(serve, "sys", SimpleNamespace(platform="linux"))
    refusal = CliRunner().invoke(app, ["serve", "--workers", "2", *database]).exception
    assert "leave out --workers, or use PostgreSQL" in str(refusal)


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = palpite("serve", "--port", taken.getsockname()[1])
    assert run.returncode == 1
    assert "another program is using it" in run.stderr


def test_a_busy_default_port_moves_to_the_next_free_one(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        default = taken.getsockname()[1]
        monkeypatch.setattr(listening, "DEFAULT_PORT", default)
        with listening.listen(listening.LOOPBACK, None) as listener:
            assert listener.getsockname()[1] > default


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "secure"), [([], False), (["--trusted-proxy", "127.0.0.1"], True)]
)
def test_forwarded_headers_count_only_from_a_trusted_proxy(tmp_path, flags, secure):
    with Server(tmp_path, *flags) as server:
        response = patient.get(server.url, headers={"x-forwarded-proto": "https"})
    assert response.headers["set-cookie"].endswith("; Secure") == secure


def test_version_and_shell_completion():
    assert palpite("--version").stdout == f"palpite {version('palpite')}\n"
    completing = {
        "_PALPITE_COMPLETE": "complete_bash",
        "COMP_WORDS": "palpite ce",
        "COMP_CWORD": "1",
    }
    assert palpite(**completing).stdout == "cesar\n"


def test_a_proxy_that_is_no_address_gets_a_warning(tmp_path, capfd):
    with Server(tmp_path, PALPITE_TRUSTED_PROXY="10.0.0.0/8 ::1 nginx", PALPITE_LANGUAGE="en"):
        said = capfd.readouterr().err
    assert said.splitlines() == ["--trusted-proxy nginx has no effect: give an IP address."]

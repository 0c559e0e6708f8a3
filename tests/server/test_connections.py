import re
import socket
import sys
import time
from contextlib import ExitStack

import psutil
import pytest
from websockets.sync.client import connect

from palpite.server import connections, listening
from palpite.server.background import BackgroundServer
from tests import patient
from tests.support import Server

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)

PATIENCE = 1
POST = b"POST /api/v1/games HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n"


@pytest.fixture
def port(app, monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE_SECONDS", PATIENCE)
    running = BackgroundServer(app, listening.listen(listening.LOOPBACK, 0))
    yield running.port
    running.stop()


def all_that_it_gets(connection):
    try:
        return connection.makefile("rb").read()
    except ConnectionError:
        return b""


@pytest.mark.parametrize("sent", [b"", POST, POST + b"content-length: 9\r\n\r\n{"])
def test_a_connection_that_stalls_is_closed(port, sent):
    with socket.create_connection((listening.LOOPBACK, port), timeout=30) as connection:
        connection.sendall(sent)
        assert all_that_it_gets(connection) == b""


def test_headers_that_never_end_are_refused(port, monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE_SECONDS", 1000)
    with socket.create_connection((listening.LOOPBACK, port), timeout=30) as connection:
        connection.sendall(POST + b"x: " + b"y" * listening._MAX_HEAD)
        assert all_that_it_gets(connection).startswith(b"HTTP/1.1 400")


@pytest.mark.parametrize("piece", [1, 1000])
@pytest.mark.parametrize(
    "rest",
    [
        b'content-length: 16\r\n\r\n{"kind":"forca"}',
        b'transfer-encoding: chunked\r\n\r\n10\r\n{"kind":"forca"}\r\n0\r\n\r\n',
    ],
    ids=["sized", "chunked"],
)
def test_an_offer_of_http_2_is_ignored(port, monkeypatch, rest, piece):
    monkeypatch.setattr(connections, "PATIENCE_SECONDS", 1000)
    offer = POST + b"upgrade: h2c\r\nconnection: Upgrade"
    sent = offer + b"\r\n" + rest + offer + b", close\r\n" + rest
    with socket.create_connection((listening.LOOPBACK, port), timeout=30) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for start in range(0, len(sent), piece):
            connection.sendall(sent[start : start + piece])
        assert re.findall(rb"HTTP/1.1 (\d+)", all_that_it_gets(connection)) == [b"200", b"200"]


def test_a_slow_upload_a_slow_answer_and_a_quiet_websocket_are_not(port, app):
    @app.post("/slow")
    def slow(body: list[int]):
        time.sleep(2.5 * PATIENCE)
        return len(body)

    def trickle():
        for piece in [b"[", *[b"1,"] * 22, b"1]"]:
            time.sleep(PATIENCE / 10)
            yield piece

    with connect(f"ws://127.0.0.1:{port}/cesar/machine", proxy=None) as machine:
        headers = {"content-type": "application/json"}
        url = f"http://127.0.0.1:{port}/slow"
        assert patient.post(url, content=trickle(), headers=headers).json() == 23
        machine.send('{"keys": "casa\\n"}')
        assert any("****" in news for news in machine)


def answers(running):
    return patient.get(f"{running.url}/health").is_success


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="It lowers another process's limit.")
def test_a_server_that_ran_out_of_files_answers_again_and_logs_little(database_url, capfd):
    with Server(database_url) as running, ExitStack() as silent:
        assert answers(running)
        psutil.Process(running.process.pid).rlimit(psutil.RLIMIT_NOFILE, (100, 100))
        for _ in range(120):
            silent.enter_context(socket.create_connection((listening.LOOPBACK, running.port)))
        assert answers(running)  # Once it has closed the silent ones.
    log = capfd.readouterr().err
    assert "Too many open files" in log
    assert len(log) < 20_000

import os
import sys

import pytest
from starlette.testclient import WebSocketDenialResponse
from starlette.websockets import WebSocketDisconnect

from palpite.cesar import forca
from palpite.features.debugger import machines

MACHINE = "ws://localhost/cesar/machine"


def wait_for(socket, start):
    """The screens shown up to the first that begins with `start`."""
    screens = []
    while not (screens and screens[-1].startswith(start)):
        if (news := socket.receive_json())["type"] == "display":
            screens.append(news["text"])
    return screens


def test_each_socket_has_its_own_machine_in_another_process_until_it_closes(app, client):
    with client.websocket_connect(MACHINE) as one, client.websocket_connect(MACHINE) as other:
        one.send_json({"keys": "ca🍎sa\n1a"})
        other.send_json({"keys": "bit\n2bit\n"})
        assert not any("CASA" in screen for screen in wait_for(one, "*A*A"))
        wait_for(other, "PARABENS")
        assert len(app.state.machines) == 2
        if sys.platform != "win32":
            worker = app.state.machines.workers[0].process.pid
            assert os.getpriority(os.PRIO_PROCESS, worker) == 19
    assert len(app.state.machines) == 0


def test_a_dead_worker_closes_its_sockets_and_is_replaced(app, client):
    with client.websocket_connect(MACHINE) as socket:
        wait_for(socket, "CADASTRAR PALAVRA")
        app.state.machines.workers[0].process.kill()
        with pytest.raises(WebSocketDisconnect):
            wait_for(socket, "never")
    with client.websocket_connect(MACHINE) as socket:
        assert len(wait_for(socket, "CADASTRAR PALAVRA")[-1]) == 36


def test_past_the_limit_of_machines_the_refusal_names_it(client, monkeypatch):
    monkeypatch.setattr(machines, "MAX_MACHINES", 0)
    with client.websocket_connect(MACHINE) as socket:
        assert socket.receive_json()["message"].startswith("All 0 machines are in use")


@pytest.mark.parametrize("frame", [{"text": "casa"}, {"text": '{"keys": 1}'}, {"bytes": b"a"}])
def test_a_malformed_message_closes_the_socket(client, frame):
    with client.websocket_connect(MACHINE) as socket:
        socket.send({"type": "websocket.receive", **frame})
        with pytest.raises(WebSocketDisconnect) as closed:
            wait_for(socket, "never")
    assert closed.value.code == 1008


@pytest.mark.parametrize("headers", [{"origin": "http://a.example"}, {"host": "a.example"}])
def test_other_sites_cannot_open_a_machine(client, headers):
    with pytest.raises(WebSocketDenialResponse), client.websocket_connect(MACHINE, headers=headers):
        pass


def test_the_program_can_be_downloaded(client):
    assert client.get("/cesar/forca.mem").content == b"\x03C16" + forca.memory()
    assert client.get("/cesar/forca.ced").content == forca.source()
    assert client.get("/cesar/forca.exe").status_code == 404

import re
from base64 import b64encode
from dataclasses import replace

import pytest
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from palpite.cesar.image import MAX_BYTES
from palpite.features.debugger import machines
from palpite.settings import Settings
from tests.cesar.debugger_samples import APPLICATION, SCENARIOS, WRONG_DOUBLE

MACHINE = "ws://localhost/cesar/debug/machine"


def load(socket, data, name="a.ced", **more):
    main = {"name": name, "data": b64encode(data).decode()}
    socket.send_json({"type": "load", "revision": 1, "main": main, "overlays": [], **more})


def until(socket, kind, **fields):
    while True:
        news = socket.receive_json()
        if news["type"] == kind and fields.items() <= news.items():
            return news


def test_orders_sent_during_an_assembly_wait_for_it(client):
    with client.websocket_connect(MACHINE) as socket:
        load(socket, b"MOV #'A', hFFDC\n; ??????\nINC R0\nHLT")
        socket.send_json({"type": "points", "lines": [2], "addresses": [], "watched": []})
        socket.send_json({"type": "command", "name": "run"})
        state = until(socket, "state", instructions=1)
        assert (state["display"].strip(), state["pause"]["message"]) == ("A", "At a breakpoint.")
        socket.send_json({"type": "edit", "registers": {"0": 41}})
        socket.send_json({"type": "command", "name": "run"})
        assert until(socket, "state", halted=True)["registers"][0] == 42


def test_an_instruction_that_was_overwritten_is_listed_as_it_is_now(client):
    with client.websocket_connect(MACHINE) as socket:
        load(socket, b"MOV #1, R0")
        until(socket, "built")
        assert until(socket, "state")["unlisted"] == []
        socket.send_json({"type": "edit", "memory": {"3": 7}})
        assert until(socket, "state", canGoBack=True)["unlisted"][0][-1] == "MOV #7,R0"


def test_what_cannot_be_loaded_is_explained_in_the_language_of_the_visitor(client):
    with client.websocket_connect(MACHINE + "?lang=pt") as socket:
        for data, name, line, words in [
            (b"\nJMP FIM", "a.ced", 2, "FIM não"),
            (b"HLT", "a.mem", 0, "C16"),
            (b"\n" * 100_001, "a.ced", 0, "até 100000 linhas"),
            (b";" * (MAX_BYTES + 1), "a.ced", 0, "2 MB"),
        ]:
            load(socket, data, name)
            (problem,) = until(socket, "built")["problems"]
            assert problem["line"] == line
            assert words in problem["message"]


def test_a_malformed_order_closes_its_own_socket_only(client):
    overlay = {"name": "b.ced", "data": "", "start": 2, "end": 1}
    with client.websocket_connect(MACHINE) as neighbour:
        for order in [
            {"type": "command", "name": "__init__"},
            {"type": "edit", "registers": {"8": 0}},
            {"type": "options", "speed": 0, "official": False, "mistakes": []},
            {"type": "load", "revision": 1, "main": {"name": "", "data": "?"}, "overlays": []},
            {"type": "load", "revision": 1, "main": overlay, "overlays": [overlay]},
        ]:
            with client.websocket_connect(MACHINE) as socket:
                socket.send_json(order)
                with pytest.raises(WebSocketDisconnect) as closed:
                    until(socket, "never")
            assert closed.value.code == 1008
        load(neighbour, b"HLT")
        assert until(neighbour, "built")["problems"] == []


def test_an_unused_machine_of_a_shared_server_is_switched_off(client, monkeypatch):
    monkeypatch.setattr(machines, "IDLE_MINUTES", 0)
    with client.websocket_connect(MACHINE) as socket:
        assert until(socket, "error")["code"] == "machine_idle"


def test_a_lone_user_has_no_caps(app, client, monkeypatch):
    app.state.settings = Settings()
    monkeypatch.setattr(machines, "IDLE_MINUTES", 0)
    monkeypatch.setattr(machines, "MAX_MACHINES", 0)
    with client.websocket_connect(MACHINE) as socket:
        assert socket.receive_json()["type"] == "state"


def test_the_followed_file_is_served_when_it_changes_and_only_at_the_machine(app, tmp_path):
    path, address = tmp_path / "kernel.ced", "/cesar/debug/file"
    here = TestClient(app, "http://localhost", client=("127.0.0.1", 1))
    elsewhere = TestClient(app, "http://localhost", client=("192.168.0.9", 1))
    assert here.get(address).status_code == 404
    app.state.settings = replace(app.state.settings, debug_file=path)
    path.write_bytes(b"HLT")
    known = {"if-none-match": here.get(address).headers["etag"]}
    assert here.get(address, headers=known).status_code == 304
    path.write_bytes(b"NOP")
    assert here.get(address, headers=known).content == b"NOP"
    assert "kernel.ced" in here.get("/cesar/debug").text
    assert "kernel.ced" not in elsewhere.get("/cesar/debug").text
    assert elsewhere.get(address).status_code == 404
    assert here.get(address, headers={"x-forwarded-for": "192.168.0.9"}).status_code == 404


def test_a_page_is_given_its_overlays_and_no_file_of_a_later_command(app, tmp_path):
    here = TestClient(app, "http://localhost", client=("127.0.0.1", 1))
    (overlay := tmp_path / "app.ced").write_bytes(b"NOP")
    first = Settings(debug_file=tmp_path / "kernel.ced", debug_overlays=((overlay, 8, 9),))
    app.state.settings = first
    page_id = re.search(r'"id": ?"(\w+)"', here.get("/cesar/debug").text)[1]
    address = f"/cesar/debug/file?of={page_id}&number="
    assert here.get(address + "1").content == b"NOP"
    assert [here.get(address + number).status_code for number in ("-1", "2")] == [404, 404]
    for change in ({"debug_file": overlay}, {"debug_overlays": ()}, {"debug_file": None}):
        app.state.settings = replace(first, **change)
        assert here.get(address + "0").status_code == 409


def test_a_scenario_opens_at_its_failing_step_only_for_the_page_that_follows_it(
    app, client, tmp_path
):
    (tmp_path / "app.ced").write_text(APPLICATION)
    (scenarios := tmp_path / "double.toml").write_text(SCENARIOS)
    app.state.settings = Settings(debug_file=tmp_path, debug_scenario=(scenarios, "Doubles"))

    def opened(host, for_scenario=True):
        visitor = TestClient(app, "http://localhost", client=(host, 1))
        visitor.portal = client.portal  # The workers belong to that one's event loop.
        with visitor.websocket_connect(MACHINE + "?lang=en") as socket:
            load(socket, WRONG_DOUBLE.encode(), for_scenario=for_scenario)
            return until(socket, "program"), until(socket, "state")

    program, state = opened("127.0.0.1")
    assert state["pause"]["message"].startswith('The program fails "Doubles, step 2".')
    assert (state["current"], state["registers"][0], state["stackSize"]) == (1, 5, 2)
    assert [0x8000, "MAIN"] in program["labels"]
    for _program, state in (opened("127.0.0.1", for_scenario=False), opened("192.168.0.9")):
        assert (state["current"], state["pause"]) == (0, None)


def test_the_first_source_that_assembles_chooses_the_scenario_for_good(app, client, tmp_path):
    (tmp_path / "app.ced").write_text(APPLICATION)
    (scenarios := tmp_path / "double.toml").write_text(SCENARIOS)
    app.state.settings = Settings(debug_file=tmp_path, debug_scenario=(scenarios, None))
    here = TestClient(app, "http://localhost", client=("127.0.0.1", 1))
    here.portal = client.portal
    with here.websocket_connect(MACHINE + "?lang=en") as socket:
        load(socket, b"JMP NOWHERE", for_scenario=True)
        assert until(socket, "built")["problems"][0]["line"] == 1
        for source, note in [
            (WRONG_DOUBLE, 'The program fails "Doubles, step 2".'),
            (WRONG_DOUBLE.replace("INC", "ASL"), 'The program passes "Doubles".'),
        ]:
            load(socket, source.encode(), for_scenario=True)
            until(socket, "built")
            assert until(socket, "state")["pause"]["message"].startswith(note)

import sys
from threading import Thread

import httpx2
import pytest
import uvicorn
from fastapi.testclient import TestClient
from ifaddr import IP, Adapter

from palpite.server import listening, network
from palpite.server.network import lan_addresses
from palpite.web.addresses import reach_of
from tests import patient


def test_a_real_network_comes_before_a_vpn_or_a_virtual_one():
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "Hyper-V Virtual Ethernet Adapter": "172.20.0.1",
        "tun0": "10.8.0.2",
        "Ethernet": "169.254.3.4",
        "eth1": ("fe80::1", 0, 0),
        "Intel(R) Wi-Fi 6": "192.168.0.15",
    }
    found = lan_addresses(Adapter(name, name, [IP(ip, 24, name)]) for name, ip in adapters.items())
    assert found == ["192.168.0.15", "172.17.0.1", "172.20.0.1", "10.8.0.2"]


@pytest.mark.parametrize(
    ("host", "reach"),
    [
        ("::1", "machine"),
        ("192.168.0.15", "network"),
        ("sala3.local", "network"),
        ("jogos.example.org", "internet"),
    ],
)
def test_how_far_an_address_reaches(host, reach):
    assert reach_of(host) == reach


@pytest.mark.parametrize(
    ("peer", "headers"),
    [
        ("192.168.0.20", {}),
        ("127.0.0.1", {"host": "escola.example"}),
        ("127.0.0.1", {"x-forwarded-for": "192.168.0.20"}),
    ],
)
def test_only_the_machine_itself_may_open_the_server(app, monkeypatch, peer, headers):
    monkeypatch.setattr(network, "lan_addresses", list)
    client = TestClient(app, "http://localhost", client=(peer, 1234))
    assert client.post("/api/v1/network/open", headers=headers).status_code == 403


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_the_server_opens_to_another_address_without_a_restart(app, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", lambda: ["127.0.0.2"])
    listener = listening.listen(listening.LOOPBACK, 0)
    here, there = (f"http://127.0.0.{n}:{listener.getsockname()[1]}" for n in (1, 2))
    running = uvicorn.Server(listening.configure(app, app.state.settings))
    thread = Thread(target=running.run, args=[[listener]])
    thread.start()
    try:
        with pytest.raises(httpx2.ConnectError):
            patient.get(f"{there}/health")
        assert patient.post(f"{here}/api/v1/network/open").json() == ["127.0.0.2"]
        assert patient.get(f"{there}/health").status_code == 200
        assert patient.post(f"{here}/api/v1/me/link-code").json()["url"].startswith(there)
    finally:
        running.should_exit = True
        thread.join()

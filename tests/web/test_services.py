"""What a worker process makes is what the server's own would."""

import os

import pytest
from fastapi.testclient import TestClient

from palpite.features.classrooms.routes import live, results
from palpite.features.play import practice
from palpite.server.app import create_app
from palpite.settings import Settings
from tests.support import run_async


def process_of(_services):
    return os.getpid()


@pytest.fixture
def client(services):
    with TestClient(create_app(Settings(), services), "http://localhost/api/v1") as opened:
        yield opened


def test_a_large_rooms_pages_and_a_long_lists_deal(client, services, monkeypatch):
    assert run_async(services.offload(process_of, is_heavy=False)) == os.getpid()
    assert run_async(services.offload(process_of, is_heavy=True)) != os.getpid()

    roll = {"name": "7A", "roll": "Ana Lima;ana@example.org"}
    class_id = client.post("/classes", json=roll).json()["id"]
    room = {"kind": "forca", "words": "casa;lar", "class_id": class_id}
    code = client.post("/rooms", json=room).json()["code"]
    client.post(f"/rooms/{code}/players", json={"name": "Ana Lima"})
    game = client.post(f"/rooms/{code}/next").json()
    client.post(f"/games/{game['id']}/moves", json={"turn": 0, "word": "casa"})
    pages = [f"sala/{code}/{page}" for page in ("professor", "projetor", "relatorio")]
    addresses = [f"http://localhost/{page}" for page in (*pages, f"turma/{class_id}")]
    addresses += [f"/rooms/{code}/results.csv", f"/rooms/{code}/gradebook.csv"]
    addresses += [f"/classes/{class_id}/gradebook.csv"]

    def fetch_all():
        portuguese = {"accept-language": "pt"}
        return [client.get(at, headers=portuguese).raise_for_status().text for at in addresses]

    made_here = fetch_all()
    monkeypatch.setattr(live, "_MANY_SEATS", 0)
    monkeypatch.setattr(results, "_MANY_GAMES", 0)
    assert fetch_all() == made_here
    assert client.get(f"/rooms/{code}/results.xlsx").content.startswith(b"PK")

    monkeypatch.setattr(practice, "_LONG_LIST", 0)
    saved = client.post("/lists", json={"entries": [{"word": "gato", "hint": "mia"}]}).json()
    wanted = {"kind": "forca", "list_id": saved["id"]}
    assert client.post("/games", json=wanted).json()["hint"] == "mia"
    refused = client.post("/games", json=wanted | {"length": 9})
    assert refused.json()["error"]["code"] == "no_words"

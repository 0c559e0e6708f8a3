import pytest
from fastapi.testclient import TestClient

from palpite.settings import Settings
from palpite.web.app import create_app


@pytest.fixture
def app(services):
    return create_app(Settings(allowed_hosts=("escola.example",)), services)


@pytest.fixture
def new_client(app):
    return lambda: TestClient(app, "http://localhost", headers={"accept-language": "en"})


@pytest.fixture
def client(new_client):
    with new_client() as opened:
        yield opened


@pytest.fixture
def start(client):
    """Start a game, and give its view."""

    def start(kind="forca", **body):
        return client.post("/api/v1/games", json={"kind": kind, **body}).raise_for_status().json()

    return start


@pytest.fixture
def move(client):
    def move(view, turn=None, **guess):
        turn = view["turn"] if turn is None else turn
        return client.post(f"/api/v1/games/{view['id']}/moves", json={"turn": turn, **guess})

    return move

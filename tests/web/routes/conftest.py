import pytest

from palpite.runtime.workers import Workers
from tests.web.routes.classroom import Room


@pytest.fixture
def new_room(client, new_client, monkeypatch):
    monkeypatch.setattr(Workers, "run", lambda _self, job, *args: job(*args))  # Quicker.
    return lambda **options: Room(client, new_client, **options)


@pytest.fixture
def room(new_room):
    return new_room()

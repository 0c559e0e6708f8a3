import pytest

from tests.features.classrooms.routes.classroom import Room


@pytest.fixture
def new_room(client, new_client):
    return lambda **options: Room(client, new_client, **options)


@pytest.fixture
def room(new_room):
    return new_room()

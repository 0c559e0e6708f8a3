"""All that each release offered still works: routes, pages, commands and Python names."""

import json
import sys
from pathlib import Path

import pytest

from palpite import PalpiteError
from palpite.coach.solver import solve
from palpite.errors import BadInput
from tests.released.client import open_client
from tests.released.compare import breaks
from tests.released.surface import describe
from tests.support import palpite

SURFACES = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted(Path(__file__).with_name("surfaces").glob("*.json"))
}
# Each has its upgrade step in the changelog.
REMOVED = ["PATCH /api/v1/rooms/{}/players/{} > body > application/json > release: is gone"]
PAGES = sorted({page for surface in SURFACES.values() for page in surface["pages"]})
SOCKETS = sorted({socket for surface in SURFACES.values() for socket in surface["sockets"]})


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("surfaces")
    program = folder / "program.ced"
    program.write_text(" HLT\n")
    with open_client(f"sqlite:///{folder / 'new.db'}", "127.0.0.1", debug_file=program) as opened:
        yield opened


@pytest.fixture(scope="module")
def path_parts(client):
    """Something real for each `{part}` of a page's path. The client becomes the room's teacher."""
    room = client.post("/api/v1/rooms", json={"kind": "forca", "words": "rede;liga tudo"})
    challenge = client.post("/api/v1/challenges", json={"kind": "forca", "secret": "rede"})
    return {"code": room.json()["code"], "id": challenge.json()["id"], "extension": "ced"}


@pytest.mark.parametrize("release", SURFACES)
def test_no_route_command_or_python_name_has_lost_anything(release, client):
    assert breaks(SURFACES[release], describe(client.app)) == REMOVED


@pytest.mark.parametrize("page", PAGES)
def test_a_page_still_opens(page, client, path_parts):
    assert client.get(page.format(**path_parts)).status_code == 200


@pytest.mark.parametrize("path", SOCKETS)
def test_a_socket_still_connects(path, client):
    with client.websocket_connect(f"ws://localhost{path}") as socket:
        assert socket.receive_json()["type"] != "error"


# The rest is public too, but no description shows it.


@pytest.mark.parametrize("language", ["pt", "en"])
def test_a_query_switches_the_language_of_a_page(language, client):
    assert f'<html lang="{language}' in client.get(f"/?lang={language}").text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a test move the data folder")
@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"PALPITE_LANGUAGE": "en", "LANG": "pt_BR.UTF-8"}, "There are no rooms"),
        ({"LANG": "en_GB.UTF-8"}, "There are no rooms"),
        ({"LANG": "C"}, "Ainda não há salas"),
    ],
)
def test_a_command_finds_its_language_and_its_default_database(variables, expected, tmp_path):
    unset = {"PALPITE_LANGUAGE": "", "PALPITE_DATABASE": "", "LC_ALL": "", "LC_MESSAGES": ""}
    result = palpite("rooms", XDG_DATA_HOME=str(tmp_path), **(unset | variables))
    assert expected in result.stdout
    assert (tmp_path / "palpite" / "palpite.sqlite3").is_file()


def test_a_refusal_is_caught_by_any_of_its_names_and_has_its_code():
    with pytest.raises(BadInput) as caught:
        solve(["gato"], ["rato"], opener="pato")
    assert isinstance(caught.value, PalpiteError)
    assert isinstance(caught.value, ValueError)
    assert caught.value.code == "unknown_opener"

import pytest
from typer.testing import CliRunner

from palpite.cli.main import app
from palpite.cli.rooms import usual_address
from palpite.errors import Forbidden
from palpite.features.classrooms import login, teacher
from palpite.features.play.models import RoomOptions
from palpite.words.entry import Entry


def test_rooms_are_listed_and_a_new_link_replaces_the_old(services, database_url):
    lost = "a token that was lost"
    room = teacher.make_room(services, lost, [Entry("byte")], RoomOptions(kind="forca"), "7º B")
    command = ["rooms", "--database", database_url]
    listed = CliRunner().invoke(app, command).stdout
    assert listed.startswith(room.code)
    assert "1 word  0 students  7º B" in listed

    link = CliRunner().invoke(app, [*command, "--new-link", room.code.lower()]).stdout.strip()
    assert link.startswith(f"http://127.0.0.1:8000/sala/{room.code}/professor#")
    assert login.authorise(services, room.code, link.partition("#")[2]).code == room.code
    with pytest.raises(Forbidden):
        login.authorise(services, room.code, lost)


@pytest.mark.parametrize(("variable", "port"), [("8123", 8123), ("0", 8000), ("", 8000)])
def test_a_new_link_has_the_port_that_the_server_is_set_to(monkeypatch, variable, port):
    monkeypatch.setenv("PALPITE_PORT", variable)
    assert usual_address() == f"http://127.0.0.1:{port}"


def test_a_mistyped_database_is_refused_not_created(tmp_path):
    refused = CliRunner().invoke(app, ["rooms", "--database", f"sqlite:///{tmp_path}/typo.db"])
    assert (refused.exception.code, list(tmp_path.iterdir())) == ("no_database", [])

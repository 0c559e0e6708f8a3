"""What docs/reference.md shows exists: commands, options, variables, Python names and routes."""

import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

import palpite
from palpite.cli.main import app as command_line
from tests.released.client import open_client

REFERENCE = (Path(__file__).parent.parent / "docs/reference.md").read_text(encoding="utf-8")


def shown_under(heading, columns=1):
    """The code in the first columns of the tables between this heading and the next."""
    section = REFERENCE.split(f"# {heading}\n")[1].split("\n#")[0]
    rows = [re.split(r"(?<!\\)\|", line) for line in section.splitlines() if line.startswith("| `")]
    shown = [code for row in rows for code in re.findall("`(.+?)`", "".join(row[: columns + 1]))]
    assert shown, heading
    return shown


def help_of(*command):
    result = CliRunner().invoke(command_line, [*command, "--help"])
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize("shown", shown_under("Commands"))
def test_a_command_and_its_options(shown):
    command = re.match("(?:palpite)?((?: [a-z]+)*)", shown)[1].split()
    assert set(re.findall(r"--[a-z-]+", shown)) <= set(re.findall(r"--[a-z-]+", help_of(*command)))


@pytest.mark.parametrize(
    ("heading", "commands"),
    [("The terminal games", ["forca", "hardword"]), ("The server", ["serve"])],
)
def test_a_table_of_options_and_variables(heading, commands):
    pages = "".join(map(help_of, commands))
    names = re.findall(r"--[a-z-]+|PALPITE_\w+", " ".join(shown_under(heading, columns=2)))
    assert [name for name in names if name not in pages] == []


def test_the_python_names():
    game = palpite.JogoDaForca()
    members = {shown.partition("(")[0] for shown in shown_under("Python")} - {"JogoDaForca"}
    assert [name for name in members if not hasattr(game, name)] == []


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with open_client(f"sqlite:///{tmp_path_factory.mktemp('reference') / 'new.db'}") as opened:
        yield opened


def test_the_pages(client):
    room = client.post("/api/v1/rooms", json={"kind": "forca", "words": "rede;liga tudo"}).json()
    challenge = client.post("/api/v1/challenges", json={"kind": "forca", "secret": "rede"}).json()
    made = client.post("/api/v1/classes", json={"name": "8º A", "roll": "Ana Lima"}).json()
    for page in shown_under("Pages"):
        id = challenge["id"] if page.startswith("/challenge") else made["id"]
        assert client.get(page.format(code=room["code"], id=id)).status_code == 200, page


@pytest.mark.parametrize(
    ("heading", "prefix"),
    [
        ("Games", ""),
        ("The player", ""),
        ("Lists and activities", ""),
        ("Rooms, for students", "/rooms/{code}"),
        ("Rooms and classes, for teachers", ""),
    ],
)
def test_the_routes(client, heading, prefix):
    paths = client.get("/openapi.json").json()["paths"]
    routes = re.findall(r"([A-Z]+) (/[^?\s]+)", " ".join(shown_under(heading)))
    assert routes
    for method, path in routes:
        assert method.lower() in paths.get(f"/api/v1{prefix}{path}", {}), (method, path)

"""Schemathesis sends what the OpenAPI description allows, and what it does not."""

import subprocess
from pathlib import Path

import pytest

from tests import patient
from tests.support import PALPITE, Server


def make_things(client):
    """A teacher's token, and settings with real ids: random ones would be refused at the door."""

    def make(path, **body):
        return client.post(f"/api/v1{path}", json=body).raise_for_status().json()

    kept = make("/lists", entries=[{"word": "casa"}])
    roll = make("/classes", name="7A", roll="Ana;ana@example.org")
    room = make("/rooms", kind="forca", words="casa;lar", class_id=roll["id"])
    ids = {
        "games": make("/games", kind="hardword")["id"],
        "challenges": make("/challenges", kind="forca", secret="casa")["id"],
        "lists": kept["id"],
        "classes": roll["id"],
        "players": make(f"/rooms/{room['code']}/players", name="Ana")["id"],
    }
    key = kept["share_url"].rpartition("/")[2]
    lines = [f'parameters = {{ "path.code" = "{room["code"]}", "path.key" = "{key}" }}']
    for name, real in ids.items():
        lines += ["[[operations]]", f"include-path-regex = '/{name}/.id'"]
        lines += [f'parameters = {{ "path.id" = "{real}" }}']
    return room["teacher_token"], "\n".join(lines)


@pytest.mark.slow
def test_no_request_gets_a_5xx(postgres, tmp_path):
    """On PostgreSQL, which refuses more values than SQLite does."""
    with Server(postgres.new_database()) as server, patient.Client(base_url=server.url) as client:
        token, settings = make_things(client)
        (tmp_path / "schemathesis.toml").write_text(settings)
        command = [
            *(Path(PALPITE).with_name("schemathesis"), "run", f"{server.url}/openapi.json"),
            *("--checks", "not_a_server_error", "--phases", "coverage,fuzzing"),
            *("--max-examples", "8", "--seed", "1", "--suppress-health-check", "all"),
            *("--header", f"Cookie: palpite_player={client.cookies['palpite_player']}"),
            *("--header", f"Authorization: Bearer {token}"),
            *("--exclude-path", "/api/v1/network/open"),  # It would listen beyond loopback.
        ]
        for deleting in ("--exclude-method", "--include-method"):  # Last: the rest need the room.
            run = subprocess.run(
                [*command, deleting, "DELETE"], cwd=tmp_path, capture_output=True, encoding="utf-8"
            )
            assert run.returncode == 0, run.stdout[-5000:]

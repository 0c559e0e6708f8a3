"""Schemathesis sends what the OpenAPI description allows, and what it does not."""

import subprocess
from pathlib import Path

import httpx2
import pytest

from tests.support import PALPITE, Server


@pytest.mark.slow
def test_no_request_gets_a_5xx(database_url, tmp_path):
    with Server(database_url) as server, httpx2.Client(base_url=server.url, timeout=60) as client:
        game = client.post("/api/v1/games", json={"kind": "hardword"}).json()
        room = client.post("/api/v1/rooms", json={"kind": "forca", "words": "casa;lar"}).json()
        client.post(f"/api/v1/rooms/{room['code']}/players", json={"name": "Ana"})
        # Random ids would all be refused at the door.
        real = f'parameters = {{ "path.id" = "{game["id"]}", "path.code" = "{room["code"]}" }}'
        (tmp_path / "schemathesis.toml").write_text(real)
        command = [
            *(Path(PALPITE).with_name("schemathesis"), "run", f"{server.url}/openapi.json"),
            *("--checks", "not_a_server_error", "--phases", "coverage,fuzzing"),
            *("--max-examples", "12", "--seed", "1", "--suppress-health-check", "all"),
            *("--header", f"Cookie: palpite_player={client.cookies['palpite_player']}"),
            *("--header", f"Authorization: Bearer {room['teacher_token']}"),
            *("--exclude-path", "/api/v1/network/open"),  # It would listen beyond loopback.
        ]
        for deleting in ("--exclude-method", "--include-method"):  # Last: the rest need the room.
            run = subprocess.run(
                [*command, deleting, "DELETE"], cwd=tmp_path, capture_output=True, encoding="utf-8"
            )
            assert run.returncode == 0, run.stdout[-5000:]

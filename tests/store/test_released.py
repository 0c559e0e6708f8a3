"""A database of each released schema opens whole.

Beside each SQLite dump are requests, and the answers that they had on that release.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from palpite import store
from palpite.play.services import Services
from palpite.settings import Settings
from palpite.web.app import create_app

DUMPS = sorted(Path(__file__).with_name("released").glob("*.sql"))


def known_part(now, then):
    """`now`, without the fields that were added since `then`."""
    if isinstance(then, dict):
        return {key: known_part(now[key], then[key]) for key in then}
    if isinstance(then, list):
        return [known_part(*pair) for pair in zip(now, then, strict=True)]
    return now


def test_every_schema_has_its_dump():
    migrations = Path(store.__file__).with_name("migrations").glob("versions/0*.py")
    assert [dump.stem for dump in DUMPS] == sorted(path.name[:4] for path in migrations)


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_it_gives_the_answers_that_it_gave(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    recorded = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    settings = Settings(database=f"sqlite:///{tmp_path / 'old.db'}")
    headers = {"accept-language": "en", "authorization": f"Bearer {recorded['teacher_token']}"}
    app = create_app(settings, Services.open(settings))
    with TestClient(app, "http://localhost", headers=headers) as client:
        for request in recorded["requests"]:
            cookie = {"cookie": f"palpite_player={request['cookie']}"}
            response, then = client.get(request["path"], headers=cookie), request["answer"]
            now = response.content.decode("utf-8-sig") if isinstance(then, str) else response.json()
            assert known_part(now, then) == then

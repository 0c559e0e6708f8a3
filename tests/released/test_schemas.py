"""A database of each released schema opens whole, on SQLite and on PostgreSQL.

Beside each pair of dumps are requests, and the answers that they had on that release. Games load
by replay, so this fails if a change to a rule changes how a stored game ended.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from palpite.db import tables
from palpite.db.database import Database
from palpite.db.urls import parse_url
from palpite.features.play.queries import games
from tests.released.client import ask, open_client
from tests.released.compare import known_columns, known_part, read_csv
from tests.released.history import Player, play_history

FOLDER = Path(__file__).with_name("schemas")
SCHEMAS = sorted(path.stem for path in FOLDER.glob("*.jsonl"))


def load(schema, database_url):
    if database_url.startswith("sqlite"):
        dump = (FOLDER / f"{schema}.sqlite.sql").read_text(encoding="utf-8")
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(dump)
    else:
        import psycopg  # The quick tests also run where it is not installed.

        dump = (FOLDER / f"{schema}.postgresql.sql").read_text(encoding="utf-8")
        with psycopg.connect(database_url) as connection:
            connection.execute(dump)


@pytest.mark.parametrize("schema", SCHEMAS)
def test_it_gives_the_answers_that_it_gave(schema, database_url):
    load(schema, database_url)
    lines = (FOLDER / f"{schema}.jsonl").read_bytes().splitlines()
    # The dumps are old, but a server first deletes expired data a minute after it starts.
    with open_client(database_url) as client:
        for request in map(json.loads, lines):
            now, then = ask(client, request), request["answer"]
            if request["path"].endswith("gradebook.csv"):  # Of one room, and then out of 10.
                now = ask(client, request | {"path": request["path"] + "?max_grade=10"})
                assert now.splitlines()[1:] == then.splitlines()[1:]
            elif request["path"].endswith(".csv"):
                now, then = read_csv(now), read_csv(then)
                assert known_columns(now, then) == then, request["path"]
            else:
                if request["path"].endswith("/export"):  # Its `list` is the first of its `lists`.
                    now["list"] = now["lists"][0]["entries"] if now["lists"] else []
                assert known_part(now, then) == then, request["path"]


def test_a_game_on_the_first_releases_list_leads_to_another_on_it(database_url):
    load("0001", database_url)
    with open_client(database_url) as client:
        ana = Player(client, "Ana")
        exported = ana.send("GET", "/api/v1/me/export").json()
        earlier = next(game["view"] for game in exported["games"] if game["source"] == "own list")
        game = ana.post("/games", kind=earlier["kind"], like=earlier["id"])
        (entry,) = exported["lists"][0]["entries"]
        assert ana.play(game, [entry["word"]])["status"] == "won"


def test_the_history_fills_todays_tables_and_every_schema_is_recorded(tmp_path):
    with open_client(f"sqlite:///{tmp_path / 'new.db'}") as client:
        play_history(client)
    with closing(sqlite3.connect(tmp_path / "new.db")) as database:
        (schema,) = database.execute("SELECT version_num FROM alembic_version").fetchone()
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        rows = {name: database.execute(f'SELECT * FROM "{name}"').fetchall() for (name,) in tables}
    del rows["visits"], rows["days_of_use"]  # Only the daily tidying up starts a row there.
    assert [name for name in rows if not rows[name]] == [], "store something there in history.py"
    every_schema = [f"{number:04}" for number in range(1, int(schema) + 1)]
    assert every_schema == SCHEMAS, "run python -m tools.record_schema"


@pytest.mark.parametrize("schema", SCHEMAS)
def test_each_stored_outcome_is_what_replaying_its_game_gives(schema, database_url):
    load(schema, database_url)
    with closing(Database(database_url)) as database, database.reading() as connection:
        rows = connection.execute(tables.games.select()).all()
        replayed = games.load(connection, rows)
    assert len(replayed) == len(rows) > 0
    for row, saved in zip(rows, replayed, strict=True):
        outcome = games.outcome(saved, row.moved_at)
        assert {column: getattr(row, column) for column in outcome} == outcome


@pytest.mark.parametrize("schema", SCHEMAS)
def test_a_rooms_copy_of_how_each_game_ended_is_true(schema, database_url):
    load(schema, database_url)
    with closing(Database(database_url)) as database, database.reading() as connection:
        rows = connection.execute(tables.games.select()).all()
        replayed = {saved.id: saved.game for saved in games.load(connection, rows)}
        rows = connection.execute(tables.room_games.select()).all()
    assert any(row.risked for row in rows)
    for row in rows:
        game = replayed[row.game_id]
        is_lost_on_a_word = game.status == "lost" and game.guesses[-1].of == "word"
        assert row.dealt_on == game.secrets[0].word
        assert row.status == game.status or (row.risked and game.status == "won")
        if is_lost_on_a_word and game.kind == "forca":
            assert row.risked[-1] == game.guesses[-1].text


@pytest.mark.parametrize(
    ("fault", "decision", "grades"),
    [
        ("UPDATE room_games SET accepted = false", "accept", ["0,0", "10,0"]),
        ("UPDATE rooms SET words = replace(words, 'gata', 'gats')", "reject", ["10,0", "0,0"]),
    ],
)
def test_a_mark_that_its_answer_would_not_give_stays_until_the_teacher_judges_it(
    database_url, fault, decision, grades
):
    load("0005", database_url)
    engine = sa.create_engine(parse_url(database_url), poolclass=sa.NullPool)
    with engine.begin() as connection:
        connection.exec_driver_sql(fault)
        code = connection.scalar(sa.text("SELECT code FROM rooms WHERE class_id IS NOT NULL"))
    with open_client(database_url) as client:
        teacher, room = Player(client, "Ana"), f"/api/v1/rooms/{code}"
        for grade in grades:
            titles, row = read_csv(teacher.send("GET", f"{room}/results.csv").text)
            assert row[titles.index("Grade")] == grade
            teacher.send("PATCH", f"{room}/words/0", json={decision: "gata"})

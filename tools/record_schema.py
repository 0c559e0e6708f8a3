"""Record the current schema in tests/released/schemas/: two dumps, and the answers that they give.

    python -m tools.record_schema

It plays tests/released/history.py on SQLite, and needs PostgreSQL installed for the twin.
"""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from tests.postgres import Postgres
from tests.released.client import ask, open_client
from tests.released.history import play_history

FOLDER = Path(__file__).parent.parent / "tests" / "released" / "schemas"


def record_answers(client, requests: list[dict]) -> str:
    lines = []
    for request in requests:
        answer = ask(client, request)
        if request["path"] == "/api/v1/me/statistics":
            for statistics in answer.values():
                del statistics["streak"]  # It depends on the day; the best streak does not.
        line = {**request, "answer": answer}
        lines.append(json.dumps(line, ensure_ascii=False, separators=(",", ":")) + "\n")
    return "".join(lines)


def dump_sqlite(database: sqlite3.Connection) -> str:
    return "".join(f"{statement}\n" for statement in database.iterdump())


def dump_postgresql(database: sqlite3.Connection) -> str:
    """The tables that the migrations make on PostgreSQL, with the rows of `database`.

    Playing the history again would draw other ids and words, and so give other answers.
    """
    with Postgres(fsync="off") as postgres:
        url = postgres.new_database()
        with open_client(url), psycopg.connect(url) as twin:
            copy_rows(database, twin)
        options = ["--inserts", "--no-owner", "--no-privileges", "--encoding=UTF8"]
        dump = subprocess.check_output([postgres.programs / "pg_dump", *options, url]).decode()
    # Comments and psql's own commands go, and settings, of which each version has its own.
    noise = ("--", "\\", "SET ", "SELECT pg_catalog.set_config")
    return "".join(f"{line}\n" for line in statement_lines(dump, noise))


def statement_lines(dump: str, noise: tuple[str, ...]) -> list[str]:
    """The lines that are neither blank nor `noise`. A stored text keeps all of its lines."""
    kept = []
    inside_text = False
    for line in dump.split("\n"):
        if inside_text or (line and not line.startswith(noise)):
            kept.append(line)
            if line.count("'") % 2 == 1:
                inside_text = not inside_text
    return kept


def copy_rows(database: sqlite3.Connection, twin: psycopg.Connection) -> None:
    twin.execute("SET session_replication_role = replica")  # Lets tables come in any order.
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'alembic_version'"
    for (table,) in database.execute(tables).fetchall():
        rows = database.execute(f'SELECT * FROM "{table}"')
        columns = ", ".join(f'"{name}"' for name, *_ in rows.description)
        with twin.cursor().copy(f'COPY "{table}" ({columns}) FROM STDIN') as copy:
            for row in rows:
                copy.write_row(row)


def main() -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "palpite.sqlite3"
        with open_client(f"sqlite:///{path}") as client:
            answers = record_answers(client, play_history(client))
        with closing(sqlite3.connect(path)) as database:
            (schema,) = database.execute("SELECT version_num FROM alembic_version").fetchone()
            if any(FOLDER.glob(f"{schema}.*")):
                sys.exit(
                    f"Schema {schema} is recorded. If it is unreleased, delete its files first."
                )
            files = {
                f"{schema}.jsonl": answers,
                f"{schema}.sqlite.sql": dump_sqlite(database),
                f"{schema}.postgresql.sql": dump_postgresql(database),
            }
    for name, text in files.items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
        print(FOLDER / name)


if __name__ == "__main__":
    main()

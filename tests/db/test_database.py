import os
import subprocess
import sys

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from palpite.db.database import Database
from palpite.db.tables import metadata
from palpite.errors import BadInput, Unavailable


def test_the_migrations_build_the_schema_that_the_code_expects(database):
    with database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused_untouched(database, database_url):
    with database.transaction() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
        connection.execute(sa.text("DROP TABLE tallies"))
    with pytest.raises(Unavailable, match="newer Palpite"):
        Database(database_url)
    with database.reading() as connection:
        assert connection.scalar(sa.text("SELECT version_num FROM alembic_version")) == "9999"
        assert not sa.inspect(connection).has_table("tallies")


@pytest.mark.slow
def test_servers_that_start_together_migrate_once(database_url):
    program = (
        "import sys; from palpite.db.database import Database;"
        "print(flush=True); input(); Database(sys.argv[1])"
    )
    command = [sys.executable, "-c", program, database_url]
    starting = [
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(4)
    ]
    for server in starting:
        server.stdout.readline()
    for server in starting:
        os.write(server.stdin.fileno(), b"go\n")
    for server in starting:
        server.communicate()
    assert [server.returncode for server in starting] == [0] * 4


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("not a database, but somebody's notes")
    with pytest.raises(Unavailable, match="not a database"):
        Database(f"sqlite:///{path}")
    assert path.read_text() == "not a database, but somebody's notes"


@pytest.mark.parametrize("url", ["palpite.db", "nosuch://host/db", "sqlite://"])
def test_a_bad_address_is_refused_with_an_example(url):
    with pytest.raises(BadInput, match=r"sqlite:///palpite\.sqlite3"):
        Database(url)


def test_a_file_that_is_damaged_or_read_only_is_named_by_its_path(tmp_path, monkeypatch):
    file = tmp_path / "meus dados.db"
    file.write_bytes(b"not a database" * 100)
    with pytest.raises(Unavailable, match="palpite restore") as refusal:
        Database(f"sqlite:///{file}")
    assert str(file) in str(refusal.value)
    monkeypatch.setattr(os, "access", lambda *_arguments: False)  # Root may write any file.
    with pytest.raises(Unavailable, match="may not write to the file"):
        Database(f"sqlite:///{file}")


def test_only_a_transaction_that_asks_to_does_not_wait_for_the_disk(database):
    setting = "PRAGMA synchronous" if database.file else "SHOW synchronous_commit"
    waited = []
    for durable in (True, False, True):
        with database.transaction(durable=durable) as connection:
            waited.append(connection.exec_driver_sql(setting).scalar() in (2, "on"))
    assert waited == [True, False, True]


def test_a_transaction_that_fails_leaves_nothing(database):
    def write_and_fail():
        with database.transaction() as connection:
            connection.execute(sa.text("DELETE FROM alembic_version"))
            raise LookupError

    with pytest.raises(LookupError):
        write_and_fail()
    with database.reading() as connection:
        assert connection.scalar(sa.text("SELECT count(*) FROM alembic_version")) == 1

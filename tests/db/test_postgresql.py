"""What the manual says of PostgreSQL: its steps to restore, and working behind PgBouncer."""

import os
import re
import socket
import subprocess
from contextlib import closing, contextmanager

import pytest
import sqlalchemy as sa

from palpite.db.database import Database
from palpite.errors import Unavailable
from tests.released.client import open_client
from tests.released.history import play_history
from tests.released.test_schemas import load
from tests.support import require
from tests.test_docs import PAGES

pytestmark = pytest.mark.slow
postgresql_only = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)

# Here there is no service, and one user does everything.
STAND_INS = 'systemctl() { :; }; sudo() { if [ "$1" = -u ]; then shift 2; fi; "$@"; }\n'


def count_games(url):
    with closing(Database(url)) as database, database.reading() as connection:
        return connection.scalar(sa.text("SELECT count(*) FROM games"))


def test_the_manuals_steps_restore_a_dump_from_before_an_upgrade(postgres, tmp_path):
    def shell(script):
        server = {"PGHOST": "127.0.0.1", "PGPORT": str(postgres.port), "PGUSER": "palpite"}
        path = f"{postgres.programs}{os.pathsep}{os.environ['PATH']}"
        environment = os.environ | server | {"PATH": path, "PGDATABASE": "postgres"}
        command = ["sh", "-c", STAND_INS + script]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    manual, url = PAGES["docs/deployment.md"], f"postgresql://palpite@127.0.0.1:{postgres.port}/"
    (steps,) = re.findall(r"```sh\n([^`]*pg_restore[^`]*)```", manual)
    shell(re.search(r"sudo .* createdb .* palpite\n", manual)[0])
    load("0001", url + "palpite")
    shell(re.search(r"sudo .* pg_dump .*", manual)[0])
    dumped = count_games(url + "palpite")  # Opening it upgrades it.
    assert dumped > 0
    shell("psql palpite -c 'TRUNCATE games CASCADE'")

    dump = (tmp_path / "copy.dump").read_bytes()
    for given, games in [(dump[:-2000], 0), (dump, dumped)]:  # One that is cut changes nothing.
        (tmp_path / "copy.dump").write_bytes(given)
        shell(steps)
        assert count_games(url + "palpite") == games
    (kept,) = re.findall(r"palpite_before_\w+", shell("psql --list"))
    assert count_games(url + kept) == 0


@postgresql_only
def test_reads_are_spared_a_transaction(database):
    def count_transactions(opened):
        with opened as connection:
            return len({connection.scalar(sa.select(sa.func.txid_current())) for _ in range(2)})

    assert count_transactions(database.transaction()) == 1
    assert count_transactions(database.reading()) == 2


@postgresql_only
def test_a_lock_is_held_until_its_transaction_ends_and_a_wait_for_it_ends_too(
    database, monkeypatch
):
    monkeypatch.setattr("palpite.db.database.TIMEOUT_SECONDS", 0.05)
    with database.transaction(lock="room"):
        with pytest.raises(Unavailable, match="busy"), database.transaction(lock="room"):
            pass
        with database.transaction(lock="another room"):
            pass
    for _ in range(2):  # On each of the two connections.
        with database.transaction(lock="room"):
            pass


@contextmanager
def pgbouncer(postgres):
    """Gives its port. It lends its connections in turn, as happens under load."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = postgres.folder / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=palpite\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        "log_connections = 0\nlog_disconnections = 0\n"
    )
    command = [require("pgbouncer"), settings]
    with subprocess.Popen(command, user=postgres.user, stderr=subprocess.PIPE, text=True) as pooler:
        try:
            assert any("process up" in line for line in pooler.stderr)
            yield port
        finally:
            pooler.kill()


def test_an_upgrade_and_a_lesson_work_behind_pgbouncer(postgres):
    old, new = postgres.new_database(), postgres.new_database()
    load("0001", old)
    with pgbouncer(postgres) as port:
        old, new = (url.replace(f":{postgres.port}/", f":{port}/") for url in (old, new))
        assert count_games(old) > 0
        with closing(Database(new)) as other, other.reading() as one, other.reading() as two:
            assert one.scalar(sa.select(1)) == two.scalar(sa.select(1))  # Now it has two to lend.
        with open_client(new) as client:
            play_history(client)
        assert count_games(new) > 0

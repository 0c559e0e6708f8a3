from contextlib import closing
from datetime import UTC, date, datetime, timedelta, timezone

import pytest
import sqlalchemy as sa

from palpite.errors import Unavailable
from palpite.store import prepared
from palpite.store.database import Database
from palpite.store.tables import Moment, visits

SAMPLES = sa.Table(
    "samples",
    sa.MetaData(),
    sa.Column("id", sa.String(8), primary_key=True),
    sa.Column("flag", sa.Boolean),
    sa.Column("day", sa.Date),
    sa.Column("moment", Moment),
    sa.Column("data", sa.JSON),
    sa.Column("count", sa.Integer, server_default="7"),
)
NOON = datetime(2026, 3, 10, 12, 0, 0, 5, timezone(timedelta(hours=-3)))
ROWS = [
    {"id": "a%s:b'", "flag": True, "day": date(2026, 1, 2), "moment": NOON, "data": {"w": "Ação"}},
    {"id": "b", "flag": False, "day": None, "moment": NOON.astimezone(UTC), "data": [1, None]},
    {"id": "c", "flag": None, "day": None, "moment": None, "data": {"w": "12"}},
]
ALL = SAMPLES.select().order_by(SAMPLES.c.id)
SOME = sa.bindparam("some", expanding=True)


@pytest.fixture
def connection(database):
    with database.transaction() as connection:
        SAMPLES.create(connection)
        yield connection


@pytest.mark.parametrize("rows", [ROWS[:1], ROWS], ids=["one", "several"])
def test_it_stores_what_sqlalchemy_would(connection, rows):
    as_stored = sa.text("SELECT * FROM samples ORDER BY id")
    connection.execute(SAMPLES.insert(), rows)
    expected = connection.execute(as_stored).all()
    connection.execute(SAMPLES.delete())
    assert prepared.write(connection, SAMPLES.insert(), *rows) == len(rows)
    assert connection.execute(as_stored).all() == expected


@pytest.mark.parametrize(
    ("query", "values", "count"),
    [
        (ALL, {}, 3),
        (ALL.where(SAMPLES.c.id.in_(SOME)), {"some": ["c", "a%s:b'", "z"]}, 2),
        (ALL.where(SAMPLES.c.id.in_(SOME)), {"some": []}, 0),
        (ALL.where(SAMPLES.c.moment.in_(SOME)), {"some": [NOON]}, 2),
        (ALL.where(SAMPLES.c.moment >= sa.bindparam("since")), {"since": NOON}, 2),
        (ALL.where(SAMPLES.c.moment.in_([NOON]), SAMPLES.c.count == 7).limit(1), {}, 1),
        (ALL.with_only_columns(SAMPLES.c.data["w"].as_string(), ~SAMPLES.c.flag), {}, 3),
        (sa.select(sa.func.max(SAMPLES.c.moment), sa.func.count()), {}, 1),
    ],
)
def test_it_reads_what_sqlalchemy_would(connection, query, values, count):
    connection.execute(SAMPLES.insert(), ROWS)
    rows = prepared.read(connection, query, **values)
    assert len(rows) == count
    # By `repr`, since 1 equals True.
    assert repr(list(map(tuple, rows))) == repr(list(map(tuple, connection.execute(query, values))))


def test_a_taken_key_is_an_integrity_error_that_undoes_the_transaction(database):
    visit = {"player_id": "secret", "day": date(2026, 1, 2)}
    with pytest.raises(sa.exc.IntegrityError), database.transaction() as connection:
        prepared.write(connection, visits.insert(), visit, visit)
    with database.reading() as connection:
        assert prepared.read(connection, visits.select()) == []


@pytest.mark.slow
@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_after_postgresql_drops_every_connection_only_one_read_fails(database, database_url):
    def read():
        with database.reading() as connection:
            return prepared.read(connection, visits.select())

    with database.reading(), database.reading(), database.reading():
        pass  # The pool now has three.
    with closing(Database(database_url, is_ready=True)) as other, other.reading() as connection:
        connection.exec_driver_sql(
            "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    with pytest.raises(Unavailable):
        read()
    assert [read(), read()] == [[], []]

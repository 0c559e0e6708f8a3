"""Reading and changing the rows whose columns have given values.

SQLAlchemy takes longer to build a statement than a database takes to run it. So a statement that
runs often is a constant, and these functions build each of its `WHERE`s only once.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from typing import Any

import sqlalchemy as sa

Statement = sa.Select[Any] | sa.Update | sa.Delete


def run(
    connection: sa.Connection, statement: Statement, /, **equal: object
) -> sa.CursorResult[Any]:
    return _run(connection, statement, {}, equal)


def records(
    connection: sa.Connection, query: sa.Select[Any], /, **equal: object
) -> list[dict[str, Any]]:
    result = run(connection, query, **equal)
    names = list(result.keys())
    return [dict(zip(names, row, strict=True)) for row in result.all()]


def update(
    connection: sa.Connection, table: sa.Table, changes: Mapping[str, object], /, **equal: object
) -> bool:
    """False if no row has those values."""
    return _run(connection, _update_of(table), changes, equal).rowcount > 0


def insert(connection: sa.Connection, table: sa.Table, row: Mapping[str, object]) -> None:
    connection.execute(_insert_into(table), row)


def put(connection: sa.Connection, table: sa.Table, row: Mapping[str, object]) -> None:
    """Insert a whole row, in place of any that has its primary key."""
    connection.execute(_put_into(table, connection.dialect.name), row)


def _run(
    connection: sa.Connection,
    statement: Statement,
    changes: Mapping[str, object],
    equal: Mapping[str, object],
) -> sa.CursorResult[Any]:
    nulls = tuple(name for name, value in equal.items() if value is None)
    values = {f"is_{name}": value for name, value in equal.items() if value is not None}
    return connection.execute(_where(statement, tuple(equal), nulls), {**changes, **values})


@lru_cache(maxsize=256)
def _where(statement: Statement, names: tuple[str, ...], nulls: tuple[str, ...]) -> Statement:
    return statement.filter_by(
        **{name: None if name in nulls else sa.bindparam(f"is_{name}") for name in names}
    )


@cache
def _put_into(table: sa.Table, dialect: str) -> sa.Executable:
    """Both databases can do this, but SQLAlchemy has a class for each."""
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    statement: sa.Executable = insert.on_conflict_do_update(
        index_elements=table.primary_key, set_=dict(insert.excluded)
    )
    return statement


_update_of = cache(sa.update)
_insert_into = cache(sa.insert)

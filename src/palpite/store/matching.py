"""Reading and changing the rows whose columns have given values.

SQLAlchemy takes longer to build a statement than a database takes to run it. So a statement that
runs often is a constant, and these functions build each of its `WHERE`s only once.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from typing import Any

import sqlalchemy as sa

from palpite.store import prepared


def rows(connection: sa.Connection, query: sa.Select[Any], /, **equal: object) -> list[Any]:
    narrowed, values = _narrow(query, equal)
    return prepared.read(connection, narrowed, **values)


def records(
    connection: sa.Connection, query: sa.Select[Any], /, **equal: object
) -> list[dict[str, Any]]:
    return [row._asdict() for row in rows(connection, query, **equal)]


def update(
    connection: sa.Connection, table: sa.Table, changes: Mapping[str, object], /, **equal: object
) -> bool:
    """False if no row has those values."""
    narrowed, values = _narrow(_update_of(table), equal)
    return prepared.write(connection, narrowed, {**changes, **values}) > 0


def insert(connection: sa.Connection, table: sa.Table, row: Mapping[str, object]) -> None:
    prepared.write(connection, _insert_into(table), row)


def put(connection: sa.Connection, table: sa.Table, row: Mapping[str, object]) -> None:
    """Insert a whole row, in place of any that has its primary key."""
    prepared.write(connection, _put_into(table, connection.dialect.name), row)


def _narrow(
    statement: sa.Select[Any] | sa.Update, equal: Mapping[str, object]
) -> tuple[Any, dict[str, object]]:
    """The statement with its `WHERE`, and the values for that."""
    nulls = tuple(name for name, value in equal.items() if value is None)
    values = {f"is_{name}": value for name, value in equal.items() if value is not None}
    return _where(statement, tuple(equal), nulls), values


@lru_cache(maxsize=256)
def _where(
    statement: sa.Select[Any] | sa.Update, names: tuple[str, ...], nulls: tuple[str, ...]
) -> sa.Select[Any] | sa.Update:
    return statement.filter_by(
        **{name: None if name in nulls else sa.bindparam(f"is_{name}") for name in names}
    )


@cache
def _put_into(table: sa.Table, dialect: str) -> sa.Insert:
    """Both databases can do this, but SQLAlchemy has a class for each."""
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    statement: sa.Insert = insert.on_conflict_do_update(
        index_elements=table.primary_key, set_=dict(insert.excluded)
    )
    return statement


_update_of = cache(sa.update)
_insert_into = cache(sa.insert)

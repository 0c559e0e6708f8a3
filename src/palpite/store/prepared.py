"""Running a constant statement straight on the driver.

SQLAlchemy still writes its SQL and says how to convert its values, but only once. Its own
`execute` works much of that out each time, which makes a lesson cost a sixth more.
"""

from collections import namedtuple
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine.interfaces import DBAPICursor

Query = sa.Select[*tuple[Any, ...]]
Values = Mapping[str, object]
Conversion = Callable[[Any], Any]


def read(connection: sa.Connection, query: Query, /, **values: object) -> list[Any]:
    """The rows, as named tuples. A value that is a list fills an `IN`."""
    lists = {name: value for name, value in values.items() if isinstance(value, list)}
    lengths = tuple((name, len(items)) for name, items in lists.items())
    prepared = _prepare(query, connection.dialect, tuple(values), lengths)
    for name, items in lists.items():
        values.update(zip(prepared.names_in_list[name], items, strict=True))
    with _cursor(connection, prepared.sql) as cursor:
        cursor.execute(prepared.sql, prepared.encode(values))
        rows = cursor.fetchall()
    return _decoded(rows, query, connection.dialect)


def write(connection: sa.Connection, statement: sa.Insert | sa.Update, *rows: Values) -> int:
    """Run it for each of `rows`, which have the same keys. Gives how many rows it changed."""
    prepared = _prepare(statement, connection.dialect, tuple(rows[0]), ())
    with _cursor(connection, prepared.sql) as cursor:
        if len(rows) == 1:  # PostgreSQL's driver would set up a pipeline for it.
            cursor.execute(prepared.sql, prepared.encode(rows[0]))
        else:
            cursor.executemany(prepared.sql, list(map(prepared.encode, rows)))
        return cursor.rowcount


class _Prepared:
    """A statement's SQL, for values of these `names` and for lists of these `lengths`."""

    def __init__(
        self,
        statement: Any,
        dialect: sa.Dialect,
        names: Sequence[str],
        lengths: Sequence[tuple[str, int]],
    ) -> None:
        compiled = _compile(statement, dialect, names)
        blanks = dict.fromkeys(names) | {name: [None] * length for name, length in lengths}
        expanded = compiled.construct_expanded_state(blanks)
        self.sql: str = expanded.statement
        self.names_in_list: Mapping[str, list[str]] = expanded.parameter_expansion
        self._constants = expanded.parameters
        self._conversions: dict[str, Conversion] = {}
        for parameter, name in compiled.bind_names.items():
            if convert := parameter.type.dialect_impl(dialect).bind_processor(dialect):
                self._conversions |= dict.fromkeys(self.names_in_list.get(name, [name]), convert)

    def encode(self, values: Values) -> dict[str, object]:
        encoded = {**self._constants, **values}
        for name, convert in self._conversions.items():
            encoded[name] = convert(encoded[name])
        return encoded


_prepare = lru_cache(maxsize=512)(_Prepared)


@lru_cache(maxsize=256)
def _compile(statement: Any, dialect: sa.Dialect, names: Sequence[str]) -> Any:
    return statement.compile(dialect=dialect, column_keys=list(names))


def _decoded(rows: Sequence[Any], query: Query, dialect: sa.Dialect) -> list[Any]:
    make_row, conversions = _columns_of(query, dialect)
    decoded = []
    for row in map(list, rows):
        for place, convert in conversions.items():
            row[place] = convert(row[place])
        decoded.append(make_row(row))
    return decoded


@lru_cache(maxsize=256)
def _columns_of(query: Query, dialect: sa.Dialect) -> tuple[Conversion, dict[int, Conversion]]:
    """What makes a row, and what converts the values at some of its places."""
    conversions: dict[int, Conversion] = {}
    for place, column in enumerate(query.selected_columns):
        if convert := column.type.dialect_impl(dialect).result_processor(dialect, None):
            conversions[place] = convert
    row = namedtuple("row", query.selected_columns.keys(), rename=True)  # type: ignore[misc]
    return row._make, conversions


@contextmanager
def _cursor(connection: sa.Connection, sql: str) -> Iterator[DBAPICursor]:
    """It fails as `connection.execute` would."""
    dialect, driver = connection.dialect, connection.connection
    any_error = dialect.loaded_dbapi.Error
    try:
        yield driver.cursor()
    except any_error as error:
        if dialect.is_disconnect(error, driver, None):
            connection.invalidate(error)
            connection.engine.dispose()  # Its other connections are surely lost too.
        raise sa.exc.DBAPIError.instance(sql, None, error, any_error, dialect=dialect) from error

"""JSON: a list of words, of rows or of objects, or an object keyed by word or by topic."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias, TypeGuard

from palpite.errors import BadInput
from palpite.i18n import Message, _
from palpite.words.lists import limits
from palpite.words.lists.labels import Role, is_unmistakable, role_of
from palpite.words.lists.model import Notice
from palpite.words.lists.table import Table, TableRow, collect, excerpt, share

# Objects are tuples of pairs, as a dict would drop a repeated word; numbers stay as written.
Pairs: TypeAlias = "tuple[tuple[str, Value], ...]"
Value: TypeAlias = "str | bool | list[Value] | Pairs | None"

_WRAPPERS = ("entries", "items", "itens", "data")
_KEYS = ("word", "hint", "topic")
_START = re.compile(r'\s*+(?://.*\s*)*+(\{\s*["\'}]|\[\s*["\'{\[\]]|\[\s*(-?\d+|null)\s*,)')
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\w.+-]+')
_DECODER = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str, strict=False
)
_role_of = lru_cache(maxsize=256)(role_of)  # The same few keys come in every object.


def looks_like_json(text: str) -> bool:
    return bool(_START.match(text))


def read_json(text: str) -> Table:
    document = _parse(text)
    if isinstance(document, list) and len(document) > limits.MAX_ROWS:
        raise limits.too_many_entries()
    if isinstance(document, list) and all(map(_is_flat, document)):
        lines = _Lines(text)
        table = ([*map(_text, row)] for row in document if isinstance(row, list))
        return Table(collect(TableRow(lines.find(cells), cells) for cells in table))
    flattener = _Flattener(text)
    rows = collect(flattener.rows(document))
    return Table(rows, None, [*flattener.columns], tuple(flattener.warnings.values()))


def _parse(text: str) -> Value:
    """One value, or the list of those in a file with one on each line."""
    if text.count("[") + text.count("{") > 3 * limits.MAX_ROWS:  # Each costs far more than a byte.
        raise limits.too_many_entries()
    values: list[Value] = []
    position, end = len(text) - len(text.lstrip()), len(text.rstrip())
    try:
        while position < end:
            value, position = _DECODER.raw_decode(text, position)
            values.append(value)
            while position < end and text[position].isspace():
                position += 1
    except RecursionError:
        raise limits.too_deep() from None
    except json.JSONDecodeError as error:
        message = _(
            "This looks like JSON, but has a mistake at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        )
        raise BadInput("bad_json", message) from None
    return values[0] if len(values) == 1 else values


class _Flattener:
    """Turns a document into rows, giving each key that it meets a column."""

    def __init__(self, text: str) -> None:
        self.columns: dict[str, int] = {}
        self.warnings: dict[str, Notice] = {}
        self._lines = _Lines(text)

    def rows(self, value: Value, topic: str = "", depth: int = 0) -> Iterator[TableRow]:
        if depth > limits.MAX_DEPTH:
            raise limits.too_deep()
        if isinstance(value, list):
            for item in value:
                if isinstance(item, tuple) and _is_entry(item):
                    yield self._row(item, topic)
                elif isinstance(item, list) and _is_flat(item) and 1 < len(item) <= len(_KEYS):
                    yield self._row(tuple(zip(_KEYS, item, strict=False)), topic)
                else:
                    yield from self.rows(item, topic, depth + 1)
        elif not isinstance(value, tuple):
            yield self._row((("word", value),), topic)
        elif key := _wrapped_key(value):
            yield from self._wrapped_rows(value, key, topic, depth + 1)
        elif _has(Role.WORD, value) and _has(Role.HINT, value) and len(value) <= len(Role):
            yield self._row(value, topic)
        else:
            yield from self._keyed_rows(value, topic, depth + 1)

    def _wrapped_rows(self, pairs: Pairs, key: str, topic: str, depth: int) -> Iterator[TableRow]:
        """An object with its entries under `key`, perhaps beside their topic or their hints."""
        names = (
            v for k, v in pairs if isinstance(v, str) and _role_of(k) in (Role.TOPIC, Role.WORD)
        )
        topic = next(names, topic)
        groups = _groups(pairs)
        words = groups.pop([name for name, _value in groups].index(key))[1]
        hints = groups[0][1] if _has(Role.HINT, groups[:1]) else None
        if _is_flat(words) and _is_flat(hints) and len(words) == len(hints):
            words, groups = [[*pair] for pair in zip(words, hints, strict=True)], groups[1:]
        if groups:
            self._warn(
                "unused_keys", _('The list under "{key}" was not read.', key=excerpt(groups[0][0]))
            )
        yield from self.rows(words, topic, depth)

    def _keyed_rows(self, pairs: Pairs, topic: str, depth: int) -> Iterator[TableRow]:
        """An object whose keys are words, each with its hints, or topics, each with its words."""
        flat = [_text(value) for _key, value in pairs if _is_flat(value)]
        lists_are_hints = share(" " in text for text in flat) > 0.5
        has_objects = any(isinstance(value, list) and not _is_flat(value) for _key, value in pairs)
        groups = len(_groups(pairs))
        if flat and groups > 1 and not lists_are_hints:
            message = _("Each key was read as a topic, and its list as the words of that topic.")
            self._warn("keys_as_topics", message)
        for key, value in pairs:
            if isinstance(value, tuple) and _has(Role.HINT, value) and _is_entry(value):
                yield self._row(value if _has(Role.WORD, value) else (("word", key), *value), topic)
            elif isinstance(value, list | tuple) and not (lists_are_hints and _is_flat(value)):
                yield from self.rows(value, key if groups > 1 else topic, depth)
            elif not has_objects:  # Beside a list of objects, a lone value is a title or a version.
                yield self._row((("word", key), ("hint", value)), topic)

    def _row(self, pairs: Pairs, topic: str) -> TableRow:
        fields = {}
        for key, value in pairs:
            fields[key.strip().lower()] = _text(value)
            if isinstance(value, list | tuple) and len(value) > 1 and _role_of(key) is Role.HINT:
                message = _("Some words have several hints. Only the first was kept.")
                self._warn("several_hints", message)
        line = self._lines.find(fields.values())
        if topic:
            fields.setdefault("topic", topic)
        for key in fields:
            self.columns.setdefault(key, len(self.columns))
        if len(self.columns) > limits.MAX_COLUMNS:
            raise limits.too_many_columns()
        return TableRow(line, [fields.get(key, "") for key in self.columns])

    def _warn(self, code: str, message: Message) -> None:
        self.warnings.setdefault(code, Notice(code, message))


class _Lines:
    """Finds the line of each row by meeting it in the text, as the parser keeps no positions."""

    def __init__(self, text: str) -> None:
        self._text, self._tokens = text, _TOKEN.finditer(text)
        self._line, self._position = 1, 0

    def find(self, cells: Iterable[str]) -> int:
        if wanted := next(filter(None, cells), None):
            for token in self._tokens:
                written = token[0]
                if wanted == (_DECODER.decode(written) if "\\" in written else written.strip('"')):
                    self._line += self._text.count("\n", self._position, token.start())
                    self._position = token.start()
                    break
        return self._line


def _is_entry(pairs: Pairs) -> bool:
    """Whether an object is one entry, rather than a group of them or `{"gato": "mia"}`."""
    if len(pairs) == 1 and _role_of(pairs[0][0]) is None:
        return False
    return _wrapped_key(pairs) is None


def _wrapped_key(pairs: Pairs) -> str | None:
    """The key, such as "palavras", under which an object keeps its entries."""
    groups = _groups(pairs)
    if not groups or any(
        isinstance(v, str) and is_unmistakable(k) and _role_of(k) is Role.WORD for k, v in pairs
    ):
        return None
    for key, _value in groups:
        # Among other lists, a singular key such as "termo" is just one more word.
        plural = key.lower().endswith("s") or len(groups) == 1
        if plural and (_role_of(key) is Role.WORD or key.lower() in _WRAPPERS):
            return key
    return None


def _groups(pairs: Pairs) -> list[tuple[str, Value]]:
    return [(key, value) for key, value in pairs if isinstance(value, list | tuple)]


def _has(role: Role, pairs: Iterable[tuple[str, Value]]) -> bool:
    return any(_role_of(key) is role for key, _value in pairs)


def _is_flat(value: Value) -> TypeGuard[list[Value]]:
    return isinstance(value, list) and not any(isinstance(item, list | tuple) for item in value)


def _text(value: Value) -> str:
    """A value as a cell. Of several, the first."""
    while value and isinstance(value, list | tuple):
        value = value[0] if isinstance(value, list) else value[0][1]
    return value if isinstance(value, str) else ""

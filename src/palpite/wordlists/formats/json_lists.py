"""JSON: a list of words, of rows or of objects, or an object keyed by word or by topic."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias, TypeGuard

from palpite.errors import BadInput
from palpite.i18n import Message, _
from palpite.wordlists import limits
from palpite.wordlists.column_names import Role, role_of
from palpite.wordlists.entries import FORM_SEPARATOR
from palpite.wordlists.model import Notice
from palpite.wordlists.table import Table, TableRow, collect, excerpt, most

# Objects are tuples of pairs, as a dict would drop a repeated word; numbers stay as written.
Pairs: TypeAlias = "tuple[tuple[str, Value], ...]"
Value: TypeAlias = "str | bool | list[Value] | Pairs | None"

_WRAPPERS = ("entries", "items", "itens", "data")
_WORD_KEYS = ("palavra", "palabra", "word")  # With one, an object is an entry, whatever its lists.
_MOST_LONE_KEYS = 5
_MOST_BRACKETS = 3 * limits.MAX_ROWS  # Parsing each costs far more than its one byte.

_COMMENT_LINES = r"\s*+(?://.*\s*)*+"
_OBJECT_START = r"""\{\s*["'}]"""  # {"gato": …
_LIST_START = r"""\[\s*["'{\[\]]"""  # ["gato", … but not the heading [Aves]
_NUMBERS_START = r"\[\s*(-?\d+|null)\s*,"  # [1, …
_START = re.compile(f"{_COMMENT_LINES}({_OBJECT_START}|{_LIST_START}|{_NUMBERS_START})")
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\w.+-]+')  # A string, a number or a constant.
_DECODER = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str, strict=False
)
_role_of = lru_cache(maxsize=256)(role_of)  # The same few keys come in every object.


def looks_like_json(text: str) -> bool:
    """Whether `text` starts as JSON does, even with a mistake that will need explaining."""
    return bool(_START.match(text))


def read_json(text: str) -> Table:
    document = _parse(text)
    if isinstance(document, list):
        if len(document) > limits.MAX_ROWS:
            raise limits.too_many_entries()
        if all(map(_is_flat, document)):  # A table already, which may have a header.
            lines = _Lines(text)
            cells = (list(map(_text, row)) for row in filter(_is_flat, document))
            return Table(collect(TableRow(lines.find(row), row) for row in cells))
    flattener = _Flattener(text)
    rows = collect(flattener.rows(document))
    warnings = tuple(flattener.warnings.values())
    return Table(rows, labels=list(flattener.columns), warnings=warnings)


def _parse(text: str) -> Value:
    """One value, or the list of those in a file with one on each line."""
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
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
                elif _is_flat(item) and len(item) == 2:
                    yield self._row((("word", item[0]), ("hint", item[1])), topic)
                else:
                    yield from self.rows(item, topic, depth + 1)
        elif not isinstance(value, tuple):
            yield self._row((("word", value),), topic)
        elif key := _wrapping_key(value):
            yield from self._wrapped_rows(value, key, topic, depth + 1)
        elif _has(Role.WORD, value) and _has(Role.HINT, value) and len(value) <= _MOST_LONE_KEYS:
            yield self._row(value, topic)
        else:
            yield from self._keyed_rows(value, topic, depth + 1)

    def _wrapped_rows(self, pairs: Pairs, key: str, topic: str, depth: int) -> Iterator[TableRow]:
        """An object with its entries under `key`, perhaps beside the name of their topic."""
        for name, value in pairs:
            if isinstance(value, str) and _role_of(name) in (Role.TOPIC, Role.WORD):
                topic = value
        for name, value in _groups(pairs):
            if name == key:
                yield from self.rows(value, topic, depth)
            else:
                message = _('The list under "{key}" was not read.', key=excerpt(name))
                self._warn("unused_keys", message)

    def _keyed_rows(self, pairs: Pairs, topic: str, depth: int) -> Iterator[TableRow]:
        """An object whose keys are words, each with its hints, or topics, each with its words."""
        lists = [value for _key, value in pairs if isinstance(value, list)]
        flat_lists = [value for value in lists if _is_flat(value)]
        lists_are_hints = most(" " in _text(values) for values in flat_lists)  # Hints are phrases.
        has_objects = len(flat_lists) < len(lists)
        keys_are_topics = len(_groups(pairs)) > 1
        if flat_lists and keys_are_topics and not lists_are_hints:
            message = _("Each key was read as a topic, and its list as the words of that topic.")
            self._warn("keys_as_topics", message)
        for key, value in pairs:
            is_hints = lists_are_hints and _is_flat(value)
            if isinstance(value, tuple) and _has(Role.HINT, value) and _is_entry(value):
                if not _has(Role.WORD, value):
                    value = (("word", key), *value)
                yield self._row(value, topic)
            elif isinstance(value, list | tuple) and not is_hints:
                yield from self.rows(value, key if keys_are_topics else topic, depth)
            elif not has_objects:  # Beside a list of objects, a lone value is a title or a version.
                yield self._row((("word", key), ("hint", value)), topic)

    def _row(self, pairs: Pairs, topic: str) -> TableRow:
        """The row of one entry, which has room for one hint."""
        fields = {}
        for key, value in pairs:
            name = key.strip().lower()
            if isinstance(value, str):
                fields[name] = value
                continue
            fields[name] = _text(value)
            if _is_flat(value) and _role_of(key) is Role.ALSO:
                fields[name] = "".join(_text(form) + FORM_SEPARATOR for form in value)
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
        """The line of the next row, which is that of its first cell with any text."""
        wanted = next(filter(None, cells), None)
        for token in self._tokens if wanted else ():
            if wanted == (_DECODER.decode(token[0]) if "\\" in token[0] else token[0].strip('"')):
                self._line += self._text.count("\n", self._position, token.start())
                self._position = token.start()
                break
        return self._line


def _is_entry(pairs: Pairs) -> bool:
    """Whether an object is one entry, rather than a group of them or `{"gato": "mia"}`."""
    has_fields = len(pairs) != 1 or _role_of(pairs[0][0]) in (Role.WORD, Role.HINT)
    return has_fields and _wrapping_key(pairs) is None


def _wrapping_key(pairs: Pairs) -> str | None:
    """The key under which an object keeps its entries. Among other lists, it must be a plural."""
    groups = _groups(pairs)
    if not groups or any(key.lower() in _WORD_KEYS and isinstance(v, str) for key, v in pairs):
        return None
    for key, _value in groups:
        names_entries = _role_of(key) is Role.WORD or key.lower() in _WRAPPERS
        if names_entries and (key.lower().endswith("s") or len(groups) == 1):
            return key
    return None


def _groups(pairs: Pairs) -> list[tuple[str, Value]]:
    """The pairs whose value is a list or an object."""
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

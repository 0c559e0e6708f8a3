"""Moodle's glossary export. Aliases are other forms, and an entry's first category is its topic."""

from collections import defaultdict

from palpite.words.lists.formats.xml_stream import Element, walk
from palpite.words.lists.markup import html_to_text
from palpite.words.lists.sheet import FORM_SEPARATOR
from palpite.words.lists.table import Table, TableRow, collect

_ENTRY = "GLOSSARY/INFO/ENTRIES/ENTRY"
_PARTS = ("CONCEPT", "DEFINITION", "FORMAT", "ALIASES/ALIAS/NAME", "CATEGORIES/CATEGORY/NAME")
_PLAIN_TEXT = "2"  # The only `FORMAT` in which Moodle shows tags as they are.


def read_glossary(text: str) -> Table:
    rows = []
    parts: defaultdict[str, list[str]] = defaultdict(list)

    def visit(element: Element) -> None:
        if element.path == _ENTRY:
            rows.append(TableRow(element.line, _cells(parts)))
            parts.clear()
        elif (part := element.path.removeprefix(f"{_ENTRY}/")) in _PARTS:
            parts[part].append(element.text)

    walk(text, visit)
    labels = ("CONCEPT", "DEFINITION", "CATEGORY", "ALIASES")
    return Table(collect(rows), labels=labels, roles=("word", "hint", "topic", "also"))


def _cells(parts: defaultdict[str, list[str]]) -> list[str]:
    definition = "".join(parts["DEFINITION"])
    if parts["FORMAT"] != [_PLAIN_TEXT]:
        definition = html_to_text(definition)
    return [
        "".join(parts["CONCEPT"]),
        definition,
        "".join(parts["CATEGORIES/CATEGORY/NAME"][:1]),
        FORM_SEPARATOR.join(parts["ALIASES/ALIAS/NAME"]),
    ]

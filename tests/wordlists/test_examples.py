"""The examples in the reader's docstrings run as written."""

import doctest
import importlib
import pkgutil

import pytest

from palpite import wordlists
from palpite.wordlists.table import TableRow


def read(lines):
    return wordlists.read_text("\n".join(lines))


def entries_of(*lines):
    """Each entry's word, with its hint and topic if it has them."""
    entries = [(entry.word, entry.hint, entry.topic) for entry in read(lines).entries]
    return [tuple(part for part in entry if part) for entry in entries]


def words_of(*lines):
    return [entry.word for entry in read(lines).entries]


def skipped_of(*lines):
    return [(row.line, row.code) for row in read(lines).skipped]


def warnings_of(*lines):
    return [warning.code for warning in read(lines).warnings]


def rows_of(*lines):
    return [TableRow(number, line.split(";")) for number, line in enumerate(lines, 1) if line]


def docstrings_with_examples():
    helpers = {f.__name__: f for f in (entries_of, words_of, skipped_of, warnings_of, rows_of)}
    found = []
    for module in pkgutil.walk_packages(wordlists.__path__, f"{wordlists.__name__}."):
        found += doctest.DocTestFinder().find(
            importlib.import_module(module.name), extraglobs=helpers
        )
    assert any(docstring.examples for docstring in found)
    return [docstring for docstring in found if docstring.examples]


@pytest.mark.parametrize("docstring", docstrings_with_examples(), ids=lambda found: found.name)
def test_an_example_gives_what_it_shows(docstring):
    assert doctest.DocTestRunner(verbose=False).run(docstring).failed == 0

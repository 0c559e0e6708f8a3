"""The one reader of word lists: text, spreadsheets and JSON, as people really save them.

Each format becomes a `Table`. `outline` finds the table's rows of data, `columns` chooses the
word, hint and topic, and `entries` builds the result, so those rules are the same for all formats.
"""

from palpite.words.lists.limits import MAX_BYTES
from palpite.words.lists.model import Layout, Notice, Skipped, UnclearLayout, WordList
from palpite.words.lists.reading import read_bytes, read_file, read_text

__all__ = [
    "MAX_BYTES",
    "Layout",
    "Notice",
    "Skipped",
    "UnclearLayout",
    "WordList",
    "read_bytes",
    "read_file",
    "read_text",
]

"""The one reader of word lists: text, spreadsheets and JSON, as people really save them."""

from palpite.words.lists.model import Layout, Notice, Skipped, WordList
from palpite.words.lists.reading import MAX_BYTES, read_bytes, read_file, read_text

__all__ = [
    "MAX_BYTES",
    "Layout",
    "Notice",
    "Skipped",
    "WordList",
    "read_bytes",
    "read_file",
    "read_text",
]

"""The one reader of word lists: text, spreadsheets, documents and exports, as people save them.

`reading` hands a file to its reader in `formats`, which gives a `Table`. The steps after that are
the same for all formats: `outline` finds the rows of data, `columns` gives each column its role,
`cells` cleans the rows, and `warnings` tells what may have been misread. `entries` gives the result
either as a `Sheet` to correct, or as the entries that `sheet.entry_of` finds in the same cells.

Each guess has an example, which `tests/wordlists/test_examples.py` runs. There, `entries_of`,
`words_of`, `skipped_of` and `warnings_of` take the lines of a list and show a part of what is read
from it, and `rows_of` cuts lines at their semicolons.
"""

from palpite.wordlists.limits import MAX_BYTES
from palpite.wordlists.model import Layout, Notice, Skipped, UnclearLayout, WordList
from palpite.wordlists.reading import read_bytes, read_file, read_text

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

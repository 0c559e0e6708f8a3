"""The one reader of word lists: text, spreadsheets, documents and exports, as people save them.

| Step | Module |
|---|---|
| Tell the format | `reading` |
| Split pasted text into a `Table` of cells | `splitting`, with `separators` and `wrapping` |
| Read any other format into a `Table` | `formats` |
| Bring its shape to an entry on each row | `shapes` |
| Find the rows of data | `row_kinds`, with `column_names` and `headings` |
| Give each column its role | `columns`, with `column_scores` |
| Clean the cells, and give a `Sheet` or a `WordList` | `sheet`, with `entries` and `warnings` |

The examples in docstrings are run by `tests/wordlists/test_examples.py`. There, `entries_of`,
`words_of`, `skipped_of` and `warnings_of` take the lines of a list and show a part of what is read
from it, and `rows_of` cuts lines at their semicolons.
"""

from palpite.wordlists.limits import MAX_BYTES
from palpite.wordlists.model import Layout, Notice, Shape, Skipped, UnclearLayout, WordList
from palpite.wordlists.reading import read_bytes, read_file, read_text

__all__ = [
    "MAX_BYTES",
    "Layout",
    "Notice",
    "Shape",
    "Skipped",
    "UnclearLayout",
    "WordList",
    "read_bytes",
    "read_file",
    "read_text",
]

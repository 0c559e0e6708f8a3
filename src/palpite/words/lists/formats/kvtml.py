"""KVTML 2, the vocabulary of KHangMan, Kanagram and Parley.

As in KHangMan, the word is an entry's text in the first language, and the hint is the comment on
that text, or else the text in the second language. The topic is its lesson, or the file's title.
"""

from palpite.words.lists import limits
from palpite.words.lists.decoding import not_a_list
from palpite.words.lists.formats.xml_stream import Element, walk
from palpite.words.lists.table import Table, TableRow, collect

_ENTRY = "kvtml/entries/entry"
_LESSON = "kvtml/lessons/container"
_FIRST_LANGUAGE, _SECOND_LANGUAGE = "0", "1"


def read_kvtml(text: str) -> Table:
    document = _Document()
    walk(text, document.visit)
    rows = (
        TableRow(line, [word, hint, document.lessons.get(name, document.title), *others])
        for name, (line, (word, hint, *others)) in document.entries
    )
    return Table(collect(rows), roles=("word", "hint", "topic"))


class _Document:
    def __init__(self) -> None:
        self.title = ""
        self.entries: list[tuple[str, TableRow]] = []  # Each with its id.
        self.lessons: dict[str, str] = {}  # By the id of an entry.
        self._lesson_names: dict[int, str] = {}  # By depth, since a lesson may hold others.
        self._texts: dict[str, str] = {}  # By the id of a language.
        self._comment = ""

    def visit(self, element: Element) -> None:
        path, ids, text, line = element
        if path == f"{_ENTRY}/translation/text":
            self._texts[ids[-2]] = text
        elif path == f"{_ENTRY}/translation/comment" and ids[-2] == _FIRST_LANGUAGE:
            self._comment = text
        elif path == _ENTRY:
            self.entries.append((ids[-1], TableRow(line, self._take_cells())))
        elif path.startswith(_LESSON) and path.endswith("container/name"):
            self._lesson_names[len(ids)] = text
        elif path.startswith(_LESSON) and path.endswith(("container/entry", "/containerentry")):
            self.lessons[ids[-1]] = self._lesson_names.get(len(ids), "")
        elif path == "kvtml/information/title":
            self.title = text
        elif path == "kvtml/e":  # An entry of KVTML 1.
            raise not_a_list()

    def _take_cells(self) -> list[str]:
        """The word, the hint, and the texts that are neither."""
        texts, comment = self._texts, self._comment
        self._texts, self._comment = {}, ""
        if len(texts) > limits.MAX_COLUMNS:
            raise limits.too_many_columns()
        word, second = texts.pop(_FIRST_LANGUAGE, ""), texts.pop(_SECOND_LANGUAGE, "")
        return [word, comment or second, second if comment else "", *texts.values()]

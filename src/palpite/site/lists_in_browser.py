"""What the site's list page asks of Python, in a Web Worker. It answers as the server's API does.

The shape of a request is not checked, since it comes from the user's own page.
"""

import json
import random
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from palpite.errors import PalpiteError
from palpite.features.activities import export
from palpite.features.activities.export import (
    ActivityCode,
    ActivityRequest,
    Download,
    FileFormat,
    Link,
)
from palpite.features.activities.homework.codes import Chat, read_chat
from palpite.features.activities.homework.results import Homework, Summary, summarise
from palpite.features.lists.editor import (
    Cells,
    ListTable,
    SentEntry,
    Unplayable,
    Verdict,
    as_sent,
    as_table,
    as_verdicts,
    name_or_first_words,
    pack,
    validate_rows,
)
from palpite.i18n import Language, speaking
from palpite.wordlists import exports
from palpite.wordlists.model import Shape
from palpite.wordlists.reading import read_sheet
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.packed import PackedEntries

BLANK_PAGES = Path("blank-pages")  # The site's build puts one for each language beside the code.

_GLOSSARY_SAMPLE = 10

Json = dict[str, Any]


class BrowserLists:
    def __init__(self, language: Language, site: str) -> None:
        self._language = language
        self._site = site

    def answer(self, method: str, arguments: str, file: memoryview | None = None) -> str:
        """Call one of the methods below. Gives JSON with its `answer`, or with an `error`."""
        files = [] if file is None else [bytes(file)]
        with speaking(self._language):
            try:
                reply = {"answer": getattr(self, method)(*files, *json.loads(arguments))}
            except PalpiteError as refusal:
                reply = {"error": {"code": refusal.code, "message": str(refusal)}}
        return json.dumps(reply, default=asdict)

    def read(self, source: bytes | str, separator: str, shape: Shape | None) -> ListTable:
        return as_table(read_sheet(source, separator or None, shape))

    def validate_rows(self, rows: list[Json]) -> list[Verdict | Unplayable]:
        return as_verdicts(validate_rows([Cells(**row) for row in rows]))

    def sample_glossary(self, topic: str) -> list[Entry]:
        entries = glossary.entries(self._language, topic)
        return random.sample(entries, min(_GLOSSARY_SAMPLE, len(entries)))

    def tidy(self, name: str, entries: list[Json]) -> Json:
        """The list as the server would keep it."""
        words = PackedEntries(pack(_sent(entries)))
        return {"name": name_or_first_words(name, words), "entries": as_sent(words)}

    def list_file(self, name: str, entries: list[Json], form: exports.Format) -> Download:
        words = PackedEntries(pack(_sent(entries)))
        return Download.of(name, form, exports.as_file(words, form, self._language))

    def activity_code(self, wanted: Json) -> ActivityCode:
        return export.make_code(_wanted(wanted), self._language)

    def activity_link(self, wanted: Json) -> Link:
        return export.make_link(_wanted(wanted), self._language, self._site)

    def printout(self, wanted: Json) -> object:
        # Imported late, since it downloads Jinja.
        from palpite.features.activities.printing import PrintRequest, make_printout

        request = replace(PrintRequest(**wanted), entries=_sent(wanted["entries"]))
        return make_printout(request, self._language)

    def read_chat(self, source: bytes | str) -> Chat:
        return read_chat(source, self._language)

    def homework_summary(self, wanted: Json) -> Summary:
        homework = Homework(_sent(wanted["entries"]), wanted["codes"])
        roll = wanted["roll"] or wanted["names"]
        return summarise(wanted["title"], homework, roll, wanted["utc_minutes"], self._language)

    def activity_file(self, wanted: Json, form: FileFormat) -> Download:
        blank_page = (BLANK_PAGES / f"{self._language}.html").read_bytes().decode()
        return export.make_file(_wanted(wanted), self._language, form, blank_page)


def _sent(entries: list[Json]) -> list[SentEntry]:
    return [SentEntry(**entry) for entry in entries]


def _wanted(fields: Json) -> ActivityRequest:
    return replace(ActivityRequest(**fields), entries=_sent(fields["entries"]))

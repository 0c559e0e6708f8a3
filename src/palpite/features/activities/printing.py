"""A list's sheet to print, as the page asks for it.

Worker processes and the site run this, so it imports no web or database code.
"""

from dataclasses import dataclass

from palpite.features.activities.export import title_for
from palpite.features.lists.editor import SentEntry, pack
from palpite.i18n import Language, speaking
from palpite.paper.options import PrintOptions
from palpite.paper.printout import Printout, printout
from palpite.words.packed import PackedEntries


@dataclass(frozen=True, kw_only=True)
class PrintRequest(PrintOptions):
    entries: list[SentEntry]
    title: str = ""


def make_printout(wanted: PrintRequest, language: Language) -> Printout:
    entries = list(PackedEntries(pack(wanted.entries)))
    with speaking(language):
        return printout(title_for(wanted.title, entries, language), entries, wanted)

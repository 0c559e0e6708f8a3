"""The original format: a count line, then `WORD;hint`."""

from collections.abc import Iterator, Sequence

from palpite.i18n import _, ngettext
from palpite.words.entry import Entry
from palpite.words.letters import fold
from palpite.words.lists.columns import listed
from palpite.words.lists.model import Notice, WordList


def original_format(entries: Sequence[Entry]) -> str:
    lines = [f"{len(entries)}\n"]
    for entry in entries:
        word, hint = _cell(fold(entry.word)), _cell(entry.clue or "")
        lines.append(f"{word};{hint}\n")
    return "".join(lines)


def losses(words: WordList) -> Iterator[Notice]:
    """What `words` has that the original format has no place for."""
    if count := sum(1 for entry in words.entries if entry.hint and entry.topic):
        message = ngettext(
            "The original format has no topics: {count} entry keeps only its hint.",
            "The original format has no topics: {count} entries keep only their hints.",
            count,
        )
        yield Notice("topics_dropped", message)
    if words.unused_columns:
        message = _("Columns left out: {columns}.", columns=listed(words.unused_columns))
        yield Notice("columns_dropped", message)


def _cell(text: str) -> str:
    if text.startswith(("=", "+", "-", "@")):
        text = " " + text  # So that a spreadsheet does not run it. The reader drops the space.
    if ";" in text or text.startswith('"') or text.endswith('"'):
        return '"' + text.replace('"', '""') + '"'
    return text

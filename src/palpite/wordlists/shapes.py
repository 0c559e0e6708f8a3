"""The three shapes of a list. Each is scored out of 10, and the best is brought to rows."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import mean, mode
from typing import NamedTuple

from palpite.i18n import _
from palpite.wordlists.column_names import Role, is_exact, is_unmistakable, role_of
from palpite.wordlists.markup import MARKER, PAGE_NUMBER
from palpite.wordlists.model import Layout, Shape, UnclearLayout
from palpite.wordlists.table import SAMPLE_SIZE, Table, TableRow, collect, most, share
from palpite.wordlists.wrapping import STOPS, joined
from palpite.words.languages import guess_language

_CLOSE_CALL = 1  # In points.
_TERM = re.compile(r"[^\s;|:]++(?: [^\s;|:(]++){0,4}(?: \(.{1,80}\))?(?<![.!?,]):?")
_HINTED = re.compile(r"(?:\S+ ){0,2}\S+?(?:[\t;|]\S|: | [-\u2013=] )")  # "pato: nada"
_MARKDOWN_HEADING = re.compile("(#+) +")
_LABELLED = re.compile(r"(\w{1,12}) ?:\s*(.*)", re.DOTALL)  # "Q: escada" or "Termo: duna"
_INITIALS = {"Q": "Question", "A": "Answer", "R": "Resposta"}
_FEWEST_TURNS, _MOST_TURNS = 6, 30
_FULL_LINE = 45  # So long a line was probably wrapped.


class Line(NamedTuple):
    number: int
    text: str
    level: int  # Of a heading, from 1 for the highest. Other lines have 0.


Card = list[Line]  # A term, and then the lines of its definition.


def shaped(table: Table, layout: Layout) -> Table:
    """`table` with an entry on each row, whichever shape it came in."""
    if not table.rows or layout.shape == "rows":
        return table
    if table.roles or table.labels:
        if layout.shape:
            message = _("This file says what each field is, so it has an entry on each row.")
            raise UnclearLayout("wrong_shape", message)
        return table
    shape, other = (layout.shape, None) if layout.shape else _guess(table, layout)
    if shape != "rows":
        table = _from_stacked(table) if shape == "stacked" else _from_topics(table)
    return replace(table, shape=shape, other_shape=other)


def _guess(table: Table, layout: Layout) -> tuple[Shape, Shape | None]:
    """The best shape, and the next if it is close. Rows are the usual one, so they win a tie."""
    top = replace(table, rows=table.rows[:SAMPLE_SIZE])
    lines = _lines(top)
    names_columns = layout.word_column or layout.hint_column
    scores: dict[Shape, float] = {
        "rows": 5 + 4 * share(_is_term_and_definition(row.filled) for row in top.rows),
        "stacked": 10 if _labelled(lines) else _best_cards(lines)[0],
        "topics": 0 if names_columns else _topics_score(top.rows),
    }
    if _languages_take_turns(top.rows):
        scores["stacked"] = max(scores["stacked"], scores["rows"])  # A close call, at least.
    best, second, _last = sorted(scores, key=lambda shape: -scores[shape])
    return best, second if scores[best] - scores[second] <= _CLOSE_CALL else None


def _languages_take_turns(rows: list[TableRow]) -> bool:
    """As when each word has its translation below it."""
    if len(rows) < _FEWEST_TURNS or any(len(row.filled) > 1 for row in rows):
        return False
    languages = [guess_language(row.filled) for row in rows[:_MOST_TURNS]]
    return share(one != other for one, other in pairwise(languages)) >= 0.7


def _is_term_and_definition(cells: list[str]) -> bool:
    return len(cells) > 1 and cells[0].count(" ") < 2 <= cells[1].count(" ")


def _lines(table: Table) -> list[Line]:
    """The rows as they were written, before any was cut at a separator."""
    lines = []
    for row in table.rows:
        text = table.text_of(row)
        if hashes := _MARKDOWN_HEADING.match(text):
            lines.append(Line(row.line, text[hashes.end() :], len(hashes[1])))
        else:
            lines.append(Line(row.line, text, table.headings.get(row.line, 0)))
    return lines


def _best_cards(lines: list[Line]) -> tuple[float, list[Card]]:
    """The best way to share the lines among terms, with its score. Page numbers are left out."""
    unnumbered = [line for line in lines if not PAGE_NUMBER.fullmatch(line.text)]
    if len(unnumbered) * 4 > len(lines) * 3:  # Else the numbers are definitions.
        lines = unnumbered
    ways = []
    for starts, is_marked in _ways_to_start(lines):
        cards = [lines[start:end] for start, end in pairwise(sorted({0, *starts, len(lines)}))]
        # Titles and headings with nothing below them fit any shape.
        judged = [c for c in cards if len(c) > 1 or not (c is cards[0] or c[0].level)] or cards
        score = mean(_card_score(card, is_marked) for card in judged)
        defined = sum(len(card) > 1 for card in cards)
        # One card alone is as likely a title with the whole list below it.
        ways.append((score if defined > 1 else min(score, 1), defined, cards))
    score, _defined, cards = max(ways)
    return score, cards


def _ways_to_start(lines: list[Line]) -> Iterator[tuple[Sequence[int], bool]]:
    """The indexes at which terms may start, and whether their author marked them."""
    pairs = list(enumerate(pairwise(lines), 1))
    levels = Counter(
        line.level for line, below in pairwise(lines) if line.level and not below.level
    )
    for level, _count in levels.most_common(2):
        yield [index for index, (_above, line) in pairs if 0 < line.level <= level], True
    if gaps := [index for index, (above, line) in pairs if line.number > above.number + 1]:
        yield gaps, True
    capitals = lines[0].text[:1].isupper()  # Then a small letter carries on a definition.
    terms = [
        (i, line.text) for i, line in enumerate(lines) if line.level or _TERM.fullmatch(line.text)
    ]
    yield [index for index, text in terms if not (capitals and text[0].islower())], False
    yield range(len(lines) % 2, len(lines), 2), False
    yield range(1 - len(lines) % 2, len(lines), 2), False


def _card_score(card: Card, is_marked: bool) -> int:
    """10 for a term above a sentence, down to 1 for two lines that are only not impossible."""
    term, *below = (line.text for line in card)
    if not below:
        return 0
    if term.endswith("?") and len(below) == 1 and _TERM.fullmatch(below[0].rstrip(".")):
        return 10
    is_list = len(below) > 1 and (all(map(MARKER.match, below)) or _TERM.fullmatch(below[0]))
    has_own_hints = _HINTED.match(term) or all(map(_HINTED.match, below))
    if is_list or has_own_hints or not _TERM.fullmatch(term):
        return 0
    if below[-1].endswith(STOPS) or len(below[0]) >= _FULL_LINE:
        return 10
    more_words = below[0].count(" ") - term.count(" ")
    if len(below) > 1 or not (more_words > 0 or is_marked):
        return 1
    return 9 if more_words > 2 else 6


def _from_stacked(table: Table) -> Table:
    lines = _lines(table)
    warnings = tuple(notice for notice in table.warnings if notice.code != "joined_lines")
    if labelled := _labelled(lines):
        titles = [table.skip_title(row) for row in table.rows if row.line < labelled.rows[0].line]
        return replace(labelled, skipped=(*table.skipped, *titles), warnings=warnings)
    score, cards = _best_cards(lines)
    if not score:
        raise UnclearLayout("wrong_shape", _("No term has a definition on the line below it."))
    level = mode(card[0].level for card in cards[::-1] if len(card) > 1)  # That of the terms.
    rows: list[TableRow] = []
    headings: dict[int, int] = {}
    used = set()
    for term, *below in cards:
        is_title = len(rows) == len(headings) and (not below or term.level != level)
        if is_title or (term.level and (term.level < level or not level)):
            headings[term.number], below = 1, []  # Any text below it is an introduction.
        definition = joined([line.text for line in below]).lstrip(":-\u2013• ")
        rows.append(TableRow(term.number, [term.text.removesuffix(":"), definition]))
        used |= {line.number for line in (term, *below)}
    message = _("Text outside the document's list.")
    left = [table.skip(row, "outside_list", message) for row in table.rows if row.line not in used]
    skipped = (*table.skipped, *left)
    return Table(collect(rows), headings=headings, skipped=skipped, warnings=warnings)


def _labelled(lines: list[Line]) -> Table | None:
    """Where labels take turns, each is a column. Its text may be on the lines below it.

    >>> entries_of("Termo: duna", "Definição: monte", "Termo: foz", "Definição:", "fim do rio")
    [('duna', 'monte'), ('foz', 'fim do rio')]
    """
    cards: list[tuple[int, dict[str, list[str]]]] = []
    first = label = ""
    for number, text, _level in lines:
        if (found := _LABELLED.fullmatch(text)) and (len(found[1]) == 1 or is_exact(found[1])):
            label, text = _INITIALS.get(found[1].upper(), found[1].capitalize()), found[2]
            first = first or label
            if label == first:
                cards.append((number, {}))
        if cards:
            cards[-1][1].setdefault(label, []).append(text)
    if len(cards) < 2 or not most(len(fields) > 1 for _number, fields in cards):
        return None
    labels = list(dict.fromkeys(label for _number, fields in cards for label in fields))
    rows = (
        TableRow(number, [joined(fields.get(label, [])) for label in labels])
        for number, fields in cards
    )
    kept = collect(rows)
    return Table(kept, labels=labels) if kept else None


def _under_topics(rows: list[TableRow]) -> list[TableRow]:
    """The rows from that of the topics down. Any above it are titles."""
    return rows[next((index for index, row in enumerate(rows) if len(row.filled) > 1), 0) :]


def _topics_score(rows: list[TableRow]) -> int:
    """Topics have no usual column name, and stand over unbroken runs of different words."""
    top, *below = _under_topics(rows)
    names, words = top.filled, [cell for row in below for cell in row.filled]
    roles = [role_of(name) for name in names]  # One alone, such as "Números", may be a topic.
    is_header = most(roles) or Role.HINT in roles or any(map(is_unmistakable, names))
    if len(names) < 2 or len(below) < 2 or is_header:
        return 0
    heights = set()
    for column in (column for column, name in enumerate(top.cells) if name.strip()):
        cells = [row.cell(column).strip() for row in below]
        height = len(cells) - cells.count("")
        are_words = most(cell.count(" ") < 2 and cell[-1:].isalpha() for cell in cells[:height])
        if not are_words or "" in cells[:height] or len(set(cells[:height])) < height * 0.8:
            return 0
        heights.add(height)
    plurals = most(map(_is_plural, names)) and not most(map(_is_plural, words))
    stand_out = any(
        all(map(style, names)) and not most(map(style, words))
        for style in (str.isupper, lambda text: text[0].isupper())
    )
    return 4 * plurals + 3 * (len(heights) > 1) + 2 * stand_out + 2 * (len(names) > 2)


def _is_plural(name: str) -> bool:
    return name.split()[0].lower().endswith("s")


def _from_topics(table: Table) -> Table:
    top, *below = _under_topics(table.rows)
    cells = [
        (column, row) for row in below for column, cell in enumerate(row.cells) if cell.strip()
    ]
    if not most(_TERM.fullmatch(row.cells[column].strip()) for column, row in cells):
        raise UnclearLayout("wrong_shape", _("No column has a topic with words below it."))
    cells.sort(key=lambda cell: cell[0])
    rows = collect(
        TableRow(row.line, [row.cells[column], top.cell(column)]) for column, row in cells
    )
    return table.with_rows(rows, ("word", "topic"), first_line=top.line)

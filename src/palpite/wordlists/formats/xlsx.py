"""Excel's workbooks, read by openpyxl.

It runs in its read-only mode, since the other makes an object for each empty cell up to the last
one. That mode does not say what is hidden or merged, so that is noted as each sheet is checked.
"""

import posixpath
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from itertools import pairwise
from typing import Any
from xml.etree.ElementTree import Element, tostring

from openpyxl import load_workbook
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils import range_boundaries
from openpyxl.utils.datetime import to_excel
from openpyxl.utils.escape import unescape

from palpite.wordlists import limits
from palpite.wordlists.formats.grid import Grid
from palpite.wordlists.formats.safe_xml import Archive, zipped
from palpite.wordlists.table import TOP_ROWS

# It warns of each feature that it would lose on saving.
warnings.filterwarnings("ignore", module="openpyxl")

# What openpyxl spends on an element, in nodes of the budget. Rules, links and the like cost most.
_COSTS = {"row": 0, "v": 0, "f": 0, "t": 0, "c": 2, "si": 3, "is": 3}
_COST_OF_OTHERS = 10
_EMPTY_CELLS_PER_ROW = 3  # Walking past a row takes as long as so many.

_OUTLINE = {"row", "v", "is", "col", "mergeCell", "autoFilter", "pane"}
_STRICT = re.compile(rb'"http://purl\.oclc\.org/ooxml/(\w+)/')
_USUAL = rb'"http://schemas.openxmlformats.org/\1/2006/'
_TRUE = ("1", "true")
# Excel shows these in the reader's locale, and openpyxl as in the USA: two dates, and money.
_BY_LOCALE = {BUILTIN_FORMATS[14]: "yyyy-mm-dd", BUILTIN_FORMATS[22]: "yyyy-mm-dd h:mm"}
_BY_LOCALE |= {BUILTIN_FORMATS[number]: "" for number in (5, 6, 7, 8, 42, 44)}

_LONGEST_CODE = 255
_MOST_DAYS = 2_900_000  # Later dates would near the year 9999, which is Python's last.
_LARGEST = 1e15  # Excel keeps no more digits than this has.
_SECONDS_IN_A_DAY = 24 * 60 * 60
_EXACT = Context(prec=2 * _LONGEST_CODE, rounding=ROUND_HALF_UP)

_TOKEN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|d+|m+|y+|h+|s+|[0#][0#,]*(?:\.[0#]+)?|.', re.I
)
_LITERALS = frozenset(" $€£-+/():.,%")
_COLOUR = re.compile(r"\[[a-z]{3,}\d*\]", re.IGNORECASE)
_DECIMAL_COMMA = str.maketrans(".,", ",.")


def read_xlsx(archive: Archive) -> Grid:
    outlines = _check_parts(archive)
    # Excel's "Strict Open XML" has other namespaces, which openpyxl does not know.
    parts = {name: _STRICT.sub(_USUAL, content) for name, content in archive.parts.items()}
    book = load_workbook(zipped(parts), read_only=True, data_only=True, keep_links=False)
    grid, empty_space = Grid(), limits.Budget()
    for name, (outline, header_line) in outlines.items():
        grid.begin_page(name)
        grid.page.header_line = header_line
        last_line, hidden_lines = _lines(outline)
        sheet = book[name]
        sheet.reset_dimensions()  # Some programs write them wrong.
        for line, cells in enumerate(sheet.iter_rows(max_row=last_line), 1):
            empty_space.spend(limits.CELL_COST * (_EMPTY_CELLS_PER_ROW + len(cells)))
            for column, cell in enumerate(cells):
                if cell.value is not None:
                    text, is_as_shown = _shown(cell, book.epoch)
                    grid.put(column, text)
                    if not is_as_shown and grid.page.unshown is None:
                        grid.page.unshown = line
            if line <= TOP_ROWS:
                with suppress(IndexError):  # Some programs name a font that they never define.
                    if all(cell.font.b for cell in cells if cell.value is not None):
                        grid.page.bold.add(line)
            grid.end_row(line, hidden=line in hidden_lines)
        for columns in outline.iter("col"):
            if columns.get("hidden") in _TRUE:
                grid.hide_columns(int(columns.attrib["min"]) - 1, int(columns.attrib["max"]))
        for merged in outline.iter("mergeCell"):
            left, top, right, bottom = range_boundaries(merged.attrib["ref"])
            if left and top and right and bottom:
                grid.merge(top, left - 1, height=bottom - top + 1, width=right - left + 1)
    return grid


def _check_parts(archive: Archive) -> dict[str, tuple[Element, int | None]]:
    """Reads the parts that openpyxl needs. Gives each visible sheet's outline and header line."""
    worksheets = {}
    archive.read("[Content_Types].xml")
    for key, kind, part in _links(archive, "xl/workbook.xml"):
        if kind == "worksheet":
            worksheets[key] = part
        elif kind == "sharedStrings" and part in archive:
            archive.read(part, only=())
        elif kind == "styles" and part in archive:
            archive.parts[part] = _plain_styles(archive.read(part))
    outlines = {}
    for sheet in archive.read("xl/workbook.xml").iter("sheet"):
        if sheet.get("id") in worksheets and sheet.get("state", "visible") == "visible":
            part = worksheets[sheet.attrib["id"]]
            outline = archive.read(part, only=_OUTLINE)
            outlines[sheet.attrib["name"]] = outline, _header(archive, part, outline)
    for name, count in archive.budget.elements.items():
        archive.budget.spend(count * _COSTS.get(name, _COST_OF_OTHERS))
    return outlines


def _links(archive: Archive, part: str) -> Iterator[tuple[str, str, str]]:
    """The id, kind and name of each part that `part` refers to."""
    folder, name = posixpath.split(part)
    if (links := f"{folder}/_rels/{name}.rels") in archive:
        for link in archive.read(links).iter("Relationship"):
            target = posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"]))
            yield link.attrib["Id"], posixpath.basename(link.attrib["Type"]), target.lstrip("/")


def _plain_styles(styles: Element) -> bytes:
    """openpyxl refuses a whole workbook for one odd colour or font, which many programs write."""
    kept = Element("styleSheet")
    for font in styles.iterfind("*/fonts/font"):
        font[:] = font.findall("b")
    kept.extend(
        styles.findall("*/numFmts") + styles.findall("*/fonts") + styles.findall("*/cellXfs")
    )
    return tostring(kept)


def _lines(sheet: Element) -> tuple[int, set[int]]:
    """The last with a value, since formatting may go on to the millionth, and the hidden ones."""
    line, last_line, hidden_lines = 0, 1, set()
    for row in sheet.iter("row"):
        line = int(row.get("r", line + 1))
        if len(row):
            last_line = max(line, last_line)
        if row.get("hidden") in _TRUE:
            hidden_lines.add(line)
    return last_line, hidden_lines


def _header(archive: Archive, part: str, sheet: Element) -> int | None:
    """The line of a table's header, of a filter's buttons, or of the last row that is frozen."""
    names = [name for _id, kind, name in _links(archive, part) if kind == "table"]
    tables = [archive.read(name)[0] for name in names[:1] if name in archive]
    for cells in (*tables, *sheet.iter("autoFilter")):
        if cells.get("headerRowCount") != "0" and "ref" in cells.attrib:
            return int(range_boundaries(cells.attrib["ref"])[1] or 1)  # "A:B" names no line.
    frozen = [pane for pane in sheet.iter("pane") if "frozen" in pane.get("state", "")]
    return int(float(frozen[0].get("ySplit", 0))) if frozen else None


def _shown(cell: Any, day_zero: datetime) -> tuple[str, bool]:
    """The cell's text, and whether that is just as Excel shows it."""
    value = cell.value
    if isinstance(value, str):
        return unescape(value), True
    if isinstance(value, bool):  # What Excel makes of the typed word "true".
        return str(value).upper(), True
    if isinstance(value, date | time | timedelta):
        value = to_excel(value, day_zero)
    code = _BY_LOCALE.get(cell.number_format, cell.number_format)
    return show_number(float(value), code, day_zero)


def show_number(number: float, code: str, day_zero: datetime) -> tuple[str, bool]:
    """The text, and whether it follows the format. If not, it is the plain number or ISO date.

    >>> show_number(1234.5, '"R$" #,##0.00', datetime(1899, 12, 30))
    ('R$ 1.234,50', True)
    >>> show_number(0.5, "# ?/?", datetime(1899, 12, 30))
    ('0.5', False)
    """
    plain = f"{number:.15g}"
    if code == "General":
        return plain, True
    sections = _sections(code[:_LONGEST_CODE])  # For positive numbers, then negative ones.
    if any(token[0] in "dmyhsDMYHS" for token in sections[0]) and 0 <= number < _MOST_DAYS:
        moment = day_zero + timedelta(seconds=round(number * _SECONDS_IN_A_DAY))
        text = _show_moment(moment, sections[0])
        is_duration = "[h" in code.lower() or number < 1
        return (text, True) if text else (plain if is_duration else str(moment.date()), False)
    if number < 0 and len(sections) > 1:
        text = _show_amount(-number, sections[1])
    else:
        text = _show_amount(abs(number), sections[0])
        text = f"-{text}" if text and number < 0 else text
    return (text, True) if text else (plain, False)


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str | None:
    """What a token shows whatever the number is, or None if it is not of that kind."""
    if token[0] in '"\\':
        return token[1:].removesuffix('"')
    if token.startswith("[$"):  # A currency and its locale: [$R$-416].
        return token[2:-1].partition("-")[0]
    if token[0] in "_*" or _COLOUR.fullmatch(token):  # Padding shows nothing either.
        return ""
    return token if token in _LITERALS else None


def _show_moment(moment: datetime, tokens: list[str]) -> str | None:
    """None for a format with names of days or months, which depend on the reader's language."""
    kinds = [token.lower() for token in tokens]
    hour = (moment.hour % 12 or 12) if "am/pm" in kinds else moment.hour
    numbers = (moment.day, moment.month, hour, moment.minute, moment.second)
    shown = {"yyyy": str(moment.year), "yy": f"{moment.year % 100:02}"}
    shown["am/pm"] = "AM" if moment.hour < 12 else "PM"
    for letter, number in zip("dmhns", numbers, strict=True):
        shown[letter], shown[letter * 2] = str(number), f"{number:02}"
    parts = [place for place, kind in enumerate(kinds) if kind[0] in "dmyhs"]
    for before, after in pairwise(parts):  # After hours or before seconds, "mm" is minutes.
        if kinds[before][0] == "h":
            kinds[after] = kinds[after].replace("m", "n")
        if kinds[after][0] == "s":
            kinds[before] = kinds[before].replace("m", "n")
    pieces = [shown.get(kind, _literal(token)) for kind, token in zip(kinds, tokens, strict=True)]
    return None if None in pieces else "".join(filter(None, pieces)).strip()


def _show_amount(number: float, tokens: list[str]) -> str | None:
    """None unless the format is one run of digits, with fixed text around it."""
    pieces = [_literal(token) for token in tokens]
    if pieces.count(None) != 1 or not number < _LARGEST:
        return None
    digits = tokens[pieces.index(None)]
    amount = Decimal(f"{number:.15g}") * (100 if "%" in tokens else 1)
    if digits.lower() in ("general", "@"):
        text = f"{number:.15g}"
    elif digits[0] in "0#" and not digits.endswith(","):  # A last comma counts in thousands.
        text = _rounded(amount, digits)
    else:
        return None
    if "R$" in "".join(filter(None, pieces)):  # Only a currency tells the sheet's locale.
        text = text.translate(_DECIMAL_COMMA)
    return "".join(text if piece is None else piece for piece in pieces).strip()


def _rounded(amount: Decimal, digits: str) -> str:
    """A "0" is a digit that is always shown, and a "#" one that is shown if needed.

    >>> _rounded(Decimal("7"), "000"), _rounded(Decimal("2.5"), "0"), _rounded(Decimal(2), "0.0#")
    ('007', '3', '2.0')
    """
    whole_digits, _point, decimal_digits = digits.partition(".")
    amount = amount.quantize(Decimal(10) ** -len(decimal_digits), context=_EXACT)
    whole, _point, decimals = f"{amount:{',' if ',' in digits else ''}f}".partition(".")
    whole = whole.zfill(whole_digits.count("0"))
    decimals = decimals.rstrip("0").ljust(decimal_digits.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole

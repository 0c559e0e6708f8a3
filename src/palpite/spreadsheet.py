"""CSV for spreadsheets, in which a name such as `=1+1` stays text."""

import csv
import io
from collections.abc import Iterable


def to_csv(rows: Iterable[Iterable[str | int]]) -> bytes:
    """With the byte order mark and the semicolons that Excel expects in Brazil."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str | int) -> str | int:
    """CSV has no types, so an apostrophe marks text that would turn into a formula or a date."""
    risky = isinstance(cell, str) and cell and (cell[0] in "=+-@" or cell.upper() == cell.lower())
    return f"'{cell}" if risky else cell

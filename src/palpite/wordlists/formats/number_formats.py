"""A number as Excel shows it, which its cell's format code tells: 0.5 may be "50%" or "12:00"."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from itertools import pairwise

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
    if _is_date(sections[0]) and 0 <= number < _MOST_DAYS:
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


def _is_date(tokens: list[str]) -> bool:
    return any(token[0] in "dmyhsDMYHS" for token in tokens)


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
    numbers = {
        "d": moment.day,
        "m": moment.month,
        "h": hour,
        "n": moment.minute,
        "s": moment.second,
    }
    shown = {"yyyy": str(moment.year), "yy": f"{moment.year % 100:02}"}
    shown["am/pm"] = "AM" if moment.hour < 12 else "PM"
    for letter, number in numbers.items():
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

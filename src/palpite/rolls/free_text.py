"""Columns for lines that were typed freely, such as "7. Ana Lima <ana@example.org> 4101"."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from palpite.rolls.vocabulary import HAS_LEFT, IS_ENROLLED
from palpite.wordlists.markup import EMOJI, MARKER
from palpite.wordlists.table import most

# It starts with a letter or a digit, as a number must, so that in Moodle's file it is no formula.
EMAIL = re.compile(r"\w[\w.+'-]*@[\w-]+(?:\.[\w-]+)+")
_NOTE = re.compile(r"[(\[{].*[)\]}]|[(\[{].*")
_DATE = r"\d{1,2}[/.-]\d{1,2}[/.-](?:\d{4}|\d\d)\b|\d{4}-\d\d-\d\d\b"
_PHONE = r"(?:\+55 ?)?(?:\(\d\d\) ?\d{4,5}-?|(?:\d\d )?9\d{4}-)\d{4}\b"
_CPF = r"\d{3}\.\d{3}\.\d{3}-\d\d"
_GROUP = r"\d[º°ª] ?(?:ano|série)?(?: ?[A-H]\b)?|(?:turma|grupo|equipe|group) \w+"  # "8º ano B"
_SHIFT = r"(?<!\()(?:manhã|tarde|noite|matutino|vespertino|noturno|masculino|feminino)\b"
_ATTENDANCE = r"(?<!\S)(?:[FPC] )*\.(?: [.FPC])*(?!\S)"  # ". . F . ."
_LABEL = r"(?:R\.?A\.?|matr[ií]cula|n[º°])(?=:? \d)|e-?mail(?=: ?\S+@)"  # "RA: 4101"

# The first of these that fits says what a piece is. Whatever lies between pieces is text.
_KINDS = {
    "email": EMAIL.pattern,
    "text": r"(?:alun[oa]|estudante|student|pupil) \d+\b",  # It stands for a name.
    "other": f"(?:[FM] )?(?:{_DATE})|{_PHONE}|{_CPF}|{_GROUP}|{_SHIFT}|{_ATTENDANCE}",
    "label": _LABEL,
    "status": rf"(?:{HAS_LEFT}|{IS_ENROLLED})\b[^;|)]*",
    "number": r"(?=(?:[a-z./-]{0,5}\d){3})\w+(?:[./-]\w?\d*\b)*",  # 3 digits or more.
    "small": r"[a-z]{0,3}\d+[^\W\d]?\b",  # A place on the roll, or a class such as "8A".
}
_PIECE = re.compile(
    "|".join(rf"(?<!\w)(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()), re.IGNORECASE
)
_TEXT_BREAK = re.compile(rf"[;|\t:<>]|\s[-\u2013\u2014]\s|\s{{3}}|{EMOJI.pattern}")
_MAY_BE_A_SURNAME = re.compile(f"{_SHIFT}|{IS_ENROLLED}", re.IGNORECASE)  # Paulo Tarde.
_WITH_A_TAIL = re.compile(rf"(\S+ .+?)(?: (?:[FM]|{_SHIFT}|{IS_ENROLLED})){{1,9}}", re.IGNORECASE)
_AROUND_TEXT = ' ,-\u2013\u2014"*/'
_NUMBERED_NAME = re.compile(r"(?:\d+[.)] )?([^\W\d]+ \d\d?)")  # Only that tells "PC 1" apart.


def pieces_of(cell: str) -> Iterator[tuple[str, str]]:
    """The kind and the text of each piece of a cell, from left to right."""
    numbered = _NUMBERED_NAME.fullmatch(cell)
    if numbered and not _PIECE.fullmatch(cell):
        yield "text", numbered[1]
        return
    start = searched = 0
    while piece := _PIECE.search(cell, searched):
        before = cell[start : piece.start()]
        if before[-1:] == " " and before[-2:-1].isalpha() and _MAY_BE_A_SURNAME.match(piece[0]):
            searched = piece.start() + 1
            continue
        yield from _texts_in(before)
        if piece.lastgroup != "label":
            yield str(piece.lastgroup), piece[0].strip()
        start = searched = piece.end()
    yield from _texts_in(cell[start:])


def kinds_in(cell: str) -> list[str]:
    return [kind for kind, _text in pieces_of(cell)]


def without_tails(names: Sequence[str]) -> Sequence[str]:
    """A last word such as "F" or "Ativo" is a column if most lines have one, or else a surname."""
    cut = [_WITH_A_TAIL.fullmatch(name) for name in names]
    if sum(map(bool, cut)) < 2 or not most(bool(cut[n]) for n, name in enumerate(names) if name):
        return names
    return [found[1] if found else name for found, name in zip(cut, names, strict=True)]


def sort_into_columns(rows: Sequence[Sequence[str]]) -> list[list[str]]:
    """Rows of equal width, with a column for their first e-mails, their first texts, and so on."""
    by_column = []
    for cells in rows:
        seen: Counter[str] = Counter()
        row = {}
        for kind, text in (piece for cell in cells for piece in pieces_of(cell)):
            row[kind, seen[kind]] = text
            seen[kind] += 1
        by_column.append(row)
    fullest_first = sorted(by_column, key=len, reverse=True)
    columns = dict.fromkeys(column for row in fullest_first for column in row)
    return [[row.get(column, "") for column in columns] for row in by_column]


def _texts_in(between: str) -> Iterator[tuple[str, str]]:
    for text in _TEXT_BREAK.split(between):
        if marker := MARKER.match(text):
            text = text[marker.end() :]
        # A bracket may be left from around a piece, and a dot from after a place.
        text = text.lstrip(_AROUND_TEXT + ".)]").rstrip(_AROUND_TEXT + "([")
        if any(map(str.isalpha, text)):
            yield "text", text


def without_notes(name: str) -> str:
    """What is in brackets is for the teacher alone: it may be a diagnosis."""
    return " ".join(_NOTE.sub(" ", name).split())

"""Reading a pasted roll."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from palpite.errors import BadInput, TooLarge
from palpite.i18n import _, alphabetical
from palpite.records import Pupil
from palpite.words.letters import fold
from palpite.words.prose import tidy_prose

MAX_PUPILS = 1000
MAX_LINE_LENGTH = 300

_EMAIL = re.compile(r"\w[\w.+'-]*@[\w-]+(?:\.[\w-]+)+")
_DATE = re.compile(r"\b\d{1,2}/\d{1,2}/\d{2,4}\b")
_PHONE = re.compile(r"\(\d\d\) ?\d{4,5}-?\d{4}")
_NUMBER = re.compile(r"(?<![\w-])(?=(?:[A-Za-z./-]*\d){3})\w[\w./-]*")  # Three digits or more.
_WITH_A_DIGIT = re.compile(r"\S*\d\S*")  # A place on the roll, as in "7. Ana", or a class, "8A".
_NAME_LABEL = re.compile(
    r"(NOMES?|NAMES?|(FULL|FIRST|STUDENT\S*) NAMES?|ALUN[OA]S|ESTUDANTES|STUDENTS)\b\D*"
    r"|(ALUN[OA]|ESTUDANTE|STUDENT)( ?[(/-]\D*)?\W*"  # "Aluno(a)", but not "Aluno Novo".
)
_SURNAME_LABEL = re.compile(r"SOBRENOME|SURNAME|LAST NAME")
_NUMBER_LABEL = re.compile(r"MATRIC|CODIGO|IDENTIFICA|CARTAO|\b(RA|ID|NUMBER)\b")
_LINES_ABOVE_A_HEADER = 10


def read_roll(text: str, earlier: Sequence[Pupil] = ()) -> list[Pupil]:
    """A pupil on each line. One who is in `earlier` keeps their id, and so their grades."""
    lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip(" \t;,")]
    for number, line in lines:
        if len(line) > MAX_LINE_LENGTH:
            raise BadInput("bad_roll", _("Line {line} of the roll is too long.", line=number))
    header = next((n for n, line in reversed(lines[:_LINES_ABOVE_A_HEADER]) if _is_header(line)), 0)
    header_text = dict(lines).get(header)
    lines = [(number, line) for number, line in lines if number > header]
    if len(lines) == 1 and not header and _is_a_list_of_names(lines[0][1]):
        lines = [(lines[0][0], name) for name in lines[0][1].split(",")]
    if not lines:
        raise BadInput("empty_roll", _("Paste the students’ names, one on each line."))
    if len(lines) > MAX_PUPILS:
        raise TooLarge("roll_too_long", _("A class may have {limit} students.", limit=MAX_PUPILS))
    roll = [_read_line(number, line, header_text) for number, line in lines]
    _require_distinct(roll)
    return sorted(_with_earlier_ids(roll, earlier), key=lambda pupil: alphabetical(pupil.name))


def as_text(roll: Sequence[Pupil]) -> str:
    """What `read_roll` reads back exactly."""
    lines = [f"{pupil.name}; {pupil.email or ''}; {pupil.number or ''}" for pupil in roll]
    header = "Nome; E-mail; Matrícula" if str(_("Name")) == "Nome" else "Name; E-mail; Number"
    return "\n".join([header, *(line.rstrip("; ") for line in lines)])


def _is_header(line: str) -> bool:
    return any(_NAME_LABEL.fullmatch(label) for label in _labels(line))


def _labels(header: str) -> list[str]:
    return [fold(cell).strip('" ') for cell in header.split(_separator(header))]


def _separator(header: str) -> str:
    return next((mark for mark in "\t;," if mark in header), "\t")


def _is_a_list_of_names(line: str) -> bool:
    names = line.split(",")
    return len(names) > 2 and not _EMAIL.search(line) and not _WITH_A_DIGIT.search(line)


def _read_line(number: int, line: str, header: str | None) -> Pupil:
    email = _EMAIL.search(line)
    rest = _PHONE.sub("", _DATE.sub("", _EMAIL.sub("", line))).replace('"', "")
    if header and len(labels := _labels(header)) > 1:
        cells = list(zip(labels, rest.split(_separator(header)), strict=False))
        # Only the first such column, since a later one may be "Nome da mãe".
        names = [cell for label, cell in cells if _NAME_LABEL.fullmatch(label)][:1]
        name = " ".join(names + [cell for label, cell in cells if _SURNAME_LABEL.match(label)])
        found = " ".join(cell for label, cell in cells if _NUMBER_LABEL.search(label)).split()
    else:
        name, found = rest, _NUMBER.findall(rest)
    name = _only_the_name(name)
    if not any(map(str.isalpha, name)):
        raise BadInput("bad_roll", _("Line {line} of the roll has no name.", line=number))
    key = next((each for each in found if each[0].isalnum() and _WITH_A_DIGIT.match(each)), None)
    return Pupil(name=name, email=email[0].lower() if email else None, number=key)


def _only_the_name(text: str) -> str:
    """A lone word keeps a small number after it, since only that tells "Aluno 1" from "Aluno 2"."""
    spaced = re.sub(r"[\t;,]|(?<=\d[.)-])(?=\D)", " ", text)
    name = tidy_prose(_WITH_A_DIGIT.sub("", spaced)).strip(" -\u2013\u2014<>()")
    numbered = re.search(re.escape(name) + r" \d\d?(?![^\s;,])", text)
    return numbered[0] if numbered and name.isalpha() else name


def _require_distinct(roll: Sequence[Pupil]) -> None:
    keys = Counter(key for pupil in roll for key in (pupil.email, pupil.number) if key)
    if repeated := [key for key, count in keys.items() if count > 1]:
        message = _(
            "{key} is on more than one line. Each e-mail or number must be one student’s.",
            key=repeated[0],
        )
        raise BadInput("bad_roll", message)


def _with_earlier_ids(roll: Sequence[Pupil], earlier: Sequence[Pupil]) -> Iterator[Pupil]:
    """By e-mail, else by number, else by name: so any one of the three can be corrected."""
    new, unmatched = list(roll), list(earlier)
    for key in (lambda p: p.email, lambda p: p.number, lambda p: fold(p.name)):
        by_key: dict[object, list[Pupil]] = {}
        for pupil in unmatched:
            by_key.setdefault(key(pupil), []).append(pupil)
        still_new = []
        for pupil in new:
            if key(pupil) and by_key.get(key(pupil)):
                yield replace(pupil, id=by_key[key(pupil)].pop(0).id)
            else:
                still_new.append(pupil)
        new, unmatched = still_new, [pupil for alike in by_key.values() for pupil in alike]
    yield from new

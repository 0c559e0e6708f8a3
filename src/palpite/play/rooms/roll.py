"""Reading a pasted roll, and the short names that students tap."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from palpite.errors import BadInput, TooLarge
from palpite.i18n import _
from palpite.play.names import MAX_NAME_LENGTH, distinct_name
from palpite.records import Pupil
from palpite.words.letters import comparable, fold
from palpite.words.prose import tidy_prose

MAX_PUPILS = 1000
MAX_LINE_LENGTH = 300

_EMAIL = re.compile(r"\w[\w.+'-]*@[\w-]+(?:\.[\w-]+)+")
_NUMBER = re.compile(r"(?<!\S)\w*\d[\w./-]*(?!\S)")
_POSITION = re.compile(r"^\s*\d{1,2}(?:[.)ºª°-]\s*|\s+|(?=[;,]))")  # "7. Ana", or "7;Ana".
_BETWEEN_CELLS = re.compile(r"[\t;,]")
_NAME_LABELS = {"NOME", "NOMES", "NOMECOMPLETO", "NOMEDOALUNO", "SOBRENOME", "ALUNO", "ALUNOS"}
_NAME_LABELS |= {"ALUNOA", "ESTUDANTE", "NAME", "FULLNAME", "FIRSTNAME", "LASTNAME", "STUDENT"}
_NUMBER_LABELS = {"MATRICULA", "NUMERODEIDENTIFICACAO", "RA", "CARTAO", "IDNUMBER", "NUMBER", "ID"}
_PARTICLES = {"DA", "DAS", "DE", "DO", "DOS", "E"}


def read_roll(text: str, earlier: Sequence[Pupil] = ()) -> list[Pupil]:
    """A pupil on each line. One who is in `earlier` keeps their id, and so their grades."""
    lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip(" \t;,")]
    labels = [comparable(cell) for cell in _BETWEEN_CELLS.split(lines[0][1][:999])] if lines else []
    has_header = not _NAME_LABELS.isdisjoint(labels)
    lines = lines[1:] if has_header else lines
    if not lines:
        raise BadInput("empty_roll", _("Paste the students’ names, one on each line."))
    if len(lines) > MAX_PUPILS:
        raise TooLarge("roll_too_long", _("A class may have {limit} students.", limit=MAX_PUPILS))
    roll = [_read_line(number, line, labels if has_header else []) for number, line in lines]
    _require_distinct(roll)
    return sorted(_with_earlier_ids(roll, earlier), key=lambda pupil: fold(pupil.name))


def as_text(roll: Sequence[Pupil]) -> str:
    """What `read_roll` reads back exactly."""
    lines = [f"{pupil.name}; {pupil.email or ''}; {pupil.number or ''}" for pupil in roll]
    header = "Nome; E-mail; Matrícula" if str(_("Name")) == "Nome" else "Name; E-mail; Number"
    return "\n".join([header, *(line.rstrip("; ") for line in lines)])


def short_names(roll: Sequence[Pupil]) -> dict[str, str]:
    """By id, just enough of each name to tell it from the others."""
    forms = {pupil.id: _ever_longer(pupil.name) for pupil in roll}
    owners = Counter(form for own in forms.values() for form in {fold(each) for each in own})
    names: dict[str, str] = {}
    for pupil_id, own in forms.items():
        name = next((form for form in own if owners[fold(form)] == 1), own[-1])[:MAX_NAME_LENGTH]
        is_unique = owners[fold(name)] == 1
        names[pupil_id] = name if is_unique else distinct_name(name, names.values())
    return names


def _ever_longer(name: str) -> list[str]:
    """Ana Maria da Silva is Ana, Ana M., Ana M. S., Ana Maria, and then Ana Maria Silva."""
    first, *others = name.split()
    others = [word for word in others if fold(word) not in _PARTICLES]
    initials = [f"{word[0]}." for word in others]
    ends = [initials[:count] for count in range(len(others) + 1)]
    ends += [others[:count] for count in range(1, len(others) + 1)]
    return [" ".join([first, *end]) for end in ends]


def _read_line(number: int, line: str, labels: Sequence[str]) -> Pupil:
    if len(line) > MAX_LINE_LENGTH:
        raise BadInput("bad_roll", _("Line {line} of the roll is too long.", line=number))
    email = _EMAIL.search(line)
    rest = _EMAIL.sub("", line).replace('"', "")
    if labels:
        cells = list(zip(labels, _BETWEEN_CELLS.split(rest), strict=False))
        name = " ".join(cell for label, cell in cells if label in _NAME_LABELS)
        numbers = _NUMBER.findall(
            " ".join(cell for label, cell in cells if label in _NUMBER_LABELS)
        )
    else:
        rest = _BETWEEN_CELLS.sub(" ", _POSITION.sub("", rest))
        name, numbers = _NUMBER.sub("", rest), _NUMBER.findall(rest)
    name = tidy_prose(name).strip(" -<>()")
    if not any(map(str.isalpha, name)):
        raise BadInput("bad_roll", _("Line {line} of the roll has no name.", line=number))
    longest = max(numbers, key=len, default=None)  # Not the "8A" of a column for the class.
    return Pupil(name=name, email=email[0].lower() if email else None, number=longest)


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

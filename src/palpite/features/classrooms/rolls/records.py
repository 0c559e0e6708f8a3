"""What a student's record may hold."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from palpite.errors import BadInput
from palpite.features.classrooms.models import Pupil
from palpite.i18n import Message, _
from palpite.rolls.free_text import EMAIL, without_notes
from palpite.rolls.limits import MAX_CELL_LENGTH, MAX_PUPILS
from palpite.words.letters import tidy_prose

MAX_WITH_REMOVED = 3 * MAX_PUPILS

_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)  # Excel's way with a long number.


def tidied(pupil: Pupil) -> Pupil:
    def tidy(cell: str | None) -> str:
        return tidy_prose((cell or "")[: 2 * MAX_CELL_LENGTH])

    email, number = tidy(pupil.email).lower(), tidy(pupil.number)
    return replace(pupil, name=tidy(pupil.name), email=email or None, number=number or None)


def problems_of(roll: Sequence[Pupil]) -> list[Message | None]:
    """For each of these tidied records, why it cannot be saved, if it cannot."""
    uses = Counter(key for pupil in roll for key in (pupil.email, pupil.number) if key)
    return [_problem_of(pupil, uses) for pupil in roll]


def bad_line(line: int, problem: Message) -> BadInput:
    return BadInput("bad_roll", _("Line {line} of the roll: {problem}", line=line, problem=problem))


def _problem_of(pupil: Pupil, uses: Counter[str]) -> Message | None:
    keys = [key for key in (pupil.email, pupil.number) if key]
    if any(len(cell) > MAX_CELL_LENGTH for cell in (pupil.name, *keys)):
        return _("This is too long: a cell may have {limit} characters.", limit=MAX_CELL_LENGTH)
    if not any(map(str.isalpha, without_notes(pupil.name))):
        return _("The name is missing.")
    if pupil.email and not EMAIL.fullmatch(pupil.email):
        return _("“{email}” is not an e-mail address.", email=pupil.email)
    if pupil.number and not pupil.number[0].isalnum():
        return _("A number must start with a digit or a letter.")
    if pupil.number and _ROUNDED.fullmatch(pupil.number):
        return _("A spreadsheet has rounded this number to {number}.", number=pupil.number)
    for key in keys:
        if uses[key] > 1:  # Moodle would give one student the other's grade.
            return _(
                "{key} is on more than one line. Each e-mail or number must be one student’s.",
                key=key,
            )
    return None

"""What a newer roll would make of the earlier one, for a teacher to see before anything changes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from palpite.errors import BadInput, Conflict
from palpite.i18n import Message, _
from palpite.play.rolls import pupils
from palpite.play.rolls.matching import match
from palpite.play.rolls.reading import read_sheet
from palpite.records import Pupil
from palpite.words.letters import comparable


@dataclass(frozen=True, kw_only=True)
class Cells:
    """A row of the table, by its columns' roles."""

    name: str = ""
    surname: str = ""
    email: str = ""
    number: str = ""
    was: str | None = None  # The teacher's word on who this is: an id, or empty for somebody new.


@dataclass(frozen=True, kw_only=True)
class Verdict:
    pupil: Pupil  # The record to save. It has the id of `was`.
    was: Pupil | None
    is_doubtful: bool
    has_namesake: bool
    problem: Message | None


def review(rows: Sequence[Cells], earlier: Sequence[Pupil]) -> list[Verdict]:
    """A verdict for each row. Whoever of `earlier` is in none of them is gone."""
    roll = [pupils.tidied(_as_pupil(row)) for row in rows]
    free = {pupil.id: pupils.tidied(pupil) for pupil in earlier}
    was = {new.id: free.pop(row.was, None) for new, row in zip(roll, rows, strict=True) if row.was}
    unsettled = [new for new, row in zip(roll, rows, strict=True) if row.was is None]
    matches = match(unsettled, list(free.values()))
    was |= {found.new.id: found.old for found in matches}
    doubtful = {found.new.id for found in matches if found.is_doubtful}
    in_use = {key for new in roll for key in (new.email, new.number)}
    merged = [_merged(new, was.get(new.id), in_use) for new in roll]
    names = Counter(comparable(new.name) for new in roll)
    return [
        Verdict(
            pupil=pupil,
            was=was.get(new.id),
            is_doubtful=new.id in doubtful,
            has_namesake=names[comparable(new.name)] > 1,
            problem=problem,
        )
        for new, pupil, problem in zip(roll, merged, pupils.problems_of(merged), strict=True)
    ]


def read_text(text: str, earlier: Sequence[Pupil] = ()) -> list[Pupil]:
    """What the editor would propose. With nobody to ask, a doubt is a refusal."""
    sheet = read_sheet(text.encode(errors="replace"))
    if sheet.doubts:
        raise BadInput("unclear_roll", sheet.doubts[0])
    rows = [row for row in sheet.rows if not row.left_out]
    pupils.require_size(len(rows))
    by_role = [dict(zip(sheet.roles, row.cells, strict=True)) for row in rows]
    cells = [Cells(**{role: row[role] for role in row if role != "unused"}) for row in by_role]
    verdicts = review(cells, earlier)
    for row, verdict in zip(rows, verdicts, strict=True):
        if verdict.problem:
            raise pupils.bad_line(row.line, verdict.problem)
        if verdict.was and verdict.is_doubtful:
            message = _(
                "Is {new}, on line {line}, the same student as {old}? Say so on the class’s page, "
                "or send the students with their ids.",
                new=_described(verdict.pupil),
                line=row.line,
                old=_described(verdict.was),
            )
            raise Conflict("unclear_match", message)
    return [verdict.pupil for verdict in verdicts]


def _as_pupil(row: Cells) -> Pupil:
    # Beside a column of surnames, that of names may still have whole ones.
    is_whole = f" {row.name}".endswith(f" {row.surname}") and row.name != row.surname
    name = row.name if is_whole else f"{row.name} {row.surname}"
    return Pupil(name=name, email=row.email, number=row.number)


def _merged(new: Pupil, old: Pupil | None, in_use: set[str | None]) -> Pupil:
    """What a paste lacks is kept, unless the paste gives it to somebody else."""
    if old is None:
        return new
    email = new.email or (None if old.email in in_use else old.email)
    number = new.number or (None if old.number in in_use else old.number)
    return replace(old, name=new.name, email=email, number=number, removed=False)


def _described(pupil: Pupil) -> str:
    return " · ".join(filter(None, (pupil.name, pupil.email, pupil.number)))

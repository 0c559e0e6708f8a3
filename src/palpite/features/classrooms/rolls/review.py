"""What a newer roll would make of the earlier one, for a teacher to see before anything changes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from palpite.errors import BadInput, Conflict
from palpite.features.classrooms.models import Pupil
from palpite.features.classrooms.rolls import records
from palpite.features.classrooms.rolls.matching import Match, likeness, match
from palpite.i18n import Message, _
from palpite.rolls.limits import require_size
from palpite.rolls.reading import full_name, read_sheet
from palpite.words.letters import comparable


@dataclass(frozen=True, kw_only=True)
class Cells:
    """A row of the table, by its columns' roles."""

    name: str = ""
    surname: str = ""
    email: str = ""
    number: str = ""
    id: str | None = None  # Whose row of the saved roll it is, though it may be typed over.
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
    roll = [records.tidied(_as_pupil(row)) for row in rows]
    free = {pupil.id: records.tidied(pupil) for pupil in earlier}
    pairs = list(zip(roll, rows, strict=True))
    owners = {new.id: free[row.id] for new, row in pairs if row.id in free}
    was = {new.id: free.pop(row.was, None) for new, row in pairs if row.was is not None}
    for new in roll:
        owner = owners.get(new.id)
        if owner and new.id not in was and comparable(new.name) in ("", comparable(owner.name)):
            was[new.id] = free.pop(owner.id, None)
    matches = list(_matches([new for new in roll if new.id not in was], free, owners))
    was |= {found.new.id: found.old for found in matches}
    doubtful = {found.new.id for found in matches if found.is_doubtful}
    retyped = {row for row, owner in owners.items() if was.get(row) != owner}
    roll = [_without_keys_of(owners[new.id], new) if new.id in retyped else new for new in roll]
    in_use = {key for new in roll for key in _keys_of(new)}
    # In a student's own row, an empty cell was cleared.
    in_use |= {key for row in owners.keys() - retyped for key in _keys_of(owners[row])}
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
        for new, pupil, problem in zip(roll, merged, records.problems_of(merged), strict=True)
    ]


def read_text(text: str, earlier: Sequence[Pupil] = ()) -> list[Pupil]:
    """What the editor would propose. With nobody to ask, a doubt is a refusal."""
    sheet = read_sheet(text.encode(errors="replace"), known=[pupil.name for pupil in earlier])
    if sheet.doubts:
        raise BadInput("unclear_roll", sheet.doubts[0])
    rows = [row for row in sheet.rows if not row.left_out]
    require_size(len(rows))
    verdicts = review([Cells(**sheet.by_role(row)) for row in rows], earlier)
    for row, verdict in zip(rows, verdicts, strict=True):
        if verdict.problem:
            raise records.bad_line(row.line, verdict.problem)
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


def _matches(
    roll: Sequence[Pupil], free: Mapping[str, Pupil], owners: Mapping[str, Pupil]
) -> Iterator[Match]:
    """A name that was typed over a student's is matched as a pasted one is, and then by its row."""
    bare = [_without_keys_of(owners[new.id], new) if new.id in owners else new for new in roll]
    matches = {found.new.id: found for found in match(bare, list(free.values()))}
    unclaimed = free.keys() - {found.old.id for found in matches.values()}
    names = {comparable(owner.name) for owner in owners.values()}
    for new, typed in zip(roll, bare, strict=True):
        found, owner = matches.get(new.id), owners.get(new.id)
        if owner and (found.old == owner if found else owner.id in unclaimed):
            is_a_correction = likeness(new.name, owner.name) and comparable(new.name) not in names
            yield Match(new, owner, is_doubtful=not is_a_correction)
        elif found:  # The name may be one student's, and the rest of the row another's.
            yield replace(found, is_doubtful=found.is_doubtful or new != typed)


def _without_keys_of(owner: Pupil, new: Pupil) -> Pupil:
    """An e-mail or a number that was left in a row goes with its student, as their grades do."""
    email, number = (None if key in _keys_of(owner) else key for key in _keys_of(new))
    return replace(new, email=email, number=number)


def _keys_of(pupil: Pupil) -> tuple[str | None, str | None]:
    return pupil.email, pupil.number


def _as_pupil(row: Cells) -> Pupil:
    return Pupil(name=full_name(row.name, row.surname), email=row.email, number=row.number)


def _merged(new: Pupil, old: Pupil | None, in_use: set[str | None]) -> Pupil:
    """What a paste lacks is kept, unless the paste gives it to somebody else."""
    if old is None:
        return new
    email = new.email or (None if old.email in in_use else old.email)
    number = new.number or (None if old.number in in_use else old.number)
    return replace(old, name=new.name, email=email, number=number, removed=False)


def _described(pupil: Pupil) -> str:
    return " · ".join(filter(None, (pupil.name, pupil.email, pupil.number)))

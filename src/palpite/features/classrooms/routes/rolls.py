"""What the roll's editor asks while a teacher works. Nothing is kept."""

from dataclasses import dataclass

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from palpite.features.classrooms.models import Pupil
from palpite.features.classrooms.rolls import pupils
from palpite.features.classrooms.rolls.columns import Role
from palpite.features.classrooms.rolls.reading import read_sheet
from palpite.features.classrooms.rolls.review import Cells, review
from palpite.features.lists.reading_routes import FILE_AS_BODY, File, Separator
from palpite.features.lists.replies import Remark, SkippedRow, as_remarks, as_skipped_rows
from palpite.web.dependencies import TheServices

router = APIRouter(prefix="/rolls", tags=["classes"])

_DOUBTS_SHOWN = 20


@dataclass(frozen=True, kw_only=True)
class RollTable:
    rows: list[list[str]]  # The header, if any, comes first.
    roles: list[Role]
    has_header: bool
    left_out: list[str | None]  # For each row, why it seems to be no student of the class.
    skipped: list[SkippedRow]
    warnings: list[Remark]


class RollToReview(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rows: list[Cells] = Field(max_length=2 * pupils.MAX_PUPILS)
    earlier: list[Pupil] = Field(max_length=pupils.MAX_WITH_REMOVED)


@dataclass(frozen=True, kw_only=True)
class RollVerdict:
    name: str
    email: str | None
    number: str | None
    was: str | None  # An id from `earlier`.
    is_doubtful: bool
    has_namesake: bool
    problem: str | None


@router.post("/table", openapi_extra=FILE_AS_BODY)
async def roll_as_table(
    body: File, services: TheServices, separator: Separator = None
) -> RollTable:
    """Read a roll for the editor."""
    sheet = await services.workers.run(read_sheet, body, separator)
    header = [sheet.header] if sheet.header else []
    reasons = [str(row.left_out) if row.left_out else None for row in sheet.rows]
    doubts = [Remark("unclear_roll", str(doubt)) for doubt in sheet.doubts[:_DOUBTS_SHOWN]]
    return RollTable(
        rows=header + [row.cells for row in sheet.rows],
        roles=sheet.roles,
        has_header=bool(header),
        left_out=[None, *reasons] if header else reasons,
        skipped=as_skipped_rows(sheet.skipped),
        warnings=doubts + as_remarks(sheet.warnings),
    )


@router.post("/verdicts")
async def review_roll(sent: RollToReview, services: TheServices) -> list[RollVerdict]:
    """The record that each of the editor's rows gives, and who it was on the earlier roll."""
    return [
        RollVerdict(
            name=verdict.pupil.name,
            email=verdict.pupil.email,
            number=verdict.pupil.number,
            was=verdict.was.id if verdict.was else None,
            is_doubtful=verdict.is_doubtful,
            has_namesake=verdict.has_namesake,
            problem=str(verdict.problem) if verdict.problem else None,
        )
        for verdict in await services.workers.run(review, sent.rows, sent.earlier)
    ]

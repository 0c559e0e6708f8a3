"""Asking the teacher for a seat, which is the only way into one that has been played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from palpite.features.classrooms import seating
from palpite.features.classrooms.login import Visit
from palpite.features.classrooms.models import Claim, Room, Seat
from palpite.features.classrooms.queries import seats
from palpite.features.classrooms.seating import Student
from palpite.features.play.moves import require_room_access
from palpite.web.services import Services


@dataclass(frozen=True)
class Waiting:
    claim: Claim
    seat: Seat | None  # The one that approving it would give, unless that is a new one.
    is_contested: bool
    is_off_the_roll: bool

    @property
    def is_routine(self) -> bool:
        """Whether it may be approved with the others, unread."""
        was_removed = self.seat is not None and self.seat.removed
        return not (self.is_contested or self.is_off_the_roll or self.claim.renames or was_removed)


def ask_for_seat(services: Services, visit: Visit, seat_id: str) -> None:
    seat = seating.require_in_room(seats.of_room(services.database, visit.room.code), seat_id)
    _add(services, visit, Student(seat.name, seat.pupil_id), seat)


def ask_to_join(services: Services, visit: Visit, student: Student) -> None:
    """A pupil asks for their own seat. A typed name may be a namesake's, but not on its device."""
    taken = seats.of_room(services.database, visit.room.code) if student.pupil_id else visit.own
    own = seating.seats_answering_to(student, taken)
    if not own:
        require_room_access(closed=visit.room.is_closed(services.clock()), removed=False)
    _add(services, visit, student, own[0] if own else None)


def ask_to_rename(services: Services, visit: Visit, student: Student) -> None:
    """For somebody who has played under a classmate's name. Their games stay with them."""
    seat = visit.seated
    require_room_access(closed=False, removed=seat.removed)
    others = seating.others_present(seat, seats.of_room(services.database, visit.room.code))
    seating.require_no_other_seat(student.pupil_id, others)
    _add(services, visit, student, seat, renames=True)


def of_visitor(services: Services, visit: Visit) -> Claim | None:
    return seats.claim_of_device(services.database, visit.room.code, visit.visitor.device_id)


def withdraw(services: Services, visit: Visit) -> None:
    seats.replace_claim(services.database, visit.room.code, visit.visitor.device_id, None)


def waiting(services: Services, room: Room) -> list[Waiting]:
    """The oldest first, without those for a seat whose holder has asked to rename it."""
    found = seats.waiting_claims(services.database, room.code)
    taken = seats.of_room(services.database, room.code) if found else []
    in_question = {claim.seat_id for claim in found if claim.renames}
    due = []
    for claim in found:
        seat = _seat_wanted(claim, taken)
        if claim.renames or seat is None or seat.id not in in_question:
            due.append((claim, seat))
    for_seat = Counter(seat.id for _claim, seat in due if seat)
    for_pupil = Counter(claim.pupil_id for claim, _seat in due if claim.pupil_id)
    return [
        Waiting(
            claim,
            seat,
            is_contested=for_seat[seat.id if seat else ""] > 1
            or for_pupil[claim.pupil_id or ""] > 1,
            is_off_the_roll=bool(room.class_id) and not (claim.pupil_id or seat),
        )
        for claim, seat in due
    ]


def settle(
    services: Services, room: Room, approved: Sequence[str], declined: Sequence[str]
) -> None:
    """One that is no longer among those `waiting` is not approved."""

    def decide(claim: Claim, taken: Sequence[Seat]) -> list[Seat]:
        student = Student(claim.name, claim.pupil_id)
        seat = _seat_wanted(claim, taken) or seating.new_seat(
            room, student, taken, services.clock()
        )
        if claim.renames:
            seating.require_no_other_seat(claim.pupil_id, seating.others_present(seat, taken))
            seat = replace(seat, name=claim.name, pupil_id=claim.pupil_id)
        return seating.onto_device(seating.admitted(seat, taken), taken, claim.device_id)

    for claim_id in declined:
        seats.decline_claim(services.database, room.code, claim_id)
    due = {each.claim.id for each in waiting(services, room)}
    for claim_id in [each for each in approved if each in due]:
        if seat := seats.approve_claim(services.database, room.code, claim_id, decide):
            seating.hide_earlier_students_results(services, room, seat)


def _seat_wanted(claim: Claim, taken: Sequence[Seat]) -> Seat | None:
    """A pupil asks for whichever seat is theirs by now."""
    if claim.pupil_id and not claim.renames:
        wanted = seating.seats_answering_to(Student(claim.name, claim.pupil_id), taken)
    else:
        wanted = [seat for seat in taken if seat.id == claim.seat_id]
    return wanted[0] if wanted else None


def _add(
    services: Services, visit: Visit, student: Student, seat: Seat | None, renames: bool = False
) -> None:
    code, device_id = visit.room.code, visit.visitor.device_id
    seating.require_a_place(len(seats.waiting_claims(services.database, code)))
    new = Claim(
        room_code=code,
        device_id=device_id,
        seat_id=seat.id if seat and (renames or not student.pupil_id) else None,
        pupil_id=student.pupil_id,
        name=student.name,
        renames=renames,
        made_at=services.clock(),
    )
    seats.replace_claim(services.database, code, device_id, new)

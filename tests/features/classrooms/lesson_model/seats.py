"""Who may sit where, by the rules in docs/classrooms.md. It uses nothing of Palpite's.

A student says who they are with a `Pupil`, or with a name that is on no roll.
"""

from dataclasses import dataclass, field
from datetime import datetime

from tests.features.classrooms.lesson_model.marks import Pupil, Word, Work, one_decimal


@dataclass(eq=False)
class Seat(Work):
    id: str | None = None  # This and the name are learnt from the board.
    name: str = ""  # As classmates see it.
    device: str | None = None
    is_left: bool = False  # Its device was passed on.
    is_removed: bool = False
    is_graded: bool = True

    def __repr__(self):
        return f"the seat of {self.pupil or self.name}"

    @property
    def is_on_the_roll(self):
        return bool(self.pupil and not self.pupil.is_hidden)


@dataclass(eq=False)
class Claim:
    who: Pupil | str | Seat
    renames: Seat | None = None
    id: str | None = None  # Learnt when it is first listed.


@dataclass(eq=False)
class Room:
    title: str
    words: list[Word]
    has_class: bool
    has_recall: bool
    withholds: bool  # Whether a lost word is revealed only at closing.
    sharing: bool = True
    locked: bool = False
    held: bool = False
    closed: bool = False
    deadline: datetime | None = None
    round: int = 1
    code: str = ""
    seats: list[Seat] = field(default_factory=list)
    claims: dict[str, Claim] = field(default_factory=dict)  # By device.

    def __repr__(self):
        return self.title

    @property
    def is_over(self):
        """Whether the graded round is."""
        return self.closed or self.round > 1

    def grade(self, seat):
        out_of = seat.out_of(self.words)
        return one_decimal(10 * seat.points() / out_of) if seat.is_graded and out_of else None

    def students(self):
        return [seat for seat in self.seats if not seat.is_removed]

    def to_play(self, seat):
        return seat.to_play(self.words, self.round)

    def to_recall(self, seat):
        return [] if self.to_play(seat) else seat.unanswered(self.round)

    def question(self, game):
        is_shared = sum(word.hint == game.word.hint for word in self.words) > 1
        return f"{game.word.hint} ({game.word.text[0]}…)" if is_shared else game.word.hint

    def fitting(self, seat, question):
        """The games that it could mean, and those that have shared a question with them."""
        games = [g for g in seat.dealt(self.round).values() if g.is_over and seat.is_asked(g)]
        meant = {game for game in games if self.question(game) == question}
        for answer in seat.answers:
            if meant & set(answer.fitting):
                meant |= set(answer.fitting)
        return [game for game in games if game in meant]

    def next_answer(self, seat):
        return self.round, len(seat.answers_in(self.round)) + 1

    def is_finished(self, seat):
        return not self.to_play(seat) and not self.to_recall(seat)

    def seat_on(self, device):
        """It may be a removed one."""
        return next((s for s in self.seats if s.device == device and not s.is_left), None)

    def held_by(self, device):
        seat = self.seat_on(device)
        return seat if seat and not seat.is_removed else None

    def left_on(self, device):
        return [seat for seat in self.students() if seat.device == device and seat.is_left]

    def seat_of(self, who):
        if isinstance(who, Pupil):
            seats = self.students() + self.seats[::-1]
            return next((seat for seat in seats if seat.pupil is who), None)
        return who if isinstance(who, Seat) else None

    def against_joining(self, device, who):
        """The refusals that apply, to a device that is in no seat."""
        reasons = {
            "room_closed": self.closed,
            "room_locked": self.locked,
            "seat_in_use": self.seat_of(who),
            "no_such_student": isinstance(who, Pupil) and who.is_hidden,
            "not_on_the_roll": self.has_class and not isinstance(who, Pupil),
            "device_in_use": not self.sharing and any(s.device == device for s in self.seats),
        }
        return {code for code, applies in reasons.items() if applies}

    def add_seat(self, who):
        seat = Seat(is_graded=self.round == 1)
        self.name(seat, who)
        self.seats.append(seat)
        return seat

    def name(self, seat, who):
        seat.pupil, seat.name = (who, seat.name) if isinstance(who, Pupil) else (None, who)

    def sit(self, device, seat):
        self.leave(device)
        self.readmit(seat)
        seat.device, seat.is_left = device, False
        self.claims.pop(device, None)

    def readmit(self, seat):
        if seat.is_removed and not self.is_free(seat.pupil, seat):
            seat.pupil = None
        seat.is_removed = False

    def leave(self, device):
        if seat := self.seat_on(device):
            seat.is_left = True
            self.drop_renaming(seat)

    def drop_renaming(self, seat):
        self.claims = {d: claim for d, claim in self.claims.items() if claim.renames is not seat}

    def is_free(self, pupil, seat):
        """Whether a seat may be given to this student."""
        taken = self.seat_of(pupil)
        return taken in (None, seat) or taken.is_removed

    def ask(self, device, claim):
        self.claims.pop(device, None)
        self.claims[device] = claim

    def approve(self, device):
        """The other requests for the same seat are declined."""
        claim = self.claims.pop(device)
        seat = claim.renames or self.seat_of(claim.who) or self.add_seat(claim.who)
        if claim.renames:
            self.rename(seat, claim.who)
        else:
            self.sit(device, seat)
        for other, rival in list(self.claims.items()):
            if seat in (self.seat_of(rival.who), rival.renames):
                del self.claims[other]

    def listed_claims(self):
        """A request for a seat waits while its holder asks for another name."""
        renamed = [claim.renames for claim in self.claims.values() if claim.renames]
        return {
            device: claim
            for device, claim in self.claims.items()
            if claim.renames or self.seat_of(claim.who) not in renamed
        }

    def rename(self, seat, who):
        self.redirect_claims(seat)
        self.drop_renaming(seat)
        self.name(seat, who)

    def redirect_claims(self, seat):
        """Whoever asked for it now asks for a new seat in its name."""
        for claim in self.claims.values():
            if claim.who is seat:
                claim.who = seat.pupil or seat.name

    def delete(self, seat):
        self.seats.remove(seat)
        self.redirect_claims(seat)
        for claim in self.claims.values():
            if claim.renames is seat:
                claim.renames = None

    def forget(self, device):
        """Erasing leaves the results, which are the teacher's."""
        self.claims.pop(device, None)
        for seat in self.seats:
            if seat.device == device:
                seat.device = None

    def drop_questions(self):
        """A word with no hint is never asked. Gives the seats that had yet to answer one."""
        spared = set()
        for seat in self.seats:
            for word, game in seat.dealt(self.round).items():
                if game.is_asked and not word.hint:
                    game.is_asked = False
                    if not seat.is_asked(game):
                        spared.add(seat)
                        for answer in seat.answers:
                            answer.fitting = [each for each in answer.fitting if each is not game]
        return spared

    def close(self):
        if not self.is_over:
            for seat in self.seats:
                seat.end_graded_round(self.words)
        self.closed = True

    def reopen(self, now):
        """Gives the seats for which a marking that was made while it was closed now holds."""
        self.closed, concerned = False, self.drop_questions()
        if self.deadline and self.deadline <= now:
            self.deadline = None
        for seat in self.seats if self.round == 1 else []:
            concerned |= {seat for word in seat.excused if not word.voided}
            seat.excused = set()
        return concerned


def change_hands(rooms, device, seat):
    """A device on which another student joins leaves the earlier student's seats."""
    for room in rooms:
        earlier = room.held_by(device)
        if earlier and earlier.pupil and seat.pupil:
            if earlier.pupil is not seat.pupil:
                room.leave(device)
        elif earlier and (room.closed or room.is_finished(earlier)):
            first_names = {each.name.split()[0] for each in (earlier, seat)}
            if len(first_names) > 1:
                room.leave(device)

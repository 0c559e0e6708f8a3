"""Each thing that a teacher can do: sent over HTTP, and done to the model beside it."""

from datetime import timedelta

from tests.features.classrooms.lesson_model import pages
from tests.features.classrooms.lesson_model.lesson import expect
from tests.features.classrooms.lesson_model.marks import plain
from tests.features.classrooms.lesson_model.seats import change_hands


class Teacher:
    def __init__(self, lesson, clock):
        self.lesson, self.clock = lesson, clock

    def patch(self, room, route="", **body):
        return self.lesson.api("teacher", "PATCH", room, route, **body)

    def save_roll(self, as_text=False):
        lesson = self.lesson
        shown = [pupil for pupil in lesson.pupils if not pupil.is_hidden]
        if as_text:
            body = {"roll": "\n".join(f"{p.number};{p.name};{p.email}" for p in shown)}
        else:
            body = {"pupils": [as_sent(pupil) for pupil in shown]}
        method, path = ("PUT", f"/{lesson.class_id}") if lesson.class_id else ("POST", "")
        response = lesson.send("teacher", method, f"/api/v1/classes{path}", {"name": "8A", **body})
        expect(response, True)
        lesson.class_id = response.json()["id"]
        saved = {each["name"]: each for each in response.json()["roll"]}
        assert saved.keys() == {pupil.name for pupil in shown}
        for pupil in shown:
            pupil.id = pupil.id or saved[pupil.name]["id"]
            assert as_sent(pupil).items() <= saved[pupil.name].items()

    def tick(self, pupil):
        pupil.is_ticked = not pupil.is_ticked
        self.save_roll()

    def make_room(self, room):
        body = {
            "kind": "forca",
            "title": room.title,
            "entries": [{"word": word.spelling, "hint": word.hint} for word in room.words],
            "recall": room.has_recall,
            "reveal": "at_close" if room.withholds else "at_once",
            "class_id": self.lesson.class_id if room.has_class else None,
        }
        response = self.lesson.send("teacher", "POST", "/api/v1/rooms", body)
        room.code = response.raise_for_status().json()["code"]
        self.lesson.rooms.append(room)

    def switch(self, room, setting):
        wanted = not getattr(room, setting)
        expect(self.patch(room, **{setting: wanted}), True)
        if setting != "closed":
            setattr(room, setting, wanted)
        elif wanted:
            room.close()
        else:
            self.lesson.may_move |= room.reopen(self.clock.now)

    def set_deadline(self, room):
        room.deadline = self.clock.now + timedelta(minutes=50)
        expect(self.patch(room, closes_at=room.deadline.isoformat()), True)

    def wait_an_hour(self, _room):
        self.clock.now += timedelta(hours=1)
        for room in self.lesson.rooms:
            if room.deadline:
                room.close()

    def follow_up(self, room):
        room.close()
        room.round += 1
        room.reopen(self.clock.now)
        expect(self.patch(room, rounds=room.round), True)

    def approve(self, room, device):
        claim = room.claims[device]
        is_taken = claim.renames and not room.is_free(claim.who, claim.renames)
        if not expect(self.patch(room, "/claims", approve=[claim.id]), not is_taken):
            return
        room.approve(device)
        self.learn_names(room)
        change_hands(self.lesson.rooms, device, room.held_by(device))
        self.lesson.reached["a new name approved" if claim.renames else "a claim approved"] += 1

    def decline(self, room, device):
        expect(self.patch(room, "/claims", decline=[room.claims.pop(device).id]), True)

    def learn_names(self, room):
        """The server chooses a new seat's id, shortens a pupil's name, and numbers a namesake."""
        cards = pages.board(self.lesson.read("teacher", f"/sala/{room.code}/professor").text)
        new = list(cards.keys() - {seat.id for seat in room.seats})
        assert len(cards) == len(room.seats), cards
        for seat in room.seats:
            seat.id = seat.id or new.pop()
            assert seat.pupil or cards[seat.id].name.split()[0] == seat.name.split()[0]
            seat.name = cards[seat.id].name

    def remove_or_readmit(self, room, seat):
        if seat.is_removed:
            room.readmit(seat)
            if not seat.is_left:
                room.claims.pop(seat.device, None)
        else:
            seat.is_removed = True
            room.drop_renaming(seat)
        expect(self.patch(room, f"/players/{seat.id}", removed=seat.is_removed), True)

    def detach(self, room, seat):
        expect(self.patch(room, f"/players/{seat.id}", detach=True), True)
        seat.device = None
        room.drop_renaming(seat)

    def assign(self, room, seat, pupil):
        response = self.patch(room, f"/players/{seat.id}", pupil=pupil.id)
        if expect(response, room.is_free(pupil, seat), {"seat_in_use"}) and seat.pupil is not pupil:
            room.rename(seat, pupil)

    def mark(self, room, marked, concerned, **change):
        expect(self.patch(room, f"/words/{room.words.index(marked)}", **change), True)
        self.lesson.may_move |= set(concerned)

    def accept_or_undo(self, room, word, typed):
        action = "reject" if (word.text, typed) in word.accepted else "accept"
        word.accepted ^= {(word.text, typed)}
        concerned = [seat for seat in room.seats if typed in seat.typed(1)]
        self.mark(room, word, concerned, **{action: typed.lower()})
        self.lesson.reached[f"{action} of what was typed"] += bool(concerned)

    def void_or_restore(self, room, word):
        word.voided = not word.voided
        self.mark(room, word, room.seats, voided=word.voided)

    def correct(self, room, word, spelling):
        is_another = plain(spelling) != word.text
        word.spelling = spelling
        concerned = [seat for seat in room.seats if is_another and word in seat.dealt(1)]
        self.mark(room, word, concerned, word=spelling)

    def set_hint(self, room, word, hint):
        """Only a deletion may move a grade: it takes away a question that is still unanswered."""
        word.hint, concerned = hint, ()
        if not room.closed:
            concerned = room.drop_questions()
        self.mark(room, word, concerned, hint=hint or "")


def as_sent(pupil):
    fields = {"name": pupil.name, "email": pupil.email, "number": pupil.number}
    return fields | {"near_misses_count": pupil.is_ticked} | ({"id": pupil.id} if pupil.id else {})

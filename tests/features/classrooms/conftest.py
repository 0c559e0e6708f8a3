import pytest

from palpite.features.classrooms import login, progress, recall, report, seating, teacher
from palpite.features.classrooms.queries import rooms
from palpite.features.play.models import RoomOptions
from palpite.words.entry import Entry
from tests.support import play

WORDS = [Entry("byte", "oito bits"), Entry("wi-fi", "sem fio"), Entry("rede")]


class Lesson:
    """A room, with each student on a device that has their name."""

    def __init__(self, services, words, **options):
        self.services = services
        self.code = teacher.make_room(services, "token", words, RoomOptions(**options)).code

    @property
    def room(self):
        return rooms.find(self.services.database, self.code)

    def visit(self, device):
        visitor = login.Visitor(device_id=device, address="address")
        return login.device_in_room(self.services, visitor, self.code)

    def join(self, name, device=None, returning=False):
        return seating.join(
            self.services, self.visit(device or name), seating.Student(name), returning
        )

    def next_game(self, device):
        return progress.next_game(self.services, self.visit(device))

    def play_round(self, device, missing=()):
        """Gives the words in the order that they came. Only a game of Forca can be missed."""
        played = []
        while saved := self.next_game(device):
            word = saved.game.secrets[0].word
            play(self.services, saved, "wrong" if word in missing else word)
            played.append(word)
        return played

    def step(self, device):
        return progress.current_step(self.services, self.room, self.visit(device).seated)

    def recall(self, device, *answers):
        for typed in answers:
            step = self.step(device)
            recall.answer(self.services, self.visit(device), step.round, step.number, typed)

    def change(self, **changes):
        teacher.change_room(self.services, self.room, **changes)

    def change_word(self, place, **change):
        teacher.change_word(self.services, self.room, place, teacher.WordChange(**change))

    def marked(self):
        return report.marked_students(self.services, self.room)

    def wrong_answers(self):
        words = report.summary_of(self.room, self.marked()).words
        return {word.place: word.wrong_answers for word in words if word.wrong_answers}

    def grades(self):
        graded = report.summary_of(self.room, self.marked())
        return {seat.name: graded.grades[seat.id] for seat in graded.students}


@pytest.fixture
def new_lesson(services):
    return lambda words=WORDS, kind="forca", **options: Lesson(
        services, words, kind=kind, **options
    )

import pytest

from palpite.play.rooms import student, teacher
from palpite.records import RoomOptions
from palpite.store import rooms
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
        return student.visit(self.services, device, "address", self.code)

    def join(self, name, device=None, returning=False):
        return student.join(self.services, self.visit(device or name), name, returning)

    def next_game(self, device):
        return student.next_game(self.services, self.visit(device))

    def play_round(self, device, missing=()):
        """Gives the words in the order that they came. Only a game of Forca can be missed."""
        played = []
        while saved := self.next_game(device):
            word = saved.game.secrets[0].word
            play(self.services, saved, "wrong" if word in missing else word)
            played.append(word)
        return played

    def change(self, locked=None, closed=None, rounds=None):
        teacher.change_room(self.services, self.room, locked, closed, rounds)


@pytest.fixture
def new_lesson(services):
    return lambda words=WORDS, kind="forca", **options: Lesson(
        services, words, kind=kind, **options
    )

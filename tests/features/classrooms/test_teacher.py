import pytest

from palpite.errors import Forbidden, NotFound
from palpite.features.classrooms import login, teacher
from palpite.features.classrooms.queries import rooms


def test_only_the_latest_token_opens_the_room(new_lesson, services):
    code = new_lesson().code
    assert login.authorise(services, code.lower(), "token").code == code
    _room, token = login.replace_token(services.database, code)
    assert login.authorise(services, code, token).code == code
    with pytest.raises(Forbidden):
        login.authorise(services, code, "token")


def test_a_change_sent_twice_is_made_once(new_lesson):
    lesson = new_lesson()
    lesson.change(locked=True, closed=True, rounds=2)
    once = lesson.room
    lesson.change(locked=True, closed=True, rounds=2)
    twice = lesson.room
    assert (twice.locked, twice.rounds, twice.closed_at) == (True, 2, once.closed_at)


def test_a_room_that_was_just_deleted_cannot_be_adopted(new_lesson, services):
    room = new_lesson().room
    teacher.delete_room(services, room)
    with pytest.raises(NotFound):
        rooms.add_teacher(services.database, "teacher", room)

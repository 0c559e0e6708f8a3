import pytest

from palpite.errors import Forbidden
from palpite.features.classrooms import teacher


def test_only_the_latest_token_opens_the_room(new_lesson, services):
    code = new_lesson().code
    assert teacher.authorise(services, code.lower(), "token").code == code
    _room, token = teacher.replace_token(services.database, code)
    assert teacher.authorise(services, code, token).code == code
    with pytest.raises(Forbidden):
        teacher.authorise(services, code, "token")


def test_a_change_sent_twice_is_made_once(new_lesson):
    lesson = new_lesson()
    lesson.change(locked=True, closed=True, rounds=2)
    once = lesson.room
    lesson.change(locked=True, closed=True, rounds=2)
    twice = lesson.room
    assert (twice.locked, twice.rounds, twice.closed_at) == (True, 2, once.closed_at)

import pytest

from palpite.games.common import Guess
from palpite.play.moves import SentMove
from palpite.play.rooms import board
from palpite.words.entry import Entry


@pytest.mark.parametrize(("kind", "of", "size"), [("forca", "letter", 1), ("hardword", "word", 4)])
def test_a_student_is_stuck_on_their_last_try(new_lesson, services, kind, of, size):
    lesson = new_lesson([Entry("byte")], kind)
    lesson.join("Ana")
    game = lesson.next_game("Ana")
    stuck = []
    for turn, letter in enumerate("ZXWVUQ"):
        services.moves.submit(SentMove("Ana", game.id, turn, Guess(of, letter * size))).result()
        stuck.append(board.standings(services, lesson.room)[0].last_chance)
    assert stuck == [False, False, False, False, True, False]


def test_a_student_is_idle_after_a_minute_but_not_in_a_closed_room(new_lesson, services, clock):
    lesson = new_lesson()
    lesson.join("Bia")
    lesson.join("Ana")
    lesson.next_game("Bia")
    lesson.play_round("Ana")
    clock.now += board.STUCK_AFTER

    def shown():
        return [(s.seat.name, s.idle, s.finished) for s in board.standings(services, lesson.room)]

    assert shown() == [("Ana", False, True), ("Bia", True, False)]
    lesson.change(closed=True)
    assert shown() == [("Ana", False, True), ("Bia", False, False)]

import pytest

from palpite.features.classrooms import board, projector, seating, student
from palpite.features.play.moves import SentMove
from palpite.games.common import Guess
from palpite.words.entry import Entry
from tests.support import play, submit


@pytest.mark.parametrize(("kind", "of", "size"), [("forca", "letter", 1), ("hardword", "word", 4)])
def test_a_student_is_stuck_on_their_last_try(new_lesson, services, kind, of, size):
    lesson = new_lesson([Entry("byte")], kind)
    lesson.join("Ana")
    game = lesson.next_game("Ana")
    stuck = []
    for turn, letter in enumerate("ZXWVUQ"):
        submit(services, SentMove("Ana", game.id, turn, Guess(of, letter * size)))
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
        return sorted(
            (s.seat.name, s.idle, s.finished) for s in board.standings(services, lesson.room)
        )

    assert shown() == [("Ana", False, True), ("Bia", True, False)]
    lesson.change(closed=True)
    assert shown() == [("Ana", False, True), ("Bia", False, False)]


def test_idleness_is_seen_on_an_end_screen_and_in_recall_but_not_once_passed_on(
    new_lesson, services, clock
):
    lesson = new_lesson(recall=True)
    for name in ("Ana", "Bia", "Caio", "Dora"):
        lesson.join(name)
    play(services, lesson.next_game("Ana"), "wrong")
    lesson.play_round("Bia")
    lesson.next_game("Caio")
    seating.leave(services, lesson.visit("Caio"))
    board.standings(services, lesson.room)
    clock.now += board.STUCK_AFTER
    ana, bia, caio, dora = board.standings(services, lesson.room)
    assert [each.idle for each in (ana, bia, caio, dora)] == [True, True, False, False]
    assert (ana.outcomes, bia.place.task, dora.has_started) == ({"missed": 1}, "recall", False)


def test_a_student_whose_only_word_was_voided_has_still_started(new_lesson, services):
    lesson = new_lesson()
    lesson.join("Ana")
    lesson.next_game("Ana")
    lesson.change_word(board.standings(services, lesson.room)[0].place.word, voided=True)
    (ana,) = board.standings(services, lesson.room)
    assert (ana.has_started, projector.wall(services, lesson.room).phase) == (True, "playing")


def test_outcomes_are_those_of_the_students_round(new_lesson, services):
    lesson = new_lesson()
    lesson.join("Ana")
    lesson.play_round("Ana", missing=["rede", "byte"])
    lesson.change(rounds=2)
    (before,) = board.standings(services, lesson.room)
    lesson.play_round("Ana", missing=["rede"])
    (after,) = board.standings(services, lesson.room)
    assert (before.finished, before.outcomes) == (False, {})
    assert (after.finished, after.outcomes) == (True, {"solved": 1, "missed": 1})


def test_a_board_that_was_worked_out_before_a_marking_is_not_kept(new_lesson, services):
    lesson = new_lesson([Entry("byte")])
    lesson.join("Ana")
    play(services, lesson.next_game("Ana"), "bite")
    room_before, visit_before = lesson.room, lesson.visit("Ana")
    lesson.change_word(0, accept="bite")
    board.standings(services, room_before)
    student.next_game(services, visit_before)
    assert board.standings(services, lesson.room)[0].outcomes == {"solved": 1}


def test_the_fingerprint_changes_with_all_that_the_board_shows(new_lesson, services, clock):
    lesson = new_lesson([Entry("byte")])
    seen = []

    def note():
        seen.append(board.fingerprint(services, lesson.room))
        assert board.fingerprint(services, lesson.room) == seen[-1]

    note()
    lesson.join("Ana")
    note()
    game = lesson.next_game("Ana")
    note()
    for turn, letter in enumerate("ZXWKQ"):  # To her last try.
        submit(services, SentMove("Ana", game.id, turn, Guess("letter", letter)))
    note()
    clock.now += board.STUCK_AFTER
    note()
    submit(services, SentMove("Ana", game.id, 5, Guess("letter", "J")))
    note()
    lesson.change(locked=True)
    note()
    assert len(set(seen)) == len(seen)


def test_a_word_brought_back_after_closing_leaves_a_student_finished(new_lesson, services):
    lesson = new_lesson()
    lesson.change_word(0, voided=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    lesson.change(closed=True)
    lesson.change_word(0, voided=False)
    assert board.standings(services, lesson.room)[0].finished

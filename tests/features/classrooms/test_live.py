import pytest

from palpite.features.classrooms import classes, live, progress, seating
from palpite.features.classrooms.live import projector_view
from palpite.features.play.moves import SentMove
from palpite.games.common import Guess
from palpite.words.entry import Entry
from tests.support import play, run_async, submit


@pytest.mark.parametrize(("kind", "of", "size"), [("forca", "letter", 1), ("hardword", "word", 4)])
def test_a_student_is_stuck_on_their_last_try(new_lesson, services, kind, of, size):
    lesson = new_lesson([Entry("byte")], kind)
    lesson.join("Ana")
    game = lesson.next_game("Ana")
    stuck = []
    for turn, letter in enumerate("ZXWVUQ"):
        submit(services, SentMove("Ana", game.id, turn, Guess(of, letter * size)))
        stuck.append(live.standings(services, lesson.room)[0].last_chance)
    assert stuck == [False, False, False, False, True, False]


def test_a_student_is_idle_after_a_minute_but_not_in_a_closed_room(new_lesson, services, clock):
    lesson = new_lesson()
    lesson.join("Bia")
    lesson.join("Ana")
    lesson.next_game("Bia")
    lesson.play_round("Ana")
    clock.now += live.STUCK_AFTER

    def shown():
        return sorted(
            (s.seat.name, s.idle, s.finished) for s in live.standings(services, lesson.room)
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
    live.standings(services, lesson.room)
    clock.now += live.STUCK_AFTER
    ana, bia, caio, dora = live.standings(services, lesson.room)
    assert [each.idle for each in (ana, bia, caio, dora)] == [True, True, False, False]
    assert (ana.outcomes, bia.place.task, dora.has_started) == ({"missed": 1}, "recall", False)


def test_a_student_whose_only_word_was_voided_has_still_started(new_lesson, services):
    lesson = new_lesson()
    lesson.join("Ana")
    lesson.next_game("Ana")
    lesson.change_word(live.standings(services, lesson.room)[0].place.word, voided=True)
    (ana,) = live.standings(services, lesson.room)
    assert (ana.has_started, live.projector_view(services, lesson.room).phase) == (True, "playing")


def test_outcomes_are_those_of_the_students_round(new_lesson, services):
    lesson = new_lesson()
    lesson.join("Ana")
    lesson.play_round("Ana", missing=["rede", "byte"])
    lesson.change(rounds=2)
    (before,) = live.standings(services, lesson.room)
    lesson.play_round("Ana", missing=["rede"])
    (after,) = live.standings(services, lesson.room)
    assert (before.finished, before.outcomes) == (False, {})
    assert (after.finished, after.outcomes) == (True, {"solved": 1, "missed": 1})


def test_a_board_that_was_worked_out_before_a_marking_is_not_kept(new_lesson, services):
    lesson = new_lesson([Entry("byte")])
    lesson.join("Ana")
    play(services, lesson.next_game("Ana"), "bite")
    room_before, visit_before = lesson.room, lesson.visit("Ana")
    lesson.change_word(0, accept="bite")
    live.standings(services, room_before)
    progress.next_game(services, visit_before)
    assert live.standings(services, lesson.room)[0].outcomes == {"solved": 1}


def test_the_fingerprint_changes_with_all_that_the_board_shows(new_lesson, services, clock):
    lesson = new_lesson([Entry("byte")])
    seen = []

    def note():
        seen.append(live.fingerprint(services, lesson.room))
        assert live.fingerprint(services, lesson.room) == seen[-1]

    note()
    lesson.join("Ana")
    note()
    game = lesson.next_game("Ana")
    note()
    for turn, letter in enumerate("ZXWKQ"):  # To her last try.
        submit(services, SentMove("Ana", game.id, turn, Guess("letter", letter)))
    note()
    clock.now += live.STUCK_AFTER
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
    assert live.standings(services, lesson.room)[0].finished


def test_those_missing_are_of_the_roll_whoever_else_has_joined(new_lesson, services):
    lesson = new_lesson()
    for name in ["Ana", "Visitor"]:
        lesson.join(name)
    school_class = run_async(classes.add(services, "me", "7B", "Ana\nBia\nCaio"))
    seating.set_class(services, lesson.room, school_class)
    shown = projector_view(services, lesson.room)
    assert (shown.students, shown.missing) == (2, 2)


def test_a_name_that_gives_an_answer_away_is_counted_but_not_shown(new_lesson, services):
    lesson = new_lesson()
    for name in ["Ana", "Býte", "Bia wifi", "Wi Fi"]:
        lesson.join(name)
    shown = projector_view(services, lesson.room)
    assert (shown.students, shown.names) == (4, ["Ana"])


def test_the_wall_follows_the_lesson_and_shows_answers_only_at_its_end(new_lesson, services):
    lesson = new_lesson()

    def shown():
        now = projector_view(services, lesson.room)
        return now.phase, now.invites, now.share_done, [each.entry.word for each in now.hardest]

    lesson.change(held=True)
    lesson.join("Ana")
    lesson.join("Bia")
    assert lesson.next_game("Ana") is None
    assert shown() == ("lobby", True, 0, [])
    lesson.change(held=False)
    lesson.play_round("Ana", missing=["rede"])
    assert shown() == ("playing", True, 0.5, [])
    lesson.play_round("Bia", missing=["rede", "byte"])
    assert shown() == ("finished", True, 1, [])
    lesson.change(locked=True)
    assert shown() == ("finished", False, 1, [])
    lesson.change(closed=True)
    assert shown() == ("results", False, 1, ["rede", "byte"])
    lesson.change(rounds=2)
    assert shown() == ("playing", False, 0, [])

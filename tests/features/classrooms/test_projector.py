from palpite.features.classrooms import assigning, classes
from palpite.features.classrooms.projector import wall
from tests.support import run_async


def test_those_missing_are_of_the_roll_whoever_else_has_joined(new_lesson, services):
    lesson = new_lesson()
    for name in ["Ana", "Visitor"]:
        lesson.join(name)
    school_class = run_async(classes.add(services, "me", "7B", "Ana\nBia\nCaio"))
    assigning.set_class(services, lesson.room, school_class)
    shown = wall(services, lesson.room)
    assert (shown.students, shown.missing) == (2, 2)


def test_a_name_that_gives_an_answer_away_is_counted_but_not_shown(new_lesson, services):
    lesson = new_lesson()
    for name in ["Ana", "Býte", "Bia wifi", "Wi Fi"]:
        lesson.join(name)
    shown = wall(services, lesson.room)
    assert (shown.students, shown.names) == (4, ["Ana"])


def test_the_wall_follows_the_lesson_and_shows_answers_only_at_its_end(new_lesson, services):
    lesson = new_lesson()

    def shown():
        now = wall(services, lesson.room)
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

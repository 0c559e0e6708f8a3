from palpite.play.rooms.projector import Arrivals, arrivals


def test_a_name_that_gives_an_answer_away_is_counted_but_not_shown(new_lesson, services):
    lesson = new_lesson()
    for name in ["Ana", "Býte", "Bia wifi", "Wi Fi"]:
        lesson.join(name)
    assert arrivals(services, lesson.room) == Arrivals(4, ["Ana"])

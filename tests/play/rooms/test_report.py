import pytest

from palpite.errors import NotFound
from palpite.play.rooms import report, spreadsheets, summary, teacher
from palpite.words.entry import Entry


def test_students_by_name_and_words_hardest_first_without_those_removed(new_lesson, services):
    lesson = new_lesson()
    for name, missing in [("Bia", ["rede", "wi-fi"]), ("Ana", ["rede"]), ("Caio", ["byte"])]:
        seat = lesson.join(name)
        lesson.play_round(name, missing)
    teacher.change_seat(services, lesson.room, seat.id, teacher.SeatChange(removed=True))
    assert list(spreadsheets.students_table(services, lesson.room))[1:] == [
        ["Ana", 1, 0, 2, 1, "solved", "solved", "missed", 6.7],
        ["Bia", 1, 0, 1, 2, "solved", "missed", "missed", 3.3],
    ]
    words = list(spreadsheets.words_table(services, lesson.room))[1:]
    assert words == [["REDE", 0, 0, 2], ["WI-FI", 0, 1, 1], ["BYTE", 0, 2, 0]]
    graded = summary.graded(services, lesson.room)
    assert (graded.average, [seat.name for seat, _grade in graded.need_help]) == (5, ["Bia"])


def test_the_detail_has_what_was_typed(new_lesson, services):
    lesson = new_lesson([Entry("teclado", "digita")], recall=True)
    seat = lesson.join("Ana")
    lesson.play_round("Ana", missing=["teclado"])
    lesson.recall("Ana", "teclaod")
    (played,) = report.detail(services, lesson.room, [seat])[seat.id][1]
    assert (played.guessed, played.typed, played.is_near_miss) == (["WRONG"], "TECLAOD", True)


def test_the_detail_explains_half_a_grade_for_a_recalled_word(new_lesson, services):
    lesson = new_lesson([Entry("teclado", "digita")], recall=True)
    seats = [lesson.join("Ana"), lesson.join("Bia")]
    for name, missing in [("Ana", ["teclado"]), ("Bia", [])]:
        lesson.play_round(name, missing)
        lesson.recall(name, "teclado")
    detail = report.detail(services, lesson.room, seats)
    assert [detail[seat.id][1][0].lost_the_game for seat in seats] == [True, False]
    assert lesson.grades() == {"Ana": 5, "Bia": 10}


def test_every_student_is_on_one_page_and_a_usual_class_on_the_first(new_lesson):
    students = list(range(45))
    assert report.pages_of(new_lesson([Entry("byte")] * 100).room, students) == [students]
    pages = report.pages_of(new_lesson([Entry("byte")] * 500).room, students)
    assert (len(pages), [each for page in pages for each in page]) == (5, students)


def test_a_room_that_was_just_deleted_cannot_be_adopted(new_lesson, services):
    room = new_lesson().room
    teacher.delete_room(services, room)
    with pytest.raises(NotFound):
        teacher.adopt(services, "teacher", room)

from palpite.play.rooms import teacher
from palpite.play.rooms.report import report


def test_students_by_name_and_words_hardest_first_without_those_removed(new_lesson, services):
    lesson = new_lesson()
    for name, missing in [("Bia", ["rede", "wi-fi"]), ("Ana", ["rede"]), ("Caio", ["byte"])]:
        seat = lesson.join(name)
        lesson.play_round(name, missing)
    teacher.change_seat(services, lesson.room, seat.id, None, removed=True, release=False)
    students, words = report(services, lesson.room)
    assert students.rows == [
        ["Ana", 1, 0, 2, 1, "solved", "solved", "missed"],
        ["Bia", 1, 0, 1, 2, "solved", "missed", "missed"],
    ]
    assert words.rows == [["REDE", 0, 0, 2], ["WI-FI", 0, 1, 1], ["BYTE", 0, 2, 0]]

from palpite.features.classrooms import grades, report, seating
from palpite.words.entry import Entry


def test_students_by_name_and_words_hardest_first_without_those_removed(new_lesson, services):
    lesson = new_lesson()
    for name, missing in [("Bia", ["rede", "wi-fi"]), ("Ana", ["rede"]), ("Caio", ["byte"])]:
        seat = lesson.join(name)
        lesson.play_round(name, missing)
    seating.change_seat(services, lesson.room, seat.id, seating.SeatChange(removed=True))
    assert list(report.students_table(lesson.room, lesson.marked()))[1:] == [
        ["Ana", 1, 0, 2, 1, "solved", "solved", "missed", 6.7, 2, 3, "", "", "", "", ""],
        ["Bia", 1, 0, 1, 2, "solved", "missed", "missed", 3.3, 1, 3, "", "", "", "", ""],
    ]
    words = list(report.words_table(lesson.room, lesson.marked()))[1:]
    assert words == [["REDE", 0, 0, 2, ""], ["WI-FI", 0, 1, 1, ""], ["BYTE", 0, 2, 0, ""]]
    graded = report.summary_of(lesson.room, lesson.marked())
    assert (graded.average, [seat.name for seat, _grade in graded.need_help]) == (5, ["Bia"])


def test_students_who_did_the_same_are_marked_once(new_lesson):
    lesson = new_lesson([Entry("byte")])
    for name, missing in [("Ana", []), ("Bia", []), ("Caio", ["byte"])]:
        lesson.join(name)
        lesson.play_round(name, missing)
    ana, bia, caio = (mark for _seat, (mark,) in lesson.marked())
    assert (ana is bia, ana.won, caio.won) == (True, True, False)


def test_a_shared_question_is_matched_for_each_student_alone(new_lesson):
    lesson = new_lesson([Entry("car", "carro"), Entry("coupe", "carro")], recall=True)
    for name, answers in [("Ana", ["car", "coupe"]), ("Bia", ["car", "car"])]:
        lesson.join(name)
        lesson.play_round(name)
        lesson.recall(name, *answers)
    assert lesson.grades() == {"Ana": 10, "Bia": 7.5}


def test_the_detail_has_what_was_typed(new_lesson, services):
    lesson = new_lesson([Entry("teclado", "digita")], recall=True)
    seat = lesson.join("Ana")
    lesson.play_round("Ana", missing=["teclado"])
    lesson.recall("Ana", "teclaod")
    (played,) = dict(report.detail(services, lesson.room, [seat]))[seat][1]
    assert (played.guessed, played.mark.other_answer) == (["WRONG"], "TECLAOD")
    assert played.is_near_miss


def test_the_spreadsheets_hold_all_that_explains_a_grade(new_lesson, services):
    words = [Entry("teclado", "digita"), Entry("rede"), Entry("byte"), Entry("mause")]
    lesson = new_lesson(words, recall=True)
    lesson.change_word(2, voided=True)
    lesson.join("Ana")
    lesson.play_round("Ana", missing=["teclado"])
    lesson.recall("Ana", "teclado")
    lesson.change_word(3, word="mouse")
    titles, row = report.students_table(lesson.room, lesson.marked())
    assert list(zip(titles, row, strict=True))[9:] == [
        ("Grade", 7.5),
        ("Points", 1.5),
        ("Out of", 2),
        ("Recalled, but lost the game", "TECLADO"),
        ("Not asked from a hint", "REDE"),
        ("Question not reached", ""),
        ("Voided", "BYTE, MOUSE"),
        ("Near misses count", ""),
    ]
    answers = list(report.answers_table(lesson.room, lesson.marked()))[1:]
    assert answers == [["Ana", "TECLADO", "WRONG", "", 0.5]]


def test_every_student_is_on_one_page_and_a_usual_class_on_the_first(new_lesson):
    students = list(range(45))
    assert grades.in_batches(new_lesson([Entry("byte")] * 100).room, students) == [students]
    pages = grades.in_batches(new_lesson([Entry("byte")] * 500).room, students)
    assert (len(pages), [each for page in pages for each in page]) == (5, students)

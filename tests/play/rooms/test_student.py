import pytest

from palpite.errors import PalpiteError
from palpite.play import viewing
from palpite.play.rooms import student
from palpite.play.rooms.progress import Outcome
from palpite.words.entry import Entry
from tests.support import play


def test_joining_again_gives_the_same_seat_and_a_namesake_a_number(new_lesson):
    lesson = new_lesson()
    assert lesson.join("Ana") == lesson.join("Ana")
    assert lesson.join("ANA", device="another").name == "ANA (2)"


@pytest.mark.parametrize(("change", "code"), [("locked", "room_locked"), ("closed", "room_closed")])
def test_a_room_can_keep_newcomers_out(new_lesson, change, code):
    lesson = new_lesson()
    lesson.change(**{change: True})
    with pytest.raises(PalpiteError) as refusal:
        lesson.join("Ana")
    assert refusal.value.code == code


def test_a_seat_waits_on_a_phone_that_was_passed_on(new_lesson, services):
    lesson = new_lesson()
    ana = lesson.join("Ana", "phone")
    game = lesson.next_game("phone")
    student.leave(services, lesson.visit("phone"))
    assert student.names_left_here(services, lesson.visit("phone")) == ["Ana"]
    assert lesson.join("Ana", "phone", returning=True).id == ana.id
    assert lesson.next_game("phone").id == game.id


def test_a_word_that_the_rooms_game_cannot_take_is_played_as_forca(new_lesson, services):
    lesson = new_lesson(kind="hardword")
    lesson.join("Ana")
    kinds = {}
    while saved := lesson.next_game("Ana"):
        word = saved.game.secrets[0].word
        kinds[word] = play(services, saved, word).game.kind
    assert kinds == {"byte": "hardword", "wi-fi": "forca", "rede": "hardword"}


def test_a_follow_up_has_the_words_missed_or_not_recalled(new_lesson, services):
    lesson = new_lesson(recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana", missing=["rede"])
    while step := student.step(services, lesson.visit("Ana")):
        student.recall(services, lesson.visit("Ana"), step.round, step.number, "WIFI")
    lesson.change(rounds=2)
    assert sorted(lesson.play_round("Ana")) == ["byte", "rede"]


def test_a_recall_answer_sent_again_does_not_answer_the_next_question(new_lesson, services):
    lesson = new_lesson(recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    for _ in range(2):
        student.recall(services, lesson.visit("Ana"), 1, 1, "")
    assert student.step(services, lesson.visit("Ana")).number == 2


def test_a_lost_word_is_withheld_in_its_game_and_in_the_results_alike(new_lesson, services):
    lesson = new_lesson([Entry("byte")], reveal="at_close")
    lesson.join("Ana")
    lost = play(services, lesson.next_game("Ana"), "wrong")

    def shown():
        view = viewing.view(services, viewing.get(services, "Ana", lost.id))
        return view.answers, student.results(services, lesson.visit("Ana"))

    assert shown() == (None, [(None, Outcome.MISSED)])
    lesson.change(closed=True)
    assert shown() == (("BYTE",), [(Entry("byte"), Outcome.MISSED)])

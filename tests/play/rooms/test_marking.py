from itertools import permutations

import pytest

from palpite.errors import Conflict
from palpite.play.rooms import marking, recall, student
from palpite.store import attempts
from palpite.words.entry import Entry
from tests.support import play

FRUITS = [Entry(word, "Fruta") for word in ("manga", "melão", "maçã", "uva")]
ONE_WORD = [Entry("teclado", "digita")]


def test_a_word_is_half_its_game_and_half_its_recall(new_lesson):
    lesson = new_lesson([Entry("byte", "oito bits"), Entry("rede")], recall=True)
    for name, missing, typed in [("A", [], "byte"), ("B", ["byte"], "byte"), ("C", ["rede"], "")]:
        lesson.join(name)
        lesson.play_round(name, missing)
        lesson.recall(name, typed)
    lesson.join("D")
    lesson.change(rounds=2)
    lesson.play_round("C")
    assert lesson.grades() == {"A": 10, "B": 7.5, "C": 2.5, "D": 0}


@pytest.mark.parametrize("order", [*permutations(["manga", "melão", "maçã"])])
def test_words_that_share_a_question_may_be_given_in_any_order(new_lesson, order):
    lesson = new_lesson(FRUITS[:3], recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    lesson.recall("Ana", *order)
    assert lesson.grades() == {"Ana": 10}


@pytest.mark.parametrize("order", [*permutations(["manga", "manga", "mamão", "maçã"], 3)])
def test_each_fitting_word_counts_once_and_for_itself(new_lesson, services, order):
    lesson = new_lesson(FRUITS[:3], recall=True)
    seat = lesson.join("Ana")
    lesson.play_round("Ana")
    lesson.recall("Ana", *order)
    made = attempts.of_seat(services.database, seat.id)
    assert {FRUITS[each.word].word for each in made if each.recalled} == set(order) - {"mamão"}
    assert sorted(each.typed for each in made) == sorted(map(str.upper, order))
    assert student.step(services, lesson.visit("Ana")) is None


def test_a_word_of_another_question_does_not_count(new_lesson, services):
    lesson = new_lesson(FRUITS[2:], recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    asked = student.step(services, lesson.visit("Ana")).word
    lesson.recall("Ana", FRUITS[2:][1 - asked].word, "")
    assert lesson.grades() == {"Ana": 5}


@pytest.mark.parametrize(
    ("typed", "is_near"),
    [("teclaod", True), ("teclados", True), ("tecado", True), ("tela", False), ("Teclado", False)],
)
def test_a_near_miss(typed, is_near):
    assert recall.is_near_miss(ONE_WORD[0], typed) == is_near


def test_an_accepted_answer_counts_for_everyone_until_it_is_taken_back(new_lesson, services):
    lesson = new_lesson(ONE_WORD, recall=True)
    for name, risked, typed in [("A", "teclado", "teclados"), ("B", "teclados", "mouse")]:
        lesson.join(name)
        play(services, lesson.next_game(name), risked)
        lesson.recall(name, typed)
    answers = marking.wrong_answers(services, lesson.room)[0]
    assert [tuple(vars(each).values()) for each in answers] == [
        ("TECLADOS", 2, True),
        ("MOUSE", 1, False),
    ]
    for _twice in range(2):
        lesson.change_word(0, accept="TECLADOS")
    lesson.join("C")
    play(services, lesson.next_game("C"), "teclados")
    lesson.recall("C", "teclados")
    assert lesson.grades() == {"A": 10, "B": 5, "C": 10}
    lesson.change_word(0, reject="teclados")
    assert lesson.grades() == {"A": 5, "B": 0, "C": 5}


def test_a_game_in_play_takes_the_answer_and_the_hint_that_were_just_given(new_lesson, services):
    lesson = new_lesson(ONE_WORD)
    lesson.join("Ana")
    lesson.next_game("Ana")
    lesson.change_word(0, accept="teclados", hint="tem teclas")
    ended = play(services, lesson.next_game("Ana"), "teclados").game
    assert (ended.status, ended.view().hint, lesson.grades()) == ("won", "tem teclas", {"Ana": 10})


def test_a_voided_word_leaves_the_grades_and_the_play(new_lesson, services):
    lesson = new_lesson()
    lesson.join("Ana")
    lesson.play_round("Ana", missing=["rede"])
    lesson.join("Bia")
    lesson.change_word(2, voided=True)
    assert sorted(lesson.play_round("Bia", missing=["byte"])) == ["byte", "wi-fi"]
    assert lesson.grades() == {"Ana": 10, "Bia": 5}
    lesson.change_word(2, voided=False)
    assert lesson.play_round("Bia") == ["rede"]
    assert lesson.grades() == {"Ana": 6.7, "Bia": 6.7}


def test_a_corrected_word_voids_the_games_dealt_on_the_wrong_one(new_lesson, services):
    lesson = new_lesson([Entry("tecaldo", "digita")])
    for name in ("Ana", "Bia"):
        lesson.join(name)
    in_play, stale_visit = lesson.next_game("Ana"), lesson.visit("Bia")
    lesson.change_word(0, word="teclado")
    with pytest.raises(Conflict, match="taken this word out"):
        play(services, in_play, "tecaldo")
    assert lesson.next_game("Ana") is None
    play(services, student.next_game(services, stale_visit), "teclado")
    assert lesson.grades() == {"Ana": None, "Bia": 10}


def test_a_corrected_hint_or_accent_voids_nothing(new_lesson):
    lesson = new_lesson([Entry("acao", "o que se fas")])
    lesson.join("Ana")
    lesson.play_round("Ana")
    lesson.change_word(0, word="ação", hint="o que se faz")
    lesson.join("Bia")
    assert lesson.next_game("Bia").game.secrets == (Entry("ação", "o que se faz"),)
    assert lesson.grades()["Ana"] == 10


def test_an_answer_to_a_question_that_has_changed_is_dropped(new_lesson, services):
    lesson = new_lesson(ONE_WORD, recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    student.answer_recall(services, lesson.visit("Ana"), 1, 1, "mouse", asked="aponta")
    assert student.step(services, lesson.visit("Ana")).task == "recall"


@pytest.mark.parametrize("order", [*permutations(["mamga", "melaum", "maça"])])
def test_a_wrong_answer_is_held_against_the_word_it_is_most_like(new_lesson, services, order):
    lesson = new_lesson([*FRUITS[:2], Entry("maçã", "fruta")], recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    lesson.recall("Ana", *order)
    wrong = marking.wrong_answers(services, lesson.room)
    assert {word: each[0].typed for word, each in wrong.items()} == {0: "MAMGA", 1: "MELAUM"}


def test_a_mistaken_correction_is_undone_by_correcting_it_back(new_lesson):
    lesson = new_lesson()
    lesson.join("Ana")
    lesson.play_round("Ana", missing=["rede"])
    grades = []
    for word in ("bytes", "byte"):
        lesson.change_word(0, word=word)
        grades.append(lesson.grades()["Ana"])
    assert grades == [5, 6.7]


def test_a_follow_up_game_in_play_outlives_the_accepting_of_its_word(new_lesson):
    lesson = new_lesson(ONE_WORD)
    lesson.join("Ana")
    lesson.play_round("Ana", missing=["teclado"])
    lesson.change(rounds=2)
    in_play = lesson.next_game("Ana")
    lesson.change_word(0, accept="wrong")
    assert lesson.next_game("Ana").id == in_play.id

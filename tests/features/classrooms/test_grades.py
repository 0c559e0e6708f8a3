from itertools import permutations

import pytest

from palpite.errors import Conflict
from palpite.features.classrooms import grades, progress, recall
from palpite.words.entry import Entry
from palpite.words.near_misses import is_near_miss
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
    made = grades.marks_of_seat(services, lesson.room, seat)
    assert {FRUITS[each.attempt.word].word for each in made if each.recalled} == set(order) - {
        "mamão"
    }
    assert sorted(each.typed for each in made) == sorted(map(str.upper, order))
    assert lesson.step("Ana") is None


def test_a_word_of_another_question_does_not_count(new_lesson, services):
    lesson = new_lesson(FRUITS[2:], recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    asked = lesson.step("Ana").word
    lesson.recall("Ana", FRUITS[2:][1 - asked].word, "")
    assert lesson.grades() == {"Ana": 5}


@pytest.mark.parametrize(
    ("typed", "is_near"),
    [("teclaod", True), ("teclados", True), ("tecado", True), ("tela", False), ("Teclado", False)],
)
def test_a_near_miss(typed, is_near):
    assert is_near_miss(ONE_WORD[0], typed) == is_near


def test_an_accepted_answer_counts_for_everyone_until_it_is_taken_back(new_lesson, services):
    lesson = new_lesson(ONE_WORD, recall=True)
    for name, risked, typed in [("A", "teclado", "teclados"), ("B", "teclados", "mouse")]:
        lesson.join(name)
        play(services, lesson.next_game(name), risked)
        lesson.recall(name, typed)
    answers = lesson.wrong_answers()[0]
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
    assert lesson.grades() == {"A": 5, "B": 0, "C": 0}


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
    play(services, progress.next_game(services, stale_visit), "teclado")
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
    recall.answer(services, lesson.visit("Ana"), 1, 1, "mouse", asked="aponta")
    assert lesson.step("Ana").task == "recall"


@pytest.mark.parametrize("order", [*permutations(["mamga", "melaum", "maça"])])
def test_a_wrong_answer_is_held_against_the_word_it_is_most_like(new_lesson, services, order):
    lesson = new_lesson([*FRUITS[:2], Entry("maçã", "fruta")], recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    lesson.recall("Ana", *order)
    wrong = lesson.wrong_answers()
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


@pytest.mark.parametrize("order", [*permutations(["deal", "answer", "accept"])])
def test_an_acceptance_counts_wherever_it_falls_among_the_answers(new_lesson, services, order):
    lesson = new_lesson(ONE_WORD, recall=True)
    lesson.join("Ana")
    before = lesson.visit("Ana")  # As a request has it that was under way all along.
    for action in order:
        if action == "deal":
            progress.next_game(services, before)
        elif action == "accept":
            lesson.change_word(0, accept="teclados")
        else:
            play(services, lesson.next_game("Ana"), "teclados")
            recall.answer(services, before, 1, 1, "teclados")
    assert lesson.grades() == {"Ana": 10}
    lesson.change_word(0, reject="teclados")
    assert lesson.grades() == {"Ana": 0}


def test_correcting_a_word_back_brings_its_accepted_answers_and_their_undo(new_lesson, services):
    lesson = new_lesson(ONE_WORD)
    lesson.join("Ana")
    play(services, lesson.next_game("Ana"), "teclados")
    lesson.change_word(0, accept="teclados")
    lesson.change_word(0, word="mouse")
    assert lesson.room.words[0].also == ()
    lesson.change_word(0, word="Teclado")
    assert (lesson.room.words[0].also, lesson.grades()) == (("teclados",), {"Ana": 10})
    lesson.change_word(0, reject="teclados")
    assert lesson.grades() == {"Ana": 0}


def test_a_hint_given_later_is_asked_only_of_those_who_are_dealt_it(new_lesson):
    lesson = new_lesson([Entry("byte", "oito bits"), Entry("rede")], recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    lesson.recall("Ana", "byte")
    lesson.change_word(1, hint="liga tudo")
    lesson.join("Bia")
    lesson.play_round("Bia")
    assert (lesson.step("Ana"), lesson.step("Bia").total) == (None, 2)
    assert lesson.grades() == {"Ana": 10, "Bia": 5}


def test_a_hint_taken_away_leaves_the_answers_that_were_given(new_lesson):
    lesson = new_lesson(ONE_WORD, recall=True)
    for name in ("Ana", "Bia"):
        lesson.join(name)
        lesson.play_round(name)
    lesson.recall("Ana", "mouse")
    for hint in ("", "digita"):
        lesson.change_word(0, hint=hint)
        assert (lesson.step("Bia"), lesson.grades()) == (None, {"Ana": 5, "Bia": 10})


def test_a_wrong_answer_is_counted_once_for_each_student(new_lesson, services):
    lesson = new_lesson(ONE_WORD, recall=True)
    for name, risked, typed in [("A", "tecla", "tecla"), ("B", "téc-la", "")]:
        lesson.join(name)
        play(services, lesson.next_game(name), risked)
        lesson.recall(name, typed)
    assert [(each.typed, each.students) for each in lesson.wrong_answers()[0]] == [("TECLA", 2)]


@pytest.mark.parametrize("voided", [True, False])
def test_voiding_or_restoring_another_word_drops_no_answer(new_lesson, services, voided):
    words = [Entry("byte", "oito bits"), Entry("rede", "liga tudo"), Entry("wi-fi", "sem fio")]
    lesson = new_lesson(words, recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    first = lesson.step("Ana").word
    if voided:
        lesson.recall("Ana", words[first].word)
    else:
        lesson.change_word(first, voided=True)
    shown = lesson.step("Ana")
    lesson.change_word(first, voided=voided)
    entry = words[shown.word]
    recall.answer(services, lesson.visit("Ana"), 1, shown.number, entry.word, asked=entry.hint)
    assert lesson.grades() == {"Ana": 7.5 if voided else 6.7}


def test_an_answer_to_a_shared_question_counts_for_the_word_that_accepts_it(new_lesson):
    lesson = new_lesson(FRUITS[:2], recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    lesson.recall("Ana", "mango", "")
    lesson.change_word(1, accept="mango")
    assert lesson.grades() == {"Ana": 7.5}
    lesson.change_word(0, hint="outra dica", accept="mango")
    assert lesson.grades() == {"Ana": 7.5}


@pytest.mark.parametrize("ending", [{"closed": True}, {"rounds": 2}])
@pytest.mark.parametrize(
    ("out", "back"), [({"voided": True}, {"voided": False}), ({"word": "bit"}, {"word": "byte"})]
)
def test_a_word_brought_back_after_the_round_costs_nothing_that_was_not_asked(
    new_lesson, ending, out, back
):
    lesson = new_lesson([Entry("byte", "oito bits"), Entry("rede", "liga tudo")], recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    lesson.change_word(0, **out)
    lesson.recall("Ana", "rede")
    lesson.join("Bia")
    lesson.play_round("Bia")
    while step := lesson.step("Bia"):
        lesson.recall("Bia", lesson.room.words[step.word].word)
    lesson.change(**ending)
    lesson.change_word(0, **back)
    assert lesson.grades() == {"Ana": 10, "Bia": 10}


@pytest.mark.parametrize(
    ("change", "undo"), [({"voided": True}, {"voided": False}), ({"hint": ""}, {"hint": "oito"})]
)
def test_a_change_after_the_round_can_be_undone(new_lesson, change, undo):
    lesson = new_lesson([Entry("byte", "oito bits"), Entry("rede")], recall=True)
    for name in ("Ana", "Bia"):
        lesson.join(name)
    lesson.play_round("Ana")
    lesson.change(closed=True)
    lesson.change_word(0, **change)
    lesson.change_word(0, **undo)
    assert lesson.grades() == {"Ana": 7.5, "Bia": 0}


def test_reopening_deals_a_word_that_came_back_and_asks_none_that_has_no_hint(new_lesson):
    lesson = new_lesson([Entry("byte", "oito bits"), Entry("rede")], recall=True)
    lesson.change_word(1, voided=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    lesson.change(closed=True)
    lesson.change_word(0, hint="")
    lesson.change_word(1, voided=False)
    lesson.change(closed=False)
    assert lesson.grades() == {"Ana": 5}
    assert (lesson.play_round("Ana"), lesson.step("Ana")) == (["rede"], None)


@pytest.mark.parametrize("ending", [{"closed": True}, {"rounds": 2}])
def test_an_answer_that_was_on_its_way_does_not_land_after_the_round(new_lesson, services, ending):
    lesson = new_lesson(ONE_WORD, recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    before = lesson.visit("Ana")
    lesson.change(**ending)
    recall.answer(services, before, 1, 1, "teclado")
    assert lesson.grades() == {"Ana": 5}


def test_an_accepted_answer_frees_the_word_that_it_was_held_against(new_lesson):
    lesson = new_lesson(FRUITS[:2], recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    lesson.recall("Ana", "mango")
    lesson.change_word(1, accept="mango")
    assert (lesson.grades(), lesson.step("Ana").word) == ({"Ana": 7.5}, 0)
    lesson.recall("Ana", "manga")
    assert (lesson.grades(), lesson.step("Ana")) == ({"Ana": 10}, None)


@pytest.mark.parametrize(("answers", "grade"), [(["manga", "melão"], 10), (["mamga"], 5)])
def test_a_voided_word_that_fits_a_shared_question_uses_up_no_other(new_lesson, answers, grade):
    lesson = new_lesson(FRUITS[:2], recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    lesson.change_word(0, voided=True)
    lesson.recall("Ana", *answers)
    assert (lesson.grades(), lesson.step("Ana")) == ({"Ana": grade}, None)


@pytest.mark.parametrize("answers", [*permutations(["mango", "manguita"])])
def test_an_answer_accepted_for_two_words_goes_to_the_one_that_needs_it(new_lesson, answers):
    lesson = new_lesson(FRUITS[:2], recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    lesson.recall("Ana", *answers)
    for place, typed in [(0, "mango"), (1, "mango"), (0, "manguita")]:
        lesson.change_word(place, accept=typed)
    assert lesson.grades() == {"Ana": 10}

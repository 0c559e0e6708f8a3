import pytest

from palpite.errors import PalpiteError
from palpite.features.classrooms import progress, recall, seating
from palpite.features.play import views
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


def test_a_seat_with_no_guess_waits_on_a_phone_that_was_passed_on(new_lesson, services):
    lesson = new_lesson()
    ana = lesson.join("Ana", "phone")
    game = lesson.next_game("phone")
    seating.leave(services, lesson.visit("phone"))
    assert lesson.visit("phone").seat is None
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
    while step := lesson.step("Ana"):
        recall.answer(services, lesson.visit("Ana"), step.round, step.number, "WIFI")
    lesson.change(rounds=2)
    assert sorted(lesson.play_round("Ana")) == ["byte", "rede"]


def test_a_recall_answer_sent_again_does_not_answer_the_next_question(new_lesson, services):
    lesson = new_lesson(recall=True)
    lesson.join("Ana")
    lesson.play_round("Ana")
    for _ in range(2):
        recall.answer(services, lesson.visit("Ana"), 1, 1, "")
    assert lesson.step("Ana").number == 2


def test_a_lost_word_is_withheld_in_its_game_and_in_the_results_alike(new_lesson, services):
    lesson = new_lesson([Entry("byte")], reveal="at_close")
    lesson.join("Ana")
    lost = play(services, lesson.next_game("Ana"), "wrong")

    def shown():
        view = views.permitted_view(services, views.own_game(services, "Ana", "Ana", lost.id))
        results = progress.results(services, lesson.visit("Ana"))
        return view.answers, [each.entry.word for each in results.to_review], results.withheld

    assert shown() == (None, [], 1)
    lesson.change(closed=True)
    assert shown() == (("BYTE",), ["byte"], 0)


def test_closing_during_a_follow_up_keeps_the_word_in_play_among_the_results(new_lesson, services):
    lesson = new_lesson()
    lesson.join("Ana")
    lesson.play_round("Ana", missing=["rede"])
    lesson.change(rounds=2)
    lesson.next_game("Ana")
    lesson.change(closed=True)
    results = progress.results(services, lesson.visit("Ana"))
    assert [each.entry.word for each in results.to_review] == ["rede"]
    assert (len(results.learned), results.grade) == (2, 6.7)


@pytest.mark.parametrize("closed", [True, False])
def test_a_follow_up_is_practice_even_for_those_who_had_not_finished(new_lesson, services, closed):
    lesson = new_lesson([Entry("byte", "oito bits"), Entry("rede", "liga tudo")], recall=True)
    lesson.join("Ana")
    first = lesson.next_game("Ana")
    play(services, first, first.game.secret.word)
    unfinished = lesson.next_game("Ana")
    lesson.change(closed=closed)
    lesson.change(rounds=2)
    with pytest.raises(PalpiteError, match="round has ended"):
        play(services, unfinished, unfinished.game.secret.word)
    recall.answer(services, lesson.visit("Ana"), 1, 1, first.game.secret.word)
    lesson.join("Bia")
    for name in ("Ana", "Bia"):
        assert sorted(lesson.play_round(name)) == ["byte", "rede"]
        while step := lesson.step(name):
            lesson.recall(name, lesson.room.words[step.word].word)
    assert lesson.grades() == {"Ana": 2.5, "Bia": None}


def test_a_word_that_was_known_in_one_round_is_in_no_later_one(new_lesson):
    lesson = new_lesson()
    lesson.join("Ana")
    lesson.play_round("Ana", missing=["byte", "rede"])
    lesson.change(rounds=2)
    lesson.play_round("Ana", missing=["rede"])
    lesson.change(rounds=3)
    lesson.change(rounds=4)
    assert lesson.play_round("Ana") == ["rede"]

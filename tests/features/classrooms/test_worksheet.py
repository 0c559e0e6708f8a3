from palpite.features.classrooms.worksheet import questions, word_bank
from palpite.words.entry import Entry


def test_each_word_has_its_blanks_and_a_jumble_that_is_not_the_word(new_lesson):
    room = new_lesson([Entry("wi-fi"), *[Entry("pé")] * 20]).room
    first, *others = questions(room)
    assert (first.blanks, sorted(first.jumble)) == ("**-**", sorted("WIFI"))
    assert {question.jumble for question in others} == {"EP"}
    assert questions(room) == [first, *others]


def test_the_word_bank_is_in_a_dictionarys_order(new_lesson):
    room = new_lesson([Entry("zebra"), Entry("árvore"), Entry("abelha")]).room
    assert word_bank(room) == ["abelha", "árvore", "zebra"]

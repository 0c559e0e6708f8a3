from random import Random

from palpite.paper.printout import PrintOptions, printout
from palpite.paper.worksheet import questions
from palpite.words.entry import Entry


def test_each_word_has_its_blanks_and_a_jumble_that_is_not_the_word():
    first, *others = questions([Entry("wi-fi"), *[Entry("pé")] * 20], Random(1))
    assert (first.blanks, sorted(first.clue[-4:])) == ("**-**", sorted("WIFI"))
    assert {question.clue[-2:] for question in others} == {"EP"}


def test_the_word_bank_is_in_a_dictionarys_order():
    entries = [Entry("zebra"), Entry("árvore"), Entry("abelha")]
    assert "ABELHA · ÁRVORE · ZEBRA" in printout("", entries, PrintOptions(word_bank=True))


def test_text_stays_text_a_hint_hides_its_word_and_an_emoji_is_a_picture():
    entries = [Entry("gato", "<b>o gato mia"), Entry("sol", "☀️")]
    html = printout("<i>", entries, PrintOptions())
    assert ("<b>" in html, "<i>" in html, "o ___ mia" in html) == (False, False, True)
    assert "class=picture>☀️" in html

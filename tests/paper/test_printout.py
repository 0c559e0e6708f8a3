from dataclasses import replace
from random import Random

import pytest

from palpite.errors import BadInput
from palpite.paper import sheets
from palpite.paper.options import PrintOptions
from palpite.paper.printout import printout
from palpite.words import glossary
from palpite.words.entry import Entry

SHEETS = ["crossword", "wordsearch", "bingo", "worksheet"]
ODD = [Entry("gato", "<b>o gato mia"), Entry("sol", "☀️"), Entry("Wi-Fi"), Entry("MP3", "som")]


def made(entries, **options):
    return printout("<i>", entries, PrintOptions(**options))


@pytest.mark.parametrize("sheet", SHEETS)
def test_text_stays_text_a_hint_hides_its_word_and_an_emoji_is_large(sheet):
    html = made([*ODD, *glossary.entries("pt", "food")[:6]], sheet=sheet).html
    assert ("<b>o" in html, "<i>" in html, "o ___ mia" in html) == (False, False, True)
    assert "class=pictogram>☀️" in html


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_list_gives_the_same_sheet_until_another_is_asked_for(sheet):
    words = glossary.entries("pt", "food")[:8]
    first = made(words, sheet=sheet).html
    assert made(words, sheet=sheet, variant=2).html != first
    corrected = [replace(words[0], hint="OUTRA DICA"), *words[1:]]
    assert made(corrected, sheet=sheet).html == first.replace(words[0].hint, "OUTRA DICA")


def test_words_that_are_not_on_a_sheet_are_named_on_its_key():
    long = "a" * 21
    printed = made(
        [Entry(word) for word in ("gato", "rato", "GATO", "xyz", long)], sheet="crossword"
    )
    [note] = printed.notes
    assert note.endswith(f"GATO, XYZ, {long.upper()}.")
    assert note in printed.html


def test_bingo_tells_words_apart_by_their_accents():
    words = [Entry("avó"), Entry("avô"), *glossary.entries("pt", "food")[:6]]
    assert made(words, sheet="bingo").notes == []


def test_no_call_of_a_bingo_fits_two_words():
    words = [Entry(word, "bicho") for word in ("gato", "galo", "rato", "pato", "peru", "boi")]
    values = sheets.bingo([*words, Entry("pera", "fruta")], PrintOptions(), Random(1)).values
    calls = {entry.word: call for entry, call in values["calls"]}
    assert (calls["gato"], calls["pato"], calls["boi"], calls["pera"]) == (
        "bicho (GAT…)",
        "bicho (PA…)",
        "bicho (B…)",
        "fruta",
    )


def test_a_long_list_has_some_words_drawn_and_says_so():
    [note] = made(glossary.entries("pt")[:500], sheet="bingo").notes
    assert "30 of the 500 were drawn" in note


@pytest.mark.parametrize(("count", "cards", "side"), [(7, 35, 2), (12, 220, 3), (40, 500, 4)])
def test_bingo_cards_all_differ_and_every_word_is_called_once(count, cards, side):
    words = glossary.entries("pt", "everyday")[:count]
    values = sheets.bingo(words, PrintOptions(cards=cards), Random(1)).values
    assert len({frozenset(card) for card in values["cards"]}) == cards
    assert {len(set(card)) for card in values["cards"]} == {side * side}
    assert sorted(entry.word for entry, _call in values["calls"]) == sorted(e.word for e in words)


@pytest.mark.parametrize(
    ("words", "options", "message"),
    [
        (["gato", "rato", "pato"], {"sheet": "bingo"}, "at least 7 words"),
        (["gato"] * 9, {"sheet": "bingo", "cards": 0}, "1 to 500 cards"),
        (["gato", "xyz"], {"sheet": "crossword"}, "a letter in common"),
        (["a" * 21], {"sheet": "wordsearch"}, "up to 20 letters"),
    ],
)
def test_a_sheet_that_cannot_be_made_says_why(words, options, message):
    with pytest.raises(BadInput, match=message):
        made([Entry(word) for word in words], **options)


def test_a_worksheet_has_blanks_and_a_jumble_that_is_not_the_word():
    entries = [Entry("wi-fi"), *[Entry("pé")] * 20]
    first, *others = sheets.worksheet(entries, PrintOptions(), Random(1)).values["questions"]
    assert (first.blanks, first.lengths, sorted(first.clue[-4:])) == ("**-**", "(2, 2)", [*"FIIW"])
    assert {question.clue[-2:] for question in others} == {"EP"}


def test_the_word_bank_is_in_a_dictionarys_order():
    entries = [Entry("zebra"), Entry("árvore"), Entry("abelha")]
    assert "ABELHA · ÁRVORE · ZEBRA" in made(entries, word_bank=True).html

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palpite.errors import BadInput
from palpite.games.common import Guess, Status
from palpite.games.dealing import GameRequest, admit, deal_secret
from palpite.words.entry import Entry, make_entry
from palpite.words.equivalents import hide, same_word

EQUAL = [
    ("H₂O", "H2O"),
    ("km²", "km2"),
    ("COEUR", "cœur"),
    ("STRASSE", "straße"),
    ("SOREN", "Søren"),
    ("CAESAR", "Cǽsar"),
    ("don't", "don\N{MODIFIER LETTER APOSTROPHE}t"),
    ("1ª série", "1a serie"),
]


def after(kind, secret, word):
    game = deal_secret(GameRequest(kind=kind, language="pt"), make_entry(secret))
    return game.apply(admit(game, Guess("word", word), "pt"))


@pytest.mark.parametrize(("secret", "guess"), EQUAL + [pair[::-1] for pair in EQUAL])
def test_an_equal_spelling_wins_and_is_the_same_move_when_sent_again(secret, guess):
    game = after("forca", secret, guess)
    assert game.status is Status.WON
    assert game.guesses[0].same_as(Guess("word", guess))


@pytest.mark.parametrize(("secret", "guess"), [("cœur", "COEUR"), ("STRASSE", "straße")])
def test_hardword_takes_them_too(secret, guess):
    assert after("hardword", secret, guess).status is Status.WON


def test_digits_still_matter():
    assert not same_word("H₂O", "H3O")
    assert not same_word("km²", "km")


def test_letters_that_no_key_reaches_are_played_as_those_that_keys_do():
    words = [make_entry(word).word for word in ("cœur", "ÆON", "smørrebrød", "Straße")]
    assert words == ["coeur", "AEON", "smorrebrod", "Strasse"]


@pytest.mark.parametrize(
    ("word", "hint", "shown"),
    [
        ("gato", "O GATO mia; gatos caçam", "O ___ mia; ___s caçam"),
        ("ação", "Uma acao!", "Uma ___!"),
        ("Wi-Fi", "rede wifi, ou wi fi", "rede ___, ou ___"),
        ("coeur", "Cœur, em francês", "___, em francês"),
        ("rede", "Fica na parede", "Fica na parede"),
        ("água", "Aguardar a água", "Aguardar a ___"),
        ("uva", "Uvas roxas", "___s roxas"),
        ("mar", "Sete mares", "Sete ___es"),
        ("sol", "O sol do solo", "O ___ do solo"),
        ("C++ (a)", "👩‍👦 [c] + a", "👩‍👦 [___"),
    ],
)
def test_a_hint_hides_its_own_word(word, hint, shown):
    assert hide(word, hint) == shown


@pytest.mark.parametrize("kind", ["forca", "hardword"])
def test_the_hint_is_whole_once_the_game_is_over(kind):
    game = deal_secret(GameRequest(kind=kind, language="pt"), Entry("gato", "Gato preto"))
    assert game.view().hint == "___ preto"
    assert game.apply(Guess("word", "GATO")).view().hint == "Gato preto"


@given(st.text(), st.text())
def test_any_entry_that_is_taken_can_be_shown_and_won(word, hint):
    try:
        game = deal_secret(GameRequest(kind="forca", language="pt"), make_entry(word, hint))
    except BadInput:
        return
    assert game.view().status is Status.PLAYING
    typed = Guess("word", unicodedata.normalize("NFD", word))
    assert game.apply(admit(game, typed, "pt")).status is Status.WON


def test_a_form_that_is_only_an_apostrophe_is_dropped():
    entry = make_entry("gato", "mia muito", also=["\u02bc", "bichano"])
    assert (entry.also, entry.safe_clue) == (("bichano",), "mia muito")

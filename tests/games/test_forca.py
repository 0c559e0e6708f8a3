import pytest

from palpite.errors import BadInput, Conflict
from palpite.games.common import Guess
from palpite.games.forca import Forca
from palpite.words.entry import Entry


def play(secret, letters="", word=None):
    game = Forca(Entry(secret, "a hint"))
    guesses = [Guess("letter", letter) for letter in letters]
    for guess in guesses if word is None else [*guesses, Guess("word", word)]:
        game = game.apply(game.admit(guess))
    return game


def test_a_letter_reveals_every_occurrence_with_its_accent():
    view = play("ação", "aç").view()
    assert (view.masked, view.hits, view.errors, view.hint) == ("AÇÃ*", 3, 0, "a hint")


def test_hyphens_digits_and_spaces_show_from_the_start_and_are_no_hits():
    assert play("Wi-Fi 6").view().masked == "**-** 6"
    view = play("Wi-Fi 6", "wif").view()
    assert (view.status, view.hits) == ("won", 4)


def test_the_answer_is_hidden_until_the_sixth_error():
    view = play("bit", "acdef").view()
    assert (view.status, view.answers, view.entries) == ("playing", None, None)
    view = play("bit", "acdefg").view()
    assert (view.status, view.errors, view.answers) == ("lost", 6, ("BIT",))


def test_winning_on_the_last_life():
    view = play("bit", "acdefbit").view()
    assert (view.status, view.errors) == ("won", 5)


def test_guessing_the_word_after_some_hits_counts_each_letter_once():
    view = play("Wi-Fi 6", "i", word="wifi6").view()
    assert (view.status, view.hits, view.masked) == ("won", 4, "WI-FI 6")


@pytest.mark.parametrize("word", ["wifi", "wifi5", "wifi66", "wifi6ß", "w"])
def test_a_wrong_word_loses_at_once(word):
    assert play("Wi-Fi 6", word=word).status == "lost"


@pytest.mark.parametrize(
    ("guess", "code"),
    [
        (Guess("letter", "Á"), "repeated_letter"),
        (Guess("letter", "z"), "repeated_letter"),
        *((Guess("letter", text), "not_a_letter") for text in ["", "#", "7", "BC", "ß"]),
        (Guess("word", "12 !"), "no_letters"),
    ],
)
def test_refusals(guess, code):
    with pytest.raises(BadInput) as refusal:
        play("casa", "az").admit(guess)
    assert refusal.value.code == code


def test_no_move_after_the_end():
    with pytest.raises(Conflict):
        play("bit", "bitx")

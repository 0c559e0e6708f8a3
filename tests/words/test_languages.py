from random import Random

import pytest

from palpite.words import dictionary
from palpite.words.entry import Entry
from palpite.words.languages import guess_language, languages_of

VOCABULARY = [Entry("kitchen", "cozinha"), Entry("window", "janela"), Entry("spoon", "colher")]


def test_words_and_hints_are_judged_apart_unless_their_author_said():
    assert languages_of(VOCABULARY) == ("en", "pt")
    assert languages_of(VOCABULARY, "de") == ("de", "pt")
    assert languages_of([Entry("gato", "🐱")]) == ("pt", "pt")


def test_spanish_is_known_by_what_only_it_has():
    spanish = [Entry("el niño", "menino"), Entry("perro", "vê-la correr"), Entry("la casa", "lar")]
    assert languages_of(spanish) == ("es", "pt")
    geography = [Entry(word) for word in ("El Niño", "chuva", "relevo", "planalto", "clima")]
    assert languages_of(geography).words == "pt"


@pytest.mark.parametrize("language", ["pt", "en"])
def test_five_words_from_a_dictionary_nearly_always_tell_their_language(language):
    words, rng = dictionary.words(language, 7), Random(1)
    guesses = [guess_language(rng.sample(words, 5)) for _ in range(200)]
    assert guesses.count(language) >= 194

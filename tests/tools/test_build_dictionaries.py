import pytest

from tools.build_dictionaries import choose_spellings, is_playable


@pytest.mark.parametrize("word", ["ação", "Brasil", "IBGE", "programação"])
def test_words_names_and_acronyms_are_playable(word):
    assert is_playable(word)


@pytest.mark.parametrize("word", ["sol", "computadores", "amá-lo", "it's", "téc.", "straße"])
def test_what_cannot_be_typed_in_a_row_is_not_playable(word):
    assert not is_playable(word)


def test_the_commoner_spelling_wins():
    assert choose_spellings(["esta", "está"], {"esta": 0.1, "está": 0.2}) == ["ESTÁ"]


def test_half_of_a_hyphenated_verb_never_hides_a_whole_word():
    frequency = {"deporta": 0.1, "deportá": 0.2, "deportar": 0.7}
    assert choose_spellings(["deporta", "deportá"], frequency) == ["DEPORTA"]


@pytest.mark.parametrize("step", [1, -1])
def test_a_tie_goes_to_the_plain_common_word_in_any_order(step):
    assert choose_spellings(["Pará", "pára", "para"][::step], {}) == ["PARA"]


def test_words_are_ordered_as_if_they_had_no_accents():
    assert choose_spellings(["bola", "azul", "água"], {}) == ["ÁGUA", "AZUL", "BOLA"]

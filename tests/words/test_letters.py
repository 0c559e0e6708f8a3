import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palpite.errors import BadInput
from palpite.web.names import read_name
from palpite.wordlists import read_text
from palpite.words.dictionary import spell
from palpite.words.entry import Entry, make_entry
from palpite.words.letters import comparable, fold, show, tidy, tidy_prose

PILE = "a" + "\u0301\u0323" * 15_000


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_case_and_accents_fold_away_composed_or_not(form):
    word = unicodedata.normalize(form, "Ações")
    assert (fold(word), show(word)) == ("ACOES", "AÇÕES")


def test_whole_words_ignore_spaces_and_punctuation_but_not_digits():
    assert comparable("Wi-Fi 6!") == comparable("wifi6") != comparable("wifi5")


def test_invisible_characters_and_ligatures_are_tidied():
    assert tidy("\ufeff \ufb01la\u200b\x00 \t de\xa0espera ") == "fila de espera"


@given(st.text())
def test_the_folded_and_shown_forms_line_up(text):
    assert len(fold(text)) == len(show(text))


@pytest.mark.parametrize(
    ("word", "hint", "code"),
    [
        ("A1", None, "too_few_letters"),
        ("Þing", None, "unreachable_letter"),
        ("A" * 61, None, "word_too_long"),
        ("OK", "x" * 501, "hint_too_long"),
    ],
)
def test_an_entry_that_cannot_be_played_is_refused_with_its_reason(word, hint, code):
    with pytest.raises(BadInput) as refusal:
        make_entry(word, hint)
    assert refusal.value.code == code


def test_an_ordinal_sign_is_punctuation():
    assert make_entry(" 1º lugar ", "") == Entry("1º lugar")


@pytest.mark.parametrize(
    ("letters", "language", "spelt"),
    [
        ("ACAO", "pt", "AÇÃO"),
        ("ACAO", "en", "AÇÃO"),
        ("VIDEO", "pt", "VÍDEO"),
        ("VIDEO", "en", "VIDEO"),
        ("QUICKSORT", "pt", "QUICKSORT"),
        ("XZXZXZ", "pt", None),
    ],
)
def test_a_guess_is_known_from_either_dictionary_or_the_glossary(letters, language, spelt):
    assert spell(letters, language) == spelt


@pytest.mark.parametrize("text", ["👩‍👦", "राम कुमार", "pɛ̃", "❤️", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"])
def test_names_and_hints_keep_their_joiners_and_marks(text):
    assert read_name(text) == make_entry("gato", text).hint == text
    assert read_text(f"gato;{text}\nrato;rói").entries[0].hint == text


def test_what_could_hide_or_reorder_text_still_goes():
    assert tidy_prose("\ufeff A\u202ena\x00\u200b\tJose\u0301 ") == "Ana José"


@pytest.mark.parametrize(
    ("read", "code"),
    [
        (read_name, "name_too_long"),
        (make_entry, "word_too_long"),
        (lambda hint: make_entry("gato", hint), "hint_too_long"),
    ],
)
def test_length_is_checked_before_normalising(read, code, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(unicodedata, "normalize")
        with pytest.raises(BadInput) as refusal:
            read(PILE)
    assert refusal.value.code == code


@pytest.mark.parametrize("clean", [tidy, tidy_prose])
def test_no_pile_of_marks_reaches_the_normaliser_from_anywhere(clean, monkeypatch):
    lengths = []
    with monkeypatch.context() as patch:
        patch.setattr(unicodedata, "normalize", lambda _, text: lengths.append(len(text)) or text)
        clean(PILE)
    assert lengths == [9]


def test_a_name_of_marks_alone_is_no_name():
    with pytest.raises(BadInput, match="Type a name"):
        read_name("\u200d\u0301")

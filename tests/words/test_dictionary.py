import lzma
import re
import unicodedata
from itertools import product

import pytest

from palpite.i18n import LANGUAGES
from palpite.words.dictionary import LENGTHS, lookup, path_of
from palpite.words.letters import fold

FILES = list(product(LANGUAGES, LENGTHS))


def text_of(language, length):
    return lzma.decompress(path_of(language, length).read_bytes()).decode()


@pytest.mark.parametrize(
    "typed", ["ACAO", "acao", "Ação", "ácaô", unicodedata.normalize("NFD", "ação")]
)
def test_case_and_accents_do_not_matter(typed):
    assert lookup(typed, "pt") == "AÇÃO"


@pytest.mark.parametrize("word", ["VOCÊ", "PAÍS", "PARA", "ESTÁ", "BEBÊ", "MÚSICA", "SOLUCIONA"])
def test_the_commoner_of_two_spellings_is_shown(word):
    assert lookup(fold(word), "pt") == word


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("pt", "CASAS LIMÕES FIZÉSSEMOS GATINHO DESFEITO PROGRAMAÇÃO"),
        ("pt", "BRASIL MARIA IBGE"),
        ("pt", "PRINTOU BUGADO HACKEIA ESFIHAS"),
        ("en", "THOSE GEESE RUNNING COLOR COLOUR LONDON"),
        ("en", "WIFI MUTEX GITHUB"),
    ],
)
def test_inflections_names_and_new_words_are_known(language, words):
    assert [lookup(fold(word), language) for word in words.split()] == words.split()


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "SCANF SIZEOF STRLEN TYPEDEF STDIO COUT IOSTREAM"),
        ("en", "PRINTLN INSTANCEOF FOREACH WRITELINE"),
        ("en", "ELIF ISINSTANCE RANDINT"),
        ("en", "TYPEOF ONCLICK HREF FLEXBOX"),
        ("en", "WRITELN DOWNTO VARCHAR MKDIR"),
        ("pt", "PORTUGOL VISUALG ESCREVAL FIMSE FIMENQUANTO"),
    ],
)
def test_what_a_programming_student_types_is_known(language, words):
    assert [lookup(word, language) for word in words.split()] == words.split()


def test_each_language_has_its_own_words():
    assert lookup("those", "pt") is None
    assert lookup("limões", "en") is None


@pytest.mark.parametrize(
    "word",
    [
        "",
        "sol",
        "computadores",
        "aaaa",
        "zzzzz",
        "fazeu",
        "menas",
        "amá-lo",
        "ca sa",
        "cas4",
        "жжжж",
    ],
)
def test_anything_else_is_unknown(word):
    assert lookup(word, "pt") is None


@pytest.mark.parametrize(("language", "length"), FILES)
def test_words_are_found_from_the_first_to_the_last(language, length):
    words = text_of(language, length).split()
    sample = [*words[::1000], words[-1]]
    assert [lookup(fold(word), language) for word in sample] == sample


@pytest.mark.slow
@pytest.mark.parametrize(("language", "length"), FILES)
def test_files_have_the_even_lines_and_the_order_that_the_search_needs(language, length):
    text = text_of(language, length)
    folded = text.translate({ord(c): fold(c) for c in set(text) - {"\n"}}).splitlines()
    assert len(text) == len(folded) * (length + 1)
    assert all(map(re.compile(f"[A-Z]{{{length}}}").fullmatch, folded))
    assert folded == sorted(set(folded))

import csv
import re
from collections import Counter
from importlib.resources import files
from itertools import groupby
from pathlib import Path

import pytest

from palpite.errors import BadInput
from palpite.i18n import LANGUAGES
from palpite.words.dictionary import LENGTHS, lookup
from palpite.words.entry import Entry, make_entry
from palpite.words.glossary import COMPUTING_TOPICS, EVERYDAY_TOPICS, all_entries, entries
from palpite.words.letters import comparable, fold, show

LONGEST_MEANING = 110  # It has to fit on a phone, above the keyboard.
STEM = 5

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_file = pytest.mark.parametrize(
    ("name", "topics"), [("computing", COMPUTING_TOPICS), ("everyday", EVERYDAY_TOPICS)]
)


def words_in(text):
    return re.findall(r"[^\W\d]+", text)


def gives_away(term, hint):
    """Whether `hint` has a word of `term`, or the stem of one, even inside a longer word."""
    parts = [part for part in words_in(fold(term)) if len(part) > 2] or [fold(term)]
    return any(
        part[:STEM] in word if len(part) > 3 else word in (part, part + "S")
        for part in parts
        for word in words_in(fold(hint))
    )


def unconfirmed_words(text, language):
    """The words of `text` that the dictionary should hold but lacks, or accents differently."""
    text = re.sub(r"\w+-l[oa]s?\b", "", text)  # The "usá" of "usá-lo" is no word by itself.
    return {
        show(word)
        for word in words_in(text)
        if len(word) in LENGTHS
        and word[1:].islower()  # Leaves out acronyms.
        and lookup(word, language) != show(word)
    }


def unconfirmed_in_glossary(language):
    terms = {show(entry.word) for entry in all_entries(language)}
    found = set()
    for entry in all_entries(language):
        is_loanword = entry.word == entry.translation and lookup(entry.word, "en")
        if language == "en" or not is_loanword:
            found |= unconfirmed_words(entry.word, language)
        found |= unconfirmed_words(entry.hint, language) - terms
    return found


@pytest.fixture(scope="module")
def jargon():
    text = Path(__file__).with_name("jargon.txt").read_text(encoding="utf-8")
    return set(show(re.sub("#.*", "", text)).split())


@pytest.fixture(scope="module")
def unconfirmed():
    return set().union(*map(unconfirmed_in_glossary, LANGUAGES))


@pytest.mark.parametrize(
    ("language", "word", "translation", "in_hint"),
    [("pt", "árvore", "tree", "raiz"), ("en", "tree", "árvore", "root")],
)
def test_an_entry_has_its_own_language_and_the_other_term(language, word, translation, in_hint):
    [entry] = [entry for entry in entries(language) if entry.word == word]
    assert (entry.topic, entry.translation) == ("algorithms", translation)
    assert in_hint in entry.hint


@each_language
@each_file
def test_the_topics_divide_their_file(language, name, topics):
    by_topic = [entries(language, topic) for topic in topics]
    assert sum(by_topic, ()) == entries(language, name)
    assert min(map(len, by_topic)) >= 20


@pytest.mark.parametrize("topic", ["cooking", "", "Hardware", "../computing"])
def test_an_unknown_topic_is_refused_with_the_choices(topic):
    with pytest.raises(BadInput, match="hardware, architecture") as refusal:
        entries("pt", topic)
    assert refusal.value.code == "unknown_topic"


@each_file
def test_a_file_has_five_full_columns_grouped_by_topic(name, topics):
    text = (files("palpite.words") / "data" / f"{name}.csv").read_text(encoding="utf-8-sig")
    header, *rows = csv.reader(text.splitlines(), delimiter=";")
    assert header == ["topic", "pt", "en", "meaning_pt", "meaning_en"]
    assert [row for row in rows if len(row) != len(header) or not all(row)] == []
    assert [topic for topic, _rows in groupby(row[0] for row in rows)] == list(topics)


@each_language
def test_there_is_a_year_of_daily_words_and_a_choice_at_every_length(language):
    lengths = Counter(len(entry.word) for entry in entries(language) if entry.word.isalpha())
    assert sum(lengths[length] for length in LENGTHS) >= 600
    assert sum(lengths[length] for length in range(5, 9)) >= 366
    assert [length for length in LENGTHS if lengths[length] < 25] == []


@each_language
@pytest.mark.parametrize(
    ("topic", "basics"),
    [
        ("hardware", "USB SSD HDMI"),
        ("architecture", "CPU RAM ROM"),
        ("networks", "DNS DHCP TCP UDP IP VLAN"),
        ("web", "URL CSS API"),
        ("programming", "if else for while"),
        ("databases", "SQL INSERT WHERE"),
    ],
)
def test_a_topic_has_the_basics_of_a_first_course(language, topic, basics):
    assert set(basics.split()) - {entry.word for entry in entries(language, topic)} == set()


@each_language
@pytest.mark.parametrize("topic", COMPUTING_TOPICS | EVERYDAY_TOPICS)
def test_a_topic_has_five_words_of_each_usual_length(language, topic):
    lengths = Counter(len(entry.word) for entry in entries(language, topic) if entry.word.isalpha())
    assert [length for length in range(5, 9) if lengths[length] < 5] == []


@each_language
def test_there_are_enough_everyday_words(language):
    assert sum(entry.word.isalpha() for entry in entries(language, "everyday")) >= 200


@each_language
@pytest.mark.parametrize("field", ["word", "hint"])
def test_nothing_appears_twice(language, field):
    counts = Counter(comparable(getattr(entry, field)) for entry in all_entries(language))
    assert [text for text, count in counts.items() if count > 1] == []


@each_language
def test_every_entry_is_playable_as_written(language):
    for entry in all_entries(language):
        assert make_entry(entry.word, entry.hint) == Entry(entry.word, entry.hint)


@each_language
def test_a_meaning_is_one_short_sentence(language):
    for entry in all_entries(language):
        assert len(entry.hint) <= LONGEST_MEANING, entry
        assert entry.hint[0].isupper(), entry
        assert entry.hint.endswith("."), entry
        assert ". " not in entry.hint, entry


@each_language
def test_no_meaning_gives_its_word_away(language):
    assert [entry for entry in all_entries(language) if gives_away(entry.word, entry.hint)] == []


@pytest.mark.parametrize(
    ("term", "hint", "expected"),
    [
        ("compilador", "Serve para compilar.", True),
        ("memória", "Onde se MEMORIZA.", True),
        ("byte", "Part of a kilobyte.", True),
        ("linked list", "A list of nodes.", True),
        ("nó", "Os nós de um grafo.", True),
        ("ant", "It eats plants.", False),
    ],
)
def test_a_giveaway_is_recognised(term, hint, expected):
    assert gives_away(term, hint) == expected


def test_terms_and_meanings_are_spelt_as_in_the_dictionaries(unconfirmed, jargon):
    assert unconfirmed - jargon == set()


def test_the_jargon_list_has_only_what_is_needed(unconfirmed, jargon):
    assert jargon - unconfirmed == set()


def test_a_wrong_letter_or_a_missing_accent_is_noticed():
    assert unconfirmed_words("Uma excessão na memoria da máquina", "pt") == {"EXCESSÃO", "MEMORIA"}

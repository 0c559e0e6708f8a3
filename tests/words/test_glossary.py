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
LONGEST_LESSON = 170
STEM = 5
COLUMNS = {
    "computing": "topic;level;pt;en;origin_pt;origin_en;meaning_pt;meaning_en;lesson_pt;lesson_en",
    "everyday": "topic;pt;en;meaning_pt;meaning_en",
}

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_file = pytest.mark.parametrize(
    ("name", "topics"), [("computing", COMPUTING_TOPICS), ("everyday", EVERYDAY_TOPICS)]
)


def lines_of(name):
    text = (files("palpite.words") / "data" / f"{name}.csv").read_text(encoding="utf-8-sig")
    return text.splitlines()


def rows_of(name):
    return list(csv.DictReader(lines_of(name), delimiter=";"))


def lessons(language):
    return [lesson for row in rows_of("computing") if (lesson := row[f"lesson_{language}"])]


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


def unconfirmed_in_lesson(lesson, language):
    """A lesson may open with the full term in the other language, as in "Secure Shell: o..."."""
    term, colon, definition = lesson.partition(":")
    if not colon:
        return unconfirmed_words(lesson, language)
    in_neither = set.intersection(*(unconfirmed_words(term, either) for either in LANGUAGES))
    return in_neither | unconfirmed_words(definition, language)


def unconfirmed_in_glossary(language):
    terms = {show(entry.word) for entry in all_entries(language)}
    found = set()
    for entry in all_entries(language):
        is_loanword = entry.word == entry.translation and lookup(entry.word, "en")
        if language == "en" or not is_loanword:
            found |= unconfirmed_words(entry.word, language)
        found |= unconfirmed_words(entry.hint, language) - terms
    for lesson in lessons(language):
        found |= unconfirmed_in_lesson(lesson, language) - terms
    return found


@pytest.fixture(scope="module")
def computing():
    """The rows of computing.csv, by their Portuguese term."""
    return {row["pt"]: row for row in rows_of("computing")}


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
def test_a_file_has_its_columns_filled_and_is_grouped_by_topic(name, topics):
    header, *lines = lines_of(name)
    assert header == COLUMNS[name]
    assert [line for line in lines if line.count(";") != header.count(";")] == []
    rows = rows_of(name)
    required = [
        column for column in header.split(";") if not column.startswith(("origin", "lesson"))
    ]
    assert [row for row in rows if not all(row[column] for column in required)] == []
    assert [topic for topic, _rows in groupby(row["topic"] for row in rows)] == list(topics)


@pytest.mark.parametrize(
    ("column", "allowed"),
    [
        ("level", {"first-year", "later", "fringe"}),
        ("origin_pt", {"", "english", "name", "acronym"}),
        ("origin_en", {"", "name", "acronym"}),
    ],
)
def test_a_label_is_one_of_a_few(computing, column, allowed):
    assert {row[column] for row in computing.values()} == allowed


@pytest.mark.parametrize(
    ("column", "label", "terms"),
    [
        ("level", "first-year", ["ponteiro", "laço", "compilador"]),
        ("level", "first-year", ["estrutura de dados", "condicional", "repetição"]),
        ("level", "later", ["crimpar"]),
        ("level", "fringe", ["fliperama", "eixo", "placar", "Tetris"]),
        ("origin_pt", "", ["ponteiro", "monitor"]),
        ("origin_pt", "english", ["mouse", "kernel", "while", "WHERE", "nobreak"]),
        ("origin_pt", "name", ["Python", "Linux", "Turing"]),
        ("origin_pt", "acronym", ["SMTP", "ULA"]),
        ("origin_en", "", ["mouse", "WHERE"]),
        ("origin_en", "name", ["Python"]),
        ("origin_en", "acronym", ["SMTP", "nobreak"]),  # Which is UPS in English.
    ],
)
def test_clear_cases_have_their_labels(computing, column, label, terms):
    assert [term for term in terms if computing[term][column] != label] == []


@each_language
def test_first_year_words_fill_a_month_of_daily_puzzles(computing, language):
    """The puzzles take seven words a day, and none may return within 30 days."""
    words = [row[language] for row in computing.values() if row["level"] == "first-year"]
    lengths = Counter(len(word) for word in words if word.isalpha())
    assert sum(lengths[length] for length in range(5, 9)) >= 330
    assert [length for length in range(5, 9) if lengths[length] < 60] == []


@each_language
def test_there_is_a_choice_at_every_length(language):
    lengths = Counter(len(entry.word) for entry in entries(language) if entry.word.isalpha())
    assert sum(lengths[length] for length in LENGTHS) >= 600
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


def test_a_lesson_is_in_both_languages_or_in_neither(computing):
    for row in computing.values():
        assert bool(row["lesson_pt"]) == bool(row["lesson_en"]), row


@each_language
def test_a_lesson_is_one_or_two_short_sentences(language):
    for lesson in lessons(language):
        assert len(lesson) <= LONGEST_LESSON, lesson
        assert lesson[0].isupper(), lesson
        assert lesson.endswith("."), lesson
        assert lesson.count(". ") <= 1, lesson


@each_language
def test_every_acronym_has_a_lesson(computing, language):
    acronyms = [row for row in computing.values() if row[f"origin_{language}"] == "acronym"]
    assert [row[language] for row in acronyms if not row[f"lesson_{language}"]] == []


@pytest.mark.parametrize(
    ("term", "in_pt", "in_en"),
    [
        ("SMTP", "Simple Mail Transfer Protocol", "Simple Mail Transfer Protocol"),
        ("largura", "Busca em largura", "Breadth-first search"),
        ("WHERE", "condição", "condition"),
    ],
)
def test_a_lesson_says_what_the_meaning_could_not(computing, term, in_pt, in_en):
    assert in_pt in computing[term]["lesson_pt"]
    assert in_en in computing[term]["lesson_en"]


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


def test_terms_meanings_and_lessons_are_spelt_as_in_the_dictionaries(unconfirmed, jargon):
    assert unconfirmed - jargon == set()


def test_the_jargon_list_has_only_what_is_needed(unconfirmed, jargon):
    assert jargon - unconfirmed == set()


def test_a_wrong_letter_or_a_missing_accent_is_noticed():
    assert unconfirmed_words("Uma excessão na memoria da máquina", "pt") == {"EXCESSÃO", "MEMORIA"}


def test_only_the_full_term_of_a_lesson_may_be_in_the_other_language():
    lesson = "Secure Shelll: o protocolo para entrar em another máquina."
    assert unconfirmed_in_lesson(lesson, "pt") == {"SHELLL", "ANOTHER"}

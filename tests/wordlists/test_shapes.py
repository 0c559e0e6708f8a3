import pytest

from palpite.wordlists import Layout, UnclearLayout, read_text
from palpite.wordlists.reading import read_sheet
from palpite.words.entry import Entry

DUNE, MOUTH = "Monte de areia, que anda.", "Onde o rio acaba."
BY_TOPIC = (
    Entry("azul", topic="Cores"),
    Entry("roxo", topic="Cores"),
    Entry("uva", topic="Frutas"),
)


@pytest.mark.parametrize("title", ["", "Relevo\n", "# Relevo\n\n"])
@pytest.mark.parametrize(
    "card",
    [
        *("{}\n{}\n", "{}\n{}\n\n", "{}\n\n{}\n\n", "{}:\n{}\n", "1. {}\n{}\n", "## {}\n{}\n"),
        *("**{}**\n: {}\n\n", "Termo: {}\nDefinição: {}\n", "Q:\n{1}\nA:\n{0}\n\n", "P:{}\nD:{}\n"),
    ],
)
def test_a_term_may_have_its_definition_below_it(title, card):
    words = read_text(title + card.format("Duna", DUNE) + card.format("Foz", MOUTH))
    assert words.entries == (Entry("Duna", DUNE), Entry("Foz", MOUTH))
    assert (words.shape, words.other_shape, words.warnings) == ("stacked", None, ())
    assert [row.line for row in words.skipped] == ([1] if title else [])


def test_a_question_may_have_its_answer_below_it():
    words = read_text("Quem mia de noite?\ngato\nQuem late?\ncão")
    assert words.entries == (Entry("gato", "Quem mia de noite?"), Entry("cão", "Quem late?"))


def test_higher_headings_are_topics_and_their_introductions_are_reported():
    words = read_text(f"## Terra\nÉ seca.\n### Duna\n{DUNE}\n\nÉ alta.\n## Água\n### Foz\n{MOUTH}")
    assert words.entries == (Entry("Duna", f"{DUNE} É alta.", "Terra"), Entry("Foz", MOUTH, "Água"))
    assert [row.code for row in words.skipped] == ["heading", "outside_list", "heading"]


def test_each_column_may_be_a_topic():
    words = read_text("Palavras do ano\nCores;Frutas\n1. azul;uva\n2. roxo")
    assert (words.entries, words.shape, words.other_shape) == (BY_TOPIC, "topics", None)
    assert [row.code for row in words.skipped] == ["title"]


@pytest.mark.parametrize(
    ("text", "shape", "other"),
    [
        ("gato;mia\nrato;rói\npato;nada", "rows", None),
        ("go;went;gone\nsee;saw;seen\neat;ate;eaten", "rows", None),
        ("gato\npão de queijo\nrato\npato\nbolo de milho\nsapo\nuva", "rows", None),
        ("## Aves\npato: nada no lago.\n## Frutas\nuva: é roxa.", "rows", None),
        ("Palavras;Dicas\ngato;mia\nrato;rói\npato;", "rows", None),
        ("Cores;Números\nazul;um\nroxo;dois\ncinza;", "topics", None),
        ("Países;Capitais\nPeru;Lima\nCuba;Havana", "rows", "topics"),
        ("AVES\tFRUTAS\npato\tuva\nema\tpera", "topics", "rows"),
        ("gato\nmia muito\nrato\nrói tudo", "stacked", "rows"),
        ("ladder\nescada\n\nbucket\nbalde", "stacked", "rows"),
    ],
)
def test_only_a_close_call_has_another_shape(text, shape, other):
    sheet = read_sheet(text)
    assert (sheet.shape, sheet.other_shape) == (shape, other)
    answered = read_sheet(text, shape=other or shape)
    assert (answered.shape, answered.other_shape) == (other or shape, None)


@pytest.mark.parametrize(
    ("text", "shape", "first"),
    [
        ("ladder\nescada\nbucket\nbalde", "stacked", Entry("ladder", "escada")),
        ("Obra\nladder\nescada\nbucket\nbalde", "stacked", Entry("ladder", "escada")),
        ("Cozinha;Quarto\nfogão;cama", "topics", Entry("fogão", topic="Cozinha")),
        ("Cozinha\nfogão\npia", "topics", Entry("fogão", topic="Cozinha")),
        ("Cores;Frutas\nazul;uva\nroxo", "rows", Entry("Cores", "Frutas")),
    ],
)
def test_the_user_may_name_the_shape(text, shape, first):
    assert read_text(text, Layout(shape=shape)).entries[0] == first


def test_naming_a_column_means_that_the_columns_are_not_topics():
    assert read_text("Cores;Frutas\nazul;uva\nroxo", Layout(word_column=2)).shape == "rows"


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("gato;mia\nrato;rói", "stacked"),
        ("gato", "stacked"),
        ("gato;mia", "topics"),
        (f"Duna;{DUNE}\nFoz;{MOUTH}", "topics"),
        ("#separator:tab\ngato\tmia\nrato\trói", "topics"),
    ],
)
def test_a_shape_that_the_list_cannot_have_is_refused(text, shape):
    with pytest.raises(UnclearLayout) as caught:
        read_sheet(text, shape=shape)
    assert caught.value.code == "wrong_shape"


def test_headings_over_plain_terms_are_topics():
    words = read_text(f"## Terra\nDuna\n{DUNE}\nVale\n{DUNE}\n## Água\nFoz\n{MOUTH}")
    assert [(entry.word, entry.topic) for entry in words.entries] == [
        ("Duna", "Terra"),
        ("Vale", "Terra"),
        ("Foz", "Água"),
    ]


def test_a_title_and_its_introduction_are_not_one_long_entry():
    words = read_text(f"# Relevo\nLeia com calma.\n## Duna\nareia\n## Foz\n{MOUTH}")
    assert words.entries == (Entry("Duna", "areia"), Entry("Foz", MOUTH))


def test_words_and_translations_by_turns_raise_the_question_of_shape():
    by_turns = "apple\nmaçã\nwindow\njanela\nkitchen\ncozinha\nspoon\ncolher"
    assert read_sheet(by_turns).other_shape == "stacked"
    assert read_sheet("maçã\njanela\ncozinha\ncolher\ngato\nrato").other_shape is None


def test_a_textbooks_pronunciation_parts_a_word_from_its_meaning():
    copied = "airport (n) /eapot/ aeroporto\nboarding pass (n) /bodin pas/ cartão de embarque"
    read = [(entry.word, entry.hint, entry.also) for entry in read_text(copied).entries]
    assert read == [("airport", "aeroporto", ()), ("boarding pass", "cartão de embarque", ())]

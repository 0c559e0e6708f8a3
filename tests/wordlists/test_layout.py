import pytest

from palpite.wordlists import Layout, UnclearLayout, read_text
from palpite.words.entry import Entry

CAT = Entry("gato", "mia de noite", "animal")


@pytest.mark.parametrize(
    "text",
    [
        "palavra;dica;tema\ngato;mia de noite;animal",
        "Topic,Hint,Word\nanimal,mia de noite,gato",
        "Lista da turma\nProfessora:;Ana\n\npalavra;dica;tema\ngato;mia de noite;animal",
        "| Palavra | Dica | Tema |\n|---|---|---|\n| gato | mia de noite | animal |",
        "gato;mia de noite;animal",
        "# Aula 1\n[animal]\ngato:mia de noite",
        "animal:\ngato - mia de noite\nrato - rói a roupa",
    ],
)
def test_word_hint_and_topic_are_found_with_no_warning(text):
    words = read_text(text)
    assert (words.entries[0], words.warnings) == (CAT, ())


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("Nº\tCategoria\tDefinição\tTermo\n1\tanimal\tmia de noite\tgato", (1,)),
        ("word_id;nome;palavra;dica_1;tema;autor\n1;Ana;gato;mia de noite;animal;Bia", (1, 2, 6)),
        ("7;gato;animal;mia de noite;2024-05-01\n8;rato;animal;rói a roupa;2024-05-02", (1, 5)),
    ],
)
def test_a_column_that_is_plainly_no_hint_is_left_out_with_no_warning(text, unused):
    words = read_text(text)
    assert (words.entries[0], words.unused_columns) == (CAT, unused)
    assert words.warnings == ()


@pytest.mark.parametrize(
    "header",
    [
        *("Español;Português", "FRANÇAIS;PORTUGAIS", "Deutsch;English", "en;pt-BR", "Frente;Verso"),
        *("Inglês;Tradução", "Word;Português", "Inglês (EUA);Português (Brasil)"),
        *("Palavra em inglês;Significado", "Vocabulário 3\nInglês;Português"),
        *("Word;Palavra", "Palabra;Palavra", "Term;Palavra"),
    ],
)
def test_languages_and_sides_of_a_card_mark_a_header(header):
    words = read_text(f"{header}\nspoon;colher\nwindow;janela")
    assert words.entries == (Entry("spoon", "colher"), Entry("window", "janela"))


@pytest.mark.parametrize(
    "text",
    [
        "English;inglês\nspoon;colher",
        "front;frente\nback;verso",
        "English;inglês\nFrench;francês",
        "português;língua de Camões\nspoon;colher",
        "gato;mia\nBrasil;1500",
    ],
)
def test_a_word_for_a_language_or_a_side_is_still_a_word(text):
    assert len(read_text(text).entries) == 2


@pytest.mark.parametrize(
    ("header", "row", "extras"),
    [
        ("", "{0};{2};{1}", ["Two spoons fell.", "Open the window now.", "The children play."]),
        ("", "{2};{0};{1}", ["The spoon fell down.", "Open the window now.", "A child is here."]),
        ("", "{0};{2};{1}", ["spoons", "windows", "children"]),
        ("", "{0};{2};{1}", ["sim", "não", "Sim"]),
        ("", "{0};{2};{1}", ["✅", "✅", "✅"]),
        ("", "{0};{1};{2}", ["", "rever com a turma toda", ""]),
        ("", "{0};{1};{2}", ["cuchara", "ventana", "niño"]),
        ("Back;Front;n\n", "{1};{0};{2}", ["1", "2", "3"]),
        ("coisa;sentido;aula\n", "{0};{1};{2}", ["1", "1", "2"]),
        ("coisa;sentido;sabida\n", "{0};{1};{2}", ["TRUE", "FALSE", "TRUE"]),
        ("Inglês;Pronúncia;Português\n", "{0};{2};{1}", ["s pun", "uín dou", "tcháil d"]),
    ],
)
def test_a_column_unfit_to_be_hint_or_topic_is_left_out(header, row, extras):
    pairs = [("spoon", "colher"), ("window", "janela"), ("child", "criança")]
    rows = [row.format(*pair, extra) for pair, extra in zip(pairs, extras, strict=True)]
    words = read_text(header + "\n".join(rows))
    assert words.entries == tuple(Entry(*pair) for pair in pairs)
    may_be_hints = "cuchara" in extras
    assert ("unused_columns" in [warning.code for warning in words.warnings]) == may_be_hints


def test_words_in_another_script_are_the_hints():
    assert read_text("Japonês;Português\nねこ;gato").entries == (Entry("gato", "ねこ"),)


def test_a_column_that_never_repeats_is_no_topic():
    words = read_text("cat;mia de noite;gato\ndog;late no portão;cão\nox;puxa o carro;boi")
    assert (words.entries[0], words.unused_columns) == (Entry("cat", "mia de noite"), (3,))


@pytest.mark.parametrize("row", ["{0};{1}", "{1};{0}", "{1}\t{0}", "{0} - {1}"])
def test_emoji_can_be_hints(row):
    pairs = [("gato", "🐱"), ("Brasil", "🇧🇷"), ("vaca", "🐮🥛")]
    words = read_text("\n".join(row.format(*pair) for pair in pairs))
    assert words.entries == tuple(Entry(*pair) for pair in pairs)


@pytest.mark.parametrize("name", ["Também aceita", "Sinônimos", "aliases", "Outras formas"])
def test_a_header_may_name_a_column_of_other_forms(name):
    words = read_text(f"Palavra;{name};Dica\nsofa;couch, settee;sofá")
    assert words.entries == (Entry("sofa", "sofá", also=("couch", "settee")),)


@pytest.mark.parametrize(
    "text",
    [
        "AVES\npato\nema\n\nFRUTAS\nuva",
        "AVES\n\npato\nema\n\nFRUTAS\n\nuva",
        "AVES\npato - nada\nema - corre\n\nFRUTAS\nuva - roxa",
        "AVES\n1. pato\n2. ema\nFRUTAS\n1. uva",
        "## AVES\n- pato\n- ema\n## FRUTAS\n- uva",
        "*AVES*\npato\nema\n*FRUTAS*\nuva",
    ],
)
def test_headings_written_unlike_their_words_are_topics(text):
    words = read_text(text)
    found = [(entry.word, entry.topic) for entry in words.entries]
    assert found == [("pato", "AVES"), ("ema", "AVES"), ("uva", "FRUTAS")]
    assert ([row.code for row in words.skipped], words.warnings) == (["heading"] * 2, ())


def test_titles_comments_and_repeated_headers_are_reported():
    words = read_text("Bichos\npalavra;dica\ngato;mia\n// falta o pato\npalavra;dica\nrato;rói")
    assert [entry.word for entry in words.entries] == ["gato", "rato"]
    assert [(row.line, row.code) for row in words.skipped] == [
        (1, "title"),
        (4, "comment"),
        (5, "header"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Palavras\ngato\nrato",
        ",Palavras\n0,gato\n1,rato",
        "Palavras\ngato;mia\nrato;rói",
        "Bichos da nossa casa\ngato;mia\nrato;rói",
        "Bichos\n- gato\n- rato",
        "Bichos;\n\ngato;mia\nrato;rói",
    ],
)
def test_a_lone_header_or_title_is_not_a_word(text):
    words = read_text(text)
    assert [entry.word for entry in words.entries] == ["gato", "rato"]
    assert [row.line for row in words.skipped] == [1]


@pytest.mark.parametrize(
    "first", ["TERMO;jogo", "SENHA;palavra secreta", "CODIGO;texto de um programa", "NOME;tem um"]
)
def test_an_entry_that_resembles_a_header_is_kept(first):
    assert len(read_text(f"{first}\nGATO;mia\nTERMO;definição").entries) == 3


def test_a_column_with_a_single_hint_in_a_long_list_is_not_missed():
    words = read_text("gato\nrato\trói\n" + "pato\n" * 1000, Layout("tab"))
    assert words.entries[1] == Entry("rato", "rói")


def test_numbers_are_hints_only_in_the_original_format_or_when_asked_for():
    text = "BRASIL;1500\nAMERICA;1492"
    assert (read_text(text).entries[0].hint, read_text(text).unused_columns) == (None, (2,))
    assert read_text("2\n" + text).entries[0].hint == "1500"
    assert read_text(text, Layout(hint_column=2)).entries[0].hint == "1500"


@pytest.mark.parametrize(
    ("text", "first_word", "code"),
    [
        ("3\ngato;mia\nrato;rói", "gato", "wrong_count"),
        ("leão;ruge\nLEAO;rei", "leão", "duplicates"),
        ("Animal;Dica\ngato;mia", "gato", "guessed_header"),
        ("Espanhol;Tradução\nperro;cão", "perro", "guessed_header"),
        ("cor;azul\ncor;verde\nave;pato\nave;ema", "azul", "guessed_columns"),
        ("aves;pato\n;ema\n;anu\ncores;azul\n;roxo", "pato", "guessed_columns"),
        ("Quem mia de noite?;gato\nQuem rói a roupa?;rato", "gato", "guessed_columns"),
        ("rei da selva;leão\nmia de noite;gato", "rei da selva", "guessed_columns"),
        (
            "rei da selva;leão\nlanche mineiro;pão de queijo\nmia e caça ratos;gato",
            "rei da selva",
            "guessed_columns",
        ),
        ("gato,azul,uva\nrato,verde,pera\npato,roxo,caju", "gato", "unused_columns"),
        ("gato, rato, pato", "gato", "single_line"),
        ("4 gato\n4 rato", "4 gato", "unknown_separator"),
        ("Bichos\ngato;mia\nrato;rói", "Bichos", "odd_first_row"),
        ("Bichos da casa\ngato\nrato", "Bichos da casa", "odd_first_row"),
        ("ANIMAIS\ngato\nrato", "ANIMAIS", "odd_first_row"),
        ("Aves\nPato\nEma\n\nFrutas\nUva\nPera", "Aves", "odd_first_row"),
        ("Tema: Animais\ngato: mia\nrato: rói", "Tema", "odd_first_row"),
        ("rato\ngato - mia\npato", "rato", "uncut_row"),
        ("gato / mia\nrato / rói", "gato", "unknown_separator"),
        ("quick, fast;rápido\nNo, thanks;não", "quick, fast", "comma_in_word"),
        ("2gato\nrato", "2gato", "odd_first_row"),
        ("2\npalavra;dica\ngato;mia", "palavra", "odd_first_row"),
        ("gato;mia\nrato,rói\npato;nada", "gato", "uncut_row"),
        ("gato;mia\nrato rói\npato;nada\nsapo;pula", "gato", "lone_cell"),
        ("gato;mia\n\nAVES\npato;nada\nema;corre", "gato", "lone_cell"),
        ("gato mia\nrato rói", "gato mia", "unknown_separator"),
        ("gato#mia\nrato#rói", "gato#mia", "unknown_separator"),
        ("gato, rato, pato\nboi, ema, anu, urso\nave, uva", "gato", "lists_as_hints"),
        ("cores: azul, verde, roxo\naves: pato, ema, anu", "cores", "lists_as_hints"),
        ("dica,palavra\nmia,gato\nrói, corre,rato", "gato", "extra_cells"),
        ('gato;"mia\nrato;rói"\npato;nada', "gato", "several_lines"),
        ("'gato','mia'\n'rato','rói'", "'gato'", "stray_marks"),
        ("gato\nrato\npato\nA\nB\nC", "gato", "many_skipped"),
    ],
)
def test_a_doubtful_reading_draws_a_warning(text, first_word, code):
    words = read_text(text)
    assert (words.entries[0].word, [w.code for w in words.warnings]) == (first_word, [code])
    assert "--" not in str(words.warnings[0].message)  # The browser shows it too.


def test_duplicates_are_kept_and_the_first_is_named():
    words = read_text("leão\ngato\nLEAO\ngato")
    assert len(words.entries) == 4
    assert str(words.warnings[0].message).endswith("The first is LEAO, on line 3.")


@pytest.mark.parametrize("top", ["", "1\n", "palavra;dica\n"])
def test_the_columns_that_were_used_can_be_swapped(top):
    used = read_text(top + "mia;gato")
    swapped = read_text(top + "mia;gato", Layout(None, used.hint_column, used.word_column))
    assert swapped.entries == (Entry("gato", "mia"),)
    assert (swapped.word_column, swapped.hint_column) == (2, 1)


@pytest.mark.parametrize(
    ("layout", "entry"),
    [
        (Layout(word_column=2), Entry("gato", "mia")),
        (Layout(hint_column=1), Entry("gato", "mia")),
        (Layout(hint_column=0), Entry("mia")),
    ],
)
def test_one_column_is_enough_to_settle_the_other(layout, entry):
    assert read_text("mia;gato", layout).entries == (entry,)


@pytest.mark.parametrize(
    ("layout", "code"),
    [
        (Layout(word_column=3), "no_such_column"),
        (Layout(word_column=0), "no_such_column"),
        (Layout(hint_column=-1), "no_such_column"),
        (Layout(word_column=1, hint_column=1), "same_column"),
        (Layout(separator=""), "bad_separator"),
    ],
)
def test_an_impossible_layout_is_refused(layout, code):
    with pytest.raises(UnclearLayout) as caught:
        read_text("gato;mia", layout)
    assert caught.value.code == code


@pytest.mark.parametrize(
    "asides",
    [
        ("They are swimming.", "We tried hard.", "He is making tea."),
        ("/swim/", "/trai/", "/meik/"),
        ("[swim]", "[trai]", "[meik]"),
    ],
)
@pytest.mark.parametrize("shape", ["{0};{1};{2}", "{0};{2};{1}"])
def test_a_translation_is_the_hint_rather_than_an_example_or_phonetics(asides, shape):
    words, hints = ("swim", "try", "make"), ("nadar", "tentar", "fazer")
    text = "\n".join(map(shape.format, words, hints, asides))
    assert read_text(text).entries == tuple(map(Entry, words, hints))


def test_a_short_row_follows_a_header_in_another_order():
    words = read_text("palavra;dica;tema\ngato;mia de noite;animal\ndica;palavra;tema\nrói;rato")
    assert words.entries == (CAT, Entry("rato", "rói"))


def test_a_column_that_is_named_for_something_else_is_no_hint():
    assert read_text("palavra;nível\ngato;fácil").entries == (Entry("gato"),)


@pytest.mark.parametrize(
    "header", ["Termo técnico ou sigla;O que significa", "Bicho da casa;Definição"]
)
def test_a_header_may_have_long_labels(header):
    assert read_text(f"{header}\ngato;mia de noite").entries == (Entry("gato", "mia de noite"),)


@pytest.mark.parametrize("top", ["Word;Back;Hint", "#separator:semicolon\n#columns:Word;Back;Hint"])
@pytest.mark.parametrize("named", [["Traduza"] * 3, ["", "", "puxa"]])
def test_a_hint_column_that_tells_no_words_apart_gives_way(top, named):
    pairs = [("dog", "cão"), ("cat", "gato"), ("ox", "boi")]
    rows = [";".join([*pair, hint]) for pair, hint in zip(pairs, named, strict=True)]
    assert read_text("\n".join([top, *rows])).entries == tuple(Entry(*pair) for pair in pairs)


@pytest.mark.parametrize("top", ["", "Pergunta;Resposta\n"])
@pytest.mark.parametrize("ask", ["O que é uma {}?", 'What does "{}" mean?', "Defina {}."])
def test_a_card_that_asks_what_a_term_is_gives_that_term(top, ask):
    pairs = [("duna", "Monte de areia que anda."), ("foz", "Lugar onde o rio acaba.")]
    words = read_text(top + "\n".join(f"{ask.format(word)};{hint}" for word, hint in pairs))
    assert words.entries == tuple(Entry(*pair) for pair in pairs)
    assert [warning.code for warning in words.warnings] == ["questions_as_words"]


def test_the_questions_of_a_phrase_book_are_kept():
    words = read_text("What is your name?;Qual é o seu nome?\nWho is she?;Quem é ela?")
    assert (words.entries[0].word, words.warnings) == ("What is your name?", ())

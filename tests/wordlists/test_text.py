import pytest

from palpite.errors import BadInput
from palpite.wordlists import Layout, UnclearLayout, read_bytes, read_file, read_text
from palpite.words.entry import Entry, make_entry

TEXT = "2\nMAÇÃ;fruta vermelha\nLEÃO;é o rei\n"
ENTRIES = (Entry("MAÇÃ", "fruta vermelha"), Entry("LEÃO", "é o rei"))


def pairs(words):
    return [(entry.word, entry.hint) for entry in words.entries]


def codes(words):
    return [warning.code for warning in words.warnings]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_encoding_and_line_end_do_not_matter(encoding, line_end):
    words = read_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert (words.entries, words.skipped, words.warnings) == (ENTRIES, (), ())


@pytest.mark.parametrize(
    "data",
    [
        "bola;não é quadrada".encode().decode("cp1252").encode(),
        "bola;não".encode("mac_roman"),
        *(f"{word}\nmesa".encode("mac_roman") for word in ("café", "água", "você", "ÁGUA")),
        "maçã;fruta vermelha\ncoração;órgão que bate\npão;vem da padaria".encode("mac_roman"),
        "PÉ\nÍNDIO\nMESA\nGATO\nCAFÉ".encode("cp1252").decode("cp850").encode(),
        "bola;não é quadrada\n".encode() + "leão;é o rei".encode("cp1252"),
        "AÇÚCAR;DOCE\nÁRVORE;DÁ SOMBRA\nRELÓGIO;HORAS".encode("cp850").decode("cp1252").encode(),
        "bola;lançada".encode("cp1252").decode("cp850").encode(),
    ],
)
def test_garbled_accents_draw_a_warning(data):
    assert codes(read_bytes(data)) == ["damaged_text"]


ACCENTED = ["maçã;fruta", "MAÇÃ;FRUTA", "café;é quente", "bola;não", "ônibus;veículo"]
TYPOGRAPHIC = ["gato;“miau”, diz ele…", "libra;£5 ou 5€", "hola;¡hola!"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, "cp850") for text in ACCENTED),
        *((text, "cp1252") for text in [*ACCENTED, *TYPOGRAPHIC, "Ægir;deus", "élève;où il va"]),
    ],
)
def test_code_page_850_is_told_from_windows_1252(text, encoding):
    assert read_bytes(text.encode(encoding)) == read_text(text)


@pytest.mark.parametrize("dash", [" \u2013 ", ": ", ";", "\t"])
def test_a_lessons_title_may_have_the_lists_own_separator(dash):
    words = read_text(f"Unidad 3{dash}La familia\nmadre{dash}mãe\npadre{dash}pai")
    assert pairs(words) == [("madre", "mãe"), ("padre", "pai")]
    assert [(row.line, row.code) for row in words.skipped] == [(1, "title")]


def test_a_word_that_lost_a_letter_is_skipped_but_such_a_hint_is_kept():
    words = read_text("LE\ufffdO;rei\nBOLA;n\ufffdo")
    assert pairs(words) == [("BOLA", "n\ufffdo")]
    assert [(row.line, row.code) for row in words.skipped] == [(1, "damaged_word")]


@pytest.mark.parametrize("text", [f"```csv\n{TEXT}```\n", f"\x1b[32m{TEXT}\x1b[0m", TEXT + "\x1a"])
def test_what_programs_put_around_text_is_dropped(text):
    assert read_text(text).entries == ENTRIES


@pytest.mark.parametrize("separator", [";", "; ", "\t", ",", ", ", "|", " | ", ":", " - ", " = "])
def test_the_separator_is_found_although_hints_have_others(separator):
    words = read_text(f"gato{separator}mia, dorme; caça\nguarda-chuva{separator}uso: na chuva")
    assert pairs(words) == [("gato", "mia, dorme; caça"), ("guarda-chuva", "uso: na chuva")]
    assert words.warnings == ()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("gato\n\n pão de queijo \n", [("gato", None), ("pão de queijo", None)]),
        (
            "gato\nrato;rói\npato\nsapo",
            [("gato", None), ("rato", "rói"), ("pato", None), ("sapo", None)],
        ),
        ("Olá, mundo;saudação", [("Olá, mundo", "saudação")]),
        ("gato;mia;dorme\nrato;rói", [("gato", "mia;dorme"), ("rato", "rói")]),
        ("gato,mia, dorme\nrato,rói, corre", [("gato", "mia, dorme"), ("rato", "rói, corre")]),
        ("gato;mia;;\nrato;rói;;\n;;;", [("gato", "mia"), ("rato", "rói")]),
        ("gato \u2013 mia\nrato - rói \u2013 só", [("gato", "mia"), ("rato", "rói \u2013 só")]),
        ("gato     mia muito\nrato azul  rói", [("gato", "mia muito"), ("rato azul", "rói")]),
        ("sep=/\ngato/mia", [("gato", "mia")]),
        ('"gato" ; "diz ""miau""; só"', [("gato", 'diz "miau"; só')]),
        ('gato,"mia\ne dorme"\nrato,rói', [("gato", "mia e dorme"), ("rato", "rói")]),
        ('HAMLET;"Ser ou não ser" é dele', [("HAMLET", '"Ser ou não ser" é dele')]),
        ('gato;"mia\nrato;rói', [("gato", '"mia'), ("rato", "rói")]),
        ("1. gato - mia\n2) rato - rói", [("gato", "mia"), ("rato", "rói")]),
        ("## A\n## B\n**IP:** rede\n**RAM:** peça", [("IP", "rede"), ("RAM", "peça")]),
        (
            "__init__ - cria\n__str__ - mostra\nlen - mede\nid - diz",
            [("__init__", "cria"), ("__str__", "mostra"), ("len", "mede"), ("id", "diz")],
        ),
        ("- gato\n• rato", [("gato", None), ("rato", None)]),
    ],
)
def test_rows_are_cut_into_word_and_hint(text, expected):
    words = read_text(text)
    assert (pairs(words), words.warnings) == (expected, ())


@pytest.mark.parametrize(
    "marker",
    [
        *("", "a) ", "(a) ", "1- ", "1 - ", "( ) ", "- ", "🐱 ", "1\ufe0f\u20e3 "),
        *("a)\t", "1.\t", "\uf0b7\t", "o\t", "[25/12/2026 10:15] Ana: "),
    ],
)
@pytest.mark.parametrize(
    "row", ["{}: {}", "{} ({})", "{}- {}", "{} -{}", "{}\xa0-\xa0{}", "{} → {}", "*{}* - {}"]
)
def test_rows_pasted_from_a_document_or_a_chat_give_word_and_hint(marker, row):
    expected = [("gato", "mia (muito)"), ("guarda-chuva", "abre, fecha e pinga")]
    words = read_text("\n".join(marker + row.format(*pair) for pair in expected))
    assert (pairs(words), words.warnings) == (expected, ())


@pytest.mark.parametrize("word", ["D. Pedro", "7 belo", "e-mail", "3D max"])
def test_a_word_that_resembles_a_list_item_is_kept_whole(word):
    assert read_text(f"gato\n{word}\nrato").entries[1].word == word


def test_a_skipped_row_has_its_line_text_and_reason():
    words = read_text('\ngato;"mia\nmuito"\r\n\r\n007;espião\nþing;rua\n#N/A;erro\nrato;rói')
    assert [(row.line, row.text, row.code) for row in words.skipped] == [
        (5, "007;espião", "too_few_letters"),
        (6, "þing;rua", "unreachable_letter"),
        (7, "#N/A;erro", "formula_error"),
    ]
    assert "Þ" in str(words.skipped[1].message)


@pytest.mark.parametrize(
    ("separator", "text", "expected"),
    [
        ("space", "gato  mia", ("gato", "mia")),
        ("tab", "a;b\tc", ("a;b", "c")),
        ("none", "Rio, 40 graus", ("Rio, 40 graus", None)),
        ("::", "gato::mia", ("gato", "mia")),
    ],
)
def test_the_user_may_name_the_separator(separator, text, expected):
    words = read_text(text, Layout(separator))
    assert (pairs(words), words.warnings) == ([expected], ())


def test_only_the_first_space_separates():
    words = read_text("gato mia muito\nrato rói a roupa", Layout("space"))
    assert pairs(words) == [("gato", "mia muito"), ("rato", "rói a roupa")]


def test_a_list_with_nothing_playable_says_why():
    with pytest.raises(UnclearLayout, match=r'Line 2, "007".*two letters'):
        read_text("1\n007")


@pytest.mark.parametrize("text", ["", " \n\n", "0\n", "palavra;dica\n", "[]", "{}"])
def test_an_empty_list_is_refused(text):
    with pytest.raises(BadInput, match="has no words"):
        read_text(text)


def test_a_file_is_read_by_its_path(tmp_path):
    (tmp_path / "palavras.txt").write_text(TEXT, encoding="cp1252")
    assert read_file(str(tmp_path / "palavras.txt")).entries == ENTRIES


def test_a_missing_file_is_both_a_refusal_and_the_usual_error(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"no file .*nada\.txt") as caught:
        read_file(tmp_path / "nada.txt")
    assert isinstance(caught.value, BadInput)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(BadInput, match="is a folder"):
        read_file(tmp_path)


def test_a_space_separates_words_from_hyphenated_hints():
    lines = ["BIT MENOR-UNIDADE", "REDE LIGA-MAQUINAS", "FILA PRIMEIRO-A-SAIR", "LACO REPETE-ALGO"]
    first = read_text("\n".join(lines)).entries[0]
    assert (first.word, first.hint) == ("BIT", "MENOR-UNIDADE")


CARDS = [("spoon", "colher, talher"), ("ice cream", "sorvete"), ("e-mail", "correio; mensagem")]


@pytest.mark.parametrize("after_word", ["\t", ",", " - ", "///", " :: ", "##", "->", " = "])
@pytest.mark.parametrize("between_cards", ["\n", "\n\n", ";", "|", "@@", " // "])
def test_quizlet_may_separate_words_and_cards_with_anything(after_word, between_cards):
    text = "".join(after_word.join(card) + between_cards for card in CARDS)
    assert pairs(read_text(text)) == CARDS


WRAPPED = """\
Glossário de biologia celular

Mitocôndria{0}organela que produz a energia, na
forma de ATP, usada pela célula, pelos tecidos e pe-
los órgãos, como mostrou, entre outros, Hans
Krebs.
Núcleo{0}guarda o material genético e tem duas
funções: copiar e transcrever.
Célula animal{0}não tem parede; tem só a membrana.
Também não tem cloroplastos.
DNA{0}molécula da herança.
"""


@pytest.mark.parametrize("separator", [": ", " - ", " \u2013 "])
def test_definitions_that_a_pdf_wrapped_are_joined(separator):
    words = read_text(WRAPPED.format(separator) + f"X{separator}incógnita.")
    assert [entry.word for entry in words.entries] == [
        "Mitocôndria",
        "Núcleo",
        "Célula animal",
        "DNA",
    ]
    assert words.entries[0].hint.endswith("e pelos órgãos, como mostrou, entre outros, Hans Krebs.")
    assert words.entries[1].hint.endswith("tem duas funções: copiar e transcrever.")
    assert ([row.line for row in words.skipped], codes(words)) == ([1, 12], ["joined_lines"])


@pytest.mark.parametrize("bare", ["cachorro", "pão de queijo"])
def test_a_word_with_no_hint_is_not_joined_to_the_hint_above(bare):
    words = read_text(f"gato: animal doméstico que mia durante a noite\n{bare}\nrato: rói")
    assert pairs(words)[1] == (bare, None)


@pytest.mark.parametrize("separator", ["\t", ";", ","])
@pytest.mark.parametrize(
    ("word", "hint"),
    [
        ("<b>maçã</b>", "fruta<br>doce"),
        ("maçã&nbsp;", "<div>fruta</div><div>doce</div>"),
        ("ma&ccedil;&atilde;", "fruta <i>doce</i> <img src=a.jpg>"),
        ("maçã [sound:a.mp3]", "<span style='color:red'>fruta</span> doce"),
        ("**maçã**", "fruta&nbsp;doce"),
    ],
)
def test_markup_is_removed_without_a_header_that_announces_it(separator, word, hint):
    words = read_text(f"{word}{separator}{hint}\nuva{separator}roxa\npera{separator}verde")
    assert pairs(words)[0] == ("maçã", "fruta doce")


@pytest.mark.parametrize(
    "hint",
    [
        *("a tag <b> faz negrito", "x < y && y > z", "fica entre <b> e </b>", "<p></p>", "<br>"),
        *("List<String>", "use <br> para quebrar", "<title>Oi</title>", "x**2 + y**2", "&nbsp;"),
        "#include <stdio.h>",
    ],
)
def test_a_hint_about_markup_keeps_it(hint):
    words = read_text(f"código\t{hint}\ngato\tmia")
    assert (pairs(words)[0], words.warnings) == (("código", hint), ())


@pytest.mark.parametrize("separator", [";", "\t", ", "])
def test_101_columns_are_refused(separator):
    def rows(width):
        return "\n".join(separator.join([word] * width) for word in ("gato", "rato"))

    assert len(read_text(rows(100)).entries) == 2
    with pytest.raises(BadInput, match="at most 100 columns"):
        read_text(rows(101))


def test_long_titles_are_not_joined_as_if_wrapped():
    titles = ["Velozes e Furiosos: Desafio em Tóquio", "O Auto da Compadecida e Outros", "Shrek"]
    assert [entry.word for entry in read_text("\n".join(titles)).entries] == titles


def test_empty_columns_do_not_count_to_the_limit():
    assert pairs(read_text(("gato;mia" + ";" * 200 + "\n") * 2)) == [("gato", "mia")] * 2


def test_a_page_number_is_no_topic_and_ends_no_definition():
    words = read_text(
        "Glossário de redes\nRoteador: equipamento que encaminha os\npacotes.\n12\n"
        "Firewall: filtra o tráfego que entra e sai\n13\nda rede.\nModem: converte sinais."
    )
    assert [(entry.word, entry.hint, entry.topic) for entry in words.entries] == [
        ("Roteador", "equipamento que encaminha os pacotes.", None),
        ("Firewall", "filtra o tráfego que entra e sai da rede.", None),
        ("Modem", "converte sinais.", None),
    ]
    assert [row.text for row in words.skipped] == ["Glossário de redes", "12", "13"]


@pytest.mark.parametrize(
    "markers", [("a. ", "b. "), ("IV. ", "V. "), ("7 ", "8 "), ("1-", "2-"), ("1. ", "2 ")]
)
def test_letters_and_numbers_that_count_the_rows_are_dropped(markers):
    words = read_text(f"{markers[0]}gato;mia\n{markers[1]}E. coli;vive no intestino")
    assert ([entry.word for entry in words.entries], words.warnings) == (["gato", "E. coli"], ())


@pytest.mark.parametrize(
    "words",
    [
        ("D. Pedro", "D. João", "D. Maria"),
        ("7 de setembro", "15 de novembro", "21 de abril"),
        ("2-butanol", "1-propanol", "3-pentanona"),
        ("1º ano", "2º ano do médio", "3º lugar"),
    ],
)
def test_letters_and_numbers_that_do_not_count_the_rows_are_kept(words):
    read = read_text("\n".join(f"{word};uma dica" for word in words), Layout(word_column=1))
    assert read.entries == tuple(make_entry(word, "uma dica") for word in words)


COPIED = """\
Glossário de biologia
Membrana plasmática{0}Camada fina que envolve a célula, descrita por Singer e
Nicolson. Controla o que entra e o que sai.
Gene{0}Trecho do DNA.
Complexo de Golgi{0}Organela que modifica, empacota e envia as proteínas para

12

\foutras partes da célula.
"""


@pytest.mark.parametrize("after_term", [". ", " ", ": ", "\n"])
def test_the_advice_to_copy_the_text_of_a_pdf_works(after_term):
    with pytest.raises(BadInput, match="Copy just its list"):
        read_bytes(b"%PDF-1.7")
    entries = read_text(COPIED.format(after_term)).entries
    assert [e.word for e in entries] == ["Membrana plasmática", "Gene", "Complexo de Golgi"]
    assert entries[0].hint.endswith("Singer e Nicolson. Controla o que entra e o que sai.")
    assert entries[2].hint.endswith("proteínas para outras partes da célula.")


@pytest.mark.parametrize(
    "lines",
    [["Dr. House", "Sta. Maria da Vitória"], ["Dom Pedro de Alcântara", "São João del Rei"]],
)
def test_names_are_not_cut_as_if_they_had_definitions(lines):
    assert pairs(read_text("\n".join(lines))) == [(line, None) for line in lines]

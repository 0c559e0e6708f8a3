import pytest

from palpite.errors import BadInput
from palpite.wordlists import read_text
from palpite.wordlists.entries import entry_of
from palpite.words.entry import MAX_FORMS, MAX_HINT_LENGTH, Entry


def forms(cell, hint="dica"):
    entry = entry_of(cell, hint, "", (), is_final=False)
    return [entry.word, *entry.also]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("(to) run", ["run", "to run"]),
        ("(i)legal", ["legal", "ilegal"]),
        ("(to) pay (a bill)", ["pay", "pay a bill", "to pay", "to pay a bill"]),
        ("look (sth/sb) up", ["look up", "look sth/sb up"]),
        ("spoon [spun]", ["spoon", "spoon spun"]),
        ("spoon /spun/", ["spoon"]),
        ("color / colour", ["color", "colour"]),
        ("turn on / off", ["turn on", "turn off"]),
        ("log in/out", ["log in", "log out", "log in/out"]),
        ("give up / quit", ["give up", "quit"]),
        ("aluno(a)", ["aluno", "aluna"]),
        ("BONITO (A)", ["BONITO", "BONITA"]),
        ("professor(a)", ["professor", "professora"]),
        ("professores(as)", ["professores", "professoras"]),
        ("irmão(ã)", ["irmão", "irmã"]),
        ("do (a) favor", ["do favor", "do a favor"]),
        ("el/la estudiante", ["el estudiante", "la estudiante"]),
        ("o / a dentista", ["o dentista", "a dentista"]),
        ("der Arzt/die Ärztin", ["der Arzt", "die Ärztin", "der Arzt/die Ärztin"]),
        ("der Tisch, -e", ["der Tisch"]),
        ("he/she", ["he", "she", "he/she"]),
        ("SOFA/COUCH", ["SOFA", "COUCH", "SOFA/COUCH"]),
        ("MANGA (FRUTA DOCE)", ["MANGA", "MANGA FRUTA DOCE"]),
    ],
)
def test_a_cell_gives_its_word_and_then_the_other_forms(cell, expected):
    assert forms(cell) == forms(cell, hint="") == expected


@pytest.mark.parametrize(
    "cell",
    [
        *("TCP/IP", "protocolo TCP/IP", "HTTP/HTTPS", "km/h", "km / h", "mg/dL", "I/O", "e/ou"),
        *("/etc/passwd", "f(x)", "printf()", "Ca(OH)2", "(gato)"),
        *("make/do homework", "modelo cliente/servidor", "No, thanks"),
    ],
)
def test_acronyms_units_and_formulas_stay_whole(cell):
    assert forms(cell) == [cell]


@pytest.mark.parametrize(
    ("word", "content", "counts_alone"),
    [
        ("CSS", "Cascading Style Sheets", True),
        ("XML", "Extensible Markup Language", True),
        ("ONU", "Organização das Nações Unidas", True),
        ("Enem", "Exame Nacional do Ensino Médio", True),
        ("Random Access Memory", "RAM", True),
        ("CPU", "parte do computador", False),
        ("SOL", "sistema solar", False),
        ("banco", "de areia", False),
    ],
)
def test_the_content_of_brackets_counts_alone_only_for_an_acronym(word, content, counts_alone):
    entry = entry_of(f"{word} ({content})", "dica", "", (), is_final=False)
    assert (entry.word, entry.answers_to(content)) == (word, counts_alone)


def test_lines_that_end_in_brackets_have_their_hints_there():
    assert read_text("gato (mia)").entries == (Entry("gato", "mia"),)


def test_other_forms_do_not_make_a_column_read_like_hints():
    words = read_text("CSS (Cascading Style Sheets): estilo\nto pay (a bill, a fine): pagar")
    assert ([entry.word for entry in words.entries], words.warnings) == (["CSS", "to pay"], ())


def test_a_final_word_is_left_as_it_is():
    entry = entry_of("color / colour", "cor", "", ["hue"], is_final=True)
    assert entry == Entry("color / colour", "cor", also=("hue",))


def test_only_listed_forms_can_be_too_many():
    listed = [f"forma {number}" for number in range(MAX_FORMS)]
    assert entry_of("color / colour", "", "", listed, is_final=False).also == tuple(listed)
    with pytest.raises(BadInput, match="other forms"):
        entry_of("color", "", "", [*listed, "hue"], is_final=False)


def test_a_bare_slash_warns_of_what_was_done():
    [warning] = read_text("cliente/servidor;modelo\ncolor / colour;cor").warnings
    assert str(warning.message).endswith('as forms of "cliente", but may be one term.')


@pytest.mark.parametrize(
    ("row", "also"),
    [
        ("No, thanks;não;No, thank you", ("No, thank you",)),
        ("No, thanks;não;No, thank you / Nope", ("No, thank you", "Nope")),
        ("nope;não;No, thanks | no", ("No, thanks", "no")),
        ("sofa;sofá;couch, settee", ("couch", "settee")),
    ],
)
def test_a_comma_separates_forms_only_where_nothing_says_otherwise(row, also):
    assert read_text(f"palavra;dica;aliases\n{row}").entries[0].also == also


@pytest.mark.parametrize(
    ("long_hint", "end"),
    [("Tem topo plano. " * 50, "plano."), ("muda, " * 200, " muda…"), ("x" * 900, "x…")],
)
def test_a_long_hint_is_shortened_with_a_warning(long_hint, end):
    hint = entry_of("chapada", long_hint, "", (), is_final=False).hint
    assert hint.endswith(end)
    assert MAX_HINT_LENGTH / 2 < len(hint) <= MAX_HINT_LENGTH
    words = read_text(f"duna;monte de areia\nchapada;{long_hint}")
    assert (words.entries[1].hint, [w.code for w in words.warnings]) == (hint, ["hint_shortened"])

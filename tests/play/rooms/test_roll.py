import pytest

from palpite.errors import BadInput
from palpite.play.rooms.roll import as_text, read_roll
from palpite.play.rooms.short_names import short_names


def read(text):
    return [(pupil.name, pupil.email, pupil.number) for pupil in read_roll(text)]


@pytest.mark.parametrize(
    "text",
    [
        "Ana Lima; ana@example.org; 00312345",
        "00312345\tAna Lima\tAna@Example.org",
        "7. Ana Lima <ana@example.org> 00312345",
        "Escola Modelo\nNº\tNome do(a) aluno(a)\tNº de matrícula\tSituação\tNome da mãe\tE-mail\n"
        "1\tAna Lima\t00312345\tAtivo\tRosa Lima\tana@example.org",
        "1 \u2013 Ana Lima\t12/03/2011\t(11) 98765-4321\t00312345\tana@example.org",
        "1.Ana Lima,ana@example.org,00312345",
        "07;00312345;Ana;Lima;8A;ana@example.org",
        'Nome,Sobrenome,"E-mail",Grupos,Matrícula\nAna,Lima,ana@example.org,Azul,00312345',
    ],
)
def test_a_pupil_however_the_columns_come(text):
    assert read(text) == [("Ana Lima", "ana@example.org", "00312345")]


@pytest.mark.parametrize(
    "text", ["Ana Lima, Bia Reis, Caio", "Nome\nAna Lima\t8A\nBia, Reis\t8A\nCaio\t8A"]
)
def test_a_class_name_is_no_number_and_one_line_may_hold_all(text):
    assert read(text) == [(name, None, None) for name in ("Ana Lima", "Bia Reis", "Caio")]


@pytest.mark.parametrize(
    "header", ["", "Aluno(a):", "Alunos da turma", "Student name", "Estudante"]
)
def test_a_name_that_starts_like_a_header_is_none(header):
    names = ["Aluno Novo", "Bia", "Estudante A"]
    assert read("\n".join([header, *names])) == [(name, None, None) for name in names]


def test_numbered_names_keep_their_numbers():
    roll = read_roll("1. Aluno 01\nAluno 10; 00312345\nAna Lima 3\nBia 8A\nCaio\t4")
    names = ["Aluno 01", "Aluno 10", "Ana Lima", "Bia", "Caio"]
    assert [pupil.name for pupil in roll] == names
    assert read_roll(as_text(roll), roll) == roll
    assert list(short_names(roll).values())[:2] == names[:2]


def test_names_alone_are_sorted_and_positions_dropped():
    assert read("1 Érica\n\n2 - Davi D’Ávila\n") == [
        ("Davi D’Ávila", None, None),
        ("Érica", None, None),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Nome\n", "one on each line"),
        ("Ana\nbia@example.org", "Line 2 of the roll has no name"),
        ("Ana 123\nBia 123", "123 is on more than one line"),
        ("A" * 301, "too long"),
    ],
)
def test_a_bad_roll_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_roll(text)


def test_a_roll_is_read_back_whole_and_a_corrected_pupil_keeps_their_id():
    roll = read_roll("Ana ana@example.org\nBia 123\nCaio\nCaio")
    assert read_roll(as_text(roll), roll) == roll
    corrected = read_roll("Anna ana@example.org\nBea 123\nCaio caio@example.org\nDora", roll)
    assert [pupil.id for pupil in corrected[:3]] == [pupil.id for pupil in roll[:3]]
    assert corrected[3].id not in {pupil.id for pupil in roll}


def test_short_names_show_just_enough():
    names = "Ana Lima,Ana da Silva,Ana Souza,Bia Rocha,Caio Reis,Caio Reis,Davi,Davi Luz"
    short = short_names(read_roll(names.replace(",", "\n")))
    assert sorted(short.values()) == [
        *("Ana L.", "Ana Silva", "Ana Souza", "Bia"),
        *("Caio Reis", "Caio Reis (2)", "Davi", "Davi L."),
    ]

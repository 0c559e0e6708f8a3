import json
from pathlib import Path

import pytest

from palpite import spreadsheet
from palpite.errors import BadInput
from palpite.features.classrooms.models import Pupil
from palpite.features.classrooms.rolls.review import read_text
from palpite.rolls.reading import read_sheet

CASES = Path(__file__).with_name("cases")
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
NAMES = [("Iara Brum", None, None), ("Otávio Lemos", None, None)]
NUMBERED = [("Iara Brum", None, "4101"), ("Otávio Lemos", None, "4102")]
WITH_EMAILS = [("Iara Brum", "iara@example.org", None), ("Otávio Lemos", "o@example.org", None)]


def read(text):
    return [(pupil.name, pupil.email, pupil.number) for pupil in read_text(text)]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_schools_export(name):
    students = [tuple(student.values()) for student in EXPECTED[name]["students"]]
    assert read((CASES / name).read_text(encoding="utf-8")) == students


@pytest.mark.parametrize(
    "text",
    [
        "Escola Estadual Modelo\nTurma: 8º A\nProfessora: Rita Luz\n\nIara Brum\nOtávio Lemos",
        "8º ano B - manhã\n• Iara Brum\n• Otávio Lemos\nTotal: 2",
        "1) Iara Brum\n2) Davi Luz (transferido)\n3) Otávio Lemos",
        "1º Iara Brum\n2º Otávio Lemos",
        "Iara Brum\nOtávio Lemos\nTransferidos\nDavi Luz",
        "01 Iara Brum F 01/02/2013 Ativo\n02 Otávio Lemos M 03/04/2013 Ativo",
        "01 Iara Brum F Ativo\n02 Otávio Lemos M Ativo",
        "01 Iara Brum . . F . .\n02 Otávio Lemos F F . . .",
        "1- Iara Brum ✅\n2- Otávio Lemos👍🏽",
        "Iara Brum\n(convidado)\nOtávio Lemos",
        "Brum, Iara\nLemos, Otávio",
        "Iara,Brum\nOtávio,Lemos",
        "Iara Brum,\nOtávio Lemos,",
        "Iara Brum;Estudante\nOtávio Lemos;Estudante",
        "BIO;Iara Brum;F\nBIO;Otávio Lemos;M",
        "Iara Brum;Turma A\nOtávio Lemos;Turma B",
        "Iara Brum 123.456.789-01 (11) 98765-4321\nOtávio Lemos 123.456.789-02 11 98765-4322",
        "Sobrenome;Nome\nBrum;Iara\nLemos;Otávio",
        "Nº;Aluno(a);Telefone;CEP\n1;Iara Brum;11987654321;01001000\n2;Otávio Lemos;1198;01002000",
        "Nome;Nome social\nIara Brum;-\nOtávia Lemos;Otávio Lemos",
        "Nome;E-mail da mãe\nIara Brum;rita@example.org\nOtávio Lemos;lia@example.org",
        "Nome;Papéis\nRita Luz;Professor\nIara Brum;Estudante\nOtávio Lemos;Estudante",
        "Nome;Ingresso;Obs.\nIara Brum;Transferida;\nDavi Luz;;Desistente\nOtávio Lemos;;asma",
        "Nome;Situação\nIara Brum;Transferência recebida\nOtávio Lemos;Matriculado",
        "| Nº | Nome |\n|---|---|\n| 1 | Iara Brum |\n| 2 | Otávio Lemos |",
    ],
)
def test_names_with_nothing_that_finds_them(text):
    assert read(text) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "Iara Brum;4101\n4102;Otávio Lemos",
        "001 - Iara Brum - 4101\n002 - Otávio Lemos - 4102",
        "Iara Brum (4101)\nOtávio Lemos (RA 4102)",
        "Brum, Iara; 4101\nLemos, Otávio; 4102",
        "Nome\tTurma\n4101 - Iara Brum\t8A\n4102 - Otávio Lemos\t8A",
        "Nº Nome RA Situação\n1 Iara Brum 4101 Ativo\n2 Otávio Lemos 4102 Ativo\nPágina 1 de 1",
        "Escola:;Modelo\nTurma:;801\n\nCód. turma;Matrícula;Discente\n801;4101;Iara Brum\n"
        "Cód. turma;Matrícula;Discente\n801;4102;Otávio Lemos\nProfessor(a):;;Rita Luz",
        "ID;Nome do Aluno;RA;Dig. RA;Data de matrícula\n7001;Iara Brum;4101;3;01/02/2026\n"
        "7002;Otávio Lemos;4102;X;02/02/2026\nTotal de alunos: 2;;;;",
        "Nome;RA\nIara Brum;4101.0\nGrupo B\nOtávio Lemos;4102.0\nQuantidade;2\nSoma;2",
        "Aluno;Nome\n4101;Iara Brum\n4102;Otávio Lemos",
        "firstname,lastname,idnumber\nIara,Brum,'4101\nOtávio,Lemos,'4102",
        "NM_ALUNO|CD_MATRICULA|NM_MAE\nIara Brum|4101|Rita Brum\nOtávio Lemos|4102|Lia Lemos",
        "Nome;E-mail;Matrícula\nIara Brum;não tem;4101\nOtávio Lemos;-;4102",
    ],
)
def test_names_with_numbers(text):
    assert read(text) == NUMBERED


@pytest.mark.parametrize(
    "text",
    [
        "Iara Brum <iara@example.org>, Otávio Lemos <o@example.org>",
        "Iara Brum: iara@example.org\nOtávio Lemos (o@example.org)",
        "Carimbo de data/hora,Endereço de e-mail,Qual é o seu nome completo?\n"
        "01/03/2026 10:00:01,iara@example.org,Iara Brum\n"
        "01/03/2026 10:02:00,o@example.org,Otávio Lemos",
        "Last Name,First Name,Parent Email,Email Address\n"
        "Brum,Iara,rita@example.org,iara@example.org\nLemos,Otávio,,o@example.org",
    ],
)
def test_names_with_emails(text):
    assert read(text) == WITH_EMAILS


def test_a_workbook_gives_a_table_with_those_who_left_struck_out():
    rows = [["Escola Modelo"], ["Nome", "RA", "Situação"], ["Iara Brum", 4101, "Ativo"]]
    sheet = read_sheet(spreadsheet.to_xlsx({"8A": [*rows, ["Davi Luz", 4103, "Remanejado"]]}))
    assert (sheet.header, sheet.roles) == (rows[1], ["name", "number", "unused"])
    assert [(row.cells[1], row.left_out and str(row.left_out)) for row in sheet.rows] == [
        ("4101", None),
        ("4103", "Marked as “Remanejado”."),
    ]
    assert [row.text for row in sheet.skipped] == ["Escola Modelo"]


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
    roll = read_text("1. Aluno 01\nAluno 10; 00312345\nAna Lima 3\nBia 8A\nCaio\t4")
    assert [pupil.name for pupil in roll] == ["Aluno 01", "Aluno 10", "Ana Lima", "Bia", "Caio"]


@pytest.mark.parametrize(
    "name",
    [
        *("Diário Lopes", "Média Santos", "Marcos Total", "João Portugues", "Maria da Escola"),
        *("Paulo Tarde", "Maria Regular", "Pedro Ativo"),
    ],
)
def test_a_name_may_have_a_word_of_a_heading_or_a_status(name):
    assert read(f"Nome;Matrícula\n{name};2001\nBia Reis;2002")[0] == (name, None, "2001")
    known = Pupil(name=name)
    assert read_text(f"{name}\nBia Reis", [known])[0] == known
    if not name.startswith(("Diário", "Média")):
        assert read(f"Ana Lima\n{name}\nBia Reis")[1] == (name, None, None)


def test_a_name_keeps_its_own_signs():
    names = ["Davi D’Ávila", "Ana-Clara J. Sá Jr.", "Caio Reis (Caju)", "李明"]
    assert [pupil.name for pupil in read_text("\n".join(names))] == names


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Nome\n", "no name here"),
        ("Nº;Nome;RA", "no name here"),
        (";" * 600_000, "no name here"),
        ("Ana Lima;4101\nOficina\nDavi Luz;4102", "line 2, “Oficina”"),
        ("Nome;Ativo\nAna;Sim\nBia;Não\nCaio;Sim", "line 3"),
        ("Nome;Data de saída\nAna;\nBia;03/04/2026", "line 3"),
        ("Ana\nbia@example.org", "Line 2 of the roll: The name is missing"),
        ("Ana 123\nBia 123", "123 is on more than one line"),
        ("Ana Lima;mae@example.org\nBia Lima;mae@example.org", "mae@example.org is on more than"),
        ("Nome;RA\nAna;2,02E+11", "rounded this number"),
        ("A" * 301, "too long"),
        ("Ana\n" * 1001, "may have 1000 students"),
        ("%PDF-1.7", "cannot be read"),
        ("Rita Brum;Iara Brum\nCaio Lemos;Otávio Lemos", "“Rita Brum” and “Iara Brum”"),
        ("Nº;Nome;Nº;Nome\n1;Ana;3;Caio\n2;Bia;4;Davi", "“Ana” and “Caio”"),
        ("Quem;Chave\nIara Brum;4101\nDavi Luz;4102", "“Quem; Chave” was taken for a header"),
        ("Ana Lima;4101\nVieram em março\nDavi Luz;4102", "line 2, “Vieram em março”"),
        ("Nome;Sit.\nAna;Ativo\nBia;BXTR\nCaio;Ativo", "line 3: Bia is marked as “BXTR”. If"),
        ("Ana Souza;Transferida da turma B", "Ana Souza is marked as “Transferida da turma B”"),
        ("Ana Lima\nMédia Santos\nBia Reis", "“Média Santos” may be a title"),
        ("1 ANA SOUZA\n2 MARIA DOS SANTOS\nOLIVEIRA\n3 EVA LUZ", "line 3, “OLIVEIRA”"),
        ("Ana Souza, Bruno Lima, Davi Reis e Eva Luz", "“Davi Reis e Eva Luz” was taken for two"),
        ("Ana Lima\nBia Reis; Caio Luz\nDavi Sá", "line 2"),
        ("Nome;RA\nAna;4101\nRA;Nome\n4102;Bia", "line 3"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_or_unclear_roll_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_text(text)

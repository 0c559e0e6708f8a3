"""Moodle's grading worksheet, filled in."""

from pathlib import Path

import pytest

from palpite.errors import BadInput
from tests.cli.test_cesar_test_moodle import ANA, APP, BIA, GOOD, POOR, SCENARIOS, grade_zip, table

ENGLISH = (
    "Identifier,Full name,Grade,Maximum Grade,"
    "Last modified (submission),Last modified (grade),Feedback comments\n"
)
PORTUGUESE = (
    "Identificador,Nome completo,Nota,Nota máxima,"
    "Última modificação (envio),Última modificação (nota),Comentários de feedback\n"
)
FRIDAY = "sexta-feira, 1 jan. 2027, 05:04"


@pytest.fixture(autouse=True)
def _assignment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("s.toml").write_text(SCENARIOS)
    Path("app.ced").write_text(APP)


def download(titles, *lines):
    Path("grades.csv").write_text(titles + "\n".join(lines), "utf-8-sig")
    return table("grades.csv")[1:]


def download_groups(*groups):
    lines = (f'Participante{n},Ana,,10,"{FRIDAY}",-,,{one}' for n, one in enumerate(groups, 1))
    download(PORTUGUESE.replace("\n", ",Grupo\n"), *lines)


def column(at):
    return [row[at] for row in table("grades.csv")[1:]]


@pytest.mark.parametrize(
    ("titles", "who", "top"),
    [(ENGLISH, "Participant ", "80.00"), (PORTUGUESE, "Participante", "80,00")],
)
def test_a_worksheet_is_filled_in_and_keeps_its_other_cells(titles, who, top):
    before = download(
        titles,
        f'{who}14,Bia,"7,5","{top}","{FRIDAY}",-,old',
        f'{who}3,Ana Sá,,"{top}","{FRIDAY}",-,',
        f'{who}5,Caio,,"{top}",-,-,',
        f'{who}6,Davi,"9,5","{top}",-,-,By hand',
        f'{who}7,"Reis, Gil",,"{top}",-,-,Ill',
    )
    files = {f"{ANA}/k.ced": GOOD, f"{BIA}/k.ced": POOR, "Eva_8_assignsubmission_file/k.ced": GOOD}
    result = grade_zip(files)
    head, *rows = table("grades.csv")
    assert head == titles.strip().split(",")
    assert [row[:2] + row[3:6] for row in rows] == [row[:2] + row[3:6] for row in before]
    assert [(row[2], row[6][:22]) for row in rows] == [
        ("20.00", "Scenarios passed: 1 of"),
        ("80.00", "Scenarios passed: 2 of"),
        ("0.00", "Nothing was handed in."),
        ("9,5", "By hand"),
        ("0.00", "Ill"),
    ]
    assert result.stderr.splitlines()[:3] == [
        "The grade of Bia (14) went from 7.5 to 20.00.",
        "Eva is not in the worksheet, so has no grade there.",
        "2 students in the worksheet handed in nothing, and got 0.",
    ]


@pytest.mark.parametrize(
    ("date", "written"),
    [
        (FRIDAY, "2027-01-01 05:04"),
        ("terça, 28 Dez 2027, 23:59", "2027-12-28 23:59"),
        ("quarta-feira, 3 de março de 2027 às 17:00", "2027-03-03 17:00"),
        ("Friday, 1 January 2027, 11:04 PM", "Friday, 1 January 2027, 11:04 PM"),
        ("2027-01-01 05:04", "2027-01-01 05:04"),
    ],
)
def test_a_grades_date_is_written_so_that_moodle_can_read_it(date, written):
    download(
        PORTUGUESE,
        f'Participante3,Ana Sá,,10,"{FRIDAY}","{date}",',
        f'Participante4,Caio,,10,-,"{date}",',
    )
    grade_zip({f"{ANA}/k.ced": GOOD})
    assert column(5) == [written, written]


def test_a_row_whose_handin_was_not_downloaded_is_left_alone_and_named():
    before = download(
        PORTUGUESE,
        f'Participante3,Ana Sá,,10,"{FRIDAY}",-,',
        f'Participante14,Bia,,10,"{FRIDAY}","{FRIDAY}",',
    )
    result = grade_zip({f"{ANA}/k.ced": GOOD})
    assert table("grades.csv")[2] == before[1]
    assert "1 row was left as it is, since its hand-in was not found: Bia (14)" in result.stderr


@pytest.mark.parametrize(
    ("in_worksheet", "in_zip", "mark"),
    [
        ("Bia D'Ávila_Sá", "Bia DÁvila Sá", "2.50"),
        ("Participante 14 (Bia)", "Participante", "2.50"),
        ("Beatriz", "Bia", ""),
    ],
)
def test_a_student_is_matched_by_name_as_well_as_number(in_worksheet, in_zip, mark):
    download(
        PORTUGUESE,
        f'Participante3,Ana Sá,,10,"{FRIDAY}",-,',
        f'Participante14,{in_worksheet},,10,"{FRIDAY}",-,',
    )
    grade_zip({f"{ANA}/k.ced": GOOD, f"{in_zip}_14_assignsubmission_file/k.ced": POOR})
    assert column(2) == ["10.00", mark]


def test_each_member_gets_the_groups_grade_whatever_its_number():
    download_groups("Grupo_A: & 1", "Grupo A 10", "Grupo_A: & 1", "Grupo padrão", "Grupo B")
    folders = {"Grupo A amp; 1_2": GOOD, "Grupo A 10_1": POOR, "Grupo padrão": GOOD}
    grade_zip({f"{name}_assignsubmission_file/k.ced": one for name, one in folders.items()})
    assert column(2) == ["10.00", "2.50", "10.00", "10.00", ""]


def test_groups_that_a_zip_spells_alike_are_left_alone():
    download_groups("A/1", "A1")
    result = grade_zip({f"A1_{number}_assignsubmission_file/k.ced": GOOD for number in (1, 2)})
    assert column(2) == ["", ""]
    assert "2 rows were left as they are" in result.stderr


def test_feedback_is_html_that_keeps_the_display_as_it_is():
    Path("s.toml").write_text("[[scenario]]\nname = 'a'\nexpect.display_contains = '<a  &b>'")
    download(ENGLISH, "Participant 3,Ana Sá,,10,-,-,")
    grade_zip({f"{ANA}/k.ced": POOR})
    [feedback] = column(6)
    assert "0 of 1.<br>The program" in feedback
    assert "|&lt;a \N{NO-BREAK SPACE}&amp;b&gt;|" in feedback


def test_a_worksheet_with_no_feedback_gains_no_column():
    Path("grades.csv").write_text("Identifier,Grade,Maximum grade\nParticipant 3,,10\n")
    result = grade_zip({f"{ANA}/k.ced": POOR})
    assert table("grades.csv")[1] == ["Participant 3", "2.50", "10"]
    assert "no column for feedback" in result.stderr


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"name,mark\nAna,7\n", "not a grading worksheet"),
        (ENGLISH.replace(",", ";").encode(), "not a grading worksheet"),
        (bytes(range(256)), "not a grading worksheet"),
        (f'{ENGLISH}Participant 3,"Ana'.encode(), "not a grading worksheet"),
        (b"Identifier,Grade,Scale\n", "not by a scale"),
        (f"{ENGLISH}Participant 3,Ana\n".encode(), "row 2 is not"),
        (f"{ENGLISH}Participant 3,Ana,,ten,-,-,\n".encode(), "row 2 is not"),
        ((ENGLISH + "Participant 3,Ana,,10,-,-,\n" * 2).encode(), "row 3 is not"),
        (f"{ENGLISH}Participant 4,Ana Sá,,10,-,-,\n".encode(), "from the same assignment"),
        (f"{ENGLISH}Participant 3,Ana Luz,,10,-,-,\n".encode(), "from the same assignment"),
    ],
)
def test_a_file_that_is_not_understood_is_left_as_it_is(data, reason):
    Path("grades.csv").write_bytes(data)
    with pytest.raises(BadInput, match=f"grades.csv was left as it is.*{reason}"):
        grade_zip({f"{ANA}/k.ced": GOOD}, "--csv", "out.csv")
    assert Path("grades.csv").read_bytes() == data
    assert not Path("out.csv").exists()

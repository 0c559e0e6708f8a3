"""Result codes, as the device writes them, and what the teacher gets from them."""

import io
import textwrap
import zipfile
from base64 import b64decode
from random import Random

import pytest

from palpite.errors import BadInput
from palpite.features.activities.homework.codes import Result, homework_id, read_chat, read_code
from palpite.features.activities.homework.results import Homework, summarise
from palpite.features.lists.editor import SentEntry
from tests.features.activities.test_device import on_the_device
from tests.released.history import RESULT_CODE

WORDS = ["gato", "rato"]
ENTRIES = [{"word": word} for word in WORDS]


def codes_of(*attempts):
    usual = {"name": "Ana", "games": "11", "recalls": "--", "movedAt": 1_800_000_000}
    cases = [[{"entries": ENTRIES, "maxGrade": 10}, usual | attempt] for attempt in attempts]
    return [code for code, _grade in on_the_device("finish", cases)]


def summary_of(codes, *names):
    homework = Homework([SentEntry(word) for word in WORDS], codes)
    return summarise("Aula", homework, "\n".join(names) or [], -180, "en")


def test_a_code_of_the_first_format_is_still_read():
    assert read_code(RESULT_CODE) == Result(
        homework_id(WORDS), 1, 0, 1798874573, 8, 10, (1, 0.5), "Ana Lima"
    )


def test_python_reads_the_grade_that_the_student_saw():
    rng, cases = Random(1), []
    for count in [1, 2, 3, 500, *rng.choices(range(4, 60), k=100)]:
        activity = {"entries": [{"word": "ação"}] * count, "maxGrade": rng.choice([10, 25, 100])}
        games, recalls = ("".join(rng.choices(marks, k=count)) for marks in ("01", "01-"))
        progress = {"name": "Zoë 👩‍👦", "games": games, "recalls": recalls, "attempt": 300}
        cases.append([activity, progress])
    for (activity, _), (code, grade) in zip(cases, on_the_device("finish", cases), strict=True):
        result = read_code(code)
        assert (result.grade, result.name, result.attempt) == (grade, "Zoë 👩‍👦", 255)
        assert result.homework == homework_id([each["word"] for each in activity["entries"]])


def test_a_code_that_is_cut_or_changed_anywhere_is_named():
    places = range(len("PALPITE1-"), len(RESULT_CODE) - 3)  # The last letter has idle bits.
    cut = [RESULT_CODE[:place] for place in places]
    holed = [RESULT_CODE[:place] + RESULT_CODE[place + 1 :] for place in places]
    changed = [RESULT_CODE[:place] + "7" + RESULT_CODE[place + 1 :] for place in places]
    for damaged in {*cut, *holed, *changed} - {RESULT_CODE}:
        chat = read_chat(f"oi\nAna Lima · Nota: 7,5\n{damaged}", "en")
        assert (chat.codes, len(chat.problems)) == ([], 1)
        assert chat.problems[0].startswith("Line 3, after “Ana Lima · Nota: 7,5”")
    assert "newer" in read_chat(RESULT_CODE.replace("1-", "2-"), "en").problems[0]


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    "chat",
    [
        f"02/01/2027 10:03 - Ana: *{RESULT_CODE}*. Prof, de novo: {RESULT_CODE.lower()}",
        "\r\n> ".join(textwrap.wrap(RESULT_CODE, 30, break_on_hyphens=False)),
        f"PALPITE1-CUT {RESULT_CODE}",
        f"João: {RESULT_CODE}".encode("utf-16"),
        zipped("_chat.txt", f"\u200e[02/01/2027, 10:03:00] João: {RESULT_CODE}"),
    ],
    ids=["twice", "mail", "after a cut one", "utf-16", "zip"],
)
def test_a_code_is_found_once_among_anything(chat):
    assert [found.code for found in read_chat(chat, "en").codes] == [RESULT_CODE]


def test_an_export_with_no_chat_is_refused():
    with pytest.raises(BadInput, match="No chat"):
        read_chat(zipped("photo.jpg", RESULT_CODE), "en")


def test_each_student_has_a_first_and_a_latest_grade_whatever_the_order_of_the_codes():
    later = {"attempt": 2, "movedAt": 1_800_000_900, "name": "ANA"}
    codes = codes_of(later, {"games": "10", "spent": 130}, {"name": "=Bia", "games": "00"})
    summary = summary_of(codes, "1. Ana de Lima", "Caio Reis", "")
    grades = [(each.name, each.first, each.latest) for each in summary.students]
    assert sorted(grades) == [("=Bia", "0.0", "0.0"), ("Ana de Lima", "5.0", "10.0")]
    assert summary.missing == ["Caio Reis"]
    assert [(word.entry.word, word.weak) for word in summary.hardest] == [("rato", 2), ("gato", 1)]
    sheet = b64decode(summary.spreadsheet.base64).decode("utf-8-sig")
    assert "Ana de Lima;5,0;10,0;10;2027-01-15 05:00;2;" in sheet
    assert ("\n'=Bia;" in sheet, "\nCaio Reis;;" in sheet) == (True, True)


@pytest.mark.parametrize(
    ("attempts", "names", "note"),
    [
        ([{"attempt": 3}], [], "The first result sent is of attempt 3."),
        ([{"othersBefore": 1}], [], "Earlier attempts on that device, under other names: 1."),
        ([{}], ["Ana Lima", "Ana Reis"], "Could be: Ana Lima, Ana Reis."),
        ([{}], ["Bia"], "Not in this class."),
    ],
)
def test_what_could_make_a_grade_mislead_is_said(attempts, names, note):
    summary = summary_of(codes_of(*attempts), *names)
    assert ([each.notes for each in summary.students], summary.missing) == ([[note]], names)


def test_namesakes_and_other_devices_hide_no_first_grade():
    others = [{"games": "00"}, {"games": "10", "name": "Ana Lima"}]
    summary = summary_of(codes_of({}, *others), "Nº\tNome\tRA", "1\tAna Lima\t4101")
    assert sorted(each.first for each in summary.students) == ["0.0", "10.0", "5.0"]
    assert all(each.notes[0].startswith("Another row has this name") for each in summary.students)
    assert summary.missing == []


@pytest.mark.parametrize(
    "pasted",
    [
        "Nome,Sobrenome,Endereço de e-mail\nAna,Li,ana@example.org\nCaio,Reis,caio@example.org",
        "Nº;Aluno(a);Responsável\n1;Ana Li;Maria de Souza Li\n2;Caio Reis;Pedro Reis Filho",
        "1\tAna Li\tMatriculada\n2\tCaio Reis\tMatriculado",
        "Ana\tLi\tana@example.org\nCaio\tReis\tcaio@example.org",
        '"Ana Li",ana@example.org\nCaio Reis, caio@example.org',
        "Ana Li <ana@example.org>, Caio Reis <caio@example.org>",
        "Nome;Papel\nAna Li;Aluna\nCaio Reis;Aluno",
        "Nome / Sobrenome\tEndereço de email\tPapéis\nAna Li\ta@example.org\tEstudante\n"
        "Caio Reis\tc@example.org\tEstudante",
        "Nº;Nome do(a) aluno(a);Responsável\n1;Ana Li;Maria de Souza Li\n2;Caio Reis;Pedro Reis",
        "1\tAna Li\tMatrícula ativa\n2\tCaio Reis\tMatrícula ativa",
        "ESCOLA ESTADUAL\nTurma: 7º B\nNº Nome Matrícula\n1 Ana Li 2027001\n2 Caio Reis 2027002",
        "Sobrenome, Nome\nLi, Ana\nReis, Caio",
        "Ana Li - ana@example.org\nCaio Reis - caio@example.org",
    ],
)
def test_the_names_are_found_among_a_rolls_other_cells(pasted):
    assert summary_of([], *pasted.splitlines()).missing == ["Ana Li", "Caio Reis"]


def test_a_doubt_about_the_roll_is_told():
    summary = summary_of([], "Ana Li, Bia Souza e Caio Reis")
    assert summary.missing == ["Ana Li", "Bia Souza", "Caio Reis"]
    assert summary.doubts == ["“Bia Souza e Caio Reis” was taken for two students."]


def test_a_roll_with_no_names_is_told_and_hides_no_grade():
    summary = summary_of([RESULT_CODE], "Nome")
    assert [student.name for student in summary.students] == ["Ana Lima"]
    assert summary.doubts == ["There is no name here. Give one student on each line."]


def test_a_saved_classs_names_are_taken_as_they_are(client):
    sent = {"entries": ENTRIES, "names": ["Lima, Davi", "Caio Luz (transferido)"]}
    assert client.post("/api/v1/homework/summary", json=sent).json()["missing"] == sent["names"]


def test_a_whole_class_may_be_pasted_on_one_line(client):
    names = [f"Pessoa {letter} de Souza" for letter in "BCDFGHJKLMNPQRSTVWXZ"]
    sent = {"entries": ENTRIES, "roll": ", ".join(names)}
    assert client.post("/api/v1/homework/summary", json=sent).json()["missing"] == names


def test_results_are_kept_once_outlive_edits_and_go_with_their_list(client, new_client):
    saved = client.post("/api/v1/lists", json={"entries": ENTRIES}).json()
    path = f"/api/v1/lists/{saved['id']}"
    for codes in ([], [RESULT_CODE, "PALPITE1-X"], [RESULT_CODE]):
        client.post(f"{path}/homework", json={"entries": ENTRIES, "codes": codes})
    client.put(path, json={"entries": ENTRIES[:1], "version": 1})
    client.post(f"{path}/homework", json={"entries": ENTRIES[:1], "codes": [RESULT_CODE]})
    kept = client.get(f"{path}/homework").json()
    assert {len(each["entries"]): each["codes"] for each in kept} == {2: [RESULT_CODE], 1: []}
    assert client.get("/api/v1/me/export").json()["lists"][0]["homework"] == kept
    assert new_client().get(f"{path}/homework").status_code == 404
    assert client.delete(path).status_code == 204
    assert client.get(f"{path}/homework").status_code == 404

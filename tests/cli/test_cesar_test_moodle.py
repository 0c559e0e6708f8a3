"""A class's ZIP, and the grades that go back to Moodle."""

import csv
import io
import zipfile
from pathlib import Path

import pytest

from palpite.cesar.assembler import assemble
from palpite.cesar.grader import submissions
from palpite.cesar.image import write_image
from palpite.errors import BadInput
from tests.cli.test_cesar_test import grade

SCENARIOS = """
overlays = ["app.ced:8000-FF7F"]
max_steps = 100
[[scenario]]
name = "doubles"
points = 3
set.registers.R0 = 21
expect.registers.R0 = 42
[[scenario]]
name = "halts"
set.registers.R0 = 0
expect.halted = true
"""
GOOD, POOR, APP = " ASL R0\n HLT\n", " HLT\n", " ORG h8000\n INC R1\n"
ANA, BIA = "Ana Sá_3_assignsubmission_file", "Bia_14_assignsubmission_file"


@pytest.fixture(autouse=True)
def _assignment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("s.toml").write_text(SCENARIOS)
    Path("app.ced").write_text(APP)


def zipped(files, method=zipfile.ZIP_STORED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def image(source):
    return write_image(assemble(source.encode()).memory)


def locked(data):
    """With its one member flagged as encrypted."""
    flags = data.index(b"PK\1\2") + 8
    return data[:flags] + b"\1" + data[flags + 1 :]


def nested(depth):
    return zipped({"k.ced": GOOD} if depth == 1 else {"z.zip": nested(depth - 1)})


def table(name, delimiter=","):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def grade_zip(files, *options):
    Path("class.zip").write_bytes(files if isinstance(files, bytes) else zipped(files))
    return grade("class.zip", "--grades", "grades.csv", *options)


def unpack(files):
    zipfile.ZipFile(io.BytesIO(zipped(files))).extractall("class")


def marks():
    return [row[:3] for row in table("grades.csv")[1:]]


@pytest.mark.parametrize("layout", ["{}/k.ced", "{}_/k.ced", "{}_k.ced", "Turma A/{}/src/K.CED"])
def test_each_of_moodles_layouts_gives_a_row_for_each_student(layout):
    files = {layout.format(BIA): POOR, layout.format(ANA): GOOD}
    result = grade_zip(files, "--csv", "out.csv")
    assert table("grades.csv")[0] == ["student", "id", "grade", "feedback"]
    assert marks() == [["Ana Sá", "3", "10.00"], ["Bia", "14", "2.50"]]
    assert 'fails "doubles". R0: expected 42 (h002A), actual 21' in table("grades.csv")[2][3]
    assert [row[1] for row in table("out.csv", ";")[1:]] == ["2", "1"]
    assert result.exit_code == 3
    assert "cesar debug" not in result.stdout


@pytest.mark.parametrize(
    "files",
    [
        {"t.zip": zipped({"t/k.ced": GOOD, "__MACOSX/t/._k.ced": "?"}, zipfile.ZIP_DEFLATED)},
        {"z.zip": nested(3)},
        {"t.zip": zipped({"../../k.ced": GOOD})},
        {"k.mem": image(GOOD), "report.pdf": ""},
        {"K.ced": GOOD, "k.MEM": image(POOR)},
        {"k.ced": GOOD, "app.ced": APP, "mine.ced": f"; Mine.\n{APP}", "other.mem": image(APP)},
    ],
)
def test_the_one_program_of_a_handin_is_found_and_nothing_is_unpacked(files):
    files = {f"{ANA}/{name}": content for name, content in files.items()}
    clutter = {f"__MACOSX/{BIA}/._k.ced": "", f"._{BIA}_k.ced": "", ".DS_Store": ""}
    result = grade_zip(files | clutter | {"Ana Sá_3_assignsubmission_onlinetext/a.html": ""})
    assert table("grades.csv")[1:] == [["Ana Sá", "3", "10.00", "Scenarios passed: 2 of 2."]]
    assert result.exit_code == 0
    assert {path.name for path in Path().iterdir()} == {
        "s.toml",
        "app.ced",
        "class.zip",
        "grades.csv",
    }


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("", lambda: "", "There is no program to grade."),
        (".k.ced", lambda: GOOD, "There is no program to grade."),
        ("k.ced.txt", lambda: GOOD, "Not a .ced or .mem: k.ced.txt."),
        ("k.mem", lambda: image(APP), "k.mem: It is a copy of one of the teacher's files."),
        ("k.ced", lambda: APP + " INC R2", "k.ced: All of it is at the addresses of the teacher's"),
        ("k.ced", lambda: "", "k.ced: It is empty."),
        ("k.ced", lambda: " MOVE R0,R1", "It does not assemble: 1 error.\nk.ced:1: error:"),
        ("k.ced", lambda: " " * 2_100_000, "k.ced: A program may have at most 2 MB."),
        ("k.rar", lambda: "Rar!", "k.rar: Only ZIP archives are opened."),
        ("k.zip", lambda: "Rar!", "k.zip: It is damaged, or is not really a ZIP."),
        ("k.zip", lambda: nested(1).replace(b"ASL", b"ASR"), "k.zip/k.ced: It is damaged."),
        ("k.zip", lambda: locked(nested(1)), "k.zip/k.ced: It is protected by a password."),
        ("k.zip", lambda: zipped({"k.ced": GOOD}, zipfile.ZIP_BZIP2), "by another method"),
        ("k.zip", lambda: nested(4), "opened only 3 deep."),
    ],
)
def test_a_student_with_no_program_gets_0_and_the_reason(name, content, reason):
    result = grade_zip({f"{ANA}/{name}": content(), f"{BIA}/k.ced": GOOD})
    assert marks() == [["Ana Sá", "3", "0.00"], ["Bia", "14", "10.00"]]
    assert reason in table("grades.csv")[1][3]
    assert result.exit_code == 3


@pytest.mark.parametrize(
    ("excess", "reason"),
    [
        (lambda: {f"{n}.txt": "" for n in range(submissions.MAX_FILES)}, "at most 2000 files"),
        (lambda: {f"{n}.ced": APP for n in range(submissions.MAX_PROGRAMS)}, "at most 50 programs"),
        (lambda: {"big.zip": bytes(submissions.MAX_UNPACKED)}, "unpack to at most 64 MB"),
    ],
)
def test_a_limit_keeps_what_was_read_before_it(excess, reason):
    grade_zip({f"{ANA}/k.ced": GOOD, f"{ANA}/a.zip": zipped(excess(), zipfile.ZIP_DEFLATED)})
    assert marks() == [["Ana Sá", "3", "10.00"]]
    assert reason in table("grades.csv")[1][3]


def test_a_class_too_large_for_memory_is_refused(monkeypatch):
    monkeypatch.setattr(submissions, "MAX_CLASS_BYTES", len(GOOD))
    with pytest.raises(BadInput, match="Grade it in parts"):
        grade_zip({f"{ANA}/k.ced": GOOD, f"{BIA}/k.ced": GOOD})


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_a_name_is_read_in_the_encoding_that_it_came_in(encoding):
    name = "João Conceição".encode(encoding)
    data = zipped({f"{'#' * len(name)}_3_assignsubmission_file/k.ced": GOOD})
    grade_zip(data.replace(b"#" * len(name), name))
    assert marks() == [["João Conceição", "3", "10.00"]]


def test_the_best_of_several_programs_counts_and_the_others_are_named():
    grade_zip({f"{ANA}/a.ced": POOR, f"{ANA}/b.ced": GOOD, f"{ANA}/c.ced": "?"})
    [[*_student, mark, feedback]] = table("grades.csv")[1:]
    assert mark == "10.00"
    assert "that of b.ced, the best program. The others are a.ced, c.ced." in feedback


@pytest.mark.parametrize(("name", "source"), [("a.ced", APP + " INC R2"), ("app.ced", "L: BR L")])
def test_in_a_tie_the_feedback_is_not_about_an_edited_application(name, source):
    grade_zip({f"{ANA}/{name}": source, f"{ANA}/k.ced": " MOVE R0,R1"})
    assert "It does not assemble" in table("grades.csv")[1][3]


def test_in_a_tie_a_program_that_runs_beats_a_scrap():
    grade_zip({f"{ANA}/a.ced": " JMP elsewhere", f"{ANA}/k.ced": "L: BR L"})
    feedback = table("grades.csv")[1][3]
    assert "that of k.ced" in feedback
    assert feedback.endswith("Could not be assembled or loaded: a.ced.")


def test_empty_files_earn_nothing_and_are_not_twins_but_keep_their_rows_in_a_folder():
    Path("s.toml").write_text("[[scenario]]\nname = 'a'\nwait_ms = 1\nforbid = ['8000-FF7F']")
    unpack({f"{ANA}/k.ced": "", f"{BIA}/k.ced": "; To do."})
    result = grade("class", "--grades", "grades.csv")
    assert [row[2] for row in marks()] == ["0.00", "0.00"]
    assert result.stdout.count(": 1/1") == 2
    assert "The same bytes" not in result.stdout


def test_feedback_from_a_folder_does_not_show_the_teachers_paths():
    unpack({f"{ANA}_k.ced": " MOVE R0,R1"})
    grade(str(Path("class").absolute()), "--grades", "grades.csv")
    assert "\nk.ced:1: error:" in table("grades.csv")[1][3]


def test_the_same_bytes_are_named_to_the_teacher_alone():
    files = {f"{ANA}/k.ced": GOOD, f"{BIA}/x.mem": image(GOOD)}
    result = grade_zip(files | {"Bia_15_assignsubmission_file/k.ced": POOR})
    assert "\nThe same bytes: Ana Sá (3), k.ced; Bia (14), x.mem\n" in result.stdout
    assert [row[1] for row in marks()] == ["3", "14", "15"]
    assert "Bia" not in table("grades.csv")[1][3]


def test_a_zip_that_moodle_did_not_make_has_a_student_in_each_folder_or_file():
    files = {"ana/k.ced": GOOD, "bia.ced": POOR, "bia.mem": "", "caio/a.pdf": "", "app.ced": APP}
    result = grade_zip({f"turma/{name}": one for name, one in (files | {"spec.pdf": ""}).items()})
    assert marks() == [["ana", "", "10.00"], ["bia", "", "2.50"], ["caio", "", "0.00"]]
    assert "spec.pdf: no .ced or .mem there." in result.stderr


@pytest.mark.parametrize(
    ("data", "reason"),
    [(nested(1)[:40], "class.zip: It is damaged"), (zipped({}), "class.zip has no .ced or .mem")],
    ids=["damaged", "empty"],
)
def test_a_bad_zip_is_refused(data, reason):
    with pytest.raises(BadInput, match=reason):
        grade_zip(data)


def test_grades_give_each_student_of_a_folder_a_row_and_change_nothing_else():
    files = {f"{ANA}/k.ced": GOOD, f"{BIA}/k.zip": nested(1)}
    unpack(
        {f"Turma A/{name}": one for name, one in files.items()} | {"caio/a.pdf": "", "old.csv": ""}
    )
    without = grade("class", "--csv", "without.csv")
    result = grade("class", "--csv", "with.csv", "--grades", "grades.csv")
    assert marks() == [["Ana Sá", "3", "10.00"], ["Bia", "14", "10.00"], ["caio", "", "0.00"]]
    assert "Only in grades.csv: Bia (14), k.zip/k.ced: 2/2" in result.stderr
    assert (result.exit_code, result.stdout) == (0, without.stdout)
    assert table("with.csv") == table("without.csv")


def test_the_files_of_an_unpacked_download_may_be_given_one_by_one():
    unpack({f"{ANA}/k.ced": GOOD, f"{ANA}/old.ced": POOR, f"{BIA}_k.zip": "Rar!"})
    grade(*map(str, Path("class").rglob("*.*")), "--grades", "grades.csv")
    assert marks() == [["Ana Sá", "3", "10.00"], ["Bia", "14", "0.00"]]


def test_students_with_files_of_one_name_are_kept_apart():
    unpack({"ana/k.ced": GOOD, "bia/k.ced": POOR})
    grade("class/ana", "class/bia", "--grades", "grades.csv")
    assert [row[2] for row in marks()] == ["10.00", "2.50"]


def test_a_students_text_is_no_formula():
    grade_zip({"=1+1_3_assignsubmission_file/=2+2.mem": ""})
    [[student, _id, _mark, feedback]] = table("grades.csv")[1:]
    assert (student, feedback[:9]) == ("'=1+1", "'=2+2.mem")


def test_plain_grades_are_written_again():
    grade_zip({f"{ANA}/k.ced": POOR})
    grade_zip({f"{ANA}/k.ced": GOOD})
    assert marks() == [["Ana Sá", "3", "10.00"]]

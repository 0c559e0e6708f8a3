import csv
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from palpite.cli.main import app
from palpite.errors import BadInput
from tests.support import palpite

SCENARIOS = """
max_steps = 1000
[[scenario]]
name = "=doubles"
set.registers.R0 = 21
expect.registers.R0 = 42
[[scenario]]
name = "halts"
set.registers.R0 = 0
expect.halted = true
"""
GOOD = " ASL R0\n HLT\n"


@pytest.fixture(autouse=True)
def _class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write({"s.toml": SCENARIOS, "class/ana.ced": GOOD})


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(exist_ok=True, parents=True)
        Path(name).write_text(text)


def grade(*arguments):
    command = ["cesar", "test", "s.toml", *arguments, "--jobs", "1"]
    return CliRunner().invoke(app, command, catch_exceptions=False)


def test_it_exits_with_0_when_all_pass():
    result = grade("class")
    assert (result.exit_code, result.stdout.splitlines()) == (
        0,
        [f"{Path('class/ana.ced')}: 2/2", "Passed every scenario: 1 of 1 program."],
    )


def test_each_bad_handin_fails_alone_on_several_cores():
    write({"big.ced": " " * 3_000_000, "loop.ced": "l: BR l", "typo.ced": " MOVE R0,R1"})
    write({"wrong.ced": " HLT", "short.mem": "\x03C16", "good.ced": GOOD})
    result = palpite("cesar", "test", "s.toml", ".", "--jobs", "2")
    assert (result.returncode, result.stderr) == (3, "")
    for part in [
        "big.ced: 0/2\n  big.ced is too large",
        "good.ced: 2/2\nloop.ced: 0/2\n  =doubles\n  halts\n    No HLT within 1000 instructions.",
        "short.mem: 0/2\n  short.mem: The memory image is cut short",
        "typo.ced: 0/2\n  It does not assemble: 1 error.\n  typo.ced:1: error:",
        "wrong.ced: 1/2\n  =doubles\n    R0  expected 42 (h002A)\n        actual   21 (h0015)\n",
        "2 of 7 programs",
    ]:
        assert part in result.stdout


def test_a_folder_gives_each_program_once_and_says_what_it_left_out():
    write({"s.toml": f"overlays = ['class/app.ced:8000-FF7F']{SCENARIOS}", "class/app.ced": ""})
    write({f"class/{name}": GOOD for name in ("ana.mem", "ana.map", "Bia/x/K.CED", "caio/k.zip")})
    write({"class/._ana.ced": "", "class/__MACOSX/k.ced": ""})
    result = grade("class", "class/ana.ced")
    graded = [Path(line.removesuffix(": 2/2")) for line in result.stdout.splitlines()[:-2]]
    assert graded == [Path("class/ana.ced"), Path("class/Bia/x/K.CED")]
    assert result.stdout.splitlines()[-2] == f"The same bytes: {graded[0]}; {graded[1]}"
    assert result.stderr == f"Skipped {Path('class/caio')}: no .ced or .mem there.\n"


def test_a_student_without_a_program_is_named_at_any_depth():
    names = "ana/K.CED", "ana/K.map", "bia/k.zip", "caio/k.ced.txt", "davi.zip"
    write({f"sem/turma/{name}": GOOD for name in names})
    assert grade("sem").stderr.splitlines() == [
        f"Skipped {Path('sem/turma', name)}: no .ced or .mem there."
        for name in ("bia", "caio", "davi.zip")
    ]


def test_the_csv_has_a_row_for_each_program_and_no_formula():
    write({"=1+1;.ced": " HLT"})
    grade("=1+1;.ced", "class", "--csv", "out.csv")
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        head, bad, good = csv.reader(file, delimiter=";")
    assert head == ["Program", "Passed", "Scenarios", "'=doubles", "halts", "Failures", "Warnings"]
    assert bad[:5] == ["'=1+1;.ced", "1", "2", "0", "1"]
    assert bad[5].startswith("'=doubles\n  R0  expected 42")
    assert good[1:] == ["2", "2", "1", "1", "", ""]


def test_junit_tells_failures_from_programs_that_cannot_run():
    write({"wrong.ced": " HLT", "typo.ced": " <a>&\x1b\x01"})
    grade("class", "wrong.ced", "typo.ced", "--junit", "out.xml")
    root = ElementTree.parse("out.xml").getroot()
    assert root.attrib == {"tests": "6", "failures": "1", "errors": "2"}
    marks = [[child.tag for child in case] for case in root.iter("testcase")]
    assert marks == [[], [], ["failure"], [], ["error"], ["error"]]
    assert "<a>&" in root.find(".//error").text


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such names.")
def test_a_name_stays_text_everywhere():
    write({'class/<b>&"\x1b[2J\n\udce7.ced': GOOD})
    result = grade("class", "--junit", "out.xml", "--csv", "out.csv")
    name = 'class/<b>&"\ufffd[2J \ufffd.ced'
    assert result.stdout.startswith(f"{name}: 2/2")
    assert ElementTree.parse("out.xml").find("testsuite").get("name") == name


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("gone", "no file gone"),
        ("empty", "empty has no .ced or .mem"),
        ("class --csv bia.ced", "another name"),
        ("class --junit s.toml", "another name"),
        ("class --csv out --junit out", "Two outputs"),
        ("class --csv out --grades out", "Two outputs"),
        ("class --grades class.zip", "another name"),
        ("class --csv gone/out.csv", "Could not write"),
    ],
)
def test_a_mistake_is_named(arguments, reason):
    Path("empty").mkdir()
    with pytest.raises(BadInput, match=reason):
        grade(*arguments.split())


def test_a_bad_scenario_file_exits_with_1():
    write({"s.toml": SCENARIOS + "expect.visor = 'a'"})
    result = palpite("cesar", "test", "s.toml", "class")
    assert result.returncode == 1
    assert result.stderr.startswith("s.toml: scenario[2].expect.visor: Unknown key.")


def test_a_failure_tells_its_warnings_and_how_to_debug_it():
    write({"k.ced": " MOV R5,#1\n HLT"})
    output = grade("k.ced").stdout
    assert "\n  k.ced:1: warning:" in output
    assert "To debug it: palpite cesar debug k.ced --scenario s.toml --name =doubles\n" in output


def test_an_overlay_that_erases_the_program_warns_once_even_if_it_passes():
    write({"s.toml": f"overlays = ['app.ced:8000-FF7F']{SCENARIOS}", "app.ced": ""})
    write({"k.ced": f"{GOOD} ORG h8000\nx: DB 5"})
    assert grade("k.ced").stdout.splitlines()[:-1] == [
        "k.ced: 2/2",
        "  k.ced:4: warning: The overlay app.ced erases 1 byte of the program, at X.",
    ]


def test_an_archive_of_another_kind_fails_alone():
    write({"bia.rar": "Rar!"})
    assert "bia.rar: 0/2\n  Only ZIP archives are opened." in grade("class", "bia.rar").stdout


def test_the_example_assignment_passes_its_right_handin_and_explains_its_wrong_one():
    example = Path(__file__).parents[2] / "examples" / "cesar" / "kernel"
    command = ["cesar", "test", str(example / "kernel.toml"), str(example / "entregas")]
    output = CliRunner().invoke(app, [*command, str(example / "tabela.ced"), "--jobs", "1"]).stdout
    assert "tabela.ced: 0/7" in output
    assert "certa.ced: 7/7, grade 10.00\n" in output
    assert "errada.ced: 4/7, grade 6.00\n" in output
    for cause in ("The handler changed R0", "The stack that is set here", "anything but 0"):
        assert cause in output

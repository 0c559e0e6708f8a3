"""Near copies, among made-up programs."""

import re
from pathlib import Path
from random import Random

import pytest

from tests.cli.test_cesar_test import grade, write
from tests.cli.test_cesar_test_moodle import ANA, BIA, grade_zip, image, table

SCENARIOS = "[[scenario]]\nname = 'halts'\nexpect.halted = true\n"


@pytest.fixture(autouse=True)
def _assignment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write({"s.toml": SCENARIOS})


def routine(name, length=60):
    """Source that only the same `name` gives again. It is full of its own addresses."""
    rng = Random(name)
    sources = ["R1", "(R2)", "(R3)+", f"#{name}", f"{name}+2"]
    lines = [
        f" {rng.choice(['MOV', 'ADD', 'SUB', 'CMP'])} {rng.choice(sources)},R{rng.randrange(6)}\n"
        for _ in range(length)
    ]
    return f"{name}:{''.join(lines)} RTS R7\n"


def program(*routines):
    return " HLT\n" + "".join(routines)


def disguised(source):
    lines = source.replace("ana", "mine").splitlines(keepends=True)
    for at in (45, 20, 2):
        lines.insert(at, " TST R0 ; My own work.\n")
    return "".join(lines)


def near_copies(sources):
    write({f"class/{name}.ced": source for name, source in sources.items()})
    lines = re.findall("Near copies, .*% alike: (.*)", grade("class").stdout)
    return [[Path(name).stem for name in line.split("; ")] for line in lines]


def test_new_labels_inserted_instructions_and_moved_routines_hide_no_copy():
    first, second = routine("ana1"), routine("ana2")
    sources = {
        "ana": program(first, second),
        "bia": disguised(program(first, second)),
        "caio": program(second, first),
        "davi": program(routine("davi", 120)),
        "eva": program(first, routine("eva")),
    }
    assert near_copies(sources) == [["ana", "bia", "caio"]]


@pytest.mark.parametrize("others", [1, 6])
def test_a_template_is_left_out(others):
    template = routine("given", 400)
    sources = {f"s{n}": program(routine(f"s{n}", 10), template) for n in range(others)}
    ana = program(routine("ana"), template)
    assert near_copies(sources | {"ana": ana, "bia": disguised(ana)}) == [["ana", "bia"]]


def test_a_template_is_known_although_some_did_without_it():
    sources = {f"s{n}": program(routine(f"s{n}", 10), routine("given", 400)) for n in range(5)}
    assert near_copies(sources | {name: program(routine(name)) for name in ("ana", "bia")}) == []


def test_a_library_that_few_use_makes_no_copies():
    library = routine("library", 400)
    assert near_copies({name: program(routine(name), library) for name in ("ana", "bia")}) == []


def test_an_overlay_is_left_out():
    app = " ORG h8000\n" + routine("app", 400)
    write({"s.toml": f"overlays = ['app.ced:8000-FF7F']\n{SCENARIOS}", "app.ced": app})
    assert near_copies({name: program(routine(name, 10), app) for name in ("ana", "bia")}) == []


def test_solutions_of_a_tiny_exercise_are_not_copies():
    solution = program(routine("sum", 20))
    assert near_copies({"ana": solution, "bia": solution + " HLT"}) == []


def test_an_image_is_compared_with_a_source_and_only_the_teacher_is_told():
    source = program(routine("ana"))
    result = grade_zip({f"{ANA}/k.ced": source, f"{BIA}/k.mem": image(disguised(source))})
    assert "% alike: Ana Sá (3), k.ced; Bia (14), k.mem\n" in result.stdout
    assert [row[2] for row in table("grades.csv")[1:]] == ["10.00", "10.00"]
    assert "Bia" not in table("grades.csv")[1][3]
    assert result.exit_code == 0


def test_a_students_own_versions_are_not_copies():
    source = program(routine("ana"))
    result = grade_zip({f"{ANA}/k.ced": source, f"{ANA}/old.ced": disguised(source)})
    assert "Near copies" not in result.stdout

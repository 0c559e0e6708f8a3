"""The programs in `cases`, whose README gives the right verdict for each."""

from pathlib import Path

import pytest

from palpite.cesar.grader import read_scenarios
from palpite.cesar.grader.runner import run_scenario
from palpite.cesar.programs import read_program

CASES = Path(__file__).parent / "cases"


def failures(name):
    program = CASES / name
    scenarios = read_scenarios(program.with_name("t.toml"))
    return list(filter(None, (run_scenario(read_program(program), one) for one in scenarios)))


@pytest.mark.parametrize(
    "name",
    [
        "call-with-interrupts-off/kernel.ced",
        "display-mid-redraw/p.ced",
        "key-locked-to-tick/k10.ced",
        "key-locked-to-tick/k11.ced",
    ],
)
def test_it_passes(name):
    assert failures(name) == []


@pytest.mark.parametrize(
    ("name", "explanation"),
    [
        ("forbid-misses-variable/kernel.ced", ":3: warning: This writes to h9000"),
        ("silent-bugs/unset-register.ced", ":1: warning: This reads R0 before anything sets it."),
        ("silent-bugs/no-hash.ced", ":2: warning: This reads h0015, an address that nothing"),
        ("silent-bugs/no-rts.ced", "READY is entered again and again without returning."),
        ("silent-bugs/stuck.ced", "The program loops at lines 2 and 3."),
    ],
)
def test_it_fails_and_is_told_why(name, explanation):
    [failure] = failures(name)
    assert explanation in str(failure)

"""The diagnoses that the debugger, `run` and the grader share."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from palpite.cesar import forca
from palpite.cesar.headless import parse_keys, run_headless
from palpite.cesar.image import write_image
from palpite.cesar.machine import Machine
from palpite.cesar.programs import Overlay, Program, load_program
from palpite.cesar.watching import WatchedMachine
from tests.cesar.debugger_samples import APPLICATION, KERNEL, line_of

CLOCK = Path(__file__).parents[2] / "examples/cesar/relogio.ced"
OVER = Overlay(Path("app.ced"), 0x8000, 0xFF7F)


def program_of(source, name="k.ced"):
    return load_program(source.encode(), name)


def warnings_of(program, keys="a"):
    machine = WatchedMachine(program)
    run_headless(machine, parse_keys(keys))
    return [(found.code, found.line and found.line.number) for found in machine.warnings]


@pytest.mark.parametrize(
    ("right", "wrong", "code"),
    [
        ("AND #hFE, INTS", "NOP", "pending"),
        ("CLR TECST", "NOP", "keyboard"),
        ("INC TICKS", "INC R3", "register"),
        ("MOV (R6)+, R0", "NOP", "unbalanced"),
        ("  RTI", "  RTS R7 ; RTI", "unbalanced"),
    ],
)
def test_a_handlers_mistake_is_told_first_at_its_return(right, wrong, code):
    program = program_of(KERNEL.replace(right, wrong)).overlaid(OVER, program_of(APPLICATION))
    assert warnings_of(program)[0] == (code, line_of("RTI"))


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("JSR R7,F\nHLT\nF: MOV R1,-(R6)\nRTS R7", 5),
        ("CLR -(R6)\nJSR R7,F\nHLT\nF: MOV (R6)+,R1\nRTS R7", 6),
        ("JSR R5,F\nHLT\nF: MOV #9,-(R6)\nRTS R5", 5),
        ("JSR R7,F\nHLT\nF: RTI", 4),
        ("RTS R7", 2),
    ],
)
def test_a_return_on_an_unbalanced_stack_is_told_once_however_often_it_restarts(body, line):
    found = warnings_of(program_of(f"MOV #hFF80,R6\n{body}"))
    assert (found[0], found.count(found[0])) == (("unbalanced", line), 1)


@pytest.mark.parametrize(
    "body",
    [
        "JSR R5,F\nDW 7\nHLT\nF: MOV (R5)+,R0\nRTS R5",
        "CLR -(R6)\nJSR R7,F\nHLT\nF: MOV (R6)+,R0\nMOV R0,(R6)\nRTS R7",
        "JSR R7,F\nHLT\nF: JSR R7,G\nG: ADD #2,R6\nRTS R7",
        "L: JSR R7,F\nF: MOV #hFF80,R6\nJSR R7,G\nBR L\nG: RTS R7",
    ],
    ids=["inline argument", "dropped argument", "return from two levels", "left by a jump"],
)
def test_an_unusual_but_sound_return_is_no_mistake(body):
    assert warnings_of(program_of(f"MOV #hFF80,R6\n{body}")) == []


@pytest.mark.parametrize("as_image", [False, True])
@pytest.mark.parametrize(
    ("source", "keys"), [(forca.source(), r"casa\n1a1z2casa\n"), (CLOCK.read_bytes(), r"1234 \b56")]
)
def test_sound_programs_get_no_warning(source, keys, as_image):
    program = load_program(source, "a.ced")
    if as_image:
        program = load_program(write_image(program.memory), "a.mem")
    assert warnings_of(program, keys) == []


@settings(max_examples=40)
@given(st.binary(min_size=64, max_size=64), st.sampled_from([None, 1, 500]))
def test_watching_changes_nothing_in_a_run(code, patience):
    memory = (code * 1024)[:0xFFD7] + bytes([1, 0, 0x83]) + bytes(38)  # Interrupts each 1 ms.
    plain, watched = Machine(memory), WatchedMachine(Program(memory), patience=patience)
    assert run_headless(watched, max_steps=1500) == run_headless(plain, max_steps=1500)
    assert watched.memory == plain.memory


def test_an_overlays_label_wins_and_what_it_erases_is_told():
    kernel = program_of("MSG: DAB 1\nORG h8000\nSAME: DAB 5\nOWN: DAB 2,3")
    program = kernel.overlaid(OVER, program_of("ORG h8000\nDAB 5\nMSG: DAB 7", "app.ced"))
    assert program.symbols["MSG"] == 0x8001
    (erasure,) = program.erasures
    assert (erasure.code, erasure.line) == ("overlay", ("k.ced", 4))
    assert "app.ced erases 2 bytes of the program, from OWN on" in str(erasure)
    assert program_of(KERNEL).overlaid(OVER, program_of(APPLICATION)).erasures == ()


def test_a_stack_that_was_never_set_is_told_once():
    assert warnings_of(program_of("CLR -(R6)\nCLR -(R6)\nHLT")) == [("stack", 1)]

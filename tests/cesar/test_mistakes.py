"""The warnings that the debugger, `run` and the grader share."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from palpite.cesar import forca
from palpite.cesar.diagnostic_run import WatchedMachine
from palpite.cesar.headless import parse_keys, run_headless
from palpite.cesar.image import write_image
from palpite.cesar.machine import Machine
from palpite.cesar.programs import Overlay, Program, load_program
from tests.cesar.debugger_samples import APPLICATION, KERNEL, line_of

CLOCK = Path(__file__).parents[2] / "examples/cesar/relogio.ced"
OVER = Overlay(Path("app.ced"), 0x8000, 0xFF7F)


def program_of(source, name="k.ced"):
    return load_program(source.encode(), name)


def warnings_of(program, keys="a"):
    machine = WatchedMachine(program)
    run_headless(machine, parse_keys(keys))
    machine.warn_if_stuck(is_overdue=False)
    return [(found.code, found.line and found.line.number) for found in machine.warnings]


@pytest.mark.parametrize(
    ("right", "wrong", "code"),
    [
        ("AND #hFE, INTS", "NOP", "pending"),
        ("CLR TECST", "NOP", "keyboard"),
        ("INC TICKS", "MOV #1, R3", "register"),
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


@pytest.mark.parametrize(
    ("body", "code", "line"),
    [
        ("INC R0\nCMP R0,#1\nHLT", "unset", 2),
        ("MOV R2,R1\nHLT", "unset", 2),
        ("MOV R2,X\nHLT\nX: DW 0", "unset", 2),
        ("MOV R2,65500\nHLT", "unset", 2),
        ("CLR X(R3)\nHLT\nX: DW 0", "unset", 2),
        ("L: SOB R1,L\nHLT", "unset", 2),
        ("JSR R7,F\nINC R1\nHLT\nF: MOV R1,-(R6)\nCLR R1\nMOV (R6)+,R1\nRTS R7", "unset", 3),
        ("JSR R5,F\nINC R5\nHLT\nF: RTS R5", "unset", 3),
        ("MOV 65,R0\nMOV 65,R1\nHLT", "bad_read", 2),
        ("MOV F,R0\nHLT\nF: RTI", "bad_read", 2),
        ("INC h4000\nHLT", "bad_read", 2),
        ("MOV #h4000,R1\nTST (R1)+\nHLT", "bad_read", 3),
        ("MOV 1,R0\nHLT", "bad_read", 2),
        ("CLR R0\nL: INC R0\nBR L", "loop", 3),
        ("L: MOV #3,R1\nSOB R1,L\nHLT", "loop", 2),
        ("NOP\nL: JSR R7,F\nBEQ L\nHLT\nF: CLR R0\nRTS R7", "loop", 3),
    ],
)
def test_a_silent_bug_is_told_once_at_its_line(body, code, line):
    assert warnings_of(program_of(f"MOV #hFF80,R6\n{body}")) == [(code, line)]


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("JSR R7,F\nHLT\nF: MOV #9,R0\nL: SOB R0,L\nG: JSR R7,F\nRTS R7", 6),
        ("L: JSR R7,F\nHLT\nF: JMP L", 2),
        ("F: JSR R7,G\nRTS R7\nG: JSR R7,F\nRTS R7", 2),
        ("MOV #99,R6\nF: TST R6\nBEQ OUT\nJSR R7,F\nOUT: RTS R7", 5),
    ],
    ids=["falls into its caller", "leaves by a jump", "two routines", "overflows the stack"],
)
def test_a_routine_that_never_returns_is_told_first(body, line):
    assert warnings_of(program_of(f"MOV #hFF80,R6\n{body}"))[0] == ("reentry", line)


@pytest.mark.parametrize("as_image", [False, True])
@pytest.mark.parametrize(
    "body",
    [
        "CLR R0\nSUB R1,R1\nAND #0,R2\nADD R0,R1\nADD R1,R2\nHLT",
        "MOV R1,X\nCLR R1\nMOV X,R1\nHLT\nX: DW 0",
        "MOV R1,-(R6)\nTST (R6)+\nCLR R1\nMOV R1,-(R6)\nMOV (R6)+,R1\nINC R1\nHLT",
        "MOV X+30,R0\nMOV X-1,R0\nTST 65498\nTST 65470\nHLT\nORG 999\nX: DAW [20]",
        "CLR h4000\nINC h4000\nHLT",
        "JSR R7,F\nHLT\nF: DEC K\nBEQ X\nJSR R7,G\nX: RTS R7\nG: JSR R7,F\nBR X\nK: DW 500",
        "L: TST 65499\nBPL L\nHLT",
        "MOV #T,65470\nMOV #h81,65497\nL: NOP\nBR L\nT: CLR 65496\nRTI",
        "L: INC 65500\nBR L",
        "L: BR L",
        "MOV #30000,R0\nL: SOB R0,L\nHLT",
    ],
    ids=[
        *("cleared", "saved in a variable", "saved, then set", "arrays and devices", "written"),
        *("recursion", "polling", "idle", "animation", "parked", "still counting"),
    ],
)
def test_what_only_looks_like_a_silent_bug_gets_no_warning(body, as_image):
    program = program_of(f"MOV #hFF80,R6\n{body}")
    if as_image:
        program = load_program(write_image(program.memory), "a.mem")
    assert warnings_of(program, r"\p") == []


def test_a_missing_hash_that_the_assembler_names_is_not_told_again():
    program = program_of("MOV 'A',R0\nMOV 'A',R1\nHLT")
    assert (len(program.warnings), warnings_of(program)) == (1, [])


def test_what_is_set_from_outside_may_be_read():
    machine = WatchedMachine(program_of("ADD h4000,R1\nINC R2\nHLT"))
    machine.note_set([1], [0x4000, 0x4001])
    machine.run(9)
    assert [(found.code, found.line.number) for found in machine.warnings] == [("unset", 2)]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("L: TST X\nBEQ L\nHLT\nX: DW 0", "k.ced:2: warning: The program loops at lines 2 and 3."),
        ("L: BR L", "k.ced:2: warning: The program loops at line 2."),
        (
            "BR L\nF: MOV #9,R0\nW: SOB R0,W\nRTS R7\nL: JSR R7,F\nNOP\nBR L",
            "k.ced:6: warning: The program loops from line 6 to line 8.",
        ),
        ("MOV #900,R0\nL: SOB R0,L\nHLT", "None"),
    ],
)
def test_the_outermost_loop_is_found_after_watching_has_stopped(body, said):
    machine = WatchedMachine(program_of(f"MOV #hFF80,R6\n{body}"), patience=1)
    run_headless(machine, max_steps=500)
    before = machine.snapshot()
    assert str(machine.where_it_loops()) == said
    assert machine.snapshot() == before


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

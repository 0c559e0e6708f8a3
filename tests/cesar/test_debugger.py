from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from palpite.cesar import forca
from palpite.cesar.assembler import assemble
from palpite.cesar.core.layout import INTS, PC, SP, TECDT, TECST
from palpite.cesar.debugger.operands import next_operands
from palpite.cesar.debugger.program import File, build, open_file
from palpite.cesar.debugger.scenario_start import ScenarioStart
from palpite.cesar.debugger.session import TOP_SPEED, RunOptions, Session
from palpite.cesar.debugger.timeline import HISTORY, Timeline
from palpite.cesar.image import write_image
from palpite.cesar.mistakes import Mistake
from palpite.cesar.stepping import SteppedMachine
from palpite.errors import PalpiteError
from palpite.i18n import Message
from tests.cesar.debugger_samples import APPLICATION, KERNEL

ALL = frozenset(Mistake)
APPLICATION_IMAGE = write_image(assemble(APPLICATION.encode()).memory)
OVERLAY = File("app.mem", APPLICATION_IMAGE, 0x8000, 0xFF7F)
CLOCK = Path(__file__).parents[2] / "examples/cesar/relogio.ced"
CALLS = """
        MOV #hFF80, R6
FIRST:  JSR R7, DOWN
AFTER:  HLT
DOWN:   INC R0
        CMP R0, #3
        BEQ UP
AGAIN:  JSR R7, DOWN
UP:     RTS R7
"""


def debug(source, *overlays, **options):
    return Session(
        build(File("a.ced", source.encode()), overlays), RunOptions(**options), Random(1)
    )


def kernel(source=KERNEL, **options):
    return debug(source, OVERLAY, **options)


def let_run(session, seconds=5.0):
    """Gives the session the slices that it asks for, on a made-up clock."""
    now = start = session._paid_until or 0.0
    while now is not None and now < start + seconds:
        now = session.advance(now)


def run_to(session, label):
    session.breakpoints = {session.program.symbols[label]}
    session.run()
    let_run(session)
    session.breakpoints = ()
    assert place(session) == label


def place(session):
    return session.program.name_of(session.machine.registers[PC])


def everything(timeline):
    machine = timeline.machine
    counters = machine.instructions, machine.accesses, timeline.until_tick
    return machine.snapshot(), machine.halted, counters


def test_entering_the_handler_is_a_step_that_executes_nothing():
    session = kernel()
    while not session.machine.pending:
        session.step()
    assert session.machine.instructions == 5 * 40
    session.step()
    assert (place(session), session.machine.instructions) == ("ISR", 200)
    assert str(session.pause.message) == "Entered the handler, for the timer."


def test_stepping_back_undoes_ticks_and_keys_and_they_come_again_at_the_same_moments():
    session = kernel()
    timeline, seen = session.timeline, []
    timeline.queue(b"ok")
    for _ in range(4500):
        seen.append(everything(timeline))
        timeline.step()
    assert session.machine.display.startswith("ok")
    for expected in reversed(seen):
        timeline.back()
        assert everything(timeline) == expected
    for expected in seen:
        assert everything(timeline) == expected
        timeline.step()


def test_a_key_typed_while_paused_arrives_at_once_and_is_undone():
    session = kernel()
    run_to(session, "GETKEY")
    session.type("x")
    assert session.machine.memory[TECDT] == ord("x")
    session.step()
    assert str(session.pause.message) == "Entered the handler, for the keyboard."
    session.step_back()
    session.step_back()
    memory = session.machine.memory
    assert (memory[TECDT], memory[TECST], memory[INTS]) == (0, 0, 0)


@settings(max_examples=30)
@given(st.binary(min_size=64, max_size=64))
def test_any_program_steps_back_through_the_very_same_states(code):
    timeline, seen = Timeline(SteppedMachine(code * 1024)), []
    while len(seen) < 50 and not timeline.machine.halted:
        seen.append(everything(timeline))
        timeline.step()
    for expected in reversed(seen):
        timeline.back()
        assert everything(timeline) == expected


def test_ten_thousand_instructions_can_be_undone_and_the_history_is_bounded():
    session = debug("L: INC R0\nBR L")
    for _ in range(HISTORY + 1000):
        session.step()
    session.run_back()
    let_run(session)
    assert HISTORY >= 2 * 10_000
    assert (session.machine.instructions, session.machine.registers[0]) == (1000, 500)
    assert session.pause.cause == "history"


def test_skipping_a_wait_shows_in_no_state_going_forwards_or_back():
    skipping, stepping, seen = kernel(), kernel().timeline, []
    skipping.run()
    let_run(skipping, 0.05)
    while stepping.machine.instructions < skipping.machine.instructions:
        seen.append(everything(stepping))
        stepping.step()
    assert skipping.timeline.depth < len(seen) / 2
    assert everything(skipping.timeline) == everything(stepping)
    for expected in reversed(seen):
        skipping.step_back()
        assert everything(skipping.timeline) == expected


def test_a_busy_run_with_keys_goes_back_and_forwards_through_the_same_states():
    session = kernel(KERNEL.replace("GETKEY: MOV", "GETKEY: INC R5\n MOV"))
    session.type("ok")
    session.run()
    let_run(session, 0.1)
    assert session.machine.display.startswith("ok")
    seen = []
    while session.timeline.depth:
        seen.append(everything(session.timeline))
        session.step_back()
    for expected in reversed(seen):
        session.step()
        assert everything(session.timeline) == expected


def test_step_over_passes_a_recursive_call_and_step_out_leaves_one_level():
    session = debug(CALLS)
    run_to(session, "AGAIN")
    session.step_over()
    let_run(session)
    assert (place(session), session.machine.registers[SP]) == ("UP", 0xFF7E)
    session.reset()
    run_to(session, "DOWN")
    session.step_out()
    let_run(session)
    assert (place(session), session.machine.registers[0]) == ("AFTER", 3)


def test_step_over_passes_a_handler_and_then_executes_its_instruction():
    session = kernel()
    while not session.machine.pending:
        session.step()
    before = session.machine.registers[PC], session.machine.instructions
    session.step_over()
    let_run(session)
    assert session.machine.registers[PC] != before[0]
    assert session.machine.instructions == before[1] + 9 + 1


def test_a_breakpoint_stops_once_for_each_execution_despite_interrupts():
    session = kernel()
    session.breakpoints = {session.program.symbols["GETKEY"] + offset for offset in (0, 4)}
    places = []
    for _ in range(300):
        session.run()
        let_run(session)
        places.append(place(session))
    assert places == ["GETKEY", "h0104"] * 150


def test_a_key_typed_at_a_breakpoint_does_not_stop_there_again_and_run_back_finds_it():
    session = debug(CLOCK.read_text(encoding="utf-8"))
    session.breakpoints = {session.program.symbols["ATENDE_TECLA"]}
    session.run()
    stops = []
    for key in "12":
        session.type(key)
        session.run()
        let_run(session)
        stops.append((session.machine.registers[0], session.machine.instructions))
    assert [chr(key) for key, _moment in stops] == ["1", "2"]
    session.run_back()
    let_run(session)
    assert (session.pause.cause, session.machine.instructions) == ("breakpoint", stops[0][1])


def test_a_breakpoint_on_the_first_instruction_stops_once():
    session = debug("NOP\nHLT")
    session.breakpoints = {0}
    for cause in ("breakpoint", "halt"):
        session.run()
        let_run(session)
        assert session.pause.cause == cause


def test_run_back_goes_through_one_lap_of_a_long_wait_and_stops_in_it_if_asked():
    session = debug("MOV #255, hFFD7\nWAIT: TST R0\nAGAIN: BEQ WAIT", speed=TOP_SPEED)
    session.run()
    let_run(session, 0.1)
    end = session.machine.instructions
    session.breakpoints = {session.program.symbols["AGAIN"]}
    session.run_back()
    let_run(session)
    assert (place(session), end - session.machine.instructions <= 2) == ("AGAIN", True)
    assert sum(1 for _written in session.timeline.rewind()) < end / 100
    assert session.machine.instructions == 0


def test_a_scenarios_step_opens_paused_gets_its_keys_and_pauses_where_it_ends():
    session = kernel()
    machine = SteppedMachine(session.program.memory)
    machine.run(1000)
    keys, note = [(ord("o"), 2000), (ord("i"), 9000)], Message("Step 2", {})
    scenario_start = ScenarioStart(
        bytes(machine.memory), machine.save(), 1000, keys, 20_001, None, note
    )
    session.load(session.program, scenario_start)
    for _again in range(2):
        assert (session.pause.cause, session.machine.instructions) == ("scenario", 1000)
        session.run()
        let_run(session)
        assert (session.pause.cause, session.machine.instructions) == ("scenario", 20_001)
        assert session.machine.display.startswith("oi")
        session.reset()


def test_a_watchpoint_names_the_write_and_its_instruction_in_both_directions():
    session = kernel()
    ticks = session.program.symbols["TICKS"]
    session.watched = {ticks + 1}
    session.run()
    let_run(session)
    pause = session.pause
    assert (str(pause.message), session.machine.memory[ticks + 1]) == ("A write to TICKS+1.", 1)
    assert pause.written == ticks + 1
    session.step()
    session.run_back()
    let_run(session)
    assert (session.machine.registers[PC], session.machine.memory[ticks + 1]) == (pause.culprit, 0)


@pytest.mark.parametrize("speed", [5, 360, 40_000])
def test_it_keeps_to_the_chosen_speed(speed):
    session = debug("L: BR L", speed=speed)
    session.run()
    let_run(session, 10)
    assert session.machine.instructions == pytest.approx(10 * speed, rel=0.03)


def test_fast_typing_plays_forca_with_no_key_lost_and_no_warning():
    session = Session(build(File("forca.ced", forca.source())), RunOptions(mistakes=ALL), Random())
    session.run()
    session.type("pilha\n1a1z2pilha\n")
    let_run(session, 2)
    assert session.running
    assert session.machine.display.startswith("PARABENS")


def test_the_official_mode_drops_keys_starts_dirty_and_keeps_real_time():
    session = kernel(official=True, speed=360)
    assert all(session.machine.registers[:PC])
    assert session.timeline.until_tick == 36  # A tenth of a second.
    session.type("a")
    session.run()
    session.type("bc")
    assert (session.machine.memory[TECDT], session.lost_keys) == (ord("b"), 2)


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        ("JSR R7, F\nF: HLT", "The stack is in the display. Was R6 set?"),
        ("MOV #hFFC0, R6\nCLR -(R6)\nHLT", "The stack is among the devices."),
        ("MOV #8, R6\nF: JSR R7, F", "The stack ran into code, at h0006."),
        ("MOV #99, R6\nF: JSR R7, F", "F is entered again and again without returning."),
        ("ADD R1, R0\nHLT", "This reads R0, R1 before anything sets them."),
        ("MOV 99, R0\nHLT", "This reads h0063, an address that nothing assembled or wrote."),
        ("L: CLR R0\nBEQ L", "The program loops at lines 1 and 2."),
        ("S: MOV #1, S\nHLT", "This wrote into code, at S."),
        ("CLR R0\nX: DW 7", "About to execute data, at X."),
        ("S: MOV #1, S+2\nHLT", "This wrote into code, at h0002."),
        ("MOV #1, R0\nJMP 2", "About to execute h0002, in the middle of an instruction."),
        ("JMP h4000", "About to execute h4000, where nothing was assembled."),
        (KERNEL.replace("AND #hFE, INTS", "NOP"), "The handler returned without clearing bit 0"),
    ],
)
def test_a_usual_mistake_pauses_only_if_asked(source, warning):
    for mistakes in (ALL, frozenset()):
        session = kernel(source, mistakes=mistakes)
        session.run()
        let_run(session, 0.05)
        warned = bool(session.pause) and str(session.pause.message).startswith(warning)
        assert warned == bool(mistakes)


@pytest.mark.parametrize("reader", ["INC R1", "INC h4000"])
@pytest.mark.parametrize("by_hand", [False, True])
def test_a_value_counts_as_set_until_that_is_undone(reader, by_hand):
    for undone in (False, True):
        session = debug(f"CLR R1\nCLR h4000\nREAD: {reader}\nHLT", mistakes=ALL)
        if by_hand:
            session.timeline.edit({1: 0}, {0x4000: 0, 0x4001: 0})
        else:
            run_to(session, "READ")
        while undone and session.timeline.depth:
            session.step_back()
        session.timeline.edit({PC: session.program.symbols["READ"]}, {})
        session.step()
        assert bool(session.pause) == undone


def test_an_opening_remembers_what_was_set_before_it():
    session = debug("CLR R1\nINC R1\nINC R2\nHLT", mistakes=ALL)
    session.step()
    memory, saved = bytes(session.machine.memory), session.machine.save()
    session.load(session.program, ScenarioStart(memory, saved, 0, [], None, None, Message("", {})))
    session.run()
    let_run(session)
    assert str(session.pause.message) == "This reads R2 before anything sets it."


def broken_clock(right, wrong):
    source = CLOCK.read_text(encoding="utf-8").replace(right, wrong)
    session = debug(source, mistakes=ALL)
    session.run()
    let_run(session)
    return session


def test_a_handler_that_ends_in_rts_is_caught_there():
    session = broken_clock("  RTI\n", "  RTS R7\n")
    assert str(session.pause.message) == "A handler must end with RTI, not RTS."
    assert session.pause.culprit == session.program.symbols["TRATADOR_FIM"] + 2


@pytest.mark.parametrize("wrong", ["NOP", "MOV #9999, IVET", "MOV #TRATADOR+1, IVET"])
def test_an_interrupt_without_a_handler_names_ivet_and_blames_no_line(wrong):
    pause = broken_clock("MOV #TRATADOR, IVET", wrong).pause
    assert str(pause.message).startswith("An interrupt came, but IVET holds h")
    assert pause.culprit is None


@pytest.mark.parametrize("name", ["kernel.ced", "kernel.mem"])
def test_a_sound_kernel_gets_no_warning_as_source_or_image(name):
    data = KERNEL.encode() if "ced" in name else write_image(assemble(KERNEL.encode()).memory)
    session = Session(build(File(name, data), [OVERLAY]), RunOptions(mistakes=ALL), Random())
    session.run()
    session.type("hello")
    let_run(session, 0.5)
    assert session.running
    assert session.machine.display.startswith("hello")


def test_an_edit_by_hand_is_undone_like_a_step():
    session = debug("HLT")
    session.step()
    session.timeline.edit({PC: 0}, {9: 7})
    assert (session.machine.halted, session.machine.memory[9]) == (False, 7)
    session.step_back()
    assert (session.machine.halted, session.machine.memory[9]) == (True, 0)


def verdict_on_the_handler(session):
    session.step_out()
    let_run(session)
    return session.pause and str(session.pause.message).partition(".")[0]


@pytest.mark.parametrize("steps", [0, 1])  # Before R0 is saved, and after.
@pytest.mark.parametrize("registers", [{0: 9}, {3: 9}])
def test_a_register_edited_in_a_handler_is_not_blamed_on_it(registers, steps):
    session = kernel(mistakes=ALL)
    run_to(session, "ISR")
    for _ in range(steps):
        session.step()
    session.timeline.edit(registers, {})
    assert verdict_on_the_handler(session) is None


def test_nor_is_an_edit_of_its_saved_copy():
    session = kernel(mistakes=ALL)
    run_to(session, "LEAVE")
    session.timeline.edit({}, {session.machine.registers[SP]: 9})
    assert verdict_on_the_handler(session) is None


@pytest.mark.parametrize(("edited", "is_undone"), [(3, False), (2, True)])
def test_a_handler_is_still_blamed_for_what_it_changed_itself(edited, is_undone):
    session = kernel(KERNEL.replace("INC TICKS", "MOV #5, R2"), mistakes=ALL)
    run_to(session, "ISR")
    session.timeline.edit({edited: 9}, {})
    if is_undone:
        session.step_back()
    assert verdict_on_the_handler(session) == "The handler changed R2"


@pytest.mark.parametrize(
    ("instruction", "operands"),
    [
        ("ADD (R1)+, R1", [("(R1)+", 0x100, 7, 2), ("R1", None, 0x102, 2)]),
        ("CMP #5, 2(R1)", [("#5", None, 5, 2), ("2(R1)", 0x102, 8, 2)]),
        ("MOV LIST, hFFDA", [("LIST", None, 7, 2), ("TECST", None, 0, 1)]),
        ("JSR R7, (R1)", [("(R1)", None, 0x100, 2)]),
        ("SOB R1, 2", [("R1", None, 0x100, 2)]),
        ("BR 0", []),
    ],
)
def test_the_next_operands_are_found_without_moving_the_machine(instruction, operands):
    session = debug(f"MOV #LIST, R1\n{instruction}\nORG h100\nLIST: DAW 7, 8")
    session.step()
    before = everything(session.timeline)
    assert [*next_operands(session.machine, session.program.names)] == operands
    assert everything(session.timeline) == before


def test_a_programs_own_variables_come_before_its_overlays_and_the_devices():
    template = "ORG hFF80\nSTACK: DAW [31]\nIVET: DW 0\nORG 0\nT: DAB 'text'\nK: DW 0"
    overlay = File("app.ced", b"ORG h8000\nTHEIRS: DW 0", 0x8000, 0xFF7F)
    names = [found.name for found in debug(template, overlay).program.variables]
    assert names == ["K", "T", "THEIRS", "STACK", "IVET"]


def test_a_new_comment_keeps_the_machine_and_new_code_restarts_it():
    session = debug(CALLS)
    run_to(session, "UP")
    session.load(build(File("a.ced", f"; note{CALLS}".encode())))
    assert place(session) == "UP"
    session.load(build(File("a.ced", f"NOP{CALLS}".encode())))
    assert session.machine.instructions == 0


def test_an_overlay_is_listed_disassembled_with_the_names_of_the_kernel():
    rows = [row for row in kernel().program.rows if not row.line]
    assert [row.text for row in rows[:2]] == ["MOV #VISOR,R1", "JSR R7,GETKEY"]
    assert rows[0].address == 0x8000


def test_an_overlay_replaces_only_its_range():
    program = build(
        File("a.ced", b"A: DAB 1\nB: DAB 2\nDAB 3"), [File("b.ced", b"DAB 7,8,9", 1, 1)]
    )
    assert program.memory[:3] == bytes([1, 8, 3])
    assert [row.line for row in program.rows] == [1, 3]


def test_an_overlay_that_cannot_be_read_is_named_and_left_out():
    bad = [File("app.ced", b"\nJMP X"), File("cut.mem", APPLICATION_IMAGE[:999])]
    program = debug("HLT", *bad, File("odd.ced", b"ORG 8\nMOV R5,#1", 8, 11), OVERLAY).program
    source, image, warning = map(str, program.remarks)
    assert source.startswith("An overlay is left out. app.ced:2: X is not defined")
    assert image.startswith("An overlay is left out. cut.mem: The memory image is cut short")
    assert warning.startswith("odd.ced:2: ")
    assert all(program.memory[address] for address in (0, 8, 0x8000))


def test_a_variable_is_text_only_if_written_as_text_and_texts_come_last():
    source = "T: DAW 'Oi'\nDAW 0\nA: DAW 70,85,90 ; 'x'\nB: DAB [3]\nM: DW 1\nDB 2\nW: 7"
    variables = debug(source).program.variables
    assert [(found.name, found.size, found.width, found.is_text) for found in variables] == [
        ("A", 6, 2, False),
        ("B", 3, 1, False),
        ("M", 3, 1, False),
        ("W", 2, 2, False),
        ("T", 6, 2, True),
    ]


@pytest.mark.parametrize("official", [False, True])
def test_the_stack_is_what_was_pushed_since_r6_was_set(official):
    sizes_after = [
        ("MOV #h8000, R6", 0),
        ("MOV R0, -(R6)", 2),
        ("MOV R6, R5", 2),
        ("SUB #6, R6", 8),
        ("MOV R5, R6", 2),
        ("MOV (R6)+, R0", 0),
        ("MOV (R6)+, R0", 0),
        ("CLR -(R6)", 2),
        ("MOV #h7FF0, R6", 0),
        ("CLR -(R6)", 2),
        ("CLR R6", 0),
    ]
    session = debug("\n".join(line for line, _size in sizes_after), official=official)
    for _line, size in sizes_after:
        session.step()
        assert session.timeline.stack_size == size
    for _line, size in reversed(sizes_after):
        assert session.timeline.stack_size == size
        session.step_back()
    session.timeline.edit({SP: 0x4000}, {})
    assert session.timeline.stack_size == 0


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_a_source_opens_as_its_author_sees_it_and_only_bare_utf8_must_stay_so(encoding):
    opened = open_file(File("a.ced", "DAW 'Olá'\r\nHLT\r".encode(encoding)))
    assert opened == ("DAW 'Olá'\nHLT\n", encoding == "utf-8", b"")


def test_a_plain_source_takes_typed_accents_as_windows_1252():
    assert not open_file(File("a.ced", b"HLT")).is_utf8


def test_a_source_of_too_many_lines_is_not_opened():
    assert open_file(File("a.ced", b"\n" * 100_000)).source
    with pytest.raises(PalpiteError, match="at most 100000 lines"):
        open_file(File("a.ced", b"\n" * 100_001))

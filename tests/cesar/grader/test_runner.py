from pathlib import Path

import pytest

from palpite.cesar.core.layout import PC
from palpite.cesar.debugger.timeline import Key, Timeline
from palpite.cesar.grader import choose_scenario, read_scenarios, scenario_start
from palpite.cesar.grader.grading import Submission, grade
from palpite.cesar.grader.runner import run_scenario
from palpite.cesar.programs import load_program, read_program
from palpite.cesar.stepping import SteppedMachine
from palpite.errors import BadInput

ROOT = Path(__file__).parents[3]
EXAMPLES = ROOT / "examples" / "cesar"

NEVER_CLEARS = """\
        MOV #hFF80,R6
        MOV #handler,hFFBE
        MOV #h81,hFFD9
idle:   BR idle
handler: RTI
routine: RTS R7
"""


@pytest.mark.parametrize(
    ("scenarios", "program", "right", "wrong", "caught_by"),
    [
        ("forca.toml", ROOT / "src/palpite/cesar/forca.ced", "BLS PLACAR", "BCS PLACAR", "seis"),
        ("relogio.toml", EXAMPLES / "relogio.ced", "HORAS, #24", "HORAS, #25", "vira o dia"),
        ("cursor.toml", EXAMPLES / "cursor.ced", "AND #hFE, INTS", "CLR INTS", "se perde"),
    ],
)
def test_an_example_passes_its_scenarios_and_a_slip_does_not(
    tmp_path, scenarios, program, right, wrong, caught_by
):
    scenarios, slipped = read_scenarios(EXAMPLES / scenarios), tmp_path / "slipped.ced"
    slipped.write_bytes(program.read_bytes().replace(right.encode(), wrong.encode()))
    sound, faulty = read_program(program), read_program(slipped)
    assert [one.name for one in scenarios if run_scenario(sound, one)] == []
    assert run_scenario(faulty, next(one for one in scenarios if caught_by in one.name))


def diagnosed(failure):
    return [(one.code, one.line and one.line.number) for one in failure.warnings]


def test_a_handler_that_never_clears_ints_is_named_with_its_line(failure):
    scenario = (
        "wait_ms = 50\n[[scenario.then]]\ncall = 'idle'\nmax_steps = 3000\nexpect.flags.Z = 0"
    )
    found = failure(NEVER_CLEARS, scenario)
    assert "did not return" in str(found)
    assert "p.ced:5: warning: The handler returned without clearing bit 0 of INTS" in str(found)


def test_the_return_from_a_scenarios_call_is_no_mistake_unless_it_is_unbalanced(failure):
    scenario = "call = 0\nmax_steps = 50\nexpect.registers.R0 = 1"
    assert diagnosed(failure(" RTS R7", scenario)) == []
    assert diagnosed(failure(" MOV R1,-(R6)\n RTS R7", scenario))[0] == ("unbalanced", 2)


def test_steps_after_the_failure_are_not_diagnosed(failure):
    scenario = (
        "wait_ms = 5\nexpect.display = 'a'\n[[scenario.then]]\nwait_ms = 200\nexpect.flags.Z = 0"
    )
    assert diagnosed(failure(NEVER_CLEARS, scenario)) == []


def test_what_a_scenario_sets_may_be_read(failure):
    source, scenario = " ADD h200,R1\n RTS R7", "call = 0\nexpect.registers.R1 = 9\n"
    assert diagnosed(failure(source, scenario))
    assert diagnosed(failure(source, scenario + "set.registers.R1 = 1\nset.words.h200 = 2")) == []


def test_a_program_that_hangs_during_a_wait_is_told_where(failure):
    found = failure("hang: TST go\n BEQ hang\ngo: DW 0", "wait_ms = 50\nexpect.display = 'a'")
    assert diagnosed(found) == [("loop", 1)]


def test_a_dirty_start_does_not_hide_that_r6_was_never_set(failure):
    found = failure(" MOV #'A',-(R6)\n HLT", "expect.display = ''")
    assert diagnosed(found) == [("stack", 1)]


def test_a_hand_in_that_passes_gets_each_warning_once(tmp_path):
    scenario = "[[scenario]]\nname = '{}'\nwait_ms = 150\nexpect.display = ''\n"
    (tmp_path / "s.toml").write_text(scenario.format("a") + scenario.format("b"))
    found = grade(
        read_scenarios(tmp_path / "s.toml"), Submission("p.ced", data=NEVER_CLEARS.encode())
    )
    assert found.passed == 2
    assert [(one.code, one.line.number) for one in found.warnings] == [("pending", 5)]


CLOCK = (EXAMPLES / "relogio.ced").read_bytes()
SCENARIOS = read_scenarios(EXAMPLES / "relogio.toml")


def clock_with(right, wrong):
    return load_program(CLOCK.replace(right.encode(), wrong.encode()), "k.ced")


def replayed(start):
    """The machine at the end of the step, as the debugger runs it."""
    machine = SteppedMachine(start.memory)
    machine.restore(start.saved)
    timeline = Timeline(machine, start.last_tick)
    timeline.keys.extend(Key(*key) for key in start.keys)
    while machine.instructions != start.ends_at and machine.registers[PC] != start.returns_to:
        timeline.step()
    return machine


def test_the_failing_step_replays_to_what_the_grader_saw():
    program = clock_with("HORAS, #24", "HORAS, #25")
    start = scenario_start(program, choose_scenario(SCENARIOS[2:], None, program))
    assert start.memory[-36:].startswith(b"23:59:58")
    assert replayed(start).display.startswith("24:00:00")
    assert str(start.note).startswith('The program fails "Acerta a hora e vira o dia, step 3".')
    assert "actual |24:00:00 " in str(start.note)


def test_a_scenario_that_passes_opens_at_its_first_step_with_its_keys():
    start = scenario_start(clock_with("", ""), SCENARIOS[2])
    assert bytes(key for key, _moment in start.keys) == b"235958"
    assert replayed(start).display.endswith("235958")
    assert str(start.note) == 'The program passes "Acerta a hora e vira o dia".'


def test_a_call_opens_inside_its_routine_with_its_registers_set():
    program = clock_with("MOV #'0', R2", "MOV #'1', R2")
    start = scenario_start(program, choose_scenario(SCENARIOS[2:][::-1], None, program))
    assert replayed(start).display.startswith("   17")


def test_a_watched_step_opens_after_its_set_up_and_ends_where_it_failed():
    source = (EXAMPLES / "cursor.ced").read_bytes().replace(b"EQU 10 ", b"EQU 5 ")
    start = scenario_start(
        load_program(source, "c.ced"), read_scenarios(EXAMPLES / "cursor.toml")[1]
    )
    assert start.memory[-36:].startswith(b"oi")
    assert f"actual |{replayed(start).display}|" in str(start.note)
    assert "changed after only 250 ms" in str(start.note)


def test_a_repeated_step_opens_at_the_repetition_that_failed(tmp_path):
    (tmp_path / "s.toml").write_text(
        "[[scenario]]\nname = 'a'\ncall = 0\nrepeat = 5\nexpect.words.calls = { max = 2 }"
    )
    program = load_program(b" INC calls\n RTS R7\ncalls: DW 0", "p.ced")
    start = scenario_start(program, *read_scenarios(tmp_path / "s.toml"))
    assert start.memory[program.labels["CALLS"] + 1] == 2
    assert str(start.note).endswith("This was repetition 3 of 5.")


def test_a_missing_routine_still_opens():
    start = scenario_start(clock_with("AVANCA", "ANDA"), SCENARIOS[-2])
    assert str(start.note).endswith("AVANCA is not defined.")


def test_an_unknown_scenario_lists_the_known_ones():
    program = clock_with("", "")
    assert choose_scenario(SCENARIOS, " Não atrasa em  um minuto", program) is SCENARIOS[1]
    with pytest.raises(BadInput, match=r'called "x"\. These are: Começa à meia-noite'):
        choose_scenario(SCENARIOS, "x", program)

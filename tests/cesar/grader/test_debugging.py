from pathlib import Path

import pytest

from palpite.cesar.core.layout import PC
from palpite.cesar.debugger.timeline import Key, Timeline
from palpite.cesar.grader import choose_scenario, opening, read_scenarios
from palpite.cesar.programs import load_program
from palpite.cesar.stepping import SteppedMachine
from palpite.errors import BadInput

EXAMPLES = Path(__file__).parents[3] / "examples" / "cesar"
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
    start = opening(program, choose_scenario(SCENARIOS[2:], None, program))
    assert start.memory[-36:].startswith(b"23:59:58")
    assert replayed(start).display.startswith("24:00:00")
    assert str(start.note).startswith('The program fails "Acerta a hora e vira o dia, step 3".')
    assert "actual |24:00:00 " in str(start.note)


def test_a_scenario_that_passes_opens_at_its_first_step_with_its_keys():
    start = opening(clock_with("", ""), SCENARIOS[2])
    assert bytes(key for key, _moment in start.keys) == b"235958"
    assert replayed(start).display.endswith("235958")
    assert str(start.note) == 'The program passes "Acerta a hora e vira o dia".'


def test_a_call_opens_inside_its_routine_with_its_registers_set():
    program = clock_with("MOV #'0', R2", "MOV #'1', R2")
    start = opening(program, choose_scenario(SCENARIOS[2:][::-1], None, program))
    assert replayed(start).display.startswith("   17")


def test_a_watched_step_opens_after_its_set_up_and_ends_where_it_failed():
    source = (EXAMPLES / "cursor.ced").read_bytes().replace(b"EQU 10 ", b"EQU 5 ")
    start = opening(load_program(source, "c.ced"), read_scenarios(EXAMPLES / "cursor.toml")[1])
    assert start.memory[-36:].startswith(b"oi")
    assert f"actual |{replayed(start).display}|" in str(start.note)
    assert "changed after only 250 ms" in str(start.note)


def test_a_repeated_step_opens_at_the_repetition_that_failed(tmp_path):
    (tmp_path / "s.toml").write_text(
        "[[scenario]]\nname = 'a'\ncall = 0\nrepeat = 5\nexpect.words.calls = { max = 2 }"
    )
    program = load_program(b" INC calls\n RTS R7\ncalls: DW 0", "p.ced")
    start = opening(program, *read_scenarios(tmp_path / "s.toml"))
    assert start.memory[program.labels["CALLS"] + 1] == 2
    assert str(start.note).endswith("This was repetition 3 of 5.")


def test_a_missing_routine_still_opens():
    start = opening(clock_with("AVANCA", "ANDA"), SCENARIOS[-2])
    assert str(start.note).endswith("AVANCA is not defined.")


def test_an_unknown_scenario_lists_the_known_ones():
    program = clock_with("", "")
    assert choose_scenario(SCENARIOS, " Não atrasa em  um minuto", program) is SCENARIOS[1]
    with pytest.raises(BadInput, match=r'called "x"\. These are: Começa à meia-noite'):
        choose_scenario(SCENARIOS, "x", program)

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from palpite.cesar.clock import PER_MS, PER_SECOND, Clock, FlatOutClock
from palpite.cesar.machine import Variant
from tests.cesar import samples
from tests.cesar.samples import machine_for


class PlainClock:
    """Runs every instruction, and looks at the timer after each."""

    def __init__(self, machine):
        self.machine = machine
        self.press = machine.press
        self.last_tick = 0

    def run_until(self, deadline):
        machine = self.machine
        while machine.instructions < deadline and not machine.halted:
            machine.run(1)
            period = machine.timer_ms
            if period and machine.instructions - self.last_tick >= period * PER_MS:
                machine.tick()
                self.last_tick = machine.instructions


class SprintingClock(FlatOutClock):
    """Changes from searching to sprinting halfway through each stretch."""

    def run_until(self, deadline):
        super().run_until((self.now + deadline) // 2)
        self.sprint(deadline)


def assert_same_as_plain(program, variant, stretches):
    clocks = [kind(machine_for(program, variant)) for kind in (Clock, SprintingClock, PlainClock)]
    deadline = 0
    for length, key in stretches:
        deadline += length
        for clock in clocks:
            clock.run_until(deadline)
            if key:
                clock.press(key)
        *others, plain = (clock.machine for clock in clocks)
        for fast in others:
            assert (fast.instructions, fast.accesses) == (plain.instructions, plain.accesses)
            assert fast.snapshot() == plain.snapshot()


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("name", ["ECHO", "ECHO_READING_AFTER_A_TICK", "KERNEL", "COUNT_TICKS"])
def test_skipping_laps_changes_nothing(name, variant):
    stretches = [(9001, 65), (3, 66), (2996, None), (1, 67), (8777, 68), (500, None)]
    assert_same_as_plain(getattr(samples, name), variant, stretches)


@pytest.mark.parametrize("delay", range(394, 400))
@pytest.mark.parametrize("stack", range(0xFFD8, 0xFFDD))
def test_a_stack_that_runs_over_the_timer_changes_nothing_either(stack, delay):
    program = f"""
        MOV #{stack},R6
        MOV #SERVE,IVET
        MOV #1,TIMDT
        MOV #{delay - 3},R2
DELAY:  SOB R2,DELAY
        MOV #129,INTE
SERVE:  ADD INTS,R0
        BR SERVE
"""
    assert_same_as_plain(program, Variant.CESAR16I, [(2, None), (500, None), (3000, None)])


STEPS = [
    *(f"MOV #{period},TIMDT" for period in (1, 3, 7)),
    *(f"MOV #{mask},INTE" for mask in (0, 129, 131)),
    *("CLR INTS", "OR #1,INTS", "MOV INTS,R2", "CLR TECST", "NOT R4", "NOT 3000", "INC R0"),
    *("L{n}: TST TECST\n BEQ L{n}", "L{n}: TST INTS\n BEQ L{n}"),
]
HANDLERS = ["RTI", "CLR INTS\n RTI", "INC R5\n AND #254,INTS\n RTI"]


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(STEPS), min_size=1, max_size=8),
    st.sampled_from(HANDLERS),
    st.lists(st.tuples(st.integers(1, 900), st.sampled_from([None, 65])), min_size=3, max_size=6),
)
def test_skipping_laps_changes_nothing_whatever_a_loop_does_to_the_devices(steps, handler, runs):
    body = "\n ".join(step.format(n=n) for n, step in enumerate(steps))
    program = f" MOV #SERVE,IVET\n MOV #2,TIMDT\nTOP:\n {body}\n BR TOP\nSERVE: {handler}\n"
    assert_same_as_plain(program, Variant.CESAR16I, runs)


@pytest.mark.parametrize(("program", "ticks"), [("COUNT_TICKS", 10), ("KERNEL", 100)])
def test_the_timer_fires_at_the_period_that_the_program_sets(program, ticks):
    machine = machine_for(getattr(samples, program))
    Clock(machine).run_until(PER_SECOND + 20)
    assert machine.registers[0] == ticks


def test_years_of_waiting_are_counted_without_being_run():
    machine = machine_for(samples.SPIN)
    Clock(machine).run_until(10**13)
    assert (machine.instructions, machine.accesses) == (10**13, 2 * 10**13 + 4)

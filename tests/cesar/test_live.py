import pytest

from palpite.cesar.live import MAX_QUEUED_KEYS, Live
from palpite.cesar.machine import Variant
from tests.cesar import samples
from tests.cesar.samples import machine_for

START = 1234.5


def follow(live, seconds, now=START):
    """Calls `live` when it asks, for a while. Gives the number of calls and its last request."""
    calls, end = 0, now + seconds
    while now is not None and now <= end:
        wake = live.advance(now)
        assert wake is None or wake > now
        calls, now = calls + 1, wake
    return calls, now


@pytest.mark.parametrize("name", [*(n for n in vars(samples) if n.startswith("ECHO")), "KERNEL"])
def test_a_paste_loses_no_key(name):
    live = Live(machine_for(getattr(samples, name)), START)
    live.type("Hello, Cesar")
    follow(live, 2)
    assert live.machine.display.rstrip() == "Hello, Cesar"


def test_with_no_queue_a_paste_loses_all_but_its_first_key():
    live = Live(machine_for(samples.ECHO), START, queues_keys=False)
    live.type("abc")
    follow(live, 2)
    assert live.machine.display.rstrip() == "a"


def test_a_program_that_wants_any_key_gets_them_all():
    program = samples.ECHO.replace("MOV TECDT,(R1)", "CLR INTS\n INC R0")
    live = Live(machine_for(program), START)
    live.type("abc")
    follow(live, 1)
    assert live.machine.registers[0] == 3


@pytest.mark.parametrize("variant", Variant)
def test_a_program_that_polls_the_keyboard_sleeps_until_a_key_comes(variant):
    live = Live(machine_for(samples.ECHO, variant), START)
    calls, wake = follow(live, 60)
    assert (calls <= 3, wake) == (True, None)
    live.type("x")
    live.advance(START + 3600)
    assert live.machine.display.rstrip() == "x"


def test_a_program_that_polls_the_timer_wakes_once_a_tick():
    live = Live(machine_for(samples.COUNT_TICKS), START)
    calls, _wake = follow(live, 10.05)
    assert (live.machine.registers[0], calls) == (100, 102)


def test_interrupts_keep_real_time():
    live = Live(machine_for(samples.KERNEL), START)
    _calls, wake = follow(live, 2)
    live.advance(wake + 0.005)
    assert live.machine.registers[0] == round((wake - START) * 100)


def test_a_long_delay_is_not_made_up():
    live = Live(machine_for(samples.ECHO_NEVER_IDLE), START)
    live.advance(START + 3600)
    live.advance(START + 3600)
    assert live.machine.instructions == 12_000


def test_keys_that_are_never_taken_do_not_keep_it_awake():
    live = Live(machine_for(samples.SPIN), START)
    live.type("abc")
    assert follow(live, 1)[1] is None


def test_the_queue_is_bounded():
    live = Live(machine_for(samples.ECHO.replace("INC R1", "INC R0")), START)
    live.type("a" * (MAX_QUEUED_KEYS - 1))
    live.type("bc")
    follow(live, 60)
    assert (live.machine.registers[0], live.machine.display[0]) == (MAX_QUEUED_KEYS, "b")


def test_a_halted_machine_asks_for_nothing():
    live = Live(machine_for(" HLT\n"), START)
    live.type("abc")
    assert live.advance(START + 1) is None

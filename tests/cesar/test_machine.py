import pytest

from palpite.cesar.core.layout import INTE, INTS, IVET, TECDT, TECST, TIMDT, VISOR
from palpite.cesar.machine import Machine, Stop, Variant

pytestmark = pytest.mark.usefixtures("either_core")

HANDLER = 0x0200
STACK = 0x1000


def machine_with(code="", variant=Variant.CESAR16I, *, handler="78", enabled=0):
    """Code and handler are hexadecimal. The rest of memory is NOPs."""
    machine = Machine(bytes.fromhex(code).ljust(0x10000, b"\0"), variant)
    machine.memory[HANDLER : HANDLER + len(bytes.fromhex(handler))] = bytes.fromhex(handler)
    machine.memory[IVET : IVET + 2] = HANDLER.to_bytes(2)
    machine.memory[INTE] = enabled
    machine.registers[6] = STACK
    return machine


def test_a_new_machine_has_only_z_set():
    machine = Machine(bytes(0x10000))
    assert (machine.registers, machine.flags) == ([0] * 8, {"N": 0, "Z": 1, "V": 0, "C": 0})


def test_a_run_says_why_it_stopped_and_can_resume_after_hlt():
    machine = machine_with("00 00 00 00 F0 00")
    assert (machine.run(1), machine.registers[7]) == (Stop.OUT_OF_BUDGET, 1)
    assert (machine.run(9, stop_at=3), machine.registers[7]) == (Stop.BREAKPOINT, 3)
    assert (machine.run(9), machine.run(9), machine.instructions) == (Stop.HALTED, Stop.HALTED, 5)
    machine.halted = False
    assert (machine.run(1), machine.registers[7]) == (Stop.OUT_OF_BUDGET, 6)


def test_the_display_draws_only_printable_ascii():
    machine = machine_with()
    machine.memory[VISOR : VISOR + 7] = b"a\x1f~\x7f\xe7\nZ"
    assert machine.display == "a ~   Z".ljust(36)


def test_a_push_at_the_top_of_memory_wraps_to_the_bottom():
    machine = machine_with("60 21")  # JSR R0,(R1)
    machine.registers[0], machine.registers[6] = 0x1234, 1
    machine.run(1)
    assert (machine.memory[0xFFFF], machine.memory[0]) == (0x12, 0x34)


def test_the_keyboard_holds_one_key():
    machine = machine_with()
    machine.memory[TECST] = 0x01
    assert (machine.press(ord("€")), machine.press(ord("b"))) == (True, False)
    assert [machine.memory[at] for at in (TECDT, TECST, INTS)] == [0xAC, 0x81, 0x02]


def test_a_halted_machine_ignores_keys_and_the_timer():
    machine = machine_with("F0")
    machine.run(1)
    machine.tick()
    assert not machine.press(65)
    assert machine.memory[INTS : TECDT + 1] == bytes(4)


@pytest.mark.parametrize(("timdt", "period"), [(0, 100), (1, 1), (255, 255)])
def test_a_timer_period_of_zero_means_100_ms(timdt, period):
    machine = machine_with()
    machine.memory[TIMDT] = timdt
    assert machine.timer_ms == period


@pytest.mark.parametrize(
    ("enabled", "pending", "taken"),
    [
        (0x81, 0x01, True),
        (0x82, 0x02, True),
        (0x81, 0x81, True),
        (0x81, 0x02, False),
        (0x03, 0x03, False),
        (0xFC, 0xFF, False),
    ],
)
def test_an_interrupt_needs_the_master_enable_and_its_own(enabled, pending, taken):
    machine = machine_with(handler="F0", enabled=enabled)
    machine.memory[INTS] = pending
    machine.run(1)
    assert machine.halted == taken


@pytest.mark.parametrize("in_service", [0x00, 0x80])
def test_entry_saves_the_pc_and_status_for_free_and_rti_restores_them(in_service):
    machine = machine_with("29", handler="1F 78", enabled=0x81)  # SCC N C; CCC N Z V C; RTI
    machine.run(1)
    machine.memory[INTS] = in_service
    machine.tick()
    assert machine.run(9, stop_at=HANDLER) == Stop.BREAKPOINT
    assert machine.memory[STACK - 4 : STACK] == bytes([in_service, 0x0D, 0, 1])
    assert (machine.memory[INTS], machine.memory[INTE]) == (0x81, 0x01)
    assert (machine.instructions, machine.accesses) == (1, 1)
    machine.run(2)
    assert (machine.registers[6:], machine.flags) == ([STACK, 1], {"N": 1, "Z": 1, "V": 0, "C": 1})
    assert (machine.memory[INTS], machine.memory[INTE]) == (in_service | 0x01, 0x81)
    assert (machine.instructions, machine.accesses) == (3, 7)


def test_a_handler_that_leaves_its_bit_pending_starves_the_program():
    machine = machine_with("82 00", handler="82 01 78", enabled=0x82)  # INC R0; INC R1; RTI
    machine.press(65)
    machine.run(20)
    assert machine.registers[:2] == [0, 10]


def test_an_interrupt_comes_straight_after_the_instruction_that_enables_it():
    machine = machine_with("93EF 0081 FFD9", handler="F0")  # MOV #H81,INTE
    machine.tick()
    assert machine.run(2) == Stop.HALTED


def test_cesar16_has_no_interrupts_and_no_timer():
    machine = machine_with(variant=Variant.CESAR16, handler="F0", enabled=0x83)
    machine.tick()
    machine.press(65)
    assert (machine.memory[INTS], machine.timer_ms) == (0, None)
    machine.memory[INTS] = 0x03
    assert machine.run(5) == Stop.OUT_OF_BUDGET


def test_cesar16_reads_rti_as_rts():
    machine = machine_with("79", Variant.CESAR16)
    machine.registers[1] = 0x0123
    machine.run(1)
    assert machine.registers[6:] == [STACK + 2, 0x0123]


@pytest.mark.parametrize(
    ("variant", "written"), [(Variant.CESAR16I, "3400"), (Variant.CESAR16, "1234")]
)
def test_a_word_written_to_inte_reaches_tecst_only_on_cesar16(variant, written):
    machine = machine_with("93EF 1234 FFD9", variant)  # MOV #H1234,INTE
    machine.run(1)
    assert machine.memory[INTE : TECST + 1].hex() == written


def test_it_tells_when_a_handler_is_due_and_when_it_is_running():
    machine = machine_with(handler="802F FFD8 78", enabled=0x81)  # CLR INTS; RTI
    machine.tick()
    seen = []
    for _ in range(3):
        seen.append((machine.interrupt_due, machine.in_handler))
        machine.run(1)
    assert seen == [(True, False), (False, True), (False, False)]

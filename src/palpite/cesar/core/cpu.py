"""Fetching and executing instructions, and taking interrupts between them."""

from palpite.cesar.core.alu import BRANCHES_TAKEN, CLR, CMP, MOV, TST, binary, opcodes, unary
from palpite.cesar.core.bus import (
    REGISTERS,
    fetch_byte,
    locate,
    pop_into,
    push_from,
    read_operand,
    read_word,
    store,
    write_operand,
)
from palpite.cesar.core.layout import (
    ACCESSES,
    BREAKPOINT,
    FLAGS,
    HALTED,
    HAS_INTERRUPTS,
    IN_HANDLER,
    IN_SERVICE,
    INSTRUCTIONS,
    INTE,
    INTS,
    IVET,
    KEYBOARD_BIT,
    LAST_PC,
    MASTER_ENABLE,
    NOTICED,
    NOWHERE,
    OUT_OF_BUDGET,
    PC,
    RUNNING,
    STOP,
    TIMER_BIT,
    TIMER_CHANGED,
    WORD,
    State,
)

CCC, SCC, BR, JMP, SOB, JSR, RTS, RTI, HLT = opcodes("CCC SCC BR JMP SOB JSR RTS RTI HLT")


def run(memory: bytearray, state: State, budget: int, stop_at: int) -> int:
    """Executes up to `budget` instructions, or until the PC comes to `stop_at`; says which."""
    state[STOP] = RUNNING
    done, last_pc = 0, NOWHERE
    while done < budget and state[STOP] == RUNNING:
        # Entering a handler takes a turn of its own, so a run can stop at its first instruction.
        entering = memory[INTE] >= MASTER_ENABLE and interrupt_is_pending(memory, state)
        if entering:
            enter_interrupt(memory, state)
            last_pc = NOWHERE
        # But not if its pushes hit the timer, which is only looked at after an instruction.
        if not entering or state[STOP] == TIMER_CHANGED:
            last_pc = state[PC]
            execute(memory, state)
            done += 1
        if state[PC] == stop_at and state[STOP] in (RUNNING, NOTICED):
            state[STOP] = BREAKPOINT
    state[INSTRUCTIONS] += done
    state[LAST_PC] = last_pc
    return OUT_OF_BUDGET if state[STOP] == RUNNING else state[STOP]


def execute(memory: bytearray, state: State) -> None:
    opcode = fetch_byte(memory, state)
    group = opcode & 0xF0
    if MOV <= group < HLT:
        two_operands(memory, state, opcode)
    elif group == BR:
        offset = fetch_offset(memory, state)
        if (BRANCHES_TAKEN[state[FLAGS]] >> (opcode & 0x0F)) & 1:
            state[PC] = (state[PC] + offset) & WORD
    elif group == CLR:
        one_operand(memory, state, opcode)
    elif group == SOB:
        count_down(memory, state, opcode & 7)
    elif group in (JMP, JSR):
        jump(memory, state, opcode)
    elif opcode & 0xF8 == RTI and state[HAS_INTERRUPTS]:
        leave_interrupt(memory, state)
    elif group == RTS:
        state[PC] = state[opcode & 7]
        pop_into(memory, state, opcode & 7)
    elif group == CCC:
        state[FLAGS] &= ~(opcode & 0x0F)
    elif group == SCC:
        state[FLAGS] |= opcode & 0x0F
    elif group == HLT:
        state[STOP] = HALTED


def fetch_offset(memory: bytearray, state: State) -> int:
    return (fetch_byte(memory, state) ^ 0x80) - 0x80


def one_operand(memory: bytearray, state: State, opcode: int) -> None:
    place = locate(memory, state, fetch_byte(memory, state))
    result = unary(state, opcode, 0 if opcode == CLR else read_operand(memory, state, place))
    if opcode != TST:
        write_operand(memory, state, place, result)


def two_operands(memory: bytearray, state: State, first_byte: int) -> None:
    opcode = first_byte & 0xF0
    word = first_byte * 256 + fetch_byte(memory, state)
    # Both places are found before either is read: `MOV R1,(R1)+` stores the incremented R1.
    origin = locate(memory, state, word >> 6)
    place = locate(memory, state, word)
    source = read_operand(memory, state, origin)
    destination = 0 if opcode == MOV else read_operand(memory, state, place)
    result = binary(state, opcode, source, destination)
    if opcode != CMP:
        write_operand(memory, state, place, result)


def count_down(memory: bytearray, state: State, register: int) -> None:
    offset = fetch_offset(memory, state)
    state[register] = (state[register] - 1) & WORD
    if state[register]:
        state[PC] = (state[PC] - offset) & WORD


def jump(memory: bytearray, state: State, opcode: int) -> None:
    target = locate(memory, state, fetch_byte(memory, state))
    if target >= REGISTERS:  # A register has no address, so nothing happens.
        return
    if opcode & 0xF0 == JSR:
        push_from(memory, state, opcode & 7)
        state[opcode & 7] = state[PC]
    state[PC] = target


def interrupt_is_pending(memory: bytearray, state: State) -> bool:
    sources = memory[INTE] & memory[INTS] & (TIMER_BIT | KEYBOARD_BIT)
    return sources != 0 and state[HAS_INTERRUPTS] != 0


def enter_interrupt(memory: bytearray, state: State) -> None:
    accesses = state[ACCESSES]
    push_from(memory, state, PC)
    state[FLAGS] |= (memory[INTS] & IN_SERVICE) * 256  # For a moment, the whole status word.
    push_from(memory, state, FLAGS)
    state[FLAGS] &= 0x0F
    store(memory, state, INTS, memory[INTS] | IN_SERVICE)
    store(memory, state, INTE, memory[INTE] & ~MASTER_ENABLE)
    state[PC] = read_word(memory, state, IVET)
    state[IN_HANDLER] = 1
    state[ACCESSES] = accesses  # The official counter leaves all of this out.


def leave_interrupt(memory: bytearray, state: State) -> None:
    pop_into(memory, state, FLAGS)
    was_in_service = (state[FLAGS] >> 8) & IN_SERVICE
    state[FLAGS] &= 0x0F
    store(memory, state, INTS, (memory[INTS] & ~IN_SERVICE) | was_in_service)
    pop_into(memory, state, PC)
    store(memory, state, INTE, memory[INTE] | MASTER_ENABLE)
    state[IN_HANDLER] = 0

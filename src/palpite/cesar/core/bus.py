"""Memory as the processor sees it: words, the stack, and operands in their eight modes."""

from palpite.cesar.core.layout import (
    ACCESSES,
    BYTE_WIDE,
    FORMER_SP,
    INTS,
    KEY_UNREAD,
    MEMORY_SIZE,
    NOTICED,
    PC,
    READ_KEY,
    RUNNING,
    SP,
    STOP,
    TECDT,
    TIMDT,
    TIMER_BIT,
    TIMER_CHANGED,
    WATCH_END,
    WATCH_START,
    WATCH_TIMER,
    WORD,
    WRITTEN_AT,
    WRITTEN_BYTES,
    State,
)

# An operand's place is its address or, from here up, a register.
REGISTERS = MEMORY_SIZE


def store(memory: bytearray, state: State, address: int, byte: int) -> None:
    if address >= TIMDT and state[WATCH_TIMER]:
        changed = memory[address] ^ byte
        if (address == TIMDT and changed) or (address == INTS and changed & TIMER_BIT):
            state[STOP] = TIMER_CHANGED
    memory[address] = byte


def notice(state: State) -> None:
    if state[STOP] == RUNNING:
        state[STOP] = NOTICED


def notice_write(state: State, address: int, size: int) -> None:
    """Only entering a handler writes twice, and its second word is just below its first."""
    if state[WATCH_START] - size < address < state[WATCH_END]:
        state[WRITTEN_AT] = address
        state[WRITTEN_BYTES] += size
        notice(state)


def fetch_byte(memory: bytearray, state: State) -> int:
    address = state[PC]
    state[PC] = (address + 1) & WORD
    state[ACCESSES] += 1
    return memory[address]


def read_word(memory: bytearray, state: State, address: int) -> int:
    """Two bytes, even among the devices: this is how pointers and the stack are read."""
    state[ACCESSES] += 2
    return memory[address] * 256 + memory[(address + 1) & WORD]


def write_word(memory: bytearray, state: State, address: int, word: int) -> None:
    state[ACCESSES] += 2
    if state[WATCH_END]:
        notice_write(state, address, 2)
    if address < TIMDT - 1:  # Nearly always, and then no device needs to know.
        memory[address] = word >> 8
        memory[address + 1] = word & 0xFF
    else:
        store(memory, state, address, word >> 8)
        store(memory, state, (address + 1) & WORD, word & 0xFF)


def push_from(memory: bytearray, state: State, slot: int) -> None:
    """Takes a slot, not a value, since pushing R6 stores R6 as already decremented."""
    state[SP] = (state[SP] - 2) & WORD
    write_word(memory, state, state[SP], state[slot])


def pop_into(memory: bytearray, state: State, slot: int) -> None:
    state[slot] = read_word(memory, state, state[SP])
    state[SP] = (state[SP] + 2) & WORD


def locate(memory: bytearray, state: State, field: int) -> int:
    """The place of the operand whose mode and register are the low six bits of `field`."""
    mode = (field >> 3) & 7
    register = field & 7
    if mode == 0:  # Rn
        return REGISTERS + register
    address = state[register]
    if mode == 4:  # (Rn)
        return address
    if mode & 3 == 1:  # (Rn)+
        state[register] = (address + 2) & WORD
    elif mode & 3 == 2:  # -(Rn)
        address = state[register] = (address - 2) & WORD
    else:  # d(Rn). The PC moves first, which matters when it is Rn.
        index = read_word(memory, state, state[PC])
        state[PC] = (state[PC] + 2) & WORD
        address = (state[register] + index) & WORD
    return read_word(memory, state, address) if mode > 4 else address


def read_operand(memory: bytearray, state: State, place: int) -> int:
    if place >= REGISTERS:
        return state[place - REGISTERS]
    if place < state[BYTE_WIDE]:
        return read_word(memory, state, place)
    if place == TECDT:
        state[KEY_UNREAD] = 0
        if state[WATCH_END]:
            state[READ_KEY] = 1
            notice(state)
    state[ACCESSES] += 1
    return memory[place]


def write_operand(memory: bytearray, state: State, place: int, word: int) -> None:
    if place >= REGISTERS:
        if state[WATCH_END] and place == REGISTERS + SP:
            state[FORMER_SP] = state[SP]
            notice(state)
        state[place - REGISTERS] = word
    elif place < state[BYTE_WIDE]:
        write_word(memory, state, place, word)
    else:
        state[ACCESSES] += 1
        notice_write(state, place, 1)
        store(memory, state, place, word & 0xFF)

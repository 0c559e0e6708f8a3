"""The addresses of the devices, and the slots of the processor's state."""

from palpite.cesar.instructions import FLAG_BITS

MEMORY_SIZE = 0x10000
WORD = 0xFFFF
SIGN = 0x8000
N, Z, V, C = (FLAG_BITS[name] for name in "NZVC")

# The devices, under the names that the course gives them.
IVET = 0xFFBE  # The address of the interrupt handler.
TIMDT = 0xFFD7  # The timer's period, in milliseconds.
INTS = 0xFFD8  # Interrupt status.
INTE = 0xFFD9  # Interrupt enable.
TECST = 0xFFDA  # Keyboard status.
TECDT = 0xFFDB  # Keyboard data.
VISOR = 0xFFDC  # The display, up to the end of memory.
DEVICES = {
    IVET: "IVET",
    TIMDT: "TIMDT",
    INTS: "INTS",
    INTE: "INTE",
    TECST: "TECST",
    TECDT: "TECDT",
    VISOR: "VISOR",
}

TIMER_BIT = 0x01  # In INTS and INTE.
KEYBOARD_BIT = 0x02  # In INTS and INTE.
IN_SERVICE = 0x80  # In INTS.
MASTER_ENABLE = 0x80  # In INTE.
KEY_WAITING = 0x80  # In TECST.

# Slots of `state`. R0 to R7 come first, so a register's number is its slot.
SP = 6
PC = 7
FLAGS = 8
INSTRUCTIONS = 9
ACCESSES = 10
BYTE_WIDE = 11  # The first address at which an operand is a single byte.
HAS_INTERRUPTS = 12
KEY_UNREAD = 13  # Whether TECDT holds a key that the program has yet to read.
STOP = 14  # Why the run is ending, or RUNNING.
WATCH_TIMER = 15  # Whether to stop with TIMER_CHANGED.
IN_HANDLER = 16  # From an interrupt to the next RTI. Programs often clear IN_SERVICE early.
# While WATCH_END is not 0, a run stops with NOTICED after a write to the watched addresses, a read
# of TECDT or a write to R6. The slots after these two say which it was, until they are cleared.
WATCH_START = 17
WATCH_END = 18  # Just past the last watched address.
WRITTEN_AT = 19
WRITTEN_BYTES = 20
READ_KEY = 21
FORMER_SP = 22  # What R6 held before it was written to.
LAST_PC = 23  # The last instruction that ran, or NOWHERE if the run ended by entering a handler.
STATE_SIZE = 24

RUNNING, OUT_OF_BUDGET, HALTED, BREAKPOINT, TIMER_CHANGED, NOTICED = range(6)
NOWHERE = -1  # An address that the PC never holds.

State = list[int]

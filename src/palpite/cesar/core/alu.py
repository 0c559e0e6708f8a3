"""Arithmetic and logic: results, the flags they leave, and the branches that test those flags."""

from palpite.cesar.core.layout import FLAGS, SIGN, WORD, C, N, State, V, Z
from palpite.cesar.instructions import BY_NAME


def opcodes(names: str) -> list[int]:
    return [BY_NAME[name].opcode for name in names.split()]


CLR, NOT, INC, DEC, NEG, TST = opcodes("CLR NOT INC DEC NEG TST")
ROR, ROL, ASR, ASL, ADC, SBC = opcodes("ROR ROL ASR ASL ADC SBC")
MOV, ADD, SUB, CMP, AND = opcodes("MOV ADD SUB CMP AND")


def _branches_taken(flags: int) -> int:
    """A bit for each of the sixteen branch opcodes. The last is undefined, and never taken."""
    n, z, v, c = (bool(flags & flag) for flag in (N, Z, V, C))
    taken = {
        "BR": True,
        "BNE": not z,
        "BEQ": z,
        "BPL": not n,
        "BMI": n,
        "BVC": not v,
        "BVS": v,
        "BCC": not c,
        "BCS": c,
        "BGE": n == v,
        "BLT": n != v,
        "BGT": n == v and not z,
        "BLE": n != v or z,
        "BHI": not c and not z,
        "BLS": c or z,
    }
    return sum(1 << (BY_NAME[name].opcode & 0x0F) for name in taken if taken[name])


BRANCHES_TAKEN = tuple(map(_branches_taken, range(16)))


def settle(state: State, result: int, overflow: int, carry: int) -> int:
    """Sets the flags for a 16-bit result, and gives it back."""
    flags = (N if result & SIGN else 0) | (Z if result == 0 else 0)
    state[FLAGS] = flags | (V if overflow else 0) | (C if carry else 0)
    return result


def add(state: State, a: int, b: int) -> int:
    total = a + b
    return settle(state, total & WORD, (a ^ total) & (b ^ total) & SIGN, total >> 16)


def subtract(state: State, a: int, b: int) -> int:
    result = (a - b) & WORD
    return settle(state, result, (a ^ b) & (a ^ result) & SIGN, a < b)


def shift(state: State, opcode: int, value: int) -> int:
    carry_in = state[FLAGS] & C
    if opcode == ROR:
        result, carry = (value >> 1) | (carry_in * SIGN), value & 1
    elif opcode == ASR:
        result, carry = (value >> 1) | (value & SIGN), value & 1
    else:
        result, carry = ((value * 2) & WORD) | (carry_in if opcode == ROL else 0), value >> 15
    return settle(state, result, (result >> 15) ^ carry, carry)


def unary(state: State, opcode: int, value: int) -> int:
    if opcode in (TST, CLR):  # CLR is given a zero.
        return settle(state, value, 0, 0)
    if opcode == INC:
        return add(state, value, 1)
    if opcode == DEC:
        return subtract(state, value, 1)
    if opcode == NOT:
        return settle(state, value ^ WORD, 0, 1)
    if opcode == NEG:
        return subtract(state, 0, value)
    if ROR <= opcode <= ASL:
        return shift(state, opcode, value)
    if opcode == ADC:
        return add(state, value, state[FLAGS] & C)
    if opcode == SBC:
        result = subtract(state, value, state[FLAGS] & C)
        state[FLAGS] ^= C  # The official machine inverts the borrow here, and only here.
        return result
    return settle(state, value, state[FLAGS] & V, state[FLAGS] & C)  # The four undefined opcodes.


def binary(state: State, opcode: int, source: int, destination: int) -> int:
    if opcode == MOV:
        return settle(state, source, 0, state[FLAGS] & C)
    if opcode == CMP:
        return subtract(state, source, destination)
    if opcode == ADD:
        return add(state, destination, source)
    if opcode == SUB:
        return subtract(state, destination, source)
    result = destination & source if opcode == AND else destination | source
    return settle(state, result, 0, state[FLAGS] & C)

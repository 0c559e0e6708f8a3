"""Single instructions, against cases that were confirmed on the official simulator, 1.3.5.2."""

import json
from pathlib import Path

import pytest

from palpite.cesar.machine import Machine

pytestmark = pytest.mark.usefixtures("either_core")

# Numbers are hexadecimal. `memory` maps an address to the bytes from there on; afterwards it
# lists only those that changed. `flags` names those that are set.
LINES = Path(__file__).with_name("machine-cases.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


def patched(memory, patches):
    memory = bytearray(memory)
    for start, data in patches.items():
        for address, byte in enumerate(bytes.fromhex(data), int(start, 16)):
            memory[address & 0xFFFF] = byte
    return memory


def registers(side):
    return [int(word, 16) for word in side["registers"].split()]


def flags(side):
    return {name: int(name in side["flags"]) for name in "NZVC"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_an_instruction_does_what_it_does_in_the_official_simulator(case):
    before, after = case["before"], case["after"]
    memory = patched(bytes(0x10000), before["memory"])
    machine = Machine(memory)
    machine.registers[:] = registers(before)
    machine.flags = flags(before)
    machine.run(1)
    assert (machine.registers, machine.flags) == (registers(after), flags(after))
    assert machine.memory == patched(memory, after["memory"])
    assert machine.halted == case["halted"]
    assert (machine.instructions, machine.accesses) == (1, case["accesses"])

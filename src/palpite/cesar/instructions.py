"""Each instruction once: the assembler, the disassembler and the machine all read this table."""

from dataclasses import dataclass
from enum import Enum, auto


class Form(Enum):
    """What follows a mnemonic, and so how the instruction is encoded."""

    BARE = auto()  # NOP
    FLAGS = auto()  # SCC N C
    BRANCH = auto()  # BNE target
    JUMP = auto()  # JMP operand
    LOOP = auto()  # SOB Rn,target
    CALL = auto()  # JSR Rn,operand
    RETURN = auto()  # RTS Rn
    ONE_OPERAND = auto()  # CLR operand
    TWO_OPERANDS = auto()  # MOV source,destination


@dataclass(frozen=True)
class Instruction:
    name: str
    opcode: int  # The first byte, with its flag, register and operand bits clear.
    form: Form


def _series(names: str, first: int, form: Form, step: int = 1) -> list[Instruction]:
    return [Instruction(name, first + n * step, form) for n, name in enumerate(names.split())]


INSTRUCTIONS = (
    Instruction("NOP", 0x00, Form.BARE),
    Instruction("CCC", 0x10, Form.FLAGS),
    Instruction("SCC", 0x20, Form.FLAGS),
    *_series("BR BNE BEQ BPL BMI BVC BVS BCC BCS BGE BLT BGT BLE BHI BLS", 0x30, Form.BRANCH),
    Instruction("JMP", 0x40, Form.JUMP),
    Instruction("SOB", 0x50, Form.LOOP),
    Instruction("JSR", 0x60, Form.CALL),
    Instruction("RTS", 0x70, Form.RETURN),
    Instruction("RTI", 0x78, Form.BARE),
    *_series("CLR NOT INC DEC NEG TST ROR ROL ASR ASL ADC SBC", 0x80, Form.ONE_OPERAND),
    *_series("MOV ADD SUB CMP AND OR", 0x90, Form.TWO_OPERANDS, step=0x10),
    Instruction("HLT", 0xF0, Form.BARE),
)
BY_NAME = {instruction.name: instruction for instruction in INSTRUCTIONS}
FLAG_BITS = {"N": 8, "Z": 4, "V": 2, "C": 1}

"""The size and the bytes of an instruction."""

from palpite.cesar.assembler.diagnostics import Mistake
from palpite.cesar.assembler.hints import wrong_count
from palpite.cesar.assembler.operands import IMMEDIATE, Operand, extra_word, read_operand
from palpite.cesar.assembler.source import Word
from palpite.cesar.assembler.symbols import REGISTERS
from palpite.cesar.assembler.values import Values
from palpite.cesar.instructions import BY_NAME, FLAG_BITS, INSTRUCTIONS, Form
from palpite.i18n import Message, _

_OFFSET = range(-128, 128)
_NAME_OF = {instruction.opcode: instruction.name for instruction in INSTRUCTIONS}

# How many operands each form takes, how many of those (the last ones) have an addressing mode,
# and its size without extra words.
_SHAPES = {
    Form.BARE: (0, 0, 1),
    Form.FLAGS: (None, 0, 1),
    Form.RETURN: (1, 0, 1),
    Form.BRANCH: (1, 0, 2),
    Form.LOOP: (2, 0, 2),
    Form.JUMP: (1, 1, 2),
    Form.CALL: (2, 1, 2),
    Form.ONE_OPERAND: (1, 1, 2),
    Form.TWO_OPERANDS: (2, 2, 2),
}


class Code:
    """One instruction. Its size is known at once; its bytes need every symbol."""

    def __init__(self, operation: Word, words: list[Word], values: Values) -> None:
        self._instruction = BY_NAME[operation.key]
        self._words = words
        self._values = values
        count, with_modes, self.size = _SHAPES[self._instruction.form]
        if count is not None and len(words) != count:
            raise wrong_count(operation, words, count)
        self._operands = [*map(read_operand, words[len(words) - with_modes :])]
        for operand in self._operands:
            self.size += 2 if operand.extra else 0

    def encode(self, address: int) -> bytes:
        head = extras = b""
        with self._values.report:
            head = self._head(address)
        for field, extra in self._operands:
            if extra:
                with self._values.report:
                    extras += extra_word(field, extra, address + 2 + len(extras), self._values)
        return head + extras

    def _head(self, address: int) -> bytes:
        opcode, words, operands = self._instruction.opcode, self._words, self._operands
        match self._instruction.form:
            case Form.TWO_OPERANDS:
                self._check_written(operands[1])
                return (opcode << 8 | operands[0].field << 6 | operands[1].field).to_bytes(2)
            case Form.ONE_OPERAND:
                self._check_written(operands[0])
                return bytes([opcode, operands[0].field])
            case Form.BRANCH:
                return bytes([opcode, self._offset(words[0], address, direction=1)])
            case Form.LOOP:
                register = self._counter(words[0])
                return bytes([opcode + register, self._offset(words[1], address, direction=-1)])
            case Form.JUMP:
                return bytes([opcode, self._destination(operands[0])])
            case Form.CALL:
                return bytes([opcode + _register(words[0]), self._destination(operands[0])])
            case Form.RETURN:
                return bytes([opcode + _register(words[0])])
            case Form.FLAGS:
                return bytes([opcode + _flags(words)])
            case Form.BARE:
                return bytes([opcode])

    def _offset(self, target: Word, address: int, direction: int) -> int:
        offset = self._values.number(target)
        if offset is None:
            offset = direction * (self._values.symbolic(target) - (address + 2))
            if offset not in _OFFSET:
                message = _(
                    "{text} is too far: the offset would be {offset}, outside -128 to 127.",
                    text=target.text,
                    offset=offset,
                )
                raise Mistake(target, "branch_too_far", message, self._long_jump(target))
        elif offset not in _OFFSET:
            message = _("A number here is the offset itself, from -128 to 127, not an address.")
            raise Mistake(target, "out_of_range", message, _("Use a label."))
        return offset & 0xFF

    def _long_jump(self, target: Word) -> Message:
        jump, opcode = f"JMP {target.text}", self._instruction.opcode
        if self._instruction.name == "BR":
            return _("Write {text}.", text=jump)
        if self._instruction.name == "SOB":
            register = self._words[0].text
            return _("Use DEC {register}, then BEQ over a {jump}.", register=register, jump=jump)
        opposite = _NAME_OF[opcode + 1 if opcode % 2 else opcode - 1]  # They come in pairs.
        return _("Use {branch} to skip over a {jump}.", branch=opposite, jump=jump)

    def _counter(self, word: Word) -> int:
        if word.key not in REGISTERS:
            message = _("{text} is not a register, so SOB counts with R0.", text=word.text)
            self._values.report.warn(word, "sob_uses_r0", message)
        return REGISTERS.get(word.key, 0)

    def _check_written(self, operand: Operand) -> None:
        only_reads = self._instruction.name in ("CMP", "TST")
        if operand.field == IMMEDIATE and operand.extra and not only_reads:
            message = _("With #, the result is stored inside the instruction itself.")
            advice = _("The destination comes last, and is a register or an address without #.")
            self._values.report.warn(self._words[-1], "immediate_destination", message, advice)

    def _destination(self, operand: Operand) -> int:
        word, report = self._words[-1], self._values.report
        if word.key in REGISTERS:
            message = _("A jump to a register does nothing.")
            advice = _("For the address that it holds, write ({text}).", text=word.text)
            report.warn(word, "jump_to_register", message, advice)
        elif operand.field == IMMEDIATE and operand.extra:
            message = _("With #, the jump lands on the operand itself, not at that address.")
            report.warn(word, "jump_to_immediate", message, _("Remove the #."))
        return operand.field


def _register(word: Word) -> int:
    if word.key not in REGISTERS:
        message = _("{text} is not a register.", text=word.text)
        raise Mistake(word, "not_a_register", message, _("Subroutines usually use R7."))
    return REGISTERS[word.key]


def _flags(words: list[Word]) -> int:
    bits = 0
    for position, word in enumerate(words):
        if position >= len(FLAG_BITS) or len(FLAG_BITS.keys() & set(word.key)) != len(word.key):
            raise Mistake(word, "bad_flags", _("The flags are N, Z, V and C, each at most once."))
        bits |= sum(FLAG_BITS[letter] for letter in word.key)
    return bits

"""Guesses at what was meant by a word that cannot be read. None of this affects the bytes."""

import re

from palpite.cesar.assembler.diagnostics import Mistake
from palpite.cesar.assembler.source import Source, Word
from palpite.cesar.assembler.symbols import NAME, Symbols, did_you_mean
from palpite.cesar.instructions import BY_NAME
from palpite.i18n import Message, _, ngettext

OPERATIONS = (*BY_NAME, "ORG", "EQU", "DB", "DW", "DAB", "DAW")
_FROM_OTHER_MACHINES = {
    "PUSH": "MOV {},-(R6)",
    "POP": "MOV (R6)+,{}",
    "CALL": "JSR R7,{}",
    "RET": "RTS R7",
    "IRET": "RTI",
    "JZ": "BEQ {}",
    "JNZ": "BNE {}",
    "JN": "BMI {}",
}
_RESPELLINGS = (
    (r"(?:0X|\$)([0-9A-F]+)", r"h\1"),
    (r"([0-9][0-9A-F]*)H", r"h\1"),
    (r'"(.+)"', r"'\1'"),
    (r"#([A-Z_]\w*|'.')", r"\1"),
    (r"#(.+\(R[0-7]\))", r"\1"),
    (r"@(R[0-7])", r"(\1)"),
    (r"\(\((R[0-7])\)\)", r"(0(\1))"),
    (r"(R[0-7])\((.+)\)", r"\2(\1)"),
    (r"\((R[0-7])\)-", r"-(\1)"),
    (r"[(\[](\w+)[)\]]", r"\1"),
    (r"([0-9]+)([+*])([A-Z_]\w*)", r"\3\2\1"),
)


def value_hint(word: Word, source: Source) -> Message | None:
    text = word.text
    if hint := _stray_character(word, source):
        return hint
    if text.startswith("'"):
        if text == "''" or not text[2:].endswith("'"):
            return _("Quoted text needs at least one character and a closing apostrophe.")
        if len(text) > 3 and len(source.shown(text)) == 3:
            return encoding_hint()
        if len(text) > 3:
            return _("Only DAB and DAW take more than one character.")
        return _("A character is not accepted here.")
    if text.startswith("[") and not text[1:2].isalpha():
        return _("To reserve space, put [count] first after DAB or DAW, with no blanks inside.")
    for pattern, spelling in _RESPELLINGS:
        if match := re.fullmatch(pattern, text, re.IGNORECASE):
            return did_you_mean(match.expand(spelling))
    if re.search(r"\(R\d+\)", word.key) and not re.search(r"\(R[0-7]\)", word.key):
        return _("The registers are R0 to R7.")
    if re.fullmatch(r"[\w']*[-+*/][-+*/\w']+", text):
        return _("An expression is a name, one operator and one value, as in size+1.")
    return None


def encoding_hint() -> Message:
    return _("Save the file as Windows-1252 (ANSI), or as UTF-8 with a byte-order mark.")


def unknown_operation(
    operation: Word, operands: list[Word], symbols: Symbols, source: Source
) -> Mistake:
    message = _("{text} is not an instruction or a directive.", text=operation.text)
    if _lacks_colon(operation, operands, symbols):
        symbols.failed.add(operation.key)
        advice = _("If it is a label, it needs a colon: {name}:", name=operation.text)
        return Mistake(operation, "missing_colon", message, advice)
    hint = _stray_character(operation, source) or _operation_hint(operation, operands, symbols)
    return Mistake(operation, "unknown_operation", message, hint)


def wrong_count(operation: Word, operands: list[Word], wanted: int) -> Mistake:
    message = ngettext(
        "{name} takes {count} operand, not {found}.",
        "{name} takes {count} operands, not {found}.",
        wanted,
        name=operation.key,
        found=len(operands),
    )
    word = operands[wanted] if len(operands) > wanted else operation
    return Mistake(word, "operand_count", message, _count_hint(operation.key, operands))


def _lacks_colon(operation: Word, operands: list[Word], symbols: Symbols) -> bool:
    if not NAME.fullmatch(operation.key) or operation.key in (*_FROM_OTHER_MACHINES, "END"):
        return False
    if operands and operands[0].key in OPERATIONS:
        return True
    alone = not operands or (len(operands) == 1 and operands[0].key.isdigit())
    return alone and not symbols.closest(operation.key, OPERATIONS)


def _operation_hint(operation: Word, operands: list[Word], symbols: Symbols) -> Message | None:
    if operation.key == "END":
        return _("A source needs no END. To stop the machine, use HLT.")
    if operation.key.startswith(("//", "/*", "#", "--")):
        return _("A comment starts with a semicolon.")
    if spelling := _FROM_OTHER_MACHINES.get(operation.key):
        return did_you_mean(spelling.format(operands[0].text if operands else "R0"))
    if (name := NAME.match(operation.key)) and name[0] in OPERATIONS:
        return _("Put a blank after {name}.", name=name[0])
    if match := symbols.closest(operation.key, OPERATIONS):
        return did_you_mean(match)
    return None


def _count_hint(name: str, operands: list[Word]) -> Message | None:
    texts = [operand.text for operand in operands]
    if any(text.startswith(("//", "/*")) for text in texts):
        return _("A comment starts with a semicolon.")
    if name == "RTS" and not texts:
        return did_you_mean("RTS R7")
    if name == "JSR" and len(texts) == 1:
        return did_you_mean(f"JSR R7,{texts[0]}")
    if any(text in ("#", "+", "-", "*", "/", "(", ")") for text in texts):
        return _("An operand cannot contain a blank.")
    if len(texts) > 1 and re.search(r"(^| )-?\d+ \(", " ".join(texts)):
        return _("An operand cannot contain a blank.")
    if name in ("DB", "DW"):
        return _("For several values, use {name}.", name="DA" + name[1])
    return None


def _stray_character(word: Word, source: Source) -> Message | None:
    """What comes with text pasted from a slide or a web page."""
    text = source.decoded(word.text.partition("'")[0])
    if re.search("[\u2018\u2019\u201c\u201d]", text):
        return _("Use the straight apostrophe, not curly quotation marks.")
    if hidden := next((c for c in text if not c.isprintable()), None):
        return _("Delete the invisible character U+{code:04X}.", code=ord(hidden))
    return None

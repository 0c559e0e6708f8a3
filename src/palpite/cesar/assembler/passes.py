"""The two passes: the first gives every line its address, and the second its bytes."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from palpite.cesar.assembler import data, hints
from palpite.cesar.assembler.code import Code
from palpite.cesar.assembler.diagnostics import (
    AssemblyFailed,
    Diagnostic,
    Mistake,
    Report,
)
from palpite.cesar.assembler.source import MAX_LINE, Source, Statement, Word, cuts_code
from palpite.cesar.assembler.symbols import Symbols
from palpite.cesar.assembler.values import NUMBER, Values, within
from palpite.cesar.core.layout import MEMORY_SIZE
from palpite.cesar.instructions import BY_NAME
from palpite.i18n import _

_ADDRESSES = range(MEMORY_SIZE)

Kind = Literal["code", "data", "reserved", "constant", "empty"]
_Content = Code | data.Data | data.BareNumber


class Line(NamedTuple):
    number: int
    address: int  # For an ORG, the address that it sets.
    size: int  # Bytes stored or reserved.
    kind: Kind
    data: bytes  # What the line stored, though a later line may have replaced it.
    label: str | None  # In upper case, as in `Assembly.symbols`.
    text: str
    statement: Statement


@dataclass(frozen=True)
class Assembly:
    memory: bytes
    symbols: dict[str, int]  # In order of definition.
    lines: tuple[Line, ...]
    warnings: tuple[Diagnostic, ...]


class _Place(NamedTuple):
    address: int
    kind: Kind = "empty"
    size: int = 0
    content: _Content | None = None


def assemble(source: bytes, name: str = "source") -> Assembly:
    """Assemble a `.ced` file, or raise `AssemblyFailed`. Diagnostics call the file `name`."""
    text = Source(source, name)
    statements = list(text.statements())
    symbols, report = Symbols(statements), Report(text)
    _warn_of_unread_text(text, report)
    layout = _Layout(Values(symbols, report))
    places = [layout.place(statement) for statement in statements]
    lines = tuple(_encode(*pair, text) for pair in zip(statements, places, strict=True))
    if report.errors:
        raise AssemblyFailed(report.in_order())
    memory = _load(lines, report)
    return Assembly(memory, symbols.values, lines, report.in_order())


class _Layout:
    """The first pass, which also defines the symbols."""

    def __init__(self, values: Values) -> None:
        self._values = values
        self._symbols = values.symbols
        self._report = values.report
        self._address = 0
        self._overflowed = False

    def place(self, statement: Statement) -> _Place:
        _line, labels, operation, words = statement
        label = self._new_label(labels[-1]) if labels else None
        if operation and operation.key == "EQU":
            if not labels:
                message = _("An EQU with no label on its own line is ignored.")
                self._report.warn(operation, "equ_without_label", message)
            elif label:
                self._define_constant(label, operation, words)
                return _Place(self._address, "constant")
            return _Place(self._address)
        if label:
            self._symbols.values[label.key] = self._address
        if operation:
            with self._report:
                return self._operation(label, operation, words)
        return _Place(self._address)

    def _new_label(self, label: Word) -> Word | None:
        with self._report:
            self._symbols.check_new(label)
            return label
        return None

    def _define_constant(self, label: Word, operation: Word, words: list[Word]) -> None:
        with self._report:
            if not words:
                raise data.needs_value(operation)
            self._symbols.values[label.key] = self._values.constant(words)
            return
        self._symbols.failed.add(label.key)

    def _operation(self, label: Word | None, operation: Word, words: list[Word]) -> _Place:
        name, values = operation.key, self._values
        if name in BY_NAME:
            return self._store(operation, "code", Code(operation, words, values))
        if name in data.LISTS and words and words[0].text.startswith("["):
            return self._reserve(words[0], data.reserved_size(operation, words, values))
        if name in data.WIDTHS:
            return self._store(operation, "data", data.Data(operation, words, values))
        if name == "ORG":
            return self._origin(label, operation, words)
        if NUMBER.fullmatch(name):
            return self._bare_number(operation, data.BareNumber(operation, words, values))
        raise hints.unknown_operation(operation, words, self._symbols, self._report.source)

    def _origin(self, label: Word | None, operation: Word, words: list[Word]) -> _Place:
        if len(words) != 1:
            raise hints.wrong_count(operation, words, 1)
        number = self._values.number(words[0])
        value = self._values.symbolic(words[0]) if number is None else number
        within(_ADDRESSES, value, words[0])
        if label and value != self._address:
            message = _(
                "{name} gets the address before the ORG, {address}.",
                name=label.text,
                address=self._address,
            )
            self._report.warn(label, "label_on_org", message, _("Move it to the next line."))
        self._address, self._overflowed = value, False
        return _Place(self._address)

    def _store(self, operation: Word, kind: Kind, content: _Content) -> _Place:
        return _Place(self._advance(operation, content.size), kind, content.size, content)

    def _reserve(self, count: Word, size: int) -> _Place:
        if self._address + size <= 0:
            raise Mistake(count, "outside_memory", _("This space would end before address 0."))
        return _Place(self._advance(count, size), "reserved", max(size, 0))

    def _bare_number(self, word: Word, number: data.BareNumber) -> _Place:
        if self._address != _ADDRESSES[-1]:
            return self._store(word, "data", number)
        message = _("A word does not fit at address 65535, so this one is left out.")
        self._report.warn(word, "word_left_out", message)
        self._address += number.size
        return _Place(_ADDRESSES[-1])

    def _advance(self, word: Word, size: int) -> int:
        """Take `size` bytes, and say where they start."""
        start = self._address
        self._address += size
        if self._address > MEMORY_SIZE and not self._overflowed:
            self._overflowed = True  # One error stands for every line up to the next ORG.
            self._report.error(word, "outside_memory", _("This goes past address 65535."))
        return start


def _encode(statement: Statement, place: _Place, source: Source) -> Line:
    stored = place.content.encode(place.address) if place.content else b""
    label = statement.labels[-1].key if statement.labels else None
    text = source.shown(source.lines[statement.line - 1])
    return Line(
        statement.line, place.address, place.size, place.kind, stored, label, text, statement
    )


def _load(lines: tuple[Line, ...], report: Report) -> bytes:
    """The memory, with a warning wherever a run of lines starts to replace earlier bytes."""
    memory = bytearray(MEMORY_SIZE)
    writers = [0] * MEMORY_SIZE  # The line that last wrote at each address.
    end, warned = 0, False
    for line in lines:
        if not line.data or not line.statement.operation:
            continue
        warned = warned and line.address == end
        start, end = line.address, line.address + line.size
        if not warned and any(writers[start:end]):
            warned = True
            address = next(address for address in range(start, end) if writers[address])
            message = _(
                "This replaces what line {line} stored at address {address}.",
                line=writers[address],
                address=address,
            )
            report.warn(line.statement.operation, "overwritten", message)
        memory[start:end] = line.data
        writers[start:end] = [line.number] * line.size
    return bytes(memory)


def _warn_of_unread_text(source: Source, report: Report) -> None:
    for number, line in enumerate(source.lines, 1):
        if len(line) > MAX_LINE and cuts_code(line):
            message = _("Only the first {limit} characters of a line are read.", limit=MAX_LINE)
            report.warn(Word("", "", number, MAX_LINE), "line_too_long", message)
    if source.cut_by_nul:
        end = Word("", "", len(source.lines), len(source.lines[-1]))
        message = _("A NUL character ends the source here, and the rest is ignored.")
        report.warn(end, "nul_character", message, hints.encoding_hint())

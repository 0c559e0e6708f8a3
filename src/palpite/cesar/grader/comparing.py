"""What a step expected, beside what the machine holds."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from palpite.cesar.grader.expectations import Block, State
from palpite.cesar.grader.failures import Difference
from palpite.cesar.grader.harness import Bench
from palpite.cesar.grader.matchers import CELLS, Matcher
from palpite.cesar.grader.values import Value
from palpite.i18n import _


def compare(bench: Bench, expected: State, display: str) -> Iterator[Difference]:
    machine = bench.machine
    for matcher in expected.displays:
        if not matcher.accepts(display):
            yield Difference("VISOR", matcher.in_words(), f"|{display}|")
    for register, wanted in expected.registers.items():
        yield from _compare(bench, register, wanted, machine.registers[int(register[1])], 16)
    for flag, wanted in expected.flags.items():
        yield from _compare(bench, flag, wanted, machine.flags[flag], 1)
    for start, width, block in expected.blocks():
        yield from _compare_block(bench, start, width, block)
    if expected.halted not in (None, machine.halted):
        states = {True: _("halted"), False: _("still running")}
        yield Difference("CPU", states[not machine.halted], states[machine.halted])


def _compare(
    bench: Bench, subject: str, wanted: Value | Matcher, actual: int, bits: int
) -> Iterator[Difference]:
    if isinstance(wanted, Value):
        if (number := bench.resolve(wanted) % 2**bits) != actual:
            yield Difference(subject, _number(number, bits), _number(actual, bits))
    elif not wanted.accepts(actual, bits, bench.resolve):
        shown = _number(wanted.meaning(actual, bits), bits)
        yield Difference(subject, wanted.in_words(bits, bench.resolve), shown)


def _compare_block(bench: Bench, start: Value, width: int, block: Block) -> Iterator[Difference]:
    offsets, bits = range(0, len(block.cells) * width, width), 8 * width
    actual = [bench.read(bench.resolve(start) + offset, width) for offset in offsets]
    exact = [cell.number % 2**bits for cell in block.cells if isinstance(cell, Value)]
    if len(exact) < len(actual):  # With a matcher among them, each cell is told apart.
        for offset, cell, found in zip(offsets, block.cells, actual, strict=True):
            yield from _compare(bench, start.plus(offset).text, cell, found, bits)
    elif exact != actual:
        first = next(index for index, found in enumerate(actual) if found != exact[index])
        skipped = first - first % CELLS  # Of a long block, only the row that differs.
        rows = (_row(cells[skipped : skipped + CELLS], block.is_text) for cells in (exact, actual))
        yield Difference(start.plus(skipped * width).text, *rows)


def _number(value: int, bits: int) -> str:
    return f"{value} (h{value % 2**bits:0{bits // 4}X})" if bits > 1 else str(value)


def _row(values: Sequence[int], is_text: bool) -> str:
    """As a DAB or DAW would spell them."""
    items = []
    for quoted, run in groupby(values, lambda value: is_text and 0x20 <= value < 0x7F):
        cells = list(run)
        items.append(f"'{bytes(cells).decode()}'" if quoted else ",".join(map(str, cells)))
    return ",".join(items)

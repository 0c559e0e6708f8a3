"""What a step expected, beside what the machine holds."""

from collections.abc import Iterator
from itertools import groupby

from palpite.cesar.grader.bench import Bench
from palpite.cesar.grader.failures import Difference
from palpite.cesar.grader.scenarios import Block, Expected

_SHOWN_CELLS = 36


def compare(bench: Bench, expected: Expected) -> Iterator[Difference]:
    machine, contents = bench.machine, expected.contents
    shown = f"|{machine.display}|"
    if expected.display is not None and expected.display.rstrip() != machine.display.rstrip():
        yield Difference("display", f"|{expected.display:{_SHOWN_CELLS}}|", shown)
    if expected.display_contains and expected.display_contains not in machine.display:
        yield Difference("display_contains", f"|{expected.display_contains}|", shown)
    for number, value in contents.registers.items():
        if (wanted := bench.resolve(value)) != (actual := machine.registers[number]):
            yield Difference(f"R{number}", _word(wanted), _word(actual))
    for name, bit in contents.flags.items():
        if bit != machine.flags[name]:
            yield Difference(name, str(bit), str(machine.flags[name]))
    for block in contents.blocks:
        yield from _compare_block(bench, block)
    if expected.halted not in (None, machine.halted):
        yield Difference("halted", str(expected.halted).lower(), str(machine.halted).lower())


def _compare_block(bench: Bench, block: Block) -> Iterator[Difference]:
    actual = bench.read(bench.resolve(block.start), block.width, len(block.values))
    pairs = enumerate(zip(block.values, actual, strict=True))
    first = next((index for index, (one, other) in pairs if one != other), None)
    if first is None:
        return
    skipped = first - first % _SHOWN_CELLS  # Of a long block, only the row that differs.
    subject = block.start.text + (f"+{skipped * block.width}" if skipped else "")
    rows = (values[skipped : skipped + _SHOWN_CELLS] for values in (block.values, actual))
    yield Difference(subject, *(_row(row, block.is_text) for row in rows))


def _word(value: int) -> str:
    return f"{value} (h{value:04X})"


def _row(values: tuple[int, ...], is_text: bool) -> str:
    """As a DAB or DAW would spell them."""
    items = []
    for quoted, run in groupby(values, lambda value: is_text and 0x20 <= value < 0x7F):
        cells = list(run)
        items.append(f"'{bytes(cells).decode()}'" if quoted else ",".join(map(str, cells)))
    return ",".join(items)

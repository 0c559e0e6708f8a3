"""What a step expected, beside what the machine holds."""

from collections.abc import Iterator
from itertools import groupby

from palpite.cesar.grader.bench import Bench
from palpite.cesar.grader.failures import Difference
from palpite.cesar.grader.matchers import DisplayMatcher
from palpite.cesar.grader.scenarios import Block, Condition, Expected

_SHOWN_CELLS = 36


def compare(bench: Bench, expected: Expected) -> Iterator[Difference]:
    machine, contents = bench.machine, expected.contents
    for matcher in expected.displays:
        if not matcher.accepts(machine.display):
            yield Difference(matcher.key, _texts(matcher), f"|{machine.display}|")
    for number, value in contents.registers.items():
        if (wanted := bench.resolve(value)) != (actual := machine.registers[number]):
            yield Difference(f"R{number}", _word(wanted), _word(actual))
    for name, bit in contents.flags.items():
        if bit != machine.flags[name]:
            yield Difference(name, str(bit), str(machine.flags[name]))
    for block in contents.blocks:
        yield from _compare_block(bench, block)
    for condition in expected.conditions:
        yield from _compare_condition(bench, condition)
    if expected.halted not in (None, machine.halted):
        yield Difference("halted", str(expected.halted).lower(), str(machine.halted).lower())


def _compare_block(bench: Bench, block: Block) -> Iterator[Difference]:
    actual = bench.read(bench.resolve(block.start), block.width, len(block.values))
    pairs = enumerate(zip(block.values, actual, strict=True))
    first = next((index for index, (one, other) in pairs if one != other), None)
    if first is None:
        return
    skipped = first - first % _SHOWN_CELLS  # Of a long block, only the row that differs.
    subject = block.start.plus(skipped * block.width).text
    rows = (values[skipped : skipped + _SHOWN_CELLS] for values in (block.values, actual))
    yield Difference(subject, *(_row(row, block.is_text) for row in rows))


def _compare_condition(bench: Bench, condition: Condition) -> Iterator[Difference]:
    section, place, matcher = condition
    if section == "registers":
        actual = bench.machine.registers[place.number]
    elif section == "flags":
        actual = bench.machine.flags[place.text]
    else:
        [actual] = bench.read(bench.resolve(place), matcher.bits // 8, 1)
    if not matcher.accepts(actual, bench.resolve):
        shown = f"{matcher.meaning(actual)} (h{actual:0{matcher.bits // 4}X})"
        yield Difference(place.text, matcher.text, str(actual) if section == "flags" else shown)


def _texts(matcher: DisplayMatcher) -> str:
    texts = ", ".join(f"|{text}|" for text in matcher.texts)
    if matcher.negated:
        return f"{{ not = {texts} }}"
    if len(matcher.texts) > 1:
        return f"{{ any_of = [{texts}] }}"
    return f"|{matcher.texts[0]:{_SHOWN_CELLS}}|" if matcher.key == "display" else texts


def _word(value: int) -> str:
    return f"{value} (h{value:04X})"


def _row(values: tuple[int, ...], is_text: bool) -> str:
    """As a DAB or DAW would spell them."""
    items = []
    for quoted, run in groupby(values, lambda value: is_text and 0x20 <= value < 0x7F):
        cells = list(run)
        items.append(f"'{bytes(cells).decode()}'" if quoted else ",".join(map(str, cells)))
    return ",".join(items)

"""Reading a step's `expect`, where a matcher may stand for any value."""

import re

from palpite.cesar.core.layout import MEMORY_SIZE, VISOR
from palpite.cesar.grader.matchers import DISPLAY_TESTS, DisplayMatcher, Matcher, Value
from palpite.cesar.grader.scenarios import Condition, Expected
from palpite.cesar.grader.tables import TomlTable, checked, in_range, refusal
from palpite.cesar.grader.values import (
    REGISTERS,
    SECTIONS,
    has_matcher,
    items_of,
    read_cells,
    read_contents,
    read_value,
)
from palpite.i18n import _

_CELLS = MEMORY_SIZE - VISOR
_BITS = {"registers": 16, "flags": 1, "words": 16, "bytes": 8}
_MATCHER_KEYS = ("not", "min", "max", "any_of", "mask", "equals")


def read_expected(table: TomlTable) -> Expected:
    table.allow((*DISPLAY_TESTS, *SECTIONS, "halted"))
    displays = tuple(_display(table, key) for key in DISPLAY_TESTS if key in table.entries)
    contents = read_contents(table)
    conditions = [one for name in SECTIONS for one in _conditions(table.table(name), name)]
    return Expected(contents, tuple(conditions), displays, table.get("halted", bool))


def _display(table: TomlTable, key: str) -> DisplayMatcher:
    written = table.entries[key]
    with table.blaming(key):
        if not isinstance(written, dict):
            return DisplayMatcher(key, (_display_text(written, key),))
        if list(written) == ["not"]:
            return DisplayMatcher(key, (_display_text(written["not"], key),), negated=True)
        if list(written) == ["any_of"]:
            texts = (_display_text(text, key) for text in _options(written["any_of"]))
            return DisplayMatcher(key, tuple(texts))
        raise refusal(_("The display takes a text, or else one of not and any_of."))


def _display_text(written: object, key: str) -> str:
    text = checked(written, str)
    if not text and key != "display":
        raise refusal(_("It cannot be empty."))
    cells = re.findall(r"\\[?*]|[^*]", text) if key == "display_matches" else text
    if len(cells) > _CELLS or not (text.isascii() and text.isprintable()):
        reason = _("The display shows up to {cells} characters, with no accents.", cells=_CELLS)
        raise refusal(reason)
    return text


def _conditions(table: TomlTable, section: str) -> list[Condition]:
    conditions = []
    for key, written in table.entries.items():
        if not has_matcher(written):
            continue
        with table.blaming(key):
            if section in ("words", "bytes"):
                conditions += _in_memory(read_value(key), items_of(written), section)
            else:
                number = REGISTERS.index(key) if section == "registers" else 0
                matcher = _matcher(checked(written, dict), section)
                conditions.append(Condition(section, Value(key, None, number), matcher))
    return conditions


def _in_memory(start: Value, items: list[object], section: str) -> list[Condition]:
    """A condition for each word or byte, even for those of the list that are exact."""
    bits, matchers = _BITS[section], []
    width = bits // 8
    for item in items:
        if isinstance(item, dict):
            matchers.append(_matcher(item, section))
        else:
            exact = (Value(str(cell), None, cell) for cell in read_cells(item, width))
            matchers += [Matcher(value.text, bits, any_of=(value,)) for value in exact]
    return [
        Condition(section, start.plus(index * width), matcher)
        for index, matcher in enumerate(matchers)
    ]


def _matcher(written: dict[str, object], section: str) -> Matcher:
    if not written or not set(written) <= set(_MATCHER_KEYS):
        raise refusal(_("A matcher's keys are {known}.", known=", ".join(_MATCHER_KEYS)))
    if ("mask" in written) != ("equals" in written):
        raise refusal(_("Write mask and equals together."))
    parts = {key: _operand(item, section) for key, item in written.items() if key != "any_of"}
    options = _options(written["any_of"]) if "any_of" in written else []
    limits = (written.get("min"), written.get("max"))
    matcher = Matcher(
        text=_spelled(written),
        bits=_BITS[section],
        any_of=tuple(_operand(option, section) for option in options),
        excluded=parts.get("not"),
        low=parts.get("min"),
        high=parts.get("max"),
        signed=any(isinstance(limit, int) and limit < 0 for limit in limits),
        masked=(parts["mask"], parts["equals"]) if "mask" in parts else None,
    )
    _refuse_the_impossible(matcher)
    return matcher


def _refuse_the_impossible(matcher: Matcher) -> None:
    """It would fail a whole class. What a name stands for is not known yet."""
    low, high = matcher.low, matcher.high
    if low and high and not (low.name or high.name):
        first, last = matcher.meaning(low.number), matcher.meaning(high.number)
        if first > last:
            raise refusal(_("No value is from {low} to {high}.", low=first, high=last))
    if matcher.masked:
        mask, equals = matcher.masked
        if not (mask.name or equals.name) and equals.number & ~mask.number:
            raise refusal(_("No value matches: equals has a bit that mask lacks."))


def _options(written: object) -> list[object]:
    if not (options := checked(written, list)):
        raise refusal(_("It cannot be empty."))
    return options


def _operand(written: object, section: str) -> Value:
    """Written as an exact value would be in the same place."""
    if section == "registers":
        return read_value(written)
    if section == "flags":
        return Value(str(written), None, in_range(written, 0, 1))
    cells = read_cells(written, _BITS[section] // 8)
    if len(cells) != 1:
        raise refusal(_("A matcher here takes numbers or single characters."))
    return Value(str(written), None, cells[0])


def _spelled(written: dict[str, object]) -> str:
    parts = []
    for key, item in written.items():
        is_bits = key in ("mask", "equals") and isinstance(item, int)
        parts.append(f"{key} = {item:#x}" if is_bits else f"{key} = {item!r}")
    return "{ " + ", ".join(parts) + " }"

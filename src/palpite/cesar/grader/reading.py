"""From a scenario file to scenarios. Whatever could be a slip is refused, not ignored."""

import re
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path

from palpite.cesar.clock import PER_MS
from palpite.cesar.core.layout import MEMORY_SIZE, VISOR, WORD
from palpite.cesar.grader.scenarios import (
    Block,
    Call,
    Contents,
    Expected,
    Scenario,
    ScenarioStep,
    Value,
)
from palpite.cesar.grader.tables import TomlTable, checked, in_range, refusal
from palpite.cesar.headless import KEY_INTERVAL, parse_keys
from palpite.cesar.image import read_limited
from palpite.cesar.instructions import FLAG_BITS
from palpite.cesar.machine import Variant
from palpite.cesar.programs import Overlay, Program, parse_overlay, read_program
from palpite.i18n import _

DEFAULT_MAX_STEPS = 1_000_000
_MOST_STEPS = 1_000_000_000
_LONGEST_WAIT_MS = 3_600_000
_CELLS = MEMORY_SIZE - VISOR

_SETTINGS = ("variant", "overlays", "max_steps")
_STEP = ("set", "call", "keys", "wait_ms", "expect")
_CONTENTS = ("registers", "flags", "words", "bytes")
_REGISTERS = [f"R{number}" for number in range(8)]
_VALUE = re.compile(
    r"(?:h|0x)(?P<hex>[0-9a-f]{1,8})|(?P<decimal>[0-9]{1,8})|'(?P<character>[\0-\xff])'"
    r"|(?P<name>[a-z_][a-z0-9_]*)(?P<offset>[+-][0-9]{1,5})?",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class _Settings:
    """What the top of the file may say for every scenario, and a scenario for itself."""

    folder: Path
    variant: Variant = Variant.CESAR16I
    overlays: tuple[tuple[Overlay, Program], ...] = ()
    max_steps: int = DEFAULT_MAX_STEPS


def read_scenarios(path: Path) -> list[Scenario]:
    top = _read_toml(path)
    top.allow(("scenario", *_SETTINGS))
    defaults = _settings(top, _Settings(path.parent))
    scenarios: dict[str, Scenario] = {}
    for table in top.tables("scenario", "scenario"):
        scenario = _scenario(table, defaults)
        if scenarios.setdefault(scenario.name, scenario) is not scenario:
            raise table.mistake("name", _("An earlier scenario has this name."))
    if not scenarios:
        raise top.mistake("scenario", _("The file has no [[scenario]]."))
    return list(scenarios.values())


def _read_toml(path: Path) -> TomlTable:
    if path.suffix.lower() in (".ced", ".mem"):
        raise refusal(_("{path} is a program. The scenario file comes first.", path=path))
    data = read_limited(path)
    try:
        return TomlTable(tomllib.loads(data.decode("utf-8-sig")), f"{path}: ")
    except UnicodeDecodeError:
        raise refusal(_("{path} must be saved as UTF-8.", path=path)) from None
    except (ValueError, RecursionError) as error:  # Too long a number is a plain ValueError.
        raise refusal(_("{path} is not valid TOML: {reason}", path=path, reason=error)) from None


def _settings(table: TomlTable, settings: _Settings) -> _Settings:
    if (variant := table.get("variant", str)) is not None:
        if variant.lower() not in tuple(Variant):
            raise table.mistake("variant", _("It must be cesar16i or cesar16."))
        settings = replace(settings, variant=Variant(variant.lower()))
    if (texts := table.get("overlays", list)) is not None:
        with table.blaming("overlays"):
            overlays = tuple(_overlay(checked(text, str), settings.folder) for text in texts)
        settings = replace(settings, overlays=overlays)
    max_steps = table.number("max_steps", 1, _MOST_STEPS)
    return replace(settings, max_steps=max_steps or settings.max_steps)


def _overlay(text: str, folder: Path) -> tuple[Overlay, Program]:
    overlay = parse_overlay(text.replace("\0", "?"))  # No path holds a NUL; `open` would raise.
    path = folder / overlay.path
    return replace(overlay, path=path), read_program(path)


def _scenario(table: TomlTable, defaults: _Settings) -> Scenario:
    table.allow(("name", *_SETTINGS, *_STEP, "then"))
    name = " ".join((table.get("name", str) or "").split())
    if not name:
        raise table.mistake("name", _("Every scenario needs a name."))
    settings = _settings(table, defaults)
    later = table.tables("then", "scenario.then")
    for step in later:
        step.allow((*_STEP, "max_steps"))
    # A scenario that only heads its `then` steps is not a step itself.
    tables = later if later and table.entries.keys().isdisjoint(_STEP) else [table, *later]
    steps = tuple(_step(step, settings.max_steps) for step in tables)
    if not steps[-1].expected:
        reason = _("A scenario must end by expecting something, such as a display.")
        raise tables[-1].mistake("expect", reason)
    return Scenario(name, settings.variant, settings.overlays, steps)


def _step(table: TomlTable, max_steps: int) -> ScenarioStep:
    max_steps = table.number("max_steps", 1, _MOST_STEPS) or max_steps
    typed, call = table.get("keys", str), _call(table)
    with table.blaming("keys"):
        keys = tuple(parse_keys(typed or ""))
    wait_ms = table.number("wait_ms", 0, _LONGEST_WAIT_MS)
    typing = (len(keys) + 1) * KEY_INTERVAL if keys else 0
    if call and wait_ms is not None:
        raise table.mistake("wait_ms", _("A call ends when it returns. Wait in another step."))
    if call and typing > max_steps:
        reason = _("The keys alone take {count} instructions.", count=typing)
        raise table.mistake("max_steps", reason)
    timed = not call and (keys or wait_ms is not None)
    given = table.table("set")
    given.allow(_CONTENTS)
    return ScenarioStep(
        given=_contents(given),
        call=call,
        keys=keys,
        duration=typing + (wait_ms or 0) * PER_MS if timed else None,
        max_steps=max_steps,
        expected=_expected(table.table("expect")),
    )


def _call(table: TomlTable) -> Call | None:
    if (target := table.entries.get("call")) is None:
        return None
    pointer = re.fullmatch(r"\((.*)\)", target) if isinstance(target, str) else None
    with table.blaming("call"):
        return Call(_value(pointer[1] if pointer else target), indirect=bool(pointer))


def _expected(table: TomlTable) -> Expected:
    table.allow(("display", "display_contains", *_CONTENTS, "halted"))
    display, part = _display(table, "display"), _display(table, "display_contains")
    if part == "":
        raise table.mistake("display_contains", _("It cannot be empty."))
    return Expected(_contents(table), display, part, table.get("halted", bool))


def _display(table: TomlTable, key: str) -> str | None:
    text = table.get(key, str)
    if text and not (len(text) <= _CELLS and text.isascii() and text.isprintable()):
        reason = _("The display shows up to {cells} characters, with no accents.", cells=_CELLS)
        raise table.mistake(key, reason)
    return text


def _contents(table: TomlTable) -> Contents:
    registers, flags = table.table("registers"), table.table("flags")
    registers.allow(_REGISTERS)
    flags.allow(FLAG_BITS)
    values = {}
    for name, written in registers.entries.items():
        with registers.blaming(name):
            values[_REGISTERS.index(name)] = _value(written)
    bits = {name: bit for name in flags.entries if (bit := flags.number(name, 0, 1)) is not None}
    blocks = (*_blocks(table.table("words"), 2), *_blocks(table.table("bytes"), 1))
    return Contents(values, bits, blocks)


def _blocks(table: TomlTable, width: int) -> list[Block]:
    blocks = []
    for start, written in table.entries.items():
        items = written if isinstance(written, list) else [written]
        with table.blaming(start):
            values = tuple(value for item in items for value in _cells(item, width))
            if not values:
                raise refusal(_("It cannot be empty."))
            is_text = any(isinstance(item, str) for item in items)
            blocks.append(Block(_value(start), width, values, is_text))
    return blocks


def _cells(item: object, width: int) -> bytes | list[int]:
    """A number, or a byte or word for each character, as DAB and DAW store them."""
    if not isinstance(item, str):
        size = 256**width
        return [in_range(item, -size // 2, size - 1) % size]
    try:
        return item.encode("cp1252")
    except UnicodeEncodeError as error:
        raise refusal(_("Cesar has no code for {text}.", text=item[error.start])) from None


def _value(written: object) -> Value:
    if not isinstance(written, str):
        return Value(str(written), None, in_range(written, -0x8000, WORD) & WORD)
    if not (match := _VALUE.fullmatch(written)):
        raise refusal(_("Write a number, or a value such as hFF80, LABEL, LABEL+2 or 'A'."))
    if match["name"]:
        return Value(written, match["name"].upper(), int(match["offset"] or 0))
    if match["character"]:
        return Value(written, None, ord(match["character"]))
    number = int(match["hex"], 16) if match["hex"] else int(match["decimal"])
    return Value(written, None, in_range(number, 0, WORD))

"""From a scenario file to scenarios. Whatever could be a slip is refused, not ignored."""

import re
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path

from palpite.cesar.clock import PER_MS
from palpite.cesar.grader.expectations import read_expected
from palpite.cesar.grader.scenarios import Call, Contents, Scenario, ScenarioStep
from palpite.cesar.grader.tables import TomlTable, checked, refusal
from palpite.cesar.grader.values import SECTIONS, has_matcher, read_contents, read_value
from palpite.cesar.headless import MAX_WAIT_MS, parse_keys, time_to_type
from palpite.cesar.image import read_limited
from palpite.cesar.machine import Variant
from palpite.cesar.programs import Overlay, Program, parse_overlay, read_program
from palpite.i18n import _

DEFAULT_MAX_STEPS = 1_000_000
_MOST_STEPS = 1_000_000_000
_MOST_POINTS = 1000

_SETTINGS = ("variant", "overlays", "max_steps", "official", "forbid")
_STEP = ("set", "call", "keys", "wait_ms", "expect")
_RANGE = re.compile(r"(?:0x|h)?([0-9a-f]{1,4})-(?:0x|h)?([0-9a-f]{1,4})", re.IGNORECASE)


@dataclass(frozen=True)
class _Settings:
    """What the top of the file may say for every scenario, and a scenario for itself."""

    folder: Path
    variant: Variant = Variant.CESAR16I
    overlays: tuple[tuple[Overlay, Program], ...] = ()
    max_steps: int = DEFAULT_MAX_STEPS
    official: bool = False
    forbidden: tuple[range, ...] = ()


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
    if not any(scenario.points for scenario in scenarios.values()):
        raise top.mistake("scenario", _("At least one must be worth some points."))
    return list(scenarios.values())


def _read_toml(path: Path) -> TomlTable:
    if path.suffix.lower() in (".ced", ".mem"):
        raise refusal(_("{path} is a program. The scenario file comes first.", path=path))
    if path.suffix.lower() == ".zip":
        raise refusal(_("{path} is a ZIP. The scenario file comes first.", path=path))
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
    if (official := table.get("official", bool)) is not None:
        settings = replace(settings, official=official)
    if (texts := table.get("forbid", list)) is not None:
        with table.blaming("forbid"):
            settings = replace(settings, forbidden=tuple(map(_range, texts)))
    max_steps = table.number("max_steps", 1, _MOST_STEPS)
    return replace(settings, max_steps=max_steps or settings.max_steps)


def _overlay(text: str, folder: Path) -> tuple[Overlay, Program]:
    overlay = parse_overlay(text.replace("\0", "?"))  # No path holds a NUL; `open` would raise.
    path = folder / overlay.path
    return replace(overlay, path=path), read_program(path)


def _range(written: object) -> range:
    match = _RANGE.fullmatch(checked(written, str))
    span = range(int(match[1], 16), int(match[2], 16) + 1) if match else None
    if not span:
        raise refusal(_("Write START-END, with hexadecimal addresses in order, as in 8000-FF7F."))
    return span


def _scenario(table: TomlTable, defaults: _Settings) -> Scenario:
    table.allow(("name", "points", *_SETTINGS, *_STEP, "then"))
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
    if not steps[-1].expected and not table.entries.get("forbid"):
        reason = _("A scenario must end by expecting something, such as a display.")
        raise tables[-1].mistake("expect", reason)
    return Scenario(
        name=name,
        points=_points(table),
        variant=settings.variant,
        official=settings.official,
        overlays=settings.overlays,
        forbidden=settings.forbidden,
        steps=steps,
    )


def _points(table: TomlTable) -> float:
    points = table.entries.get("points", 1)
    if type(points) not in (int, float) or not 0 <= points <= _MOST_POINTS:
        reason = _("It must be a number from 0 to {high}, such as 1.5.", high=_MOST_POINTS)
        raise table.mistake("points", reason)
    return float(points)


def _step(table: TomlTable, max_steps: int) -> ScenarioStep:
    max_steps = table.number("max_steps", 1, _MOST_STEPS) or max_steps
    typed, call = table.get("keys", str), _call(table)
    with table.blaming("keys"):
        keys = tuple(parse_keys(typed or ""))
    wait_ms = table.number("wait_ms", 0, MAX_WAIT_MS)
    typing = time_to_type(keys)
    if call and wait_ms is not None:
        raise table.mistake("wait_ms", _("A call ends when it returns. Wait in another step."))
    if call and typing > max_steps:
        reason = _("The keys alone take {count} instructions.", count=typing)
        raise table.mistake("max_steps", reason)
    timed = not call and (keys or wait_ms is not None)
    return ScenarioStep(
        given=_given(table.table("set")),
        call=call,
        keys=keys,
        duration=typing + (wait_ms or 0) * PER_MS if timed else None,
        max_steps=max_steps,
        expected=read_expected(table.table("expect")),
    )


def _given(table: TomlTable) -> Contents:
    table.allow(SECTIONS)
    for section in map(table.table, SECTIONS):
        for key, written in section.entries.items():
            if has_matcher(written):
                raise section.mistake(key, _("Only expect takes a matcher. Set an exact value."))
    return read_contents(table)


def _call(table: TomlTable) -> Call | None:
    if (target := table.entries.get("call")) is None:
        return None
    pointer = re.fullmatch(r"\((.*)\)", target) if isinstance(target, str) else None
    with table.blaming("call"):
        return Call(read_value(pointer[1] if pointer else target), indirect=bool(pointer))

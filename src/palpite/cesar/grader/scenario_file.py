"""Reading and validating a TOML scenario file. A likely mistake is refused, not ignored."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, PlainValidator, ValidationError, ValidationInfo

from palpite.cesar.grader.scenarios import DEFAULT_MAX_STEPS, MaxSteps, Scenario, ScenarioStep
from palpite.cesar.grader.values import ScenarioError, Table
from palpite.cesar.headless import time_to_type
from palpite.cesar.image import read_limited
from palpite.cesar.machine import Variant
from palpite.cesar.programs import RANGE, Overlay, Program, parse_overlay, read_program
from palpite.decoding import decode
from palpite.errors import BadInput
from palpite.i18n import _

_MOST_POINTS = 1000
_REASONS = {  # By the type of Pydantic's error.
    "string_type": _("It must be text, in quotes."),
    "int_type": _("It must be a whole number."),
    "bool_type": _("It must be true or false."),
    "list_type": _("It must be a list, in square brackets."),
    "too_short": _("It cannot be empty."),
}


def _read_variant(written: object) -> Variant:
    if str(written).lower() not in tuple(Variant):
        raise ScenarioError(_("It must be cesar16i or cesar16."))
    return Variant(str(written).lower())


def _read_overlay(written: object, info: ValidationInfo) -> tuple[Overlay, Program]:
    assert isinstance(info.context, Path)
    overlay = parse_overlay(str(written).replace("\0", "?"))  # `open` would raise at a NUL.
    path = info.context / overlay.path
    return replace(overlay, path=path), read_program(path)


def _read_range(written: object) -> range:
    match = RANGE.fullmatch(str(written))
    if not match or not (span := range(int(match[1], 16), int(match[2], 16) + 1)):
        raise ScenarioError(
            _("Write START-END, with hexadecimal addresses in order, as in 8000-FF7F.")
        )
    return span


def _read_points(written: Any) -> float:
    if type(written) not in (int, float) or not 0 <= written <= _MOST_POINTS:
        raise ScenarioError(
            _("It must be a number from 0 to {high}, such as 1.5.", high=_MOST_POINTS)
        )
    return float(written)


class _Settings(Table):
    """What the top of the file may say for every scenario, and a scenario for itself."""

    variant: Annotated[Variant, PlainValidator(_read_variant)] = Variant.CESAR16I
    overlays: list[Annotated[Any, PlainValidator(_read_overlay)]] = Field(default=[])
    max_steps: MaxSteps = DEFAULT_MAX_STEPS
    official: bool = True
    forbid: list[Annotated[Any, PlainValidator(_read_range)]] = Field(default=[])


class _ScenarioTable(ScenarioStep, _Settings):
    name: Annotated[str, AfterValidator(lambda name: " ".join(name.split()))] = ""
    points: Annotated[float, PlainValidator(_read_points)] = 1.0
    setup: str | None = None
    then: list[ScenarioStep] = Field(default=[])


class _File(_Settings):
    setup: dict[str, list[ScenarioStep]] = Field(default={})
    scenario: list[_ScenarioTable] = Field(default=[])


def read_scenarios(path: Path) -> list[Scenario]:
    try:
        return _scenarios(_validate(_read_toml(path), path.parent))
    except ScenarioError as refusal:
        keys = (f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in refusal.keys)
        place = f"{path}: {''.join(keys)[1:]}"
        message = _("{path}: {reason}", path=place, reason=refusal.message)
        raise BadInput(refusal.code, message) from None


def _read_toml(path: Path) -> dict[str, Any]:
    if path.suffix.lower() in (".ced", ".mem"):
        reason = _("{path} is a program. The scenario file comes first.", path=path)
    elif path.suffix.lower() == ".zip":
        reason = _("{path} is a ZIP. The scenario file comes first.", path=path)
    else:
        data = read_limited(path)
        try:
            return tomllib.loads(decode(data))
        except (ValueError, RecursionError) as error:  # Too long a number is a plain ValueError.
            reason = _("{path} is not valid TOML: {reason}", path=path, reason=error)
    raise BadInput("bad_scenario", reason)


def _validate(written: dict[str, Any], folder: Path) -> _File:
    """Refuses the first mistake in our own words, which are translated."""
    try:
        return _File.model_validate(written, context=folder)
    except ValidationError as invalid:
        error = invalid.errors()[0]
    keys = [key for key in error["loc"] if key != "[key]"]
    context = error.get("ctx", {})
    if isinstance(cause := context.get("error"), BadInput):
        raise ScenarioError(
            cause.message, *keys, *(cause.keys if isinstance(cause, ScenarioError) else ())
        )
    if error["type"] == "literal_error":
        known = ", ".join(re.findall(r"'(\w+)'", context["expected"]))
        raise ScenarioError(_("Unknown key. The keys here are {known}.", known=known), *keys)
    if keys == ["setup"]:
        raise ScenarioError(_("Start each one with [[{header}]].", header=_("setup.NAME")), *keys)
    holds_steps = keys[-1] in ("scenario", "then") or keys[:-1] == ["setup"]
    if error["type"] == "list_type" and holds_steps:
        header = ".".join(key for key in keys if isinstance(key, str))
        raise ScenarioError(_("Start each one with [[{header}]].", header=header), *keys)
    raise ScenarioError(
        _REASONS.get(error["type"], _("It must be a table of keys and values.")), *keys
    )


def _scenarios(file: _File) -> list[Scenario]:
    scenarios: dict[str, Scenario] = {}
    for index, table in enumerate(file.scenario):
        try:
            if table.name in scenarios:
                raise ScenarioError(_("An earlier scenario has this name."), "name")
            scenarios[table.name] = _scenario(table, file)
        except ScenarioError as refusal:
            raise ScenarioError(refusal.message, "scenario", index, *refusal.keys) from None
    if not scenarios:
        raise ScenarioError(_("The file has no [[scenario]]."), "scenario")
    if not any(scenario.points for scenario in scenarios.values()):
        raise ScenarioError(_("At least one must be worth some points."), "scenario")
    return list(scenarios.values())


def _scenario(table: _ScenarioTable, file: _File) -> Scenario:
    if not table.name:
        raise ScenarioError(_("Every scenario needs a name."), "name")
    if table.setup is not None and table.setup not in file.setup:
        raise ScenarioError(_("The file has no [[setup.{name}]].", name=table.setup), "setup")
    if not [table, *table.then][-1].expect and not table.forbid:
        last = ("then", len(table.then) - 1) if table.then else ()
        reason = _("A scenario must end by expecting something, such as a display.")
        raise ScenarioError(reason, *last, "expect")
    own = {key: getattr(table, key) for key in table.model_fields_set}
    settings = file.model_copy(
        update={key: own[key] for key in own.keys() & _Settings.model_fields}
    )
    limit = settings.max_steps
    steps = [_limited(step, limit, "then", index) for index, step in enumerate(table.then)]
    # A scenario that only heads its `then` steps is not a step itself.
    if not steps or (own.keys() & ScenarioStep.model_fields) - {"max_steps"}:
        steps.insert(0, _limited(table, limit))
    setup = [] if table.setup is None else file.setup[table.setup]
    return Scenario(
        name=table.name,
        points=table.points,
        variant=settings.variant,
        official=settings.official,
        overlays=tuple(settings.overlays),
        forbidden=tuple(settings.forbid),
        setup=tuple(_limited(step, limit, "setup") for step in setup),
        steps=tuple(steps),
    )


def _limited(step: ScenarioStep, max_steps: int, *keys: str | int) -> ScenarioStep:
    """With its scenario's `max_steps`, unless it has its own."""
    if "max_steps" not in step.model_fields_set:
        step = step.model_copy(update={"max_steps": max_steps})
    if step.call and (typing := time_to_type(step.keys)) > step.max_steps:
        reason = _("The keys alone take {count} instructions.", count=typing)
        raise ScenarioError(reason, *keys, "max_steps")
    return step

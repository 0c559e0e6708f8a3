"""`palpite cesar run`."""

import json
import sys
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from palpite.cesar.clock import Clock, FlatOutClock
from palpite.cesar.headless import MAX_STEPS, Result, parse_keys, run_headless
from palpite.cesar.image import write_image
from palpite.cesar.machine import Machine, Variant
from palpite.cli.outputs import same_file, writing
from palpite.errors import BadInput
from palpite.i18n import _, ngettext

if TYPE_CHECKING:
    from palpite.cesar.programs import Program


def run(
    program: Annotated[
        Path, typer.Argument(metavar="PROGRAM", readable=False, help="A .ced or .mem file.")
    ],
    overlay: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE:START-END",
            help="Load these hexadecimal addresses from another program. May be repeated.",
        ),
    ] = None,
    keys: Annotated[
        str | None,
        typer.Option(
            help=r"Type these keys, one every 250 ms: \n is Enter, \b Backspace, \e Esc, "
            r"\p a pause, \xHH any code and \\ a backslash."
        ),
    ] = None,
    max_steps: Annotated[
        int | None,
        typer.Option(min=0, help=f"Stop after this many instructions; by default, {MAX_STEPS:,}."),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE.mem", readable=False, help="Write the final memory here."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    variant: Annotated[
        Variant, typer.Option(case_sensitive=False, help="cesar16 has no interrupts or timer.")
    ] = Variant.CESAR16I,
    trace: Annotated[
        bool,
        typer.Option(
            "--trace",
            help="Print each instruction, with the registers after it; with --json, to stderr.",
        ),
    ] = False,
) -> None:
    """Run a program on the simulator.

    In a terminal it runs live. With --keys, --max-steps, --trace or --json, or outside a terminal,
    it runs on a virtual clock and always gives the same result.
    """
    loaded = _load(program, overlay or [], save)
    machine = Machine(loaded.memory, variant)
    scripted = as_json or trace or keys is not None or max_steps is not None
    if scripted or not (sys.stdin.isatty() and sys.stdout.isatty()):
        steps = MAX_STEPS if max_steps is None else max_steps
        clock = _tracer(loaded, sys.stderr if as_json else sys.stdout) if trace else FlatOutClock
        result = run_headless(machine, parse_keys(keys or ""), steps, clock)
        _save(machine, save)
        _report(result, as_json)
    else:
        from palpite.cli.cesar.console import play_live

        play_live(machine)
        _save(machine, save)


def _load(path: Path, overlay_options: list[str], save: Path | None) -> "Program":
    from palpite.cesar.programs import parse_overlay, read_program

    overlays = [parse_overlay(text) for text in overlay_options]
    program = read_program(path, _warn)
    for overlay in overlays:
        program = program.overlaid(overlay, read_program(overlay.path, _warn))
    if save:
        _check_destination(save, [path, *(overlay.path for overlay in overlays)])
    return program


def _tracer(program: "Program", stream: TextIO) -> Callable[[Machine], Clock]:
    from palpite.cesar.trace import TracingClock

    return partial(TracingClock, names=program.names, show=partial(print, file=stream))


def _check_destination(save: Path, inputs: list[Path]) -> None:
    if any(same_file(save, path) for path in inputs) or save.suffix.lower() == ".ced":
        message = _("Choose another name for --save: {path} is a program's name.", path=save)
        raise BadInput("same_file", message)


def _save(machine: Machine, path: Path | None) -> None:
    if path is None:
        return
    with writing(path):
        path.write_bytes(write_image(machine.memory))


def _report(result: Result, as_json: bool) -> None:
    fields = asdict(result)
    if lost := fields.pop("lost_keys"):
        _warn(
            ngettext(
                "{count} key was lost: the program had not cleared the keyboard's status.",
                "{count} keys were lost: the program had not cleared the keyboard's status.",
                lost,
            )
        )
    typer.echo(json.dumps(fields) if as_json else _summary(result))


def _summary(result: Result) -> str:
    ending = _("Halted.") if result.halted else _("Stopped before any HLT.")
    counters = _(
        "Instructions: {instructions}. Memory accesses: {accesses}.",
        instructions=result.instructions,
        accesses=result.accesses,
    )
    registers = (f"R{number}={value:04X}" for number, value in enumerate(result.registers))
    flags = (f"{name}={value}" for name, value in result.flags.items())
    return "\n".join(
        [
            *(f"|{screen}|" for screen in result.screens),
            f"{ending} {counters}",
            " ".join([*registers, *flags]),
        ]
    )


def _warn(warning: object) -> None:
    typer.echo(warning, err=True)

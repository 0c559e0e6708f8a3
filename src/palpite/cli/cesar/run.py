"""`palpite cesar run`."""

import json
import sys
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from palpite.cesar.clock import PER_MS, FlatOutClock
from palpite.cesar.headless import (
    MAX_STEPS,
    MAX_WAIT_MS,
    Result,
    parse_keys,
    run_headless,
    start_dirty,
)
from palpite.cesar.image import write_image
from palpite.cesar.machine import Variant
from palpite.cesar.run_warnings import RunWarning, SourceLine, about_lost_keys
from palpite.cli.options import Overlays
from palpite.cli.outputs import check_outputs, writing
from palpite.i18n import _

if TYPE_CHECKING:
    from palpite.cesar.programs import Program
    from palpite.cesar.trace import Change


def run(
    program: Annotated[
        Path, typer.Argument(metavar="PROGRAM", readable=False, help="A .ced or .mem file.")
    ],
    overlay: Overlays = None,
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
    wait_ms: Annotated[
        int | None,
        typer.Option(min=0, max=MAX_WAIT_MS, help="Run for this long, after any keys."),
    ] = None,
    log_display: Annotated[
        bool, typer.Option("--log-display", help="Tell each change of the display, with its time.")
    ] = False,
    official: Annotated[
        bool,
        typer.Option(
            "--official",
            help="Start with dirty registers and flags, and lose keys, as the official one does.",
        ),
    ] = False,
) -> None:
    """Run a program on the simulator.

    In a terminal it runs live. With --keys, --wait-ms, --max-steps, --trace, --log-display or
    --json, or outside a terminal, it runs on a virtual clock and always gives the same result.
    """
    from palpite.cesar.diagnostic_run import PATIENCE, WatchedMachine
    from palpite.cesar.trace import LoggingMachine, TracingClock

    loaded, said_on_loading = _load(program, overlay or [], save)
    scripted = as_json or trace or log_display or (keys, max_steps, wait_ms) != (None, None, None)
    is_live = not scripted and sys.stdin.isatty() and sys.stdout.isatty()
    changes: list[Change] = []
    machine = WatchedMachine(loaded, variant, None if is_live or trace else PATIENCE)
    if log_display:
        machine = LoggingMachine(loaded, variant, changes.append if as_json else _print_change)
    if official:
        start_dirty(machine)

    result = None
    is_open_ended = not is_live and (keys, max_steps, wait_ms) == (None, None, None)
    if is_live:
        from palpite.cli.cesar.console import play_live

        play_live(machine, queues_keys=not official)
    else:
        if max_steps is None:
            max_steps = MAX_STEPS + (wait_ms or 0) * PER_MS
        show = partial(print, file=sys.stderr if as_json else sys.stdout)
        clock = partial(TracingClock, names=loaded.names, show=show) if trace else FlatOutClock
        result = run_headless(machine, parse_keys(keys or ""), max_steps, clock, wait_ms)
    machine.warn_if_stuck(is_overdue=is_open_ended)
    for warning in machine.warnings:
        _warn(warning)
    if is_open_ended and not machine.warnings and (loop := machine.where_it_loops()):
        _warn(loop.message)  # With no "warning": it may well be waiting for a key.
    if save:
        with writing(save):
            save.write_bytes(write_image(machine.memory))
    if result and result.lost_keys:
        _warn(about_lost_keys(result.lost_keys))
    if result and as_json:
        warnings = [*said_on_loading, *machine.warnings]
        typer.echo(_as_json(result, warnings, changes if log_display else None))
    elif result:
        typer.echo(_summary(result))


def _load(
    path: Path, overlay_options: list[str], save: Path | None
) -> tuple["Program", list[RunWarning]]:
    """The program under its overlays, and the warnings that were printed about them."""
    from palpite.cesar.programs import parse_overlay, read_program

    overlays = [parse_overlay(text) for text in overlay_options]
    program = read_program(path)
    assembling = [*program.warnings]
    for overlay in overlays:
        other = read_program(overlay.path)
        program = program.overlaid(overlay, other)
        assembling += other.warnings
    check_outputs([save], [path, *(overlay.path for overlay in overlays)])
    for warning in (*assembling, *program.erasures):
        _warn(warning)
    said = [RunWarning(w.code, w.message, None, SourceLine(w.file, w.line)) for w in assembling]
    return program, [*said, *program.erasures]


def _print_change(change: "Change") -> None:
    typer.echo(f"{change.ms:10.3f} ms |{change.display}|")


def _as_json(result: Result, warnings: list[RunWarning], changes: list["Change"] | None) -> str:
    fields = asdict(result)
    del fields["lost_keys"]
    fields["warnings"] = [
        {
            "code": warning.code,
            "line": warning.line and warning.line.number,
            "message": str(warning.message),
            "file": warning.line and warning.line.file,
        }
        for warning in warnings
    ]
    if changes is not None:
        fields["display_log"] = [change._asdict() for change in changes]
    return json.dumps(fields)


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

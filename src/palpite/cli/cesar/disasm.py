"""`palpite cesar disasm`."""

from pathlib import Path
from typing import Annotated

import typer

from palpite.cli.outputs import writing
from palpite.errors import BadInput
from palpite.i18n import _


def disasm(
    program: Annotated[
        Path, typer.Argument(metavar="PROGRAM", readable=False, help="A .mem or .ced file.")
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE.ced",
            readable=False,
            help="A new file to write, instead of printing.",
        ),
    ] = None,
) -> None:
    """Turn a memory image into source that assembles back to the same bytes."""
    from palpite.cesar.disassembler import disassemble
    from palpite.cesar.programs import read_program

    source = disassemble(read_program(program).memory)
    if output is None:
        typer.echo(source, nl=False)
        return
    with writing(output):
        try:
            # Only a new file: the likeliest name is that of the program's own source.
            with output.open("x", encoding="ascii") as file:
                file.write(source)
        except FileExistsError:
            message = _(
                "{path} already exists, and a disassembly never replaces a file.", path=output
            )
            raise BadInput("file_exists", message) from None
    typer.echo(_("Wrote {path}.", path=output))

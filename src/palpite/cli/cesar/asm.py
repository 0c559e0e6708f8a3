"""`palpite cesar asm`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from palpite.cesar.image import has_header, read_limited, write_image
from palpite.cli.outputs import check_outputs, writing
from palpite.errors import BadInput
from palpite.i18n import _


def asm(
    file: Annotated[Path, typer.Argument(metavar="FILE.ced", readable=False, help="The source.")],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE.mem",
            readable=False,
            help="The image to write; by default, the source's name with .mem.",
        ),
    ] = None,
    map_file: Annotated[
        Path | None,
        typer.Option(
            "--map", metavar="FILE.map", readable=False, help="Also write the symbol table."
        ),
    ] = None,
    listing_file: Annotated[
        Path | None,
        typer.Option(
            "--listing",
            metavar="FILE.lst",
            readable=False,
            help="Also write each line beside its address and bytes.",
        ),
    ] = None,
) -> None:
    """Assemble a source into the memory image that Daedalus would make."""
    from palpite.cesar.assembler import AssemblyFailed, assemble
    from palpite.cesar.assembler.listing import listing, symbol_table
    from palpite.cesar.programs import load_program

    source = read_limited(file)
    if has_header(source):
        load_program(source, str(file))  # Refuses another machine's image by its name.
        message = _("{path} is a memory image, not a source.", path=file)
        raise BadInput("not_a_source", message)
    image = output or file.with_suffix(".mem")
    check_outputs([image, map_file, listing_file], [file])
    try:
        assembly = assemble(source, str(file))
    except AssemblyFailed as error:
        if os.path.isfile(image):  # noqa: PTH113 (`Path.is_file` raises on a name that is too long.)
            error.message = _(
                "{errors} {path} was not updated: it is stale, from an earlier assembly.",
                errors=error.message,
                path=image,
            )
        raise
    for warning in assembly.warnings:
        typer.echo(warning, err=True)
    _write(image, write_image(assembly.memory))
    if map_file:
        _write(map_file, symbol_table(assembly))
    if listing_file:
        _write(listing_file, listing(assembly).encode())


def _write(path: Path, data: bytes) -> None:
    with writing(path):
        path.write_bytes(data)
    typer.echo(_("Wrote {path}.", path=path))

"""`palpite cesar`, a module per command."""

import typer

from palpite.cli.cesar import asm, disasm, forca, run

app = typer.Typer(help="Assemble and run programs for the Cesar computer.", no_args_is_help=True)
app.command()(forca.forca)
app.command()(asm.asm)
app.command()(run.run)
app.command()(disasm.disasm)

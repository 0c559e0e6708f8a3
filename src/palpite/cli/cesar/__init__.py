"""`palpite cesar`, a module per command."""

import typer

from palpite.cli.cesar import asm, debug, disasm, forca, run, test

app = typer.Typer(
    help="Assemble, run, debug and grade programs for the Cesar computer.", no_args_is_help=True
)
app.command()(forca.forca)
app.command()(asm.asm)
app.command()(run.run)
app.command()(disasm.disasm)
app.command()(debug.debug)
app.command("test")(test.grade)

"""`palpite cesar`, a module per command."""

from palpite.cli.cesar import asm, debug, disasm, forca, run, test
from palpite.cli.help_pages import command_group

app = command_group(
    {
        "forca": forca.forca,
        "asm": asm.asm,
        "run": run.run,
        "disasm": disasm.disasm,
        "debug": debug.debug,
        "test": test.grade,
    },
    help="Assemble, run, debug and grade programs for the Cesar computer.",
    no_args_is_help=True,
)

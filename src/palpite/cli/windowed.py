"""The `palpite` command with no console, as "Abrir o Palpite.exe" is."""

import io
import logging
import sys

from palpite.cli import main as command


def main() -> None:
    """What the command would have said of a failure is shown in a window."""
    sys.stdout = sys.stderr = said = io.StringIO()
    if len(sys.argv) == 1:
        sys.argv += ["serve", "--window"]
    try:
        command.main()
    except SystemExit as end:
        if end.code:
            _explain(said.getvalue().strip().splitlines()[-1])
        raise
    except Exception as error:
        _explain(error)
        sys.exit(1)


def _explain(cause: str | Exception) -> None:
    from palpite.cli.server_window import start_log
    from palpite.desktop.server import show_failure

    log_file = start_log()
    logging.exception(cause)
    show_failure(cause, log_file)

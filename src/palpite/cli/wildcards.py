"""Expanding `*`, `?` and `~` in file names, which Windows' shells leave to each program.

Typer would do it to every argument, and so turn `--separator "*"` into a list of files.
"""

import os
from collections.abc import Sequence
from glob import glob

# Those whose value is text, and no file's name. A test finds any that is missing.
TEXT_OPTIONS = {
    "--address",
    "--allow-host",
    "--database",
    "--keys",
    "--name",
    "--new-link",
    "--only",
    "--opener",
    "--separator",
    "--site",
    "--time-zone",
    "--topic",
    "--trusted-proxy",
}


def expand(arguments: Sequence[str]) -> list[str]:
    expanded = []
    for before, argument in zip(["", *arguments], arguments, strict=False):
        if before in TEXT_OPTIONS or argument.startswith("-"):
            expanded.append(argument)
        else:
            pattern = os.path.expandvars(os.path.expanduser(argument))  # noqa: PTH111
            # On Windows a bracket is an ordinary character, as in "kernel[1].ced".
            matches = glob(pattern.replace("[", "[[]"), recursive=True)  # noqa: PTH207
            expanded += sorted(matches) or [pattern]
    return expanded

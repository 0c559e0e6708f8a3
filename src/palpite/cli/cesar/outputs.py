"""Keeping what a command writes from replacing a program."""

from collections.abc import Sequence
from pathlib import Path

from palpite.cli.outputs import same_file
from palpite.errors import BadInput
from palpite.i18n import _


def check_outputs(
    outputs: Sequence[Path | None], inputs: Sequence[Path], protected: Sequence[str] = (".ced",)
) -> None:
    """Refuses an output that is an input or another output, or has a `protected` suffix."""
    paths = [path for path in outputs if path]
    for position, path in enumerate(paths):
        if path.suffix.lower() in protected or any(same_file(path, one) for one in inputs):
            message = _("Choose another name for {path}: it could replace a source.", path=path)
            raise BadInput("same_file", message)
        if any(same_file(path, earlier) for earlier in paths[:position]):
            raise BadInput("same_file", _("Two outputs cannot both go to {path}.", path=path))

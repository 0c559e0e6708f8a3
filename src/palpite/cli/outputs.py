"""What every command that writes a file has to check and report."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from palpite.errors import BadInput, system_cause
from palpite.i18n import _


def same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:  # Most often, one of them does not exist yet.
        return os.path.realpath(one) == os.path.realpath(other)


def refuse_to_replace_list(out: Path, *lists: Path) -> None:
    if any(same_file(out, path) for path in lists):
        message = _("Choose another name for the result: it would replace the list itself.")
        raise BadInput("same_file", message)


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


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write `path`, or a file inside it, into a refusal."""
    try:
        yield
    except OSError as error:
        culprit = error.filename or path
        message = _("Could not write {path}: {reason}", path=culprit, reason=system_cause(error))
        raise BadInput("unwritable_file", message) from None

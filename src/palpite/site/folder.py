"""Writing a site into a folder, without harming anything else that is there."""

from contextlib import suppress
from pathlib import Path

from palpite.errors import BadInput, system_cause
from palpite.i18n import _
from palpite.site.words import Files

_RECORD = ".palpite-site"  # The files of the last build, a path a line.


def write(files: Files, folder: Path) -> None:
    """Other files stay, such as a host's CNAME. A file that would be replaced is refused."""
    try:
        earlier = _earlier_files(folder)
        for path in sorted(files.keys() - earlier):
            if (folder / path).exists():
                message = _(
                    "{path} exists and is not from an earlier site. Choose an empty folder.",
                    path=folder / path,
                )
                raise BadInput("folder_in_use", message)
        # Recorded first, so that a build that is cut short can be run again.
        _write_file(folder / _RECORD, "\n".join(sorted({*earlier, *files})).encode())
        for path, content in files.items():
            _write_file(folder / path, content)
        for path in earlier - files.keys():
            _remove(folder, path)
        _write_file(folder / _RECORD, "\n".join(sorted(files)).encode())
    except OSError as error:
        message = _(
            "Could not write the site to {folder}: {cause}",
            folder=folder,
            cause=system_cause(error),
        )
        raise BadInput("cannot_write", message) from error


def _earlier_files(folder: Path) -> set[str]:
    record = folder / _RECORD
    paths = record.read_text(encoding="utf-8").splitlines() if record.is_file() else []
    return {path for path in paths if (folder / path).resolve().is_relative_to(folder.resolve())}


def _write_file(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _remove(folder: Path, path: str) -> None:
    (folder / path).unlink(missing_ok=True)
    with suppress(OSError):  # A folder that still has files stays.
        for parent in Path(path).parents[:-1]:
            (folder / parent).rmdir()

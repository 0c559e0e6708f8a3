"""The files in a ZIP or a folder, listed alike. A ZIP is read in memory, and never unpacked."""

import os
import unicodedata
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from palpite.decoding import decode
from palpite.errors import BadInput, system_cause
from palpite.i18n import _

OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # Among a member's flags.
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)


@dataclass(frozen=True)
class Entry:
    parts: tuple[str, ...]  # Its folders, then its name.
    is_folder: bool
    read: Callable[[int], bytes]  # Up to so many bytes. It raises `BadInput` if it cannot.
    path: Path | None = None  # If it is on disk.

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


def on_disk(path: Path, parts: tuple[str, ...]) -> Entry:
    return Entry(parts, path.is_dir(), partial(_read_file, path), path)


def in_folder(folder: Path) -> list[Entry]:
    paths = (path for path in folder.rglob("*") if os.path.isfile(path) or os.path.isdir(path))  # noqa: PTH112, PTH113
    return [on_disk(path, path.relative_to(folder).parts) for path in paths]


def open_zip(source: Path | bytes) -> ZipFile:
    try:
        return ZipFile(BytesIO(source) if isinstance(source, bytes) else source)
    except _DAMAGE:
        raise BadInput("bad_zip", _("It is damaged, or is not really a ZIP.")) from None
    except OSError as error:
        raise _unreadable(error) from None


def in_zip(archive: ZipFile) -> list[Entry]:
    entries = []
    for member in archive.infolist():
        name = unicodedata.normalize("NFC", _name_of(member)).replace("\\", "/")
        if parts := tuple(part for part in name.split("/") if part not in ("", ".", "..")):
            entries.append(Entry(parts, name.endswith("/"), partial(_unpack, archive, member)))
    return entries


def not_a_zip() -> BadInput:
    return BadInput(
        "not_a_zip", _("Only ZIP archives are opened. Unpack this one, or ask for a ZIP.")
    )


def _name_of(member: ZipInfo) -> str:
    """With no flag, a name is in UTF-8 from macOS and Linux, or in code page 850 from Windows."""
    if member.flag_bits & _UTF8_NAME:
        return member.orig_filename
    raw = member.orig_filename.encode("cp437")  # Undoes zipfile's own guess.
    return decode(raw, ("utf-8", "cp850"))


def _unpack(archive: ZipFile, member: ZipInfo, limit: int) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise BadInput("bad_zip", _("It is protected by a password."))
    # The other methods unpack a whole block at once, however large.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadInput("bad_zip", _("It was compressed by another method than the usual Deflate."))
    try:
        with archive.open(member) as file:
            return file.read(limit)
    except (*_DAMAGE, OSError):
        raise BadInput("bad_zip", _("It is damaged.")) from None


def _read_file(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limit)
    except OSError as error:
        raise _unreadable(error) from None


def _unreadable(error: OSError) -> BadInput:
    return BadInput(
        "unreadable_file", _("It could not be read: {reason}", reason=system_cause(error))
    )

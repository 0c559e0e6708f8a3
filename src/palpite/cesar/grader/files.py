"""Listing the files of a folder or a ZIP, and finding the programs among them.

A ZIP is read in memory, and never unpacked to disk.
"""

import os
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from palpite.cesar.grader.scenarios import Scenario
from palpite.decoding import decode
from palpite.errors import BadInput, system_cause
from palpite.i18n import Message, _

OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # Among a member's flags.
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)

PROGRAMS = (".ced", ".mem")
TEACHERS_OWN = (".toml", ".csv", ".xml")


@dataclass(frozen=True)
class FileEntry:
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


def on_disk(path: Path, parts: tuple[str, ...]) -> FileEntry:
    return FileEntry(parts, path.is_dir(), partial(_read_file, path), path)


def in_folder(folder: Path) -> list[FileEntry]:
    paths = (path for path in folder.rglob("*") if os.path.isfile(path) or os.path.isdir(path))  # noqa: PTH112, PTH113
    return [on_disk(path, path.relative_to(folder).parts) for path in paths]


def open_zip(source: Path | bytes) -> ZipFile:
    try:
        return ZipFile(BytesIO(source) if isinstance(source, bytes) else source)
    except _DAMAGE:
        raise BadInput("bad_zip", _("It is damaged, or is not really a ZIP.")) from None
    except OSError as error:
        raise _unreadable(error) from None


def in_zip(archive: ZipFile) -> list[FileEntry]:
    entries = []
    for member in archive.infolist():
        name = unicodedata.normalize("NFC", _name_of(member)).replace("\\", "/")
        if parts := tuple(part for part in name.split("/") if part not in ("", ".", "..")):
            entries.append(FileEntry(parts, name.endswith("/"), partial(_unpack, archive, member)))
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


def find_programs(
    paths: Iterable[Path], scenarios: Iterable[Scenario], warn: Callable[[Message], object]
) -> list[Path]:
    """The files among `paths`, and the programs at any depth of its folders, each once."""
    overlays = overlay_paths(scenarios)
    found: dict[str, Path] = {}
    for path in paths:
        if not os.path.exists(path):  # noqa: PTH110 (`Path.exists` raises on too long a name.)
            raise BadInput("file_not_found", _("There is no file {path}.", path=path))
        programs = [path]
        if path.is_dir():
            programs = [p for p in _search(path, warn) if os.path.realpath(p) not in overlays]
        if not programs:
            raise BadInput("no_handins", _("{path} has no .ced or .mem to grade.", path=path))
        for program in programs:
            found.setdefault(os.path.abspath(program), program)  # noqa: PTH100 (Links count apart.)
    return list(found.values())


def overlay_paths(scenarios: Iterable[Scenario]) -> set[str]:
    return {os.path.realpath(o.path) for scenario in scenarios for o, _p in scenario.overlays}


def _search(folder: Path, warn: Callable[[Message], object]) -> list[Path]:
    shown = (one for one in in_folder(folder) if not any(map(is_hidden, one.parts)))
    files = [folder / one.name for one in shown if one.suffix in PROGRAMS and not one.is_folder]
    files.sort(key=lambda path: (str(path).casefold(), path))
    sources = {path.with_suffix("") for path in files if path.suffix.lower() == ".ced"}
    for entry in _left_out(folder, files):
        warn(_("Skipped {path}: no .ced or .mem there.", path=entry))
    return [p for p in files if p.suffix.lower() == ".ced" or p.with_suffix("") not in sources]


def _left_out(folder: Path, programs: Sequence[Path]) -> list[Path]:
    """The outermost entries with no program: a student who sent only a .zip must not vanish."""
    searched = {folder} | {up for p in programs for up in p.parents if up.is_relative_to(folder)}
    stems = {path.with_suffix("") for path in programs}
    return sorted(
        entry
        for parent in searched
        for entry in parent.glob("*")
        if entry not in searched and entry.with_suffix("") not in stems
        if entry.suffix.lower() not in TEACHERS_OWN and not is_hidden(entry.name)
    )


def is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"

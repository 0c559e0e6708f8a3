"""Sorting submitted files by student, from Moodle's ZIP or from folders.

Each student has size limits, so nothing that one sends can stop the grading of the others.
"""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from palpite.cesar.grader.files import (
    OTHER_ARCHIVES,
    PROGRAMS,
    TEACHERS_OWN,
    FileEntry,
    in_folder,
    in_zip,
    is_hidden,
    not_a_zip,
    on_disk,
    open_zip,
)
from palpite.cesar.image import MAX_BYTES
from palpite.cesar.programs import Program, load_program, read_program
from palpite.errors import BadInput, TooLarge
from palpite.i18n import Message, _, alphabetical

MEGABYTE = 1024 * 1024
MAX_UNPACKED = 64 * MEGABYTE
MAX_FILES = 2000
MAX_PROGRAMS = 50
MAX_DEPTH = 3  # Of ZIPs inside one another.


@dataclass(frozen=True)
class Submission:
    """A program to grade: a file on disk, or the bytes of one in a ZIP."""

    name: str
    path: Path | None = None
    data: bytes = b""
    short_name: str = field(default="", compare=False)  # As its student knows it.

    def load(self) -> Program:
        if self.path is None:
            return load_program(self.data, self.name)
        if self.path.suffix.lower() in OTHER_ARCHIVES:
            raise not_a_zip()
        return read_program(self.path)


@dataclass
class Student:
    name: str
    id: str = ""  # Moodle's number for a participant in one assignment.
    is_from_zip: bool = False
    programs: list[Submission] = field(default_factory=list)
    other_files: list[str] = field(default_factory=list)
    problems: list[Message] = field(default_factory=list)
    _bytes_left: int = MAX_UNPACKED
    _files_left: int = MAX_FILES

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.id else self.name

    def receive(self, entries: Iterable[FileEntry]) -> None:
        try:
            self._take_all(entries, depth=0)
        except TooLarge as error:
            self.problems.append(_("Not all of it was read. {reason}", reason=error.message))

    def _take_all(self, entries: Iterable[FileEntry], depth: int) -> None:
        files = (one for one in entries if not (one.is_folder or any(map(is_hidden, one.parts))))
        for entry in sorted(files, key=_likeliest_first):
            self._files_left -= 1
            if self._files_left < 0:
                raise _too_large(_("A hand-in may have at most {limit} files.", limit=MAX_FILES))
            try:
                self._take(entry, depth)
            except TooLarge:
                raise
            except BadInput as error:
                self.problems.append(_("{path}: {reason}", path=entry.name, reason=error.message))

    def _take(self, entry: FileEntry, depth: int) -> None:
        if entry.suffix in PROGRAMS:
            self._take_program(entry)
        elif entry.suffix == ".zip":
            self._take_zip(entry, depth + 1)
        elif entry.suffix in OTHER_ARCHIVES:
            raise not_a_zip()
        else:
            self.other_files.append(entry.name)

    def _take_program(self, entry: FileEntry) -> None:
        name = str(entry.path or entry.name)
        source = name.lower().removesuffix(".mem") + ".ced"
        if any(program.name.lower() == source for program in self.programs):
            return  # A .mem beside its source.
        if len(self.programs) == MAX_PROGRAMS:
            raise _too_large(_("A hand-in may have at most {limit} programs.", limit=MAX_PROGRAMS))
        data = b"" if entry.path else self._read(entry, MAX_BYTES)
        self.programs.append(Submission(name, entry.path, data, short_name=entry.name))

    def _take_zip(self, entry: FileEntry, depth: int) -> None:
        if depth > MAX_DEPTH:
            reason = _("ZIPs inside one another are opened only {limit} deep.", limit=MAX_DEPTH)
            raise BadInput("bad_zip", reason)
        with open_zip(self._read(entry, MAX_UNPACKED)) as archive:
            inside = (replace(one, parts=entry.parts + one.parts) for one in in_zip(archive))
            self._take_all(inside, depth)

    def _read(self, entry: FileEntry, limit: int) -> bytes:
        data = entry.read(min(limit, self._bytes_left) + 1)
        self._bytes_left -= len(data)
        if self._bytes_left < 0:
            limit = MAX_UNPACKED // MEGABYTE
            raise _too_large(_("A hand-in may unpack to at most {limit} MB.", limit=limit))
        if len(data) > limit:
            reason = _("A program may have at most {limit} MB.", limit=limit // MEGABYTE)
            raise BadInput("program_too_large", reason)
        return data


def _likeliest_first(entry: FileEntry) -> tuple[bool, int, str]:
    """So that a limit cuts off the rest. It also puts a .ced before its .mem."""
    return entry.suffix not in PROGRAMS, len(entry.parts), entry.name.lower()


def _too_large(reason: Message) -> TooLarge:
    return TooLarge("handin_too_large", reason)


MAX_CLASS_BYTES = 512 * MEGABYTE  # Of programs, which wait in memory to be graded.

# A student's folder, or the start of a file's name in a download without folders.
# Those who are in no group hand in together, with no number.
_MOODLE = re.compile(
    r"(?P<name>.*?)(?:_(?P<id>[0-9]+))?_assignsubmission_[a-z]+_?(?P<rest>.*)", re.DOTALL
)
_MAY_HOLD_A_PROGRAM = (*PROGRAMS, ".zip", *OTHER_ARCHIVES)

Owner = tuple[str, str]  # A name, and Moodle's number if there is one.


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113


class StudentFinder:
    """Collects each student once, however many files, folders and ZIPs their work comes in."""

    def __init__(self, warn: Callable[[Message], object], has_one_source: bool) -> None:
        self._warn, self._has_one_source = warn, has_one_source
        self._students: dict[Owner, Student] = {}
        self._bytes_held = 0

    @property
    def students(self) -> list[Student]:
        return sorted(self._students.values(), key=lambda one: (alphabetical(one.name), one.id))

    def add_zip(self, path: Path) -> None:
        # In a download that was unpacked, a ZIP is one student's, and fails alone.
        is_a_students = any(map(_MOODLE.fullmatch, path.absolute().parts))
        students = self.add_path(path, set()) if is_a_students else self._add_class_zip(path)
        if not students:
            raise BadInput("no_handins", _("{path} has no .ced or .mem to grade.", path=path))
        for student in students:
            student.is_from_zip = True

    def add_path(self, path: Path, overlays: set[str]) -> list[Student]:
        """A folder or a single file, which may itself be inside a student's folder."""
        entries = [on_disk(path, (path.name,))]
        if path.is_dir():
            entries = [
                entry
                for entry in in_folder(path)
                if os.path.realpath(path / entry.name) not in overlays
                if entry.suffix not in TEACHERS_OWN
            ]
        folder = path if path.is_dir() else path.parent
        above = tuple(filter(_MOODLE.fullmatch, folder.absolute().parts))
        entries = [replace(entry, parts=above + entry.parts) for entry in entries]
        return self._assign_to_students(_strip_wrapper_folders(entries), folder)

    def _add_class_zip(self, path: Path) -> list[Student]:
        try:
            archive = open_zip(path)
        except BadInput as error:
            message = _("{path}: {reason}", path=path, reason=error.message)
            raise BadInput(error.code, message) from None
        with archive:
            entries = _strip_wrapper_folders(in_zip(archive))
            for entry in filter(_is_loose_document, entries):
                self._warn(_("Skipped {path}: no .ced or .mem there.", path=path / entry.name))
            return self._assign_to_students(
                [one for one in entries if not _is_loose_document(one)], path
            )

    def _assign_to_students(self, entries: Sequence[FileEntry], source: Path) -> list[Student]:
        by_owner: dict[Owner, list[FileEntry]] = defaultdict(list)
        for entry in entries:
            owner, parts = _moodle_owner(entry) or self._plain_owner(entry, source)
            by_owner[owner].append(replace(entry, parts=parts))
        for owner, own in by_owner.items():
            student = self._students.setdefault(owner, Student(*owner))
            earlier = len(student.programs)
            student.receive(own)
            self._bytes_held += sum(len(program.data) for program in student.programs[earlier:])
            if self._bytes_held > MAX_CLASS_BYTES:
                message = _(
                    "{path} has more than {limit} MB of programs. Grade it in parts.",
                    path=source,
                    limit=MAX_CLASS_BYTES // MEGABYTE,
                )
                raise TooLarge("class_too_large", message)
        return [self._students[owner] for owner in by_owner]

    def _plain_owner(self, entry: FileEntry, source: Path) -> tuple[Owner, tuple[str, ...]]:
        """Where Moodle did not choose the names, each outermost folder or file is a student's."""
        name = _outermost(entry)
        if not self._has_one_source:  # Two of them may each have an `ana`, or a `kernel.ced`.
            name = str(source / name)
        return (name, ""), entry.parts[1:] or entry.parts


def _moodle_owner(entry: FileEntry) -> tuple[Owner, tuple[str, ...]] | None:
    """With the part of the entry's path that the student chose."""
    for index, part in enumerate(entry.parts):
        if match := _MOODLE.fullmatch(part):
            owner = unicodedata.normalize("NFC", match["name"]), match["id"] or ""
            return owner, tuple(filter(None, (match["rest"], *entry.parts[index + 1 :])))
    return None


def _outermost(entry: FileEntry) -> str:
    first = entry.parts[0]
    return first if entry.is_folder or len(entry.parts) > 1 else PurePosixPath(first).stem


def _strip_wrapper_folders(entries: Sequence[FileEntry]) -> list[FileEntry]:
    """Without hidden files, and without any folder that is only a wrapper round the class."""
    entries = [entry for entry in entries if not _is_hidden_entry(entry)]
    owned = [entry for entry in entries if _moodle_owner(entry)]
    if owned:
        wrappers = {entry.parts[:depth] for entry in owned for depth in range(len(entry.parts))}
        return [one for one in entries if one.parts not in wrappers or _moodle_owner(one)]
    inside = [replace(one, parts=one.parts[1:]) for one in entries if len(one.parts) > 1]
    if len(set(map(_outermost, entries))) == 1 and inside:
        inside = _strip_wrapper_folders(inside)
        if len({_outermost(one) for one in inside if not _is_loose_document(one)}) > 1:
            return inside
    return entries


def _is_hidden_entry(entry: FileEntry) -> bool:
    """A student whose own files are all hidden still counts, and so does one named `. Silva`."""
    for part in entry.parts:
        if _MOODLE.fullmatch(part) and not part.startswith("._"):
            return False
        if is_hidden(part):
            return True
    return False


def _is_loose_document(entry: FileEntry) -> bool:
    is_loose = len(entry.parts) == 1 and not entry.is_folder and not _moodle_owner(entry)
    return is_loose and entry.suffix not in _MAY_HOLD_A_PROGRAM

"""Telling whose each file is, in a ZIP or a folder."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from palpite.cesar.grader.files import OTHER_ARCHIVES, Entry, in_folder, in_zip, on_disk, open_zip
from palpite.cesar.grader.folders import PROGRAMS, TEACHERS_OWN, is_hidden
from palpite.cesar.grader.students import MEGABYTE, Student
from palpite.errors import BadInput, TooLarge
from palpite.i18n import Message, _, alphabetical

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


class Roll:
    """Each student once, however many files, folders and ZIPs their work comes in."""

    def __init__(self, warn: Callable[[Message], object], has_one_source: bool) -> None:
        self._warn, self._has_one_source = warn, has_one_source
        self._students: dict[Owner, Student] = {}
        self._bytes_held = 0

    @property
    def students(self) -> list[Student]:
        return sorted(self._students.values(), key=_alphabetically)

    def add_zip(self, path: Path) -> None:
        # In a download that was unpacked, a ZIP is one student's, and fails alone.
        is_a_students = any(map(_MOODLE.fullmatch, path.absolute().parts))
        students = self.add_path(path, set()) if is_a_students else self._open_class(path)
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
        return self._share_out(_unwrapped(entries), folder)

    def _open_class(self, path: Path) -> list[Student]:
        try:
            archive = open_zip(path)
        except BadInput as error:
            message = _("{path}: {reason}", path=path, reason=error.message)
            raise BadInput(error.code, message) from None
        with archive:
            entries = _unwrapped(in_zip(archive))
            for entry in filter(_is_loose_document, entries):
                self._warn(_("Skipped {path}: no .ced or .mem there.", path=path / entry.name))
            return self._share_out([one for one in entries if not _is_loose_document(one)], path)

    def _share_out(self, entries: Sequence[Entry], source: Path) -> list[Student]:
        by_owner: dict[Owner, list[Entry]] = defaultdict(list)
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

    def _plain_owner(self, entry: Entry, source: Path) -> tuple[Owner, tuple[str, ...]]:
        """Where Moodle did not choose the names, each outermost folder or file is a student's."""
        name = _outermost(entry)
        if not self._has_one_source:  # Two of them may each have an `ana`, or a `kernel.ced`.
            name = str(source / name)
        return (name, ""), entry.parts[1:] or entry.parts


def _moodle_owner(entry: Entry) -> tuple[Owner, tuple[str, ...]] | None:
    """With the part of the entry's path that the student chose."""
    for index, part in enumerate(entry.parts):
        if match := _MOODLE.fullmatch(part):
            owner = unicodedata.normalize("NFC", match["name"]), match["id"] or ""
            return owner, tuple(filter(None, (match["rest"], *entry.parts[index + 1 :])))
    return None


def _outermost(entry: Entry) -> str:
    first = entry.parts[0]
    return first if entry.is_folder or len(entry.parts) > 1 else PurePosixPath(first).stem


def _unwrapped(entries: Sequence[Entry]) -> list[Entry]:
    """Without hidden files, and without any folder that is only a wrapper round the class."""
    entries = [entry for entry in entries if not _is_clutter(entry)]
    owned = [entry for entry in entries if _moodle_owner(entry)]
    if owned:
        wrappers = {entry.parts[:depth] for entry in owned for depth in range(len(entry.parts))}
        return [one for one in entries if one.parts not in wrappers or _moodle_owner(one)]
    inside = [replace(one, parts=one.parts[1:]) for one in entries if len(one.parts) > 1]
    if len(set(map(_outermost, entries))) == 1 and inside:
        inside = _unwrapped(inside)
        if len({_outermost(one) for one in inside if not _is_loose_document(one)}) > 1:
            return inside
    return entries


def _is_clutter(entry: Entry) -> bool:
    """A student whose own files are all hidden still counts, and so does one named `. Silva`."""
    for part in entry.parts:
        if _MOODLE.fullmatch(part) and not part.startswith("._"):
            return False
        if is_hidden(part):
            return True
    return False


def _is_loose_document(entry: Entry) -> bool:
    is_loose = len(entry.parts) == 1 and not entry.is_folder and not _moodle_owner(entry)
    return is_loose and entry.suffix not in _MAY_HOLD_A_PROGRAM


def _alphabetically(student: Student) -> tuple[str, str]:
    return alphabetical(student.name), student.id

"""What one student handed in. Nothing in it can stop the grading of the others."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from palpite.cesar.grader.files import OTHER_ARCHIVES, Entry, in_zip, not_a_zip, open_zip
from palpite.cesar.grader.folders import PROGRAMS, is_hidden
from palpite.cesar.grader.grading import Handin
from palpite.cesar.image import MAX_BYTES
from palpite.errors import BadInput, TooLarge
from palpite.i18n import Message, _

MEGABYTE = 1024 * 1024
MAX_UNPACKED = 64 * MEGABYTE
MAX_FILES = 2000
MAX_PROGRAMS = 50
MAX_DEPTH = 3  # Of ZIPs inside one another.


@dataclass
class Student:
    name: str
    id: str = ""  # Moodle's number for a participant in one assignment.
    is_from_zip: bool = False
    programs: list[Handin] = field(default_factory=list)
    other_files: list[str] = field(default_factory=list)
    problems: list[Message] = field(default_factory=list)
    _bytes_left: int = MAX_UNPACKED
    _files_left: int = MAX_FILES

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.id else self.name

    def receive(self, entries: Iterable[Entry]) -> None:
        try:
            self._take_all(entries, depth=0)
        except TooLarge as error:
            self.problems.append(_("Not all of it was read. {reason}", reason=error.message))

    def _take_all(self, entries: Iterable[Entry], depth: int) -> None:
        files = (one for one in entries if not (one.is_folder or any(map(is_hidden, one.parts))))
        for entry in sorted(files, key=_likeliest_first):
            self._files_left -= 1
            if self._files_left < 0:
                raise _over(_("A hand-in may have at most {limit} files.", limit=MAX_FILES))
            try:
                self._take(entry, depth)
            except TooLarge:
                raise
            except BadInput as error:
                self.problems.append(_("{path}: {reason}", path=entry.name, reason=error.message))

    def _take(self, entry: Entry, depth: int) -> None:
        if entry.suffix in PROGRAMS:
            self._take_program(entry)
        elif entry.suffix == ".zip":
            self._take_zip(entry, depth + 1)
        elif entry.suffix in OTHER_ARCHIVES:
            raise not_a_zip()
        else:
            self.other_files.append(entry.name)

    def _take_program(self, entry: Entry) -> None:
        name = str(entry.path or entry.name)
        source = name.lower().removesuffix(".mem") + ".ced"
        if any(program.name.lower() == source for program in self.programs):
            return  # A .mem beside its source.
        if len(self.programs) == MAX_PROGRAMS:
            raise _over(_("A hand-in may have at most {limit} programs.", limit=MAX_PROGRAMS))
        data = b"" if entry.path else self._read(entry, MAX_BYTES)
        self.programs.append(Handin(name, entry.path, data, short_name=entry.name))

    def _take_zip(self, entry: Entry, depth: int) -> None:
        if depth > MAX_DEPTH:
            reason = _("ZIPs inside one another are opened only {limit} deep.", limit=MAX_DEPTH)
            raise BadInput("bad_zip", reason)
        with open_zip(self._read(entry, MAX_UNPACKED)) as archive:
            inside = (replace(one, parts=entry.parts + one.parts) for one in in_zip(archive))
            self._take_all(inside, depth)

    def _read(self, entry: Entry, limit: int) -> bytes:
        data = entry.read(min(limit, self._bytes_left) + 1)
        self._bytes_left -= len(data)
        if self._bytes_left < 0:
            limit = MAX_UNPACKED // MEGABYTE
            raise _over(_("A hand-in may unpack to at most {limit} MB.", limit=limit))
        if len(data) > limit:
            reason = _("A program may have at most {limit} MB.", limit=limit // MEGABYTE)
            raise BadInput("program_too_large", reason)
        return data


def _likeliest_first(entry: Entry) -> tuple[bool, int, str]:
    """So that a limit cuts off the rest. It also puts a .ced before its .mem."""
    return entry.suffix not in PROGRAMS, len(entry.parts), entry.name.lower()


def _over(reason: Message) -> TooLarge:
    return TooLarge("handin_too_large", reason)

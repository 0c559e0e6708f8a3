"""Finding a class's programs, and grading them on every core."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from palpite.cesar.assembler import AssemblyFailed
from palpite.cesar.grader.examiner import examine
from palpite.cesar.grader.failures import Failure
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.programs import read_program
from palpite.errors import BadInput
from palpite.i18n import Message, _, ngettext

_PROGRAMS = (".ced", ".mem")
_TEACHERS_OWN = (".toml", ".csv", ".xml")
_SHOWN_ERRORS = 3


@dataclass(frozen=True)
class Grade:
    path: Path
    outcomes: tuple[Failure | None, ...]  # For each scenario, None if it passed.
    unusable: Failure | None = None  # Why it could not be run at all. Then every outcome is this.

    @property
    def passed(self) -> int:
        return self.outcomes.count(None)


def find_handins(
    paths: Iterable[Path], scenarios: Iterable[Scenario], warn: Callable[[Message], object]
) -> list[Path]:
    """The files among `paths`, and the programs at any depth of its folders, each once."""
    overlays = {os.path.realpath(o.path) for scenario in scenarios for o, _p in scenario.overlays}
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


def _search(folder: Path, warn: Callable[[Message], object]) -> list[Path]:
    files = sorted(
        (path for path in folder.rglob("*") if _is_program(path, folder)),
        key=lambda path: (str(path).casefold(), path),
    )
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
        if entry.suffix.lower() not in _TEACHERS_OWN and not _is_hidden(entry.name)
    )


def _is_program(path: Path, folder: Path) -> bool:
    hidden = any(map(_is_hidden, path.relative_to(folder).parts))
    return path.suffix.lower() in _PROGRAMS and not hidden and os.path.isfile(path)  # noqa: PTH113


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def grade(scenarios: Sequence[Scenario], path: Path) -> Grade:
    try:
        program = read_program(path)
    except BadInput as error:
        failure = Failure(None, (), _reasons(error))
        return Grade(path, (failure,) * len(scenarios), failure)
    return Grade(path, tuple(examine(program, scenario) for scenario in scenarios))


def _reasons(error: BadInput) -> tuple[Message, ...]:
    if not isinstance(error, AssemblyFailed):
        return (error.message,)
    errors = [diagnostic for diagnostic in error.diagnostics if diagnostic.severity == "error"]
    summary = ngettext(
        "It does not assemble: {count} error.", "It does not assemble: {count} errors.", len(errors)
    )
    return (summary, *(Message("{error}", {"error": one}) for one in errors[:_SHOWN_ERRORS]))


def grade_all(
    scenarios: Sequence[Scenario], paths: Sequence[Path], jobs: int | None = None
) -> Iterator[Grade]:
    """Each grade as soon as it is ready, in no particular order."""
    task, jobs = partial(grade, scenarios), min(jobs or os.cpu_count() or 1, len(paths))
    if jobs <= 1:
        yield from map(task, paths)
        return
    # Workers leave Ctrl-C to this process, which ends them as it leaves the block.
    context = multiprocessing.get_context("spawn")
    with context.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(task, paths)

"""Finding the programs in a folder."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from palpite.cesar.grader.scenarios import Scenario
from palpite.errors import BadInput
from palpite.i18n import Message, _

PROGRAMS = (".ced", ".mem")
TEACHERS_OWN = (".toml", ".csv", ".xml")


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
        if entry.suffix.lower() not in TEACHERS_OWN and not is_hidden(entry.name)
    )


def _is_program(path: Path, folder: Path) -> bool:
    hidden = any(map(is_hidden, path.relative_to(folder).parts))
    return path.suffix.lower() in PROGRAMS and not hidden and os.path.isfile(path)  # noqa: PTH113


def is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"

"""A debugger that assembles in a thread, so that a worker's other machines run meanwhile."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from palpite.cesar.debugger.program import File, ListedProgram, build
from palpite.cesar.debugger.worker import Built, HostedDebugger
from palpite.cesar.image import read_limited
from palpite.cesar.programs import is_image
from palpite.errors import PalpiteError

# Large files wait only for one another.
_SMALL_FILES, _LARGE_FILES = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
_LARGE_LINES = 10_000
_BYTES_PER_LINE = 40


class ThreadedDebugger(HostedDebugger):
    def __init__(self, now: float, scenario: tuple[Path, str | None] | None = None) -> None:
        super().__init__(now)
        self._scenario = scenario
        self._background_seconds = 0.0

    def start_building(self, files: list[File], for_scenario: bool) -> Future[Built]:
        large = sum(map(_lines_of_work, files)) > _LARGE_LINES
        return (_LARGE_FILES if large else _SMALL_FILES).submit(self._build, files, for_scenario)

    def background_seconds(self) -> float:
        return self._background_seconds

    def _build(self, files: list[File], for_scenario: bool) -> Built:
        started = time.thread_time()
        try:
            if for_scenario and self._scenario:
                return self._build_for_scenario(files[0], *self._scenario)
            return build(files[0], files[1:])
        except PalpiteError as refusal:
            return refusal
        finally:
            self._background_seconds += time.thread_time() - started

    def _build_for_scenario(self, main: File, path: Path, name: str | None) -> ListedProgram:
        """Each build is examined anew, so the note tells whether the last save mended the fault."""
        # Only here is the grader needed, and every worker would wait for its import.
        from palpite.cesar.grader import choose_scenario, read_scenarios, scenario_start

        alone = build(main)
        scenario = choose_scenario(read_scenarios(path), name, alone)
        self._scenario = path, scenario.name  # With no name, the first build that succeeds chooses.
        overlays = [
            File(overlay.path.name, read_limited(overlay.path), overlay.start, overlay.end)
            for overlay, _program in scenario.overlays
        ]
        return replace(build(main, overlays), scenario_start=scenario_start(alone, scenario))


def _lines_of_work(file: File) -> int:
    """About how many lines take as long. In an image, any byte in use may become one."""
    if is_image(file.data, file.name):
        return len(file.data) - file.data.count(0)
    return max(len(file.data) // _BYTES_PER_LINE, *map(file.data.count, b"\r\n"))

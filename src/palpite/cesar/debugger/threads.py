"""A debugger that assembles in a thread, so that a worker's other machines run meanwhile."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from palpite.cesar.debugger.program import File
from palpite.cesar.debugger.worker import Built, HostedDebugger, build_or_refuse
from palpite.cesar.programs import is_image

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
                # Only here is the grader needed, and every worker would wait for its import.
                from palpite.cesar.debugger.scenario import build_for_scenario

                path, name = self._scenario
                built, name = build_for_scenario(files[0], path, name)
                self._scenario = path, name
                return built
            return build_or_refuse(files)
        finally:
            self._background_seconds += time.thread_time() - started


def _lines_of_work(file: File) -> int:
    """About how many lines take as long. In an image, any byte in use may become one."""
    if is_image(file.data, file.name):
        return len(file.data) - file.data.count(0)
    return max(len(file.data) // _BYTES_PER_LINE, *map(file.data.count, b"\r\n"))

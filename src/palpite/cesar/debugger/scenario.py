"""Building a program under one of a teacher's scenarios, to open where it fails."""

from dataclasses import replace
from pathlib import Path

from palpite.cesar.debugger.program import File, build
from palpite.cesar.debugger.worker import Built
from palpite.cesar.grader import choose_scenario, read_scenarios, scenario_start
from palpite.cesar.image import read_limited
from palpite.errors import PalpiteError


def build_for_scenario(main: File, path: Path, name: str | None) -> tuple[Built, str | None]:
    """Each build is examined anew, so the note tells whether the last save mended the fault.

    With no name, the first build that succeeds chooses the scenario, and gives its name.
    """
    try:
        alone = build(main)
        scenario = choose_scenario(read_scenarios(path), name, alone)
        overlays = [
            File(overlay.path.name, read_limited(overlay.path), overlay.start, overlay.end)
            for overlay, _program in scenario.overlays
        ]
        return replace(
            build(main, overlays), scenario_start=scenario_start(alone, scenario)
        ), scenario.name
    except PalpiteError as refusal:
        return refusal, name

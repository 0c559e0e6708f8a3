"""Grading students' programs against a teacher's scenarios.

The scenario file: `scenario_file` reads TOML into `scenarios`, which are made of `values`.
One run: `runner` has the `harness` carry out each step, at the moments that `timing` picks.
`checks` compares the result, with what `monitor` recorded, and `forbidden` guards memory.
A class: `files` and `submissions` find each student's programs, and `grading` grades them.
The results: `reports`, Moodle's worksheet in `gradebook`, and near copies in `similarity`.
"""

from palpite.cesar.grader.runner import choose_scenario, scenario_start
from palpite.cesar.grader.scenario_file import read_scenarios
from palpite.cesar.grader.scenarios import Scenario

__all__ = ["Scenario", "choose_scenario", "read_scenarios", "scenario_start"]

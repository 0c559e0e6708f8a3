"""Grading hand-ins against a teacher's scenarios.

`reading` turns a TOML file into `scenarios`. `folders` finds programs, and `roll` the `students`
they belong to. `handins` has `examiner` put each program through the scenarios, on a `bench`,
where `judging` decides each step and a `witness` looks for the causes.
`standings` picks each student's grade, and `reports` and `gradebook` write down what happened.
"""

from palpite.cesar.grader.debugging import choose_scenario, opening
from palpite.cesar.grader.scenario_file import read_scenarios
from palpite.cesar.grader.scenarios import Scenario

__all__ = ["Scenario", "choose_scenario", "opening", "read_scenarios"]

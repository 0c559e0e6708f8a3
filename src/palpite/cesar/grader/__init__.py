"""Grading hand-ins against a teacher's scenarios.

`reading` turns a TOML file into `scenarios`. `handins` finds the programs and has `examiner` put
each through them, and `reports` writes down what happened.
"""

from palpite.cesar.grader.debugging import choose_scenario, opening
from palpite.cesar.grader.reading import read_scenarios
from palpite.cesar.grader.scenarios import Scenario

__all__ = ["Scenario", "choose_scenario", "opening", "read_scenarios"]

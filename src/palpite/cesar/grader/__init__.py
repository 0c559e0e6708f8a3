"""Grading hand-ins against a teacher's scenarios.

`reading` turns a TOML file into `scenarios`. `handins` finds the programs and has `examiner` put
each through them, and `reports` writes down what happened.
"""

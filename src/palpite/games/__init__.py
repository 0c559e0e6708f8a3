"""The rules: pure functions over frozen values, with no clock, chance or I/O."""

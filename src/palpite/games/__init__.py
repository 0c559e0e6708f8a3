"""The rules, as pure functions over frozen values, and dealing, whose chance is an argument."""

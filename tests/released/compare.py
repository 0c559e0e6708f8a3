"""Comparing today's answers with a release's. What was added since is left out of account."""

import csv
import io


def known_part(now, then):
    """An answer, without the fields that were added since `then`."""
    if isinstance(then, dict):
        # A keyboard's keys are data, not fields: one more is a change.
        return {key: now[key] if key == "keys" else known_part(now[key], then[key]) for key in then}
    if isinstance(then, list):
        return [known_part(*pair) for pair in zip(now, then, strict=True)]
    return now


def read_csv(text):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=";"))


def known_columns(now, then):
    """Rows, without the columns added at the end. Formulas count on the places of the others."""
    return [row[: len(then[0])] for row in now]

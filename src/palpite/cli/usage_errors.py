"""Typer's complaints about a command line, in the user's language.

Typer has no hook for these, so each is recognised by its English. Any other is shown as it came.
"""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer

from palpite.i18n import Message, _

# The first that fits is used. A `{cause}` is itself one of these.
_COMPLAINTS = (
    _("Try {command} for help."),
    _("Error: {cause}"),
    _("Missing command."),
    _("Missing argument {name}."),
    _("Missing option {name}."),
    _("No such command {name}. Did you mean {names}?"),
    _("No such command {name}."),
    _("No such option: {name} (Possible options: {names})"),
    _("No such option: {name}"),
    _("Option {name} requires an argument."),
    _("Option {name} does not take a value."),
    _("Got unexpected extra argument(s) ({arguments})"),
    _("Invalid value: {cause}"),
    _("Invalid value for {name} (env var: {variable}): {cause}"),
    _("Invalid value for {name}: {cause}"),
    _("Input should be a valid integer, unable to parse string as an integer"),
    _("Input should be a valid boolean, unable to interpret input"),
    _("Input should be greater than or equal to {limit}"),
    _("Input should be less than or equal to {limit}"),
    _("Value error, {value} is not one of {choices}."),
    _("path {path} is not readable."),
)


@contextmanager
def translating_complaints() -> Iterator[None]:
    try:
        yield
    except typer.TyperException as error:
        for line in _as_typer_shows(error).splitlines():
            typer.echo(_translated(line), err=True)
        raise typer.Exit(error.exit_code) from error


def _as_typer_shows(error: Any) -> str:
    shown = io.StringIO()
    error.show(shown)
    return shown.getvalue()


def _translated(text: str) -> str:
    for complaint in _COMPLAINTS:
        # "Missing option {name}." becomes "Missing option (?P<name>.+?)\."
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(complaint.template))
        if found := re.fullmatch(pattern, text):
            values = found.groupdict()
            if "cause" in values:
                values["cause"] = _translated(values["cause"])
            return str(Message(complaint.template, values))
    return text

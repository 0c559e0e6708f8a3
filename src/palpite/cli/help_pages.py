"""`--help` in the user's language.

Commands are declared in English. Their texts are translated only when help is shown, because the
catalogue takes a moment to read, and `--language` may come first.
"""

import inspect
from typing import Any

import typer
import typer.core

from palpite import i18n

_TYPES = {
    "<int range>": "<number>",
    "<str>": "<text>",
    "<path>": "<path>",
    "<list[Path]>": "<paths>",
}


class TranslatingContext(typer.Context):
    def get_help(self) -> str:
        _translate_texts(self)
        return _translate_first_word(super().get_help())

    def get_usage(self) -> str:
        _translate_texts(self)
        return _translate_first_word(super().get_usage())


def translate_when_shown(command: Any) -> None:
    """Make the help of a command, and of those under it, follow the language."""
    command.context_class = TranslatingContext
    for subcommand in _subcommands(command):
        translate_when_shown(subcommand)


def _subcommands(command: Any) -> list[Any]:
    return list(getattr(command, "commands", {}).values())


def _translate_texts(context: typer.Context) -> None:
    # Typer passes its headings and notes through `_`, which would look for compiled catalogues.
    vars(typer.core)["_"] = i18n.translate_help
    command = context.command
    _translate(command, "help", "options_metavar", "subcommand_metavar")
    for subcommand in _subcommands(command):
        _translate(subcommand, "help")
        subcommand.short_help = subcommand.help.partition("\n\n")[0]  # Or a long one would be cut.
    for parameter in command.get_params(context):
        _translate(parameter, "help", "metavar")
        _translate_type(parameter, context)


def _translate_type(parameter: Any, context: typer.Context) -> None:
    """Such as `<path>`. Choices, such as `<pt|en>`, are typed as they are."""
    shown = parameter.display_type(context)
    if shown in _TYPES:
        parameter.display_type = lambda _context: i18n.translate_help(_TYPES[shown])


def _translate(owner: object, *attributes: str) -> None:
    for attribute in attributes:
        if text := getattr(owner, attribute, None):
            setattr(owner, attribute, i18n.translate_help(_unwrapped(text)))


def _unwrapped(text: str) -> str:
    """Each paragraph on one line, so that a docstring's line breaks are no part of its message."""
    paragraphs = inspect.cleandoc(text).split("\n\n")
    return "\n\n".join(paragraph.replace("\n", " ") for paragraph in paragraphs)


def _translate_first_word(page: str) -> str:
    return page.replace("Usage:", i18n.translate_help("Usage:"), 1)

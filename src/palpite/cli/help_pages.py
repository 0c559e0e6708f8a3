"""`--help` in the user's language.

Typer's own page has English headings, so these commands write theirs. They are declared in English
and translated only when shown, since the catalogue takes a moment to read and `--language` may
come first.
"""

import inspect
from collections.abc import Callable, Mapping
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from palpite.i18n import translate_help

_TYPE_NAMES = {"<int range>": "<number>", "<str>": "<text>", "<path>": "<path>"}


class Command(TyperCommand):
    def format_usage(self, ctx: Any, formatter: Any) -> None:
        arguments = [_in_usage(argument) for argument in _parameters(ctx, "argument")]
        _write_usage(ctx, formatter, arguments)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(ctx, formatter)


class Group(TyperGroup):
    def format_usage(self, ctx: Any, formatter: Any) -> None:
        _write_usage(ctx, formatter, [translate_help("COMMAND [ARGS]...")])

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(ctx, formatter)
        rows = [(name, _paragraphs(command)[0]) for name, command in self.commands.items()]
        _write_section(formatter, "Commands", rows)


def command_group(commands: Mapping[str, Callable[..., None]], **settings: Any) -> typer.Typer:
    app = typer.Typer(cls=Group, **settings)
    for name, function in commands.items():
        app.command(name, cls=Command)(function)
    return app


def _write_usage(context: typer.Context, formatter: Any, arguments: list[str]) -> None:
    typed = " ".join([translate_help("[OPTIONS]"), *arguments])
    formatter.write_usage(context.command_path, typed, prefix=translate_help("Usage:") + " ")


def _write_help(context: typer.Context, formatter: Any) -> None:
    context.command.format_usage(context, formatter)
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text("\n\n".join(_paragraphs(context.command)))
    arguments = [
        (translate_help(argument.metavar), _explanation(argument))
        for argument in _parameters(context, "argument")
    ]
    options = [
        (_as_typed(option, context), _explanation(option))
        for option in _parameters(context, "option")
    ]
    _write_section(formatter, "Arguments", arguments)
    _write_section(formatter, "Options", options)


def _write_section(formatter: Any, title: str, rows: list[tuple[str, str]]) -> None:
    if rows:
        with formatter.section(translate_help(title)):
            formatter.write_dl(rows)


def _parameters(context: typer.Context, kind: str) -> list[Any]:
    return [each for each in context.command.get_params(context) if each.param_type_name == kind]


def _paragraphs(command: Any) -> list[str]:
    """Of its docstring, translated. Line breaks within a paragraph are no part of the message."""
    paragraphs = inspect.cleandoc(command.help).split("\n\n")
    unwrapped = "\n\n".join(paragraph.replace("\n", " ") for paragraph in paragraphs)
    return translate_help(unwrapped).split("\n\n")


def _in_usage(argument: Any) -> str:
    name = translate_help(argument.metavar) + ("" if argument.nargs == 1 else "...")
    return name if argument.required else f"[{name}]"


def _as_typed(option: Any, context: typer.Context) -> str:
    """Such as `-o, --output FILE`. Choices, such as `<pt|en>`, are typed as they are."""
    names = ", ".join(sorted(option.opts, key=len))
    if option.is_flag:
        return names
    type_name = option.display_type(context)
    placeholder = option.metavar or _TYPE_NAMES.get(type_name)
    return f"{names} {translate_help(placeholder) if placeholder else type_name}"


def _explanation(parameter: Any) -> str:
    notes = []
    if parameter.envvar:
        notes.append(translate_help("variable: {name}").format(name=parameter.envvar))
    if parameter.default:
        notes.append(translate_help("default: {value}").format(value=parameter.default))
    if parameter.min is not None:
        notes.append(translate_help("at least {value}").format(value=parameter.min))
    if parameter.max is not None:
        notes.append(translate_help("at most {value}").format(value=parameter.max))
    if parameter.required:
        notes.append(translate_help("required"))
    text = translate_help(parameter.help)
    return f"{text}  [{'; '.join(notes)}]" if notes else text

import json

import pytest
import typer

from palpite.cli.main import app
from palpite.cli.wildcards import TEXT_OPTIONS, expand
from tests.support import palpite


@pytest.fixture(autouse=True)
def _among_files(home, monkeypatch):
    monkeypatch.chdir(home)
    for name in ("b.ced", "a.ced", "x"):
        (home / name).write_text("gato*mia\nvaca*muge\n")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("cesar test s.toml *.ced", "cesar test s.toml a.ced b.ced"),
        ("cesar run a.* --keys * --json", "cesar run a.ced --keys * --json"),
        ("cesar run none.* --keys ?", "cesar run none.* --keys ?"),
        ("forca --words a.c?d --separator ~", "forca --words a.ced --separator ~"),
        ("cesar asm [a].ced", "cesar asm [a].ced"),
        ("forca --separator=*", "forca --separator=*"),
    ],
)
def test_only_file_names_are_expanded(typed, expected):
    assert expand(typed.split()) == expected.split()


def test_a_tilde_in_a_file_name_is_the_users_folder(home):
    expanded = expand(["backup", "~/copy"])
    assert expanded == ["backup", f"{home}/copy"]


def test_the_command_takes_a_star_as_a_separator():
    run = palpite("words", "check", "x", "--separator", "*", "--json")
    assert [entry["hint"] for entry in json.loads(run.stdout)["entries"]] == ["mia", "muge"]


def text_options(command):
    for parameter in command.params:
        if parameter.type_descriptor.annotation in (str, list[str]):
            yield from (name for name in parameter.opts if name.startswith("-"))
    for inner in getattr(command, "commands", {}).values():
        yield from text_options(inner)


def test_every_option_that_takes_text_is_known():
    starts_with_a_file = {"--overlay"}
    assert set(text_options(typer.main.get_command(app))) - starts_with_a_file == TEXT_OPTIONS

import sys

import pytest
from typer.testing import CliRunner

from palpite.cli.main import app
from tests.support import palpite, require


def refusal(*arguments):
    return CliRunner().invoke(app, [*arguments, "--window"]).exception


@pytest.mark.skipif(sys.platform != "linux", reason="Only X11 can lack a display.")
@pytest.mark.parametrize("game", ["forca", "hardword"])
def test_with_no_display_it_names_the_terminal_command(game):
    require("tk")
    result = palpite(game, "--window", DISPLAY="")
    assert result.returncode == 1
    assert result.stderr.startswith("Could not open a window (")
    assert result.stderr.endswith(f"To use the terminal, run: palpite {game}\n")


@pytest.mark.parametrize("game", ["forca", "hardword"])
def test_with_no_tk_it_names_the_terminal_command(game, monkeypatch):
    monkeypatch.setitem(sys.modules, "tkinter", None)
    error = refusal(game)
    assert error.code == "no_tk"
    assert str(error).endswith(f"run: palpite {game}")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("forca --duel", "conflicting_options"),
        ("forca --length 59", "no_words"),
        ("forca --topic nothing", "unknown_topic"),
        ("hardword --topic nothing", "unknown_topic"),
    ],
)
def test_bad_options_are_refused_before_a_window_opens(arguments, code, monkeypatch):
    monkeypatch.setitem(sys.modules, "tkinter", None)
    assert refusal(*arguments.split()).code == code

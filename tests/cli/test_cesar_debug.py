from pathlib import Path

import pytest
import typer

from palpite.cli import serve
from palpite.cli.cesar.debug import debug
from palpite.errors import BadInput
from tests.cesar.debugger_samples import APPLICATION, SCENARIOS, WRONG_DOUBLE


@pytest.fixture
def settings_for(tmp_path, monkeypatch):
    """Runs the command among some files, and gives what it would have served."""
    files = {"a.ced": WRONG_DOUBLE, "app.ced": APPLICATION, "a.toml": SCENARIOS, "cut.mem": "\3C16"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    served = []
    monkeypatch.setattr(serve, "run_server", lambda settings, **_more: served.append(settings))

    def settings_for(file="a.ced", scenario=None, **options):
        file, scenario = (name and tmp_path / name for name in (file, scenario))
        debug(file, scenario=scenario, database="sqlite://", **options)
        return served.pop()

    return settings_for


def test_the_scenario_is_the_named_one_or_the_first_that_fails(settings_for):
    assert settings_for(scenario="a.toml").debug_scenario[1] == "Doubles"
    assert settings_for(scenario="a.toml", name="Halts").debug_scenario[1] == "Halts"


def test_a_file_with_an_error_is_served_and_only_a_name_chooses_its_scenario(settings_for):
    Path("a.ced").write_text("JMP NOWHERE")
    assert settings_for(scenario="a.toml").debug_scenario[1] is None
    assert settings_for(scenario="a.toml", name="Doubles").debug_scenario[1] == "Doubles"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"file": None, "overlay": ["app.ced:0-1"]}, "need a FILE"),
        ({"file": None, "scenario": "a.toml"}, "need a FILE"),
        ({"name": "Halts"}, "needs --scenario"),
        ({"scenario": "a.toml", "overlay": ["app.ced:0-1"]}, "its own overlays"),
        ({"scenario": "a.toml", "name": "Triples"}, "Halts; Doubles"),
        ({"overlay": ["app.ced"]}, "is not an overlay"),
        ({"overlay": ["cut.mem:0-1"]}, "cut short"),
        ({"overlay": ["app.ced:0-1"] * 9}, "at most 8 overlays"),
    ],
)
def test_what_cannot_be_opened_is_refused_before_serving(settings_for, options, words):
    with pytest.raises((BadInput, typer.BadParameter), match=words):
        settings_for(**options)

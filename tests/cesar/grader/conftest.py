import pytest

from palpite.cesar.grader import read_scenarios
from palpite.cesar.grader.runner import run_scenario
from palpite.cesar.programs import load_program


@pytest.fixture
def failure(tmp_path):
    def failure(source, scenario):
        (tmp_path / "s.toml").write_text(f"[[scenario]]\nname = 'a'\n{scenario}")
        data = source.encode() if isinstance(source, str) else source
        return run_scenario(load_program(data, "p.ced"), *read_scenarios(tmp_path / "s.toml"))

    return failure


@pytest.fixture
def outcome(failure):
    """What is wrong with a program: its differences and remarks."""

    def outcome(source, scenario):
        found = failure(source, scenario)
        if not found:
            return []
        return [*(tuple(map(str, one)) for one in found.differences), *map(str, found.remarks)]

    return outcome

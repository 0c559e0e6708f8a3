"""The pages on the three originals point at code and tests that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def defines(path, name):
    file = ROOT / ("" if path.startswith("tests/") else "src/palpite") / path
    definition = rf"^\s*(def|class) {name}\b|^{name}(:| =)"  # Or a constant, or an assembly label.
    return file.is_file() and re.search(definition, file.read_text("utf-8"), re.MULTILINE)


@pytest.mark.parametrize("page", ["docs/originals.md", "docs/pt/os-tres-originais.md"])
def test_the_code_and_tests_that_it_names_exist(page):
    named = re.findall(r"`([^`]+)::([^`]+)`", (ROOT / page).read_text("utf-8"))
    assert named
    assert [pair for pair in named if not defines(*pair)] == []

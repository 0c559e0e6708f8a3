"""docs/originals.md points at code and tests that exist."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "originals.md"


def defines(path, name):
    file = ROOT / ("" if path.startswith("tests/") else "src/palpite") / path
    definition = rf"^\s*(def|class) {name}\b|^{name}(:| =)"  # Or a constant, or an assembly label.
    return file.is_file() and re.search(definition, file.read_text("utf-8"), re.MULTILINE)


def test_the_code_and_tests_that_it_names_exist():
    named = re.findall(r"`([^`]+)::([^`]+)`", PAGE.read_text("utf-8"))
    assert named
    assert [pair for pair in named if not defines(*pair)] == []


def test_its_links_lead_to_files():
    links = re.findall(r"\]\(([^)#]+)", PAGE.read_text("utf-8"))
    assert links
    assert [link for link in links if not (PAGE.parent / link).is_file()] == []

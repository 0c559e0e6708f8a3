"""iniciar-no-windows.cmd, for those who have only the source."""

import os
import shutil
import subprocess
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

PROJECT = Path(__file__).parents[2]
NEEDED = (
    *("iniciar-no-windows.cmd", "README.md", "LICENSE"),
    *("pyproject.toml", "constraints.txt", "package.json", "deno.json"),
)


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "Área de Trabalho" / "palpite-main"
    made = shutil.ignore_patterns("__pycache__", "built")
    for name in ("src", "tools"):
        shutil.copytree(PROJECT / name, folder / name, ignore=made)
    for name in NEEDED:
        shutil.copy(PROJECT / name, folder)
    return folder


def launch(folder, **variables):
    return subprocess.run(
        ["cmd", "/c", "iniciar-no-windows.cmd", "--version"],
        cwd=folder,
        input="\n",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        env={**os.environ, **variables},
    ).stdout


def test_a_python_that_is_too_new_is_named_as_the_cause(source, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 16, 0)")
    said = launch(source, PYTHONPATH=str(tmp_path))
    assert "precisa do Python 3.11 a 3.15" in said
    assert "internet" not in said


@pytest.mark.timeout(1200)  # It downloads and installs every package.
@pytest.mark.parametrize("origin", ["repository", "sdist"])
def test_it_installs_once_and_outlives_the_folders_renaming(source, origin):
    if origin == "sdist":
        shutil.copytree(files("palpite") / "built", source / "src" / "palpite" / "built")
        (source / "PKG-INFO").write_text(distribution("palpite").read_text("METADATA"), "utf-8")
    elif "WINEPREFIX" in os.environ:
        pytest.skip("Deno, which builds the scripts, cannot start under Wine 8.")
    said = launch(source)
    assert "Preparando" in said
    assert "palpite 0." in said, said  # In full, since it holds the reason that pip gave.
    said = launch(source.rename(source.with_name("jogos")))
    assert said.startswith("palpite 0.")

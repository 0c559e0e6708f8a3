"""The package works when installed as users install it, away from this checkout."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests import patient
from tests.support import require

ROOT = Path(__file__).parent.parent
MAKE_A_WHEEL = (sys.executable, "-m", "pip", "wheel", "--no-deps")

pytestmark = pytest.mark.slow


@pytest.fixture
def run(tmp_path):
    def run(*command, typed="", console="utf-8", **variables):
        environment = os.environ | {"PYTHONIOENCODING": console, **variables}
        environment.pop("PYTHONPATH", None)
        done = subprocess.run(
            command,
            input=typed,
            capture_output=True,
            encoding=console,
            errors="replace",
            cwd=tmp_path,
            env=environment,
        )
        assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-5000:]
        return done.stdout

    return run


@pytest.fixture
def source(tmp_path):
    """A fresh copy, since a build here would replace files that other tests are reading."""
    made = shutil.ignore_patterns(".*", "__pycache__", "built", "dist", "node_modules")
    copy = shutil.copytree(ROOT, tmp_path / "source", ignore=made)
    shutil.copy(ROOT / ".gitignore", copy)
    return copy


@pytest.fixture
def no_registry(tmp_path):
    """Variables that give Deno an empty cache, and a registry that refuses to connect."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{closed.getsockname()[1]}"
        yield {"NPM_CONFIG_REGISTRY": address, "DENO_DIR": str(tmp_path / "deno")}


def install(run, python, folder, *requirements):
    """A new environment's folder of programs."""
    run(python, "-m", "venv", "--without-pip", folder)
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", programs / "python", "install", "--no-compile"]
    run(*pip, "--constraint", ROOT / "constraints.txt", *requirements)
    return programs


def play_all_three(run, programs, folder):
    palpite = programs / "palpite"
    (folder / "palavras.txt").write_bytes("1\r\nAÇÃO;é um verbo\r\n".encode("cp1252"))
    for game in ("forca", "hardword"):
        arguments = [game, "--language", "pt", "--words", "palavras.txt"]
        played = run(palpite, *arguments, typed="ação\n", console="cp1252")  # As on Windows.
        assert "Você acertou! A palavra era AÇÃO." in played
    assert "PARABENS!!" in run(palpite, "cesar", "forca", typed="bit\n2bit\n")

    command = [palpite, "serve", "--no-browser", "--port", "0", "--database", "sqlite:///games.db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=folder) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline().decode())[0]
            with patient.Client(base_url=address) as client:
                script = re.search(r'src="(.*?)"', client.get("/hardword").text)[1]
                assert "/moves" in client.get(script).text
                game = client.post("/api/v1/games", json={"kind": "hardword"}).json()
                moves = f"/api/v1/games/{game['id']}/moves"
                assert client.post(moves, json={"turn": 0, "word": "banana"}).json()["turn"] == 1
        finally:
            server.terminate()


def test_the_wheel_plays_and_passes_quick_tests_on_python_3_13(run, source, tmp_path):
    run(*MAKE_A_WHEEL, source)
    (wheel,) = tmp_path.glob("palpite-*.whl")
    testers = ["deno", "httpx2", "hypothesis", "pexpect", "psutil", "pyte", "pytest-timeout"]
    programs = install(run, require("python3.13"), tmp_path / "venv", wheel, *testers)
    play_all_three(run, programs, tmp_path)
    # For time, the rules and what leans most on the standard library stand for the rest.
    folders = ("games", "db", "wordlists")
    options = ["--quiet", "-m", "not slow", "-p", "no:cacheprovider"]
    assert " passed" in run(programs / "pytest", *options, *(ROOT / "tests" / f for f in folders))


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a git checkout")
def test_a_git_url_installs(run, tmp_path):
    programs = install(run, sys.executable, tmp_path / "venv", f"git+{ROOT.as_uri()}")
    play_all_three(run, programs, tmp_path)


def test_an_sdist_holds_the_built_files_and_needs_no_npm_registry(
    run, source, no_registry, tmp_path
):
    run(sys.executable, "-m", "build", "--sdist", "--outdir", tmp_path, source)
    run(*MAKE_A_WHEEL, *tmp_path.glob("palpite-*.tar.gz"), **no_registry)
    (wheel,) = tmp_path.glob("palpite-*.whl")
    built = zipfile.Path(wheel, "palpite/built/")
    assert "/moves" in (built / "js/server/forca.page.js").read_text("utf-8")
    assert "fflate" in (built / "licences.txt").read_text("utf-8")


def test_a_build_that_cannot_reach_the_npm_registry_says_so(run, source, no_registry):
    with pytest.raises(AssertionError, match="could not get its scripts' libraries from the npm"):
        run(*MAKE_A_WHEEL, source, **no_registry)


def test_the_pins_have_wheels_for_the_newest_python_that_make_accepts(run, tmp_path):
    newest = "3." + re.search(r"<= \(3, (\d+)\)", (ROOT / "Makefile").read_text())[1]
    # pip reads a marker for the Python that runs it, whatever version it is asked about.
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    pins = [p for p in pins if not p.marker or p.marker.evaluate({"python_version": newest})]
    (tmp_path / "pins.txt").write_text("".join(f"{p.name}{p.specifier}\n" for p in pins))
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    options = ["--only-binary=:all:", "--python-version", newest, "--constraint", "pins.txt"]
    run(sys.executable, "-m", "pip", "download", *options, *wanted)
    assert list(tmp_path.glob(f"numpy-*-cp{newest.replace('.', '')}-*.whl"))

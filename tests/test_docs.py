"""The manual's examples run as written, and its links lead somewhere."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import PALPITE

ROOT = Path(__file__).parent.parent
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
}


def pages_with(fence):
    """Not the Portuguese guides, nor deployment, whose commands are for a school's own server."""
    left_out = ("docs/pt/", "docs/deployment.md")
    return [page for page, text in PAGES.items() if fence in text and not page.startswith(left_out)]


@pytest.mark.parametrize("page", pages_with("```pycon"))
def test_the_python_examples(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    results = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 0) == (0, True)


def output_of(command, folder):
    path = os.pathsep.join([str(Path(PALPITE).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path, "PYTHONIOENCODING": "utf-8"}
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(command, shell=True, cwd=folder, env=environment, **pipes)
    output = re.sub(" +\n", "\n", done.stdout.decode().expandtabs())
    assert done.returncode in (0, 3), output  # The grader's example has a wrong hand-in.
    return output


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("page", pages_with("```console"))
@pytest.mark.usefixtures("home")
def test_the_shell_examples(page, tmp_path):
    """Each session starts in the project's folder, with the files that earlier ones made."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for session in re.findall(r"```console\n(.*?)```", PAGES[page], re.DOTALL):
        folder = tmp_path
        for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
            if command.startswith("cd "):
                folder /= command.removeprefix("cd ")
                continue
            output = output_of(command, folder)
            assert doctest.OutputChecker().check_output(expected, output, doctest.ELLIPSIS), output


def anchors_of(path):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def leads_somewhere(link, page):
    name, _, anchor = link.partition("#")
    path = page.parent / name if name else page
    return path.exists() and (not anchor or anchor in anchors_of(path))


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)", PAGES[page])
    assert [link for link in links if not leads_somewhere(link, ROOT / page)] == []

import re
import subprocess
from pathlib import Path

import pytest

from tests.support import require

pytestmark = pytest.mark.slow

FOLDER = Path(__file__).parent.parent / ".github" / "workflows"
# GitHub with immutable releases, kept in files. The reply to the command named by $1 is lost.
FAKE_GH = """
lost=$1
gh() {
  case $2 in
    view) test -e draft -o -e published && { test -e draft && echo true || echo false; } ;;
    create) test ! -e draft -a ! -e published && [[ $* == *--draft* ]] && touch draft ;;
    upload) test -e draft && { test ! -e attached || [[ $* == *--clobber* ]]; } && touch attached ;;
    edit) mv draft published ;;
  esac && test "$2" != "$lost"
}
"""


@pytest.mark.parametrize("workflow", sorted(FOLDER.glob("*.yml")), ids=lambda path: path.name)
def test_actionlint_finds_nothing(workflow):
    done = subprocess.run([require("actionlint"), workflow], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.parametrize("failing", ["create", "upload", "edit"])
def test_a_release_that_failed_is_finished_by_a_rerun(failing, tmp_path):
    workflow = (FOLDER / "release.yml").read_text()
    step = re.search(r"publish it\n +run: \|\n(.*?) +env:", workflow, re.DOTALL)[1]

    def attempt(lost):
        return subprocess.run(["bash", "-ec", FAKE_GH + step, "bash", lost], cwd=tmp_path)

    assert attempt(failing).returncode != 0
    assert attempt("nothing").returncode == 0
    assert {file.name for file in tmp_path.iterdir()} == {"attached", "published"}

"""The browser's scripts, outside a browser. The `.test.js` files mirror `static/js`."""

import subprocess
from pathlib import Path

import pytest

from tests.support import require

HERE = Path(__file__).parent
UNIT_TESTS = sorted(path.relative_to(HERE).as_posix() for path in HERE.rglob("*.test.js"))


def node(*arguments):
    command = [require("node"), *arguments]
    done = subprocess.run(command, cwd=HERE, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("name", UNIT_TESTS)
def test_a_pure_part(name):
    node("--test", name)


def test_no_script_touches_the_page_when_it_is_imported():
    """Node has no `document`, `location` or `localStorage`, so any that did would throw."""
    folder = HERE.parent.parent / "src" / "palpite" / "web" / "static" / "js"
    imports = [f'import "{path.as_uri()}";' for path in folder.rglob("*.js")]
    assert imports
    node("--input-type=module", "--eval", "".join(imports))

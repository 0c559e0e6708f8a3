"""The browser's scripts, outside a browser. A `.test.js` file is with its feature's tests."""

import pytest

from tests.deno import ROOT, deno

TESTS = ROOT / "tests"
UNIT_TESTS = sorted(path.relative_to(TESTS).as_posix() for path in TESTS.rglob("*.test.js"))


@pytest.mark.parametrize("name", UNIT_TESTS)
def test_a_pure_part(name):
    deno("test", TESTS / name)


def test_only_a_pages_script_touches_the_page_when_it_is_imported():
    """The build relies on this to leave out what a page does not use. Any other would throw."""
    scripts = (ROOT / "src").glob("**/static/**/*.js")
    modules = [path for path in scripts if not path.name.endswith(".page.js")]
    assert modules
    imports = "".join(f'await import("{path.as_uri()}");' for path in modules)
    deno("run", "-", typed=f"delete globalThis.localStorage; {imports}")

from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from palpite.site.builder import build
from tests import repeatable
from tests.browser.debugger import DebuggerPage
from tests.browser.pages import DESKTOP, KNOWS_THE_RULES, PATIENCE_MS, PHONE, GamePage
from tests.deno import DENO
from tests.static_host import StaticHost
from tests.support import CHROMIUM_FLAGS, Server, give_up, require

PYODIDE = Path(__file__).parents[2] / "node_modules" / "pyodide"


@pytest.fixture(scope="session")
def browser():
    chromium = require("chromium-shell")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), command=repeatable.COMMAND) as running:
        yield running


@pytest.fixture(scope="session")
def site_files():
    if not PYODIDE.is_dir():
        give_up("Pyodide is not installed. Run: make node_modules/installed")
    return build(pyodide=PYODIDE, deno=DENO)


@pytest.fixture
def new_page(browser, server):
    """Opens a page as a new visitor. A script's error or a blocked resource fails the test."""
    contexts, faults = [], []

    def new_page(first_visit=False, **options):
        defaults = {"viewport": PHONE, "locale": "en", "reduced_motion": "reduce"}
        context = browser.new_context(**{"base_url": server.url, **defaults, **options})
        if not first_visit:
            context.add_init_script(KNOWS_THE_RULES)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
        contexts.append(context)
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def game(page):
    return GamePage(page)


@pytest.fixture
def debugger_address(request):
    """The server's, unless a test asks for the site's too, which takes seconds to start Python."""
    if getattr(request, "param", "server") == "server":
        yield "/cesar/debug"
    else:
        with StaticHost(request.getfixturevalue("site_files")) as host:
            yield f"{host.url}en/cesar/debug/"


@pytest.fixture
def debugger(new_page, debugger_address):
    return DebuggerPage(new_page(viewport=DESKTOP), debugger_address)

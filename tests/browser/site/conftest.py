from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from palpite.site.builder import build
from palpite.words.entry import Entry
from tests.browser.conftest import PYODIDE
from tests.browser.pages import GamePage
from tests.deno import DENO
from tests.static_host import StaticHost

NOON = datetime(2026, 3, 10, 12, tzinfo=ZoneInfo("America/Sao_Paulo"))


@pytest.fixture(scope="session")
def republished():
    return build([Entry("xyzzy", "magic")], pyodide=PYODIDE, deno=DENO)


@pytest.fixture
def host(site_files):
    with StaticHost(dict(site_files)) as running:
        yield running


@pytest.fixture
def service_workers():
    """Storing the site takes hundreds of requests, so only a test of that allows it."""
    return "block"


@pytest.fixture
def new_player(new_page, host, service_workers):
    """A new visitor on 10 March 2026. A request that leaves the site's folder fails the test."""
    asked = []

    def new_player(**options):
        options = {"timezone_id": "America/Sao_Paulo", **options}
        page = new_page(base_url=host.url, service_workers=service_workers, **options)
        page.clock.set_fixed_time(NOON)
        page.context.on("request", lambda request: asked.append(request.url))
        return GamePage(page)

    yield new_player
    assert [url for url in asked if not url.startswith((host.url.removesuffix("/"), "blob:"))] == []


@pytest.fixture
def game(new_player):
    return new_player()


@pytest.fixture
def page(game):
    return game.page

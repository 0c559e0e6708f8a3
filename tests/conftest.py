import shutil
import signal
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, settings

from palpite import i18n
from palpite.db.database import Database
from palpite.db.urls import file_of
from palpite.server.app import create_app
from palpite.settings import Settings
from palpite.web.services import Services
from palpite.web.workers import Workers
from tests import deno
from tests.postgres import Postgres
from tests.repeatable import NOON

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

# A shell starts background jobs with SIGINT ignored, and programs under test would inherit that.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_sessionstart(session):
    """Tests see the scripts and styles as they now stand. An installed wheel has its own."""
    is_checkout = Path(i18n.__file__).is_relative_to(deno.ROOT / "src")
    if is_checkout and not hasattr(session.config, "workerinput"):  # Once, before xdist's workers.
        try:
            deno.build()
        except (AssertionError, pytest.skip.Exception, pytest.fail.Exception) as failure:
            pytest.exit(
                f"The scripts were not built. `make test` installs what they need.\n{failure}"
            )


@pytest.fixture(autouse=True)
def _english(monkeypatch):
    """Tests read messages in English, whatever the machine or an earlier test chose."""
    monkeypatch.setenv("PALPITE_LANGUAGE", "en")
    token = i18n._chosen.set(None)
    yield
    i18n._chosen.reset(token)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A new user's folder, for this process and for those that it starts."""
    folder = tmp_path / "João da Conceição"
    folder.mkdir()
    for variable in ("HOME", "USERPROFILE", "XDG_DATA_HOME"):
        monkeypatch.setenv(variable, str(folder))
    monkeypatch.setenv("LOCALAPPDATA", str(folder / "AppData" / "Local"))
    monkeypatch.delenv("PALPITE_DATABASE", raising=False)
    return folder


@pytest.fixture(scope="session")
def postgres():
    """Shared by tests that never stop it, so it need not wait for the disk."""
    with Postgres(fsync="off") as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database_url(request, tmp_path):
    """Every test of something that is stored runs on both databases."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'palpite.sqlite3'}"
        return
    postgres = request.getfixturevalue("postgres")
    if "database" in request.fixturenames:  # Much quicker than migrating.
        url = postgres.new_database(copy_of=request.getfixturevalue("migrated_on_postgres"))
    else:
        url = postgres.new_database()
    yield url
    postgres.drop_database(url)  # Left to the end, hundreds reach the disk and take minutes to go.


@pytest.fixture(scope="session")
def migrated_on_postgres(postgres):
    url = postgres.new_database()
    Database(url).close()
    return url


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("migrated") / "palpite.sqlite3"
    Database(f"sqlite:///{file}").close()
    return file


@pytest.fixture
def database(database_url, migrated_file):
    file = file_of(database_url)
    if file and not file.exists():  # Much quicker than migrating.
        shutil.copy(migrated_file, file)
    with closing(Database(database_url)) as opened:
        yield opened


@pytest.fixture
def clock():
    """The server's clock, which stands at noon in Brasília until a test sets `now`."""
    return SimpleNamespace(now=NOON)


@pytest.fixture(scope="session")
def workers():
    """One pool for all tests, since starting its processes takes longer than most tests do."""
    with closing(Workers()) as pool:
        yield SimpleNamespace(run=pool.run, warm_up=pool.warm_up, close=lambda: None)


@pytest.fixture
def services(database, clock, workers):
    def tick():
        clock.now += timedelta(microseconds=1)
        return clock.now

    return Services(database, rng=Random(1), clock=tick, workers=workers)


@pytest.fixture
def app(services):
    return create_app(Settings(allowed_hosts=("escola.example",)), services)


@pytest.fixture
def new_client(app):
    return lambda: TestClient(app, "http://localhost", headers={"accept-language": "en"})


@pytest.fixture
def client(new_client):
    with new_client() as opened:
        yield opened


@pytest.fixture
def start(client):
    """Start a game, and give its view."""

    def start(kind="forca", **body):
        return client.post("/api/v1/games", json={"kind": kind, **body}).raise_for_status().json()

    return start


@pytest.fixture
def move(client):
    def move(view, turn=None, **guess):
        turn = view["turn"] if turn is None else turn
        return client.post(f"/api/v1/games/{view['id']}/moves", json={"turn": turn, **guess})

    return move

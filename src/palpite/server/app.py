"""The application, put together from its routes and guards."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib.metadata import version

from anyio import to_thread
from fastapi import FastAPI
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from palpite.features.account import housekeeping, teachers_page
from palpite.features.account import routes as account
from palpite.features.activities import routes as activities
from palpite.features.activities.homework import routes as homework
from palpite.features.classrooms.queries.rooms import NoSuchRoom
from palpite.features.classrooms.routes import classes, live, results, student, teacher
from palpite.features.debugger import forca_routes
from palpite.features.debugger import routes as debugger
from palpite.features.debugger.machines import Machines
from palpite.features.lists import routes as lists
from palpite.features.play import moves
from palpite.features.play import routes as play
from palpite.features.play.moves import WrongTurn
from palpite.server import routes
from palpite.server.lan import LanListener
from palpite.settings import Settings
from palpite.web import assets, refusals
from palpite.web.guards import Guards
from palpite.web.services import Services
from palpite.web.visitor import Visitor
from palpite.wordlists import MAX_BYTES

# Python runs one thread at a time, so more would only take turns, and keep moves waiting for one.
THREADS = 2

_API = "/api/v1"
# Routes are tried in order, so those that a whole class asks for at once come first.
_APIS = (
    student.api,
    play.api,
    teacher.api,
    results.api,
    classes.api,
    lists.api,
    activities.api,
    homework.api,
    account.api,
    routes.api,
)
_PAGES = (
    live.pages,
    student.pages,
    play.pages,
    results.pages,
    classes.pages,
    activities.pages,
    account.pages,
    teachers_page.pages,
    debugger.pages,
    forca_routes.pages,
)
_TAKE_A_FILE = ("/lists/table", "/rolls/table", "/homework/codes", "/homework/summary")
# These take 1,000 words at most, and are read in the server's process. The first match counts.
_SHORT_LIST_BYTES = 4_000_000
_LARGER_BODIES = {_API + path: MAX_BYTES for path in _TAKE_A_FILE} | {
    f"{_API}/lists/verdicts": _SHORT_LIST_BYTES,
    f"{_API}/lists/*/*": _SHORT_LIST_BYTES,
    f"{_API}/lists*": lists.MAX_BODY,
    f"{_API}/activities/*": _SHORT_LIST_BYTES,
    f"{_API}/rooms": _SHORT_LIST_BYTES,
    f"{_API}/printouts": _SHORT_LIST_BYTES,
    f"{_API}/classes*": classes.MAX_BODY,
    f"{_API}/rolls/verdicts": 2 * classes.MAX_BODY,
}


def open_app(settings: Settings) -> FastAPI:
    """The application on the database that `settings` names."""
    app = create_app(settings, Services.open(settings))
    gc.freeze()  # Or the collector keeps walking every loaded module, and each time all moves wait.
    return app


def create_app(settings: Settings, services: Services) -> FastAPI:
    app = FastAPI(
        title="Palpite",
        version=version("palpite"),
        # FastAPI's own documentation pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        lifespan=_lifespan,
        exception_handlers={
            **refusals.HANDLERS,
            WrongTurn: play.refuse_wrong_turn,
            NoSuchRoom: student.refuse_unknown_room,
        },
        middleware=[
            Middleware(Visitor),
            Middleware(Guards, allowed_hosts=settings.allowed_hosts, larger_bodies=_LARGER_BODIES),
            Middleware(GZipMiddleware, minimum_size=1400, compresslevel=6),
        ],
    )
    app.state.settings, app.state.services = settings, services
    app.state.lan = LanListener(settings)
    app.state.moves = moves.batcher(services)
    app.include_router(assets.router, include_in_schema=False)
    for router in _APIS:
        app.include_router(router, prefix=_API, responses=refusals.DOCUMENTED)
    for router in _PAGES:
        app.include_router(router, include_in_schema=False)
    app.include_router(routes.health_check, responses=refusals.DOCUMENTED)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    to_thread.current_default_thread_limiter().total_tokens = THREADS
    with closing(app.state.services), closing(Machines()) as app.state.machines:
        tidying = asyncio.create_task(housekeeping.tidy_up_regularly(app.state.services))
        yield
        tidying.cancel()
        await app.state.lan.aclose()

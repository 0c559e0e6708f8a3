"""The application, put together from its routes and guards."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib.metadata import version

from anyio import to_thread
from fastapi import APIRouter, Depends, FastAPI
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from palpite.features.account import housekeeping
from palpite.features.account.routes import export, keys, me
from palpite.features.account.routes import pages as account_pages
from palpite.features.activities import routes as activities
from palpite.features.classrooms.queries.rooms import NoSuchRoom
from palpite.features.classrooms.routes import classes, live, results, student, teacher
from palpite.features.debugger import forca_routes
from palpite.features.debugger.machines import Machines
from palpite.features.lists import routes as lists
from palpite.features.play import moves
from palpite.features.play import routes as play
from palpite.features.play.moves import WrongTurn
from palpite.server import routes
from palpite.server.lan import LanListener
from palpite.settings import Settings
from palpite.web import assets, refusals
from palpite.web.dependencies import identify
from palpite.web.guards import Guards
from palpite.web.services import Services
from palpite.web.visitor import Visitor
from palpite.wordlists import MAX_BYTES

# Python runs one thread at a time, so more would only take turns, and keep moves waiting for one.
THREADS = 2

_API = "/api/v1"
_TAKE_A_FILE = ("/lists/table", "/rooms", "/rolls/table")
_LARGER_BODIES = {_API + path: MAX_BYTES for path in _TAKE_A_FILE} | {
    f"{_API}/lists*": lists.MAX_BODY,
    f"{_API}/activities/*": lists.MAX_BODY,  # So that a long list is told how long it may be.
    f"{_API}/classes*": classes.MAX_BODY,
    f"{_API}/rolls/verdicts": 2 * classes.MAX_BODY,
}


def open_app(settings: Settings) -> FastAPI:
    """The application on the database that `settings` names."""
    return create_app(settings, Services.open(settings))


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
            WrongTurn: games.refuse_wrong_turn,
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
    for router in (assets.router, live.pages, student.pages, pages.router):
        app.include_router(router, include_in_schema=False)
    app.include_router(routes.router, responses=refusals.DOCUMENTED)
    _add_apis(app, student.api, games.router, coach.router, sharing.router, challenges.router)
    _add_apis(app, teacher.api, results.api, classes.api)
    _add_apis(app, reading_routes.router, lists.router, activities.router)
    _add_apis(app, profile.router, me.router, keys.router, export.router, routes.api)
    _add_pages(app, profile.pages, forca_routes.router, challenges.pages, classes.pages)
    _add_pages(app, activities.pages, account_pages.router, keys.pages)
    _add_pages(app, teacher.pages, results.pages)
    return app


def _add_apis(app: FastAPI, *routers: APIRouter) -> None:
    for router in routers:
        app.include_router(router, prefix=_API, responses=refusals.DOCUMENTED)


def _add_pages(app: FastAPI, *routers: APIRouter) -> None:
    """Any page counts as a visit. Those of a lesson call `identify` themselves."""
    for router in routers:
        app.include_router(router, include_in_schema=False, dependencies=[Depends(identify)])


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    to_thread.current_default_thread_limiter().total_tokens = THREADS
    with closing(app.state.services), closing(Machines()) as app.state.machines:
        tidying = asyncio.create_task(housekeeping.tidy_up_regularly(app.state.services))
        yield
        tidying.cancel()
        await app.state.lan.aclose()

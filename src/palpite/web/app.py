"""The application, put together from its routes and guards."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from palpite.play.table import Table
from palpite.settings import Settings
from palpite.web import assets, refusals
from palpite.web.doorway import Doorway
from palpite.web.guards import Guards
from palpite.web.machines import Machines
from palpite.web.routes import cesar, challenges, games, health, lists, me, network, pages, profile
from palpite.web.routes.rooms import pages as room_pages
from palpite.web.routes.rooms import student, teacher
from palpite.web.visitor import Visitor
from palpite.words.lists import MAX_BYTES

_API = "/api/v1"
_LARGER_BODIES = {_API + path: MAX_BYTES for path in ("/lists/preview", "/me/list", "/rooms")}


def create_app(settings: Settings, table: Table) -> FastAPI:
    app = FastAPI(
        title="Palpite",
        version=version("palpite"),
        # FastAPI's own documentation pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        lifespan=_lifespan,
        exception_handlers=refusals.HANDLERS,
        middleware=[
            Middleware(GZipMiddleware, minimum_size=700, compresslevel=6),
            Middleware(Visitor),
            Middleware(Guards, allowed_hosts=settings.allowed_hosts, larger_bodies=_LARGER_BODIES),
        ],
    )
    app.state.table = table
    app.state.doorway = Doorway(settings.lan)
    for api in (games, lists, me, challenges, teacher, student, network):
        app.include_router(api.router, prefix=_API, responses=refusals.DOCUMENTED)
    app.include_router(health.router)
    for site in (pages, profile, room_pages, cesar, assets):
        app.include_router(site.router, include_in_schema=False)
    for router in (challenges.pages, student.pages):
        app.include_router(router, include_in_schema=False)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with closing(Machines()) as app.state.machines, closing(app.state.table.workers):
        yield
        await app.state.doorway.aclose()

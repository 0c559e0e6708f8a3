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
from palpite.web.guards import Guards
from palpite.web.machines import Machines
from palpite.web.routes import cesar, challenges, games, health, lists, me, pages, profile
from palpite.web.visitor import Visitor
from palpite.words.lists import MAX_BYTES

_API = "/api/v1"
_LARGER_BODIES = {f"{_API}/lists/preview": MAX_BYTES, f"{_API}/me/list": MAX_BYTES}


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
    app.state.settings = settings
    for router in (games.router, lists.router, me.router, challenges.router):
        app.include_router(router, prefix=_API, responses=refusals.DOCUMENTED)
    app.include_router(health.router)
    for router in (pages.router, profile.router, challenges.pages, cesar.router, assets.router):
        app.include_router(router, include_in_schema=False)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with closing(Machines()) as app.state.machines, closing(app.state.table.workers):
        yield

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
from palpite.web.routes import cesar, games, health, pages
from palpite.web.visitor import Visitor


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
            Middleware(Guards, allowed_hosts=settings.allowed_hosts),
        ],
    )
    app.state.table = table
    app.include_router(games.router, prefix="/api/v1", responses=refusals.DOCUMENTED)
    app.include_router(health.router)
    app.include_router(pages.router, include_in_schema=False)
    app.include_router(cesar.router, include_in_schema=False)
    app.include_router(assets.router, include_in_schema=False)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with closing(Machines()) as app.state.machines:
        yield

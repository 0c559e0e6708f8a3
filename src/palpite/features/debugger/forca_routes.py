"""Forca no Cesar: its page, its files and its machine."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Request, Response, WebSocket
from pydantic import BaseModel, Field, TypeAdapter

from palpite.cesar import forca
from palpite.cesar.forca_worker import HostedForca
from palpite.features.debugger import routes
from palpite.features.debugger.relay import relay
from palpite.web.dependencies import identify
from palpite.web.rendering import render

pages = APIRouter(dependencies=[Depends(identify)])


class SavedGame(BaseModel):
    program: int
    registers: list[routes.Word] = Field(min_length=8, max_length=8)
    flags: dict[Literal["N", "Z", "V", "C"], bool]
    changes: list[tuple[routes.Word, Annotated[int, Field(ge=0, le=0xFF)]]] = Field(max_length=1000)


class Typed(BaseModel):
    keys: str = Field("", max_length=routes.MAX_KEYS)
    resume: SavedGame | None = None


_TYPED = TypeAdapter(Typed)


@pages.get("/cesar")
def page(request: Request) -> Response:
    return render(request, "debugger/cesar.html", {})


@pages.get("/cesar/forca.{extension}")
def download(extension: str) -> Response:
    name = f"forca.{extension}"
    if name not in forca.files():
        raise HTTPException(404)
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(forca.files()[name], headers=headers, media_type="application/octet-stream")


@pages.websocket("/cesar/machine")
async def play(socket: WebSocket) -> None:
    await relay(socket, HostedForca, _TYPED)

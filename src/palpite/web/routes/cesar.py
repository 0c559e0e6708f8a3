"""Forca no Cesar: its page, its files and its machine."""

from fastapi import APIRouter, HTTPException, Request, Response, WebSocket
from pydantic import BaseModel, Field, TypeAdapter

from palpite.cesar import forca
from palpite.cesar.hosted import HostedForca
from palpite.web.hosting.relay import relay
from palpite.web.rendering.pages import render
from palpite.web.routes import debugger

router = APIRouter()
router.include_router(debugger.router)


class Typed(BaseModel):
    keys: str = Field(max_length=debugger.MAX_KEYS)


_TYPED = TypeAdapter(Typed)


@router.get("/cesar")
def page(request: Request) -> Response:
    return render(request, "cesar.html", {})


@router.get("/cesar/forca.{extension}")
def download(extension: str) -> Response:
    name = f"forca.{extension}"
    if name not in forca.files():
        raise HTTPException(404)
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(forca.files()[name], headers=headers, media_type="application/octet-stream")


@router.websocket("/cesar/machine")
async def play(socket: WebSocket) -> None:
    await relay(socket, HostedForca, _TYPED)

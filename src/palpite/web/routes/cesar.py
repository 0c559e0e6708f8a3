"""Forca no Cesar: its page, its files and the WebSocket that a machine is tied to."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, HTTPException, Request, Response, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, ValidationError
from starlette.status import WS_1008_POLICY_VIOLATION, WS_1011_INTERNAL_ERROR

from palpite.cesar import forca
from palpite.cesar.host import ForcaGuest
from palpite.errors import PalpiteError
from palpite.web.machines import Machines, RemoteMachine
from palpite.web.rendering import render

router = APIRouter()


class Typed(BaseModel):
    keys: str = Field(max_length=1000)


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
    machines: Machines = socket.app.state.machines
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            async with machines.open(ForcaGuest) as machine:
                await _relay(socket, machine)
        except PalpiteError as refusal:
            await socket.send_json({"type": "error", "code": refusal.code, "message": str(refusal)})
            await socket.close()


async def _relay(socket: WebSocket, machine: RemoteMachine) -> None:
    """Pass keys one way and screens the other, until either side ends."""

    async def keys() -> int:
        with suppress(ValidationError, KeyError):  # Starlette's KeyError is a binary frame.
            while True:
                await machine.tell(
                    Typed.model_validate_json(await socket.receive_text()).model_dump()
                )
        return WS_1008_POLICY_VIOLATION

    async def screens() -> int:
        async for message in machine.news():
            await socket.send_json(message)
        return WS_1011_INTERNAL_ERROR

    tasks = [asyncio.create_task(keys()), asyncio.create_task(screens())]
    try:
        await socket.close(await next(asyncio.as_completed(tasks)))
    finally:
        for task in tasks:
            task.cancel()

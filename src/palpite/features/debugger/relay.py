"""Tying a WebSocket to a Cesar machine, for as long as both last."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from starlette.status import (
    WS_1000_NORMAL_CLOSURE,
    WS_1008_POLICY_VIOLATION,
    WS_1011_INTERNAL_ERROR,
)

from palpite.cesar.scheduler import Opener, Packet, last_news, to_text
from palpite.errors import PalpiteError, Unavailable
from palpite.features.debugger import machines
from palpite.features.debugger.machines import RemoteMachine
from palpite.i18n import _

# Reading a message is the server's own work, so a capped visitor pauses after each.
_SECONDS_PER_MESSAGE = 0.002
_SECONDS_PER_CHARACTER = 1e-6


async def relay(socket: WebSocket, opener: Opener, requests: TypeAdapter[Any]) -> None:
    """Anything from the visitor that is not one of `requests` closes the socket."""
    state = socket.app.state
    capped = state.settings.shared or bool(state.lan.addresses())
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            async with state.machines.open(opener, capped) as machine:
                tasks = [
                    asyncio.create_task(_pass_requests(socket, machine, requests, capped)),
                    asyncio.create_task(_pass_news(socket, machine)),
                ]
                try:
                    code = await next(asyncio.as_completed(tasks))
                finally:
                    for task in tasks:
                        task.cancel()
        except PalpiteError as refusal:
            await _send(socket, last_news(refusal))
            code = WS_1000_NORMAL_CLOSURE
        await socket.close(code)


async def _pass_requests(
    socket: WebSocket, machine: RemoteMachine, requests: TypeAdapter[Any], capped: bool
) -> int:
    try:
        while True:
            async with asyncio.timeout(machines.IDLE_MINUTES * 60 if capped else None):
                text = await socket.receive_text()
            await machine.tell(requests.validate_json(text).model_dump())
            if capped:
                await asyncio.sleep(_SECONDS_PER_MESSAGE + len(text) * _SECONDS_PER_CHARACTER)
    except (ValidationError, KeyError):  # Starlette's KeyError is a binary frame.
        return WS_1008_POLICY_VIOLATION
    except TimeoutError:
        message = _(
            "The machine was switched off after {minutes} minutes unused.",
            minutes=machines.IDLE_MINUTES,
        )
        raise Unavailable("machine_idle", message) from None


async def _pass_news(socket: WebSocket, machine: RemoteMachine) -> int:
    async for packet in machine.news():
        await _send(socket, packet)
        if packet["type"] == "error":
            break
    return WS_1011_INTERNAL_ERROR


async def _send(socket: WebSocket, packet: Packet) -> None:
    # Texts leave the worker untranslated: only this task knows the visitor's language.
    await socket.send_text(to_text(packet))

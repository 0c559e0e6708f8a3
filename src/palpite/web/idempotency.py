"""The Idempotency-Key header: the same key from the same device gives the first reply again."""

import hashlib
import hmac
import json
import secrets
from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import Depends, Header, Request, Response
from fastapi.routing import APIRoute

from palpite.web import retries
from palpite.web.visitor import device_id_of

Handler = Callable[[Request], Coroutine[Any, Any, Response]]

_HEADER = "Idempotency-Key"
_ABOUT = "Any text. Sent again by this device within a day, it gives the first reply again."


async def _declare_key(
    key: Annotated[str | None, Header(alias=_HEADER, max_length=200, description=_ABOUT)] = None,
) -> None:
    """Only so that the header is checked and documented. `RetrySafeRoute` acts on it."""


IDEMPOTENCY = Depends(_declare_key)


class RetrySafeRoute(APIRoute):
    """The class of a router's routes. It acts on those that depend on `IDEMPOTENCY`."""

    def get_route_handler(self) -> Handler:
        handler = super().get_route_handler()
        if IDEMPOTENCY not in self.dependencies:
            return handler

        async def handle(request: Request) -> Response:
            if request.headers.get(_HEADER):
                return await _handle_once(handler, request)
            return await handler(request)

        return handle


def new_secret(request: Request) -> str:
    """A secret to hand to the sender. A retry derives the same one, so it need not be stored."""
    if request.headers.get(_HEADER):
        return _derive(request, "secret")[:32]
    return secrets.token_urlsafe(24)


async def _handle_once(handler: Handler, request: Request) -> Response:
    secret = new_secret(request)

    async def carry_out() -> str:
        # The reply is kept as the pieces around its secret, if it has one.
        return json.dumps(_to_text(await handler(request)).split(secret))

    sent = request.url.query.encode() + b"\n" + await request.body()
    pieces = await retries.once(
        request.app.state.services,
        device_id_of(request),
        _derive(request, "id"),
        hashlib.sha256(sent).hexdigest(),
        carry_out,
    )
    return _from_text(secret.join(json.loads(pieces)))


def _derive(request: Request, purpose: str) -> str:
    """Only the cookie's holder can work this out, since the database has just its digest."""
    message = f"{purpose}\n{request.url.path}\n{request.headers[_HEADER]}"
    return hmac.new(request.state.token.encode(), message.encode(), "sha256").hexdigest()


def _to_text(response: Response) -> str:
    body = bytes(response.body).decode()
    return json.dumps([response.status_code, response.headers.items(), body])


def _from_text(text: str) -> Response:
    status, headers, body = json.loads(text)
    response = Response(body, status)
    response.raw_headers = [(name.encode(), value.encode()) for name, value in headers]
    return response

"""The Idempotency-Key header: the same key from the same device gives the first reply again."""

import asyncio
import hashlib
import hmac
import json
import secrets
from collections.abc import Callable, Coroutine
from datetime import timedelta
from typing import Annotated, Any

from anyio import to_thread
from fastapi import Depends, Header, Request, Response
from fastapi.routing import APIRoute

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.web import queries
from palpite.web.services import Services
from palpite.web.visitor import device_id_of

Handler = Callable[[Request], Coroutine[Any, Any, Response]]

KEPT_FOR = timedelta(hours=24)
GIVEN_UP_AFTER = timedelta(seconds=60)  # Longer than any request takes, unless its process died.
_POLL_SECONDS = 0.1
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
    """Whichever process gets it. If the handler raises, nothing is stored and a retry runs it."""
    services: Services = request.app.state.services
    reply_id, secret = _derive(request, "id"), new_secret(request)
    digest = hashlib.sha256(request.url.query.encode() + b"\n" + request.state.body).hexdigest()
    while first := await to_thread.run_sync(_claim, request, reply_id, digest):
        if first.request_digest != digest:
            message = _("This Idempotency-Key was already used for another request.")
            raise BadInput("key_reused", message)
        if first.content is not None:
            return _from_text(first.content, secret)
        await asyncio.sleep(_POLL_SECONDS)
    try:
        content = _to_text(await handler(request), secret)
    except Exception:
        await to_thread.run_sync(queries.delete_reply, services.database, reply_id)
        raise
    expires_at = services.clock() + KEPT_FOR
    await to_thread.run_sync(queries.fill_reply, services.database, reply_id, content, expires_at)
    return _from_text(content, secret)


def _claim(request: Request, reply_id: str, request_digest: str) -> queries.Reply | None:
    services: Services = request.app.state.services
    new = queries.Reply(
        id=reply_id,
        player_id=services.player_of(device_id_of(request)),
        request_digest=request_digest,
        expires_at=services.clock() + GIVEN_UP_AFTER,
    )
    return queries.claim_reply(services.database, new, services.clock())


def _derive(request: Request, purpose: str) -> str:
    """Only the cookie's holder can work this out, since the database has just its digest."""
    message = f"{purpose}\n{request.url.path}\n{request.headers[_HEADER]}"
    return hmac.new(request.state.token.encode(), message.encode(), "sha256").hexdigest()


def _to_text(response: Response, secret: str) -> str:
    """A reply is stored as the pieces around its secret, if it has one."""
    body = bytes(response.body).decode()
    whole = json.dumps([response.status_code, response.headers.items(), body])
    return json.dumps(whole.split(secret))


def _from_text(text: str, secret: str) -> Response:
    whole = secret.join(json.loads(text))
    status, headers, body = json.loads(whole)
    response = Response(body, status)
    response.raw_headers = [(name.encode(), value.encode()) for name, value in headers]
    return response

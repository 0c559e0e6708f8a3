"""What every request must pass before a route sees it, and the headers of every response."""

import gc
from collections.abc import Collection, Mapping
from fnmatch import fnmatchcase
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from palpite.errors import Forbidden, PalpiteError, TooLarge
from palpite.i18n import _
from palpite.web.refusals import json_refusal

MAX_BODY = 64_000
_HUGE_BODY = 5_000_000
_READ_ONLY = {"GET", "OPTIONS"}


def content_policy(styles: str = "'self'") -> str:
    return (
        f"default-src 'none'; script-src 'self'; style-src {styles}; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    )


_HEADERS = {
    "content-security-policy": content_policy(),
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


class Guards:
    def __init__(
        self, app: ASGIApp, allowed_hosts: Collection[str], larger_bodies: Mapping[str, int]
    ) -> None:
        """`larger_bodies` has the paths that take more than `MAX_BODY`. A `*` matches any text."""
        self.app = app
        self.larger_bodies = larger_bodies
        self.names = frozenset(["localhost", *map(str.lower, allowed_hosts)])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                response_headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    response_headers.setdefault(name, value)
            await send(message)

        if scope.get("method") == "HEAD":  # Routes know only GET; the server drops the body.
            scope = {**scope, "method": "GET"}
        headers = Headers(scope=scope)
        try:
            _check_host(headers.get("host", ""), self.names)
            if scope.get("method") not in _READ_ONLY:  # A WebSocket has no method.
                _check_origin(headers)
                if scope["type"] == "http":
                    body = await _read_body(receive, headers, self._body_limit(scope["path"]))
                    scope["state"]["body"], receive = body, _giving_again(body, receive)
        except ClientDisconnect:
            pass  # Half a request is not acted on, and nobody is there to be told.
        except PalpiteError as refusal:
            await json_refusal(refusal)(scope, receive, send_with_headers)
        else:
            await self.app(scope, receive, send_with_headers)
        if len(scope["state"].pop("body", b"")) > _HUGE_BODY:
            gc.collect()  # Or a refusal's traceback would hold on to it for long.

    def _body_limit(self, path: str) -> int:
        for pattern, limit in self.larger_bodies.items():
            if fnmatchcase(path, pattern):
                return limit
        return MAX_BODY


def _check_host(host: str, names: frozenset[str]) -> None:
    """Another site can point its own name at this server, but cannot own a bare address."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if name not in names:
            ip_address(name)
    except ValueError:
        message = _(
            "This server does not answer to the name {host}. Start it with --allow-host.",
            host=host[:100],
        )
        raise Forbidden("unknown_host", message) from None


def _check_origin(headers: Headers) -> None:
    """Browsers name the page behind every request that changes something; programs need not."""
    origin = headers.get("origin")
    if origin is not None and origin.partition("://")[2].lower() != headers["host"].lower():
        raise Forbidden("foreign_origin", _("Pages of other sites may not use this server."))


async def _read_body(receive: Receive, headers: Headers, limit: int) -> bytes:
    declared = headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise _too_large(limit)
    body, has_more = bytearray(), True
    while has_more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message.get("body", b"")
        has_more = message.get("more_body", False)
        if len(body) > limit:
            raise _too_large(limit)
    return bytes(body)


def _too_large(limit: int) -> TooLarge:
    size = f"{limit // 10**6} MB" if limit >= 10**6 else f"{limit // 1000} kB"
    return TooLarge("body_too_large", _("This is over the limit of {size}.", size=size))


def _giving_again(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again

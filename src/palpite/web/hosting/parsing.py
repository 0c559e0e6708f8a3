"""Reading HTTP with httptools. It is far quicker than h11, but leaves two things to its user."""

import asyncio

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD = 64_000  # Bytes of an address and headers that have yet to end.


class CarefulProtocol(HttpToolsProtocol):
    """It limits a request's head, and ignores an offer to switch to anything but a WebSocket.

    Java's client and `curl --http2` offer HTTP/2 with every request.
    """

    parser: "_Parser"

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.parser = _Parser(self)
        self._bytes_outside_body = 0

    def data_received(self, data: bytes) -> None:
        self._bytes_outside_body += len(data)
        super().data_received(data)
        while data := self.parser.to_read_again:
            self.parser = _Parser(self)
            super().data_received(data)
        if self._bytes_outside_body > MAX_HEAD and not self.transport.is_closing():
            self.send_400_response("The request's headers are too long.")

    def on_headers_complete(self) -> None:
        if not self.has_unwanted_offer():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._bytes_outside_body = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._bytes_outside_body = 0
        if not self.has_unwanted_offer():
            super().on_message_complete()

    def has_unwanted_offer(self) -> bool:
        if not self.parser.should_upgrade():
            return False
        offer = dict(self.headers).get(b"upgrade")
        return offer is not None and offer.lower() != b"websocket"

    def head_without_the_offer(self) -> bytes:
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join(lines) + b"\r\n\r\n"


class _Parser(httptools.HttpRequestParser):
    """At any offer, httptools stops before the body. A new parser must then read the request."""

    def __init__(self, protocol: CarefulProtocol) -> None:
        super().__init__(protocol)
        self.set_dangerous_leniencies(lenient_data_after_close=True)  # As Uvicorn's own does.
        self._protocol = protocol
        self.to_read_again = b""

    def feed_data(self, data: bytes) -> None:  # type: ignore[override]
        try:
            super().feed_data(data)
        except httptools.HttpParserUpgrade as stop:
            if not self._protocol.has_unwanted_offer():
                raise
            self.to_read_again = self._protocol.head_without_the_offer() + data[stop.args[0] :]

"""What the benchmarks share: an HTTP client, percentiles and the printing of a figure."""

import asyncio
import gzip
import json
import re
import statistics
import time
from contextlib import suppress


class Player:
    """One keep-alive connection to a loopback port, with its cookie and its requests' seconds.

    It is light enough to share two cores with the server that it measures.
    """

    def __init__(self, port: int, *headers: str, host: str = "localhost") -> None:
        self.port, self.cookie, self.latencies = port, "", []
        self.headers = [f"host: {host}", "accept-language: en", *headers]
        self.streams = None
        self.head = ""  # Of the latest answer.

    async def request(self, method: str, path: str, body: object = None, header: str = ""):
        """The answer's JSON, or its bytes if it is not JSON. Raises on a refusal."""
        content = b"" if body is None else json.dumps(body).encode()
        lines = [f"{method} {path} HTTP/1.1", *self.headers, *filter(None, [self.cookie, header])]
        lines += [f"content-length: {len(content)}", "content-type: application/json"]
        started = time.perf_counter()
        answer = await self._exchange("\r\n".join([*lines, "", ""]).encode() + content)
        self.latencies.append(time.perf_counter() - started)
        if not self.cookie and (cookie := re.search(r"palpite_player=[\w-]+", self.head)):
            self.cookie = f"cookie: {cookie[0]}"
        if "content-encoding: gzip" in self.head:
            answer = gzip.decompress(answer)
        if not self.head.startswith(("HTTP/1.1 2", "HTTP/1.1 304")):
            raise RuntimeError(f"{path}: {self.head.splitlines()[0]} {answer!r}")
        return json.loads(answer) if answer and "application/json" in self.head else answer

    async def post(self, path: str, **body: object):
        return await self.request("POST", f"/api/v1{path}", body)

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()

    async def _exchange(self, request: bytes) -> bytes:
        """As a browser does, it connects anew if the server has closed an idle connection."""
        if self.streams:
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                return await self._send(request)
        self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        return await self._send(request)

    async def _send(self, request: bytes) -> bytes:
        reader, writer = self.streams
        writer.write(request)
        self.head = (await reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"content-length: (\d+)", self.head)
        return await reader.readexactly(int(length[1])) if length else b""


def p99(latencies: list[float]) -> float:
    """In milliseconds."""
    return statistics.quantiles(latencies, n=100, method="inclusive")[98] * 1000


def medians(rounds: list[tuple[float, ...]]) -> list[float]:
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def report(name: str, figure: float, unit: str, target: float | None = None) -> bool:
    """Prints it, and gives whether it misses its target."""
    misses = target is not None and figure > target
    verdict = (
        f"  target {target} {unit}{', MISSED' if misses else ''}" if target is not None else ""
    )
    print(f"{name:<58}{figure:7.2f} {unit}{verdict}")
    return misses

"""A keep-alive HTTP client light enough to share two cores with the server that it measures."""

import asyncio
import json
import re
import statistics
import time


class Player:
    """One connection to a loopback port, with its cookie and its requests' seconds."""

    def __init__(self, port: int) -> None:
        self.port, self.cookie, self.latencies = port, "", []
        self.streams = None

    async def request(self, method: str, path: str, body: object = None, header: str = ""):
        """The answer's JSON, or its bytes if it is not JSON. Raises on a refusal."""
        if self.streams is None or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        content = b"" if body is None else json.dumps(body).encode()
        lines = [f"{method} {path} HTTP/1.1", "host: localhost", "accept-language: en"]
        lines += [f"content-length: {len(content)}", "content-type: application/json"]
        lines += filter(None, [self.cookie, header])
        started = time.perf_counter()
        writer.write("\r\n".join([*lines, "", ""]).encode() + content)
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"content-length: (\d+)", head)
        answer = await reader.readexactly(int(length[1])) if length else b""
        self.latencies.append(time.perf_counter() - started)
        if not self.cookie and (cookie := re.search(r"palpite_player=[\w-]+", head)):
            self.cookie = f"cookie: {cookie[0]}"
        if not head.startswith("HTTP/1.1 2"):
            raise RuntimeError(f"{path}: {head.splitlines()[0]} {answer!r}")
        return json.loads(answer) if answer and "application/json" in head else answer

    async def post(self, path: str, **body: object):
        return await self.request("POST", f"/api/v1{path}", body)

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()


def p99(latencies: list[float]) -> float:
    """In milliseconds."""
    return statistics.quantiles(latencies, n=100, method="inclusive")[98] * 1000

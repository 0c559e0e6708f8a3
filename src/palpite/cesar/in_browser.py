"""One machine in a Web Worker, on Pyodide. It takes and gives what the server's WebSocket does."""

import json
from base64 import b64decode
from collections import deque
from importlib.util import find_spec
from typing import Any

from palpite.cesar.debugger.worker import HostedDebugger
from palpite.cesar.forca_worker import HostedForca
from palpite.cesar.scheduler import Opener, Opening, Scheduler, to_text
from palpite.i18n import Language, use_language

_OPENERS: dict[str, Opener] = {"forca": HostedForca, "debugger": HostedDebugger}
_ONLY = 0  # The number of the only machine.


class BrowserMachine:
    def __init__(self, name: str, language: Language) -> None:
        if name == "debugger":
            find_spec("chardet")  # This downloads it, so that the first file opens even offline.
        self._language = language
        self._news: deque[str] = deque()
        # It has the worker to itself, so its time need not be measured.
        self._scheduler = Scheduler(self._tell, meter=lambda: 0.0)
        self._scheduler.take(_ONLY, Opening(_OPENERS[name], share=None))

    def take(self, text: str) -> None:
        self._scheduler.take(_ONLY, _read_request(text))

    def work(self) -> float | None:
        """Do a slice of work, and give the seconds until the next, if there is one."""
        self._scheduler.work()
        return self._scheduler.wait

    def next_news(self) -> str | None:
        return self._news.popleft() if self._news else None

    def _tell(self, _number: int, packet: Any) -> None:
        use_language(self._language)
        self._news.append(to_text(packet))


def _read_request(text: str) -> dict[str, Any]:
    """JSON has no bytes, and only text as keys. Nothing is checked: the page is the user's."""
    request: dict[str, Any] = json.loads(text)
    if request.get("type") == "load":
        for file in (request["main"], *request["overlays"]):
            file["data"] = b64decode(file["data"])
    if request.get("type") == "read":
        request["data"] = b64decode(request["data"])
    if request.get("type") == "edit":
        for part in ("registers", "memory"):
            request[part] = {int(place): value for place, value in request.get(part, {}).items()}
    return request

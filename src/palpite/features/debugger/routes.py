"""The Cesar debugger: its page, the file that it may follow, and what it may ask of a machine."""

from functools import partial
from hashlib import sha256
from pathlib import Path
from secrets import token_urlsafe
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Request, Response, WebSocket
from fastapi.requests import HTTPConnection
from pydantic import BaseModel, Field, TypeAdapter, model_validator

from palpite.cesar.assembler.hints import OPERATIONS
from palpite.cesar.assembler.source import MAX_LINES
from palpite.cesar.core.layout import MEMORY_SIZE, PC, WORD
from palpite.cesar.debugger.program import MAX_OVERLAYS
from palpite.cesar.debugger.session import TOP_SPEED
from palpite.cesar.debugger.threads import ThreadedDebugger
from palpite.cesar.debugger.worker import COMMANDS
from palpite.cesar.image import MAX_BYTES, read_limited
from palpite.cesar.mistakes import Mistake
from palpite.errors import Conflict
from palpite.features.debugger.relay import relay
from palpite.i18n import _
from palpite.settings import Settings
from palpite.web import addresses
from palpite.web.dependencies import identify
from palpite.web.guards import content_policy
from palpite.web.rendering import render

MAX_KEYS = 1000  # In one request.
PAGE_VALUES = {
    "top_speed": TOP_SPEED,
    "limits": {"bytes": MAX_BYTES, "overlays": MAX_OVERLAYS, "keys": MAX_KEYS},
    "operations": OPERATIONS,
}

pages = APIRouter(dependencies=[Depends(identify)])

Word = Annotated[int, Field(ge=0, le=WORD)]


class Named(BaseModel, val_json_bytes="base64"):
    name: str = Field(max_length=255)
    data: bytes


class Overlay(Named):
    start: Word
    end: Word

    @model_validator(mode="after")
    def _in_order(self) -> "Overlay":
        if self.start > self.end:
            raise ValueError("The overlay ends before it starts")
        return self


class Load(BaseModel):
    type: Literal["load"]
    revision: int = Field(ge=0, lt=2**53)
    main: Named
    overlays: list[Overlay] = Field(max_length=MAX_OVERLAYS)
    for_scenario: bool = False  # A tab that was open before may have a program of its own.


class Read(Named):
    type: Literal["read"]


class Command(BaseModel):
    type: Literal["command"]
    name: str = Field(pattern=f"^({'|'.join(COMMANDS)})$")


class Keys(BaseModel):
    type: Literal["keys", "drop_keys"]
    keys: str = Field("", max_length=MAX_KEYS)


class RunOptions(BaseModel):
    type: Literal["options"]
    speed: int = Field(ge=1, le=TOP_SPEED)
    official: bool
    mistakes: list[Mistake] = Field(max_length=len(Mistake))


class Points(BaseModel):
    type: Literal["points"]
    lines: list[int] = Field(max_length=MAX_LINES)
    addresses: list[Word] = Field(max_length=MEMORY_SIZE)
    watched: list[Word] = Field(max_length=MEMORY_SIZE)


class Edit(BaseModel):
    type: Literal["edit"]
    registers: dict[Annotated[int, Field(ge=0, le=PC)], Word] = {}
    memory: dict[Word, Annotated[int, Field(ge=0, le=0xFF)]] = Field({}, max_length=2)


_Request = Load | Read | Command | Keys | RunOptions | Points | Edit
_REQUESTS: TypeAdapter[_Request] = TypeAdapter(Annotated[_Request, Field(discriminator="type")])


@pages.get("/cesar/debug")
def page(request: Request) -> Response:
    nonce = token_urlsafe()  # CodeMirror adds its own styles to the page.
    values = {**PAGE_VALUES, "followed": _followed(request), "style_nonce": nonce}
    response = render(request, "debugger/debugger.html", values)
    response.headers["content-security-policy"] = content_policy(f"'self' 'nonce-{nonce}'")
    return response


@pages.get("/cesar/debug/file")
def followed_file(request: Request, number: int = 0, of: str | None = None) -> Response:
    """The followed file, or from 1 on its overlays. `of` is the `id` that the page was given."""
    followed = _followed(request)
    if of is not None and (followed is None or of != followed["id"]):
        raise Conflict("other_file", _("The debugger was started again, on other files."))
    if followed is None or not 0 <= number < len(followed["files"]):
        raise HTTPException(404)
    data = read_limited(Path(followed["files"][number]["path"]))
    headers = {"etag": f'"{sha256(data).hexdigest()}"'}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    return Response(data, headers=headers, media_type="application/octet-stream")


@pages.websocket("/cesar/debug/machine")
async def debug(socket: WebSocket) -> None:
    scenario = socket.app.state.settings.debug_scenario if _followed(socket) else None
    await relay(socket, partial(ThreadedDebugger, scenario=scenario), _REQUESTS)


def _followed(visitor: HTTPConnection) -> dict[str, Any] | None:
    """What `palpite cesar debug` was given, as the page needs it."""
    settings: Settings = visitor.app.state.settings
    if settings.debug_file is None or not addresses.is_at_the_machine(visitor):
        return None
    files = [(settings.debug_file, 0, WORD), *settings.debug_overlays]
    return {
        "id": sha256(repr((files, settings.debug_scenario)).encode()).hexdigest(),
        "files": [
            {"name": path.name, "path": str(path), "start": start, "end": end}
            for path, start, end in files
        ],
        "scenario": settings.debug_scenario and settings.debug_scenario[1],
        "hasScenario": settings.debug_scenario is not None,
        "choosesOverlays": bool(settings.debug_overlays or settings.debug_scenario),
    }

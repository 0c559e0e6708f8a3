"""A shorter way to the busiest route. FastAPI's own layers would take a third of a move's time."""

import re

from fastapi import Request, Response
from pydantic import TypeAdapter, ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from palpite.errors import PalpiteError
from palpite.web.refusals import refuse
from palpite.web.routes.games import Move, make_move
from palpite.web.views import GameView

_PATH = re.compile(r"/api/v1/games/([0-9A-Za-z_-]+)/moves")
_JSON = "application/json"
_VIEW: TypeAdapter[GameView] = TypeAdapter(GameView)


class MoveShortcut:
    """It takes only a well-formed move. Any other goes the usual way, to the usual refusal."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _PATH.fullmatch(scope["path"])
        if path and (move := _move_in(request := Request(scope))):
            try:
                view = await make_move(path[1], move, request)
                response = Response(_VIEW.dump_json(view), media_type=_JSON)
            except PalpiteError as refusal:
                response = await refuse(request, refusal)
            await response(scope, receive, send)
        else:
            await self.app(scope, receive, send)


def _move_in(request: Request) -> Move | None:
    if request.headers.get("content-type") != _JSON:
        return None
    try:
        return Move.model_validate_json(request.state.body)
    except ValidationError:
        return None

"""The one place where a refusal becomes a response."""

from typing import Any

from fastapi import Request, Response
from fastapi.encoders import jsonable_encoder
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from palpite import errors
from palpite.errors import BadInput, PalpiteError
from palpite.i18n import _
from palpite.web.rendering import render
from palpite.web.validation import cause_of

_STATUS = {
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.TooLarge: 413,
    errors.BadInput: 422,
    errors.TooManyTries: 429,
    errors.Unavailable: 503,
}


class Reason(BaseModel):
    code: str
    message: str


class Refusal(BaseModel):
    error: Reason


def json_refusal(error: PalpiteError, status: int | None = None, **more: object) -> JSONResponse:
    body = {"error": {"code": error.code, "message": str(error)}, **jsonable_encoder(more)}
    return JSONResponse(body, status or _status_of(error))


def _status_of(error: PalpiteError) -> int:
    return next(status for kind, status in _STATUS.items() if isinstance(error, kind))


def wants_a_page(request: Request) -> bool:
    is_api = request.url.path.startswith("/api/")
    return not is_api and "text/html" in request.headers.get("accept", "")


async def refuse(request: Request, error: PalpiteError, status: int | None = None) -> Response:
    status = status or _status_of(error)
    if not wants_a_page(request):
        return json_refusal(error, status)
    return render(request, "web/error.html", {"error": error, "status": status}, status)


async def _refuse_invalid(request: Request, error: RequestValidationError) -> Response:
    if not request.url.path.startswith("/api/"):  # To a person, a mistyped address.
        return await _refuse_unrouted(request, HTTPException(404))
    fault = error.errors()[0]
    field = ".".join(part for part in fault["loc"][1:] if isinstance(part, str)) or fault["loc"][0]
    # JSON can carry half of a surrogate pair in a field's name, which UTF-8 cannot send back.
    field = field[:100].encode(errors="replace").decode()
    message = _("Invalid request, at “{field}”: {cause}", field=field, cause=cause_of(fault))
    return await refuse(request, BadInput("invalid_request", message))


async def _refuse_unrouted(request: Request, error: HTTPException) -> Response:
    reasons = {
        404: ("not_found", _("There is nothing at this address.")),
        405: ("method_not_allowed", _("This address does not take that method.")),
    }
    code, message = reasons.get(
        error.status_code, ("invalid_request", _("The request could not be read."))
    )
    response = await refuse(request, PalpiteError(code, message), error.status_code)
    response.headers.update(error.headers or {})
    return response


HANDLERS: dict[int | type[Exception], Any] = {
    PalpiteError: refuse,
    RequestValidationError: _refuse_invalid,
    HTTPException: _refuse_unrouted,
}
DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "A refusal"},
    503: {"model": Refusal, "description": "The database is out of order"},
}

"""Exception handlers: the one place where a refusal becomes a response."""

from collections.abc import Iterable, Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.encoders import jsonable_encoder
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from palpite import errors
from palpite.errors import BadInput, PalpiteError
from palpite.i18n import Message, _
from palpite.web.rendering import render

_STATUS = {
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.TooLarge: 413,
    errors.BadInput: 422,
    errors.TooManyTries: 429,
    errors.Unavailable: 503,
}

_NOT_AN_OBJECT = _("it must be a JSON object, sent as application/json.")
_NOT_A_LIST = _("it must be a list.")
_NOT_WHOLE = _("it must be a whole number.")
_NOT_A_BOOLEAN = _("it must be true or false.")
_NOT_A_MOMENT = _("it must be a date and time with its zone, such as 2030-03-10T15:00:00-03:00.")
_UNKNOWN_FIELD = _("there is no such field.")

# By Pydantic's type of error. The values have the names that Pydantic gives them.
_CAUSES = {
    "json_invalid": _("it is not valid JSON."),
    "missing": _("it is required."),
    "extra_forbidden": _UNKNOWN_FIELD,
    "unexpected_keyword_argument": _UNKNOWN_FIELD,
    "model_attributes_type": _NOT_AN_OBJECT,
    "model_type": _NOT_AN_OBJECT,
    "dataclass_type": _NOT_AN_OBJECT,
    "literal_error": _("it must be one of these: {expected}."),
    "bool_type": _NOT_A_BOOLEAN,
    "bool_parsing": _NOT_A_BOOLEAN,
    "int_type": _NOT_WHOLE,
    "int_parsing": _NOT_WHOLE,
    "int_from_float": _NOT_WHOLE,
    "finite_number": _NOT_WHOLE,
    "int_parsing_size": _("it has too many digits."),
    "greater_than_equal": _("it must be at least {ge}."),
    "less_than_equal": _("it must be at most {le}."),
    "less_than": _("it must be less than {lt}."),
    "string_type": _("it must be text."),
    "string_unicode": _("it has a character that is not valid Unicode."),
    "string_too_long": _("it may have at most {max_length} characters."),
    "string_pattern_mismatch": _("it must match the pattern {pattern}."),
    "list_type": _NOT_A_LIST,
    "tuple_type": _NOT_A_LIST,
    "too_short": _("it has too few items; the least is {min_length}."),
    "too_long": _("it has too many items; the most is {max_length}."),
    "day_type": _("it must be 'today' or a date such as 2030-03-10."),
    "datetime_type": _NOT_A_MOMENT,
    "datetime_parsing": _NOT_A_MOMENT,
    "datetime_from_date_parsing": _NOT_A_MOMENT,
    "timezone_aware": _NOT_A_MOMENT,
}
_ANY_OTHER = _("this value is not accepted.")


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
    problem = error.errors()[0]
    place, *path = problem["loc"]
    return await refuse(request, invalid_request(problem, place, path))


def invalid_request(problem: Mapping[str, Any], place: str, path: Iterable[str | int]) -> BadInput:
    """From one of Pydantic's `errors()`, at `path` in a `place` such as the body or the query."""
    field = ".".join(part for part in path if isinstance(part, str)) or place
    # JSON can carry half of a surrogate pair in a field's name, which UTF-8 cannot send back.
    field = field[:100].encode(errors="replace").decode()
    message = _("Invalid request, at “{field}”: {cause}", field=field, cause=cause_of(problem))
    return BadInput("invalid_request", message)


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


def cause_of(problem: Mapping[str, Any]) -> str:
    """One of a Pydantic validation error's `errors()`, in the request's language."""
    values = dict(problem.get("ctx", {}))
    if "expected" in values:  # Pydantic joins the last choice with an English word.
        values["expected"] = values["expected"].replace(" or ", ", ")
    return str(Message(_CAUSES.get(problem["type"], _ANY_OTHER).template, values))

"""Why Pydantic refused a request's field, in the request's language."""

from collections.abc import Mapping
from typing import Any

from palpite.i18n import Message, _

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


def cause_of(fault: Mapping[str, Any]) -> str:
    """`fault` is one of a validation error's `errors()`."""
    values = dict(fault.get("ctx", {}))
    if "expected" in values:  # Pydantic joins the last choice with an English word.
        values["expected"] = values["expected"].replace(" or ", ", ")
    return str(Message(_CAUSES.get(fault["type"], _ANY_OTHER).template, values))

"""Display settings. They are cookies, so that a page is drawn right from its first paint.

The server sets them, since Safari expires a script's cookie after seven days.
"""

from collections.abc import Mapping
from typing import Literal, get_args

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict

from palpite.web.visitor import cookie


class Preferences(BaseModel):
    model_config = ConfigDict(extra="forbid")

    theme: Literal["system", "light", "dark"] = "system"
    contrast: Literal["normal", "high"] = "normal"
    picture: Literal["gallows", "battery"] = "gallows"
    text: Literal["normal", "large"] = "normal"
    keyboard: Literal["qwerty", "alphabetical"] = "qwerty"


DEFAULTS = Preferences().model_dump()


def chosen_by(request: Request) -> dict[str, str]:
    """Those that this browser has a good cookie for."""
    chosen = {}
    for name, field in Preferences.model_fields.items():
        value = request.cookies.get(f"palpite_{name}", "")
        if value in get_args(field.annotation):
            chosen[name] = value
    return chosen


def keep(request: Request, response: Response, chosen: Mapping[str, str]) -> None:
    for name, value in chosen.items():
        response.headers.append("set-cookie", cookie(request, f"palpite_{name}", value))

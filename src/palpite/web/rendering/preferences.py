"""Display settings. They are cookies, so that a page is drawn right from its first paint.

The server sets them, since Safari expires a script's cookie after seven days.
"""

from collections.abc import Mapping
from typing import Literal

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict, ValidationError

from palpite.web.middleware.visitor import cookie


class Preferences(BaseModel):
    model_config = ConfigDict(extra="forbid")

    theme: Literal["system", "light", "dark"] = "system"
    contrast: Literal["normal", "high"] = "normal"
    picture: Literal["gallows", "battery"] = "gallows"
    text: Literal["normal", "large"] = "normal"
    keyboard: Literal["qwerty", "alphabetical"] = "qwerty"


def chosen_by(request: Request) -> dict[str, str]:
    """Those that this browser has a good cookie for."""
    chosen = {}
    for name in Preferences.model_fields:
        value = request.cookies.get(f"palpite_{name}", "")
        try:
            Preferences.model_validate({name: value})
        except ValidationError:
            continue
        chosen[name] = value
    return chosen


def keep(request: Request, response: Response, chosen: Mapping[str, str]) -> None:
    for name, value in chosen.items():
        response.headers.append("set-cookie", cookie(request, f"palpite_{name}", value))

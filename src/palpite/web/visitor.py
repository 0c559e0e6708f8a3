"""The cookies: who is asking, their language and their display settings.

There are no accounts: a cookie is the player. A teacher who opens their key on a shared computer
is its guest. They get a second cookie, which hides the browser's own until they leave or close it.
"""

import hashlib
import hmac
import re
import secrets
from collections.abc import Mapping
from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from palpite.i18n import FALLBACK, Language, match_language, use_language

PLAYER_COOKIE = "palpite_player"
GUEST_COOKIE = "palpite_guest"
LANGUAGE_COOKIE = "palpite_language"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.
# A shared cache must never keep a cookie, and browsers ask for the manifest without sending one.
_ANONYMOUS = ("/static/", "/manifest.")
_TOKEN = re.compile(r"[A-Za-z0-9_-]{32}")


class Visitor:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"].startswith(_ANONYMOUS):
            await self.app(scope, receive, send)
            return

        request = HTTPConnection(scope)
        token = request.cookies.get(PLAYER_COOKIE, "")
        request.state.own_token = token if _TOKEN.fullmatch(token) else new_token()
        request.state.token = request.state.own_token
        if is_guest(request):
            request.state.token = request.cookies[GUEST_COOKIE]
        chosen = match_language(
            request.query_params.get("lang") or request.cookies.get(LANGUAGE_COOKIE, "")
        )
        use_language(chosen or preferred_language(request.headers.get("accept-language", "")))

        async def send_with_cookies(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                own = cookie(request, PLAYER_COOKIE, request.state.own_token)
                headers.append("set-cookie", own)
                if chosen:
                    headers.append("set-cookie", cookie(request, LANGUAGE_COOKIE, chosen))
            await send(message)

        await self.app(scope, receive, send_with_cookies)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_guest(request: HTTPConnection) -> bool:
    return bool(_TOKEN.fullmatch(request.cookies.get(GUEST_COOKIE, "")))


def guest_token(request: HTTPConnection, key: str) -> str:
    """The same when this browser opens that key again, so that it counts as one device.

    The server's own secret goes in, or an old key would be enough to work the token out.
    """
    secret, opened = request.app.state.settings.owners_key, f"{request.state.own_token} {key}"
    return hmac.new(secret.encode(), opened.encode(), "sha256").hexdigest()[:32]


def begin_guest(request: HTTPConnection, response: Response, token: str) -> None:
    response.headers.append("set-cookie", _cookie(request, GUEST_COOKIE, token, "/", lasts=False))


def end_guest(response: Response) -> None:
    response.delete_cookie(GUEST_COOKIE)


def preferred_language(accept_language: str) -> Language:
    """The best liked of our languages in an Accept-Language header."""
    ranked: list[tuple[float, Language]] = []
    for item in accept_language.split(","):
        found = re.fullmatch(r"\s*([\w-]+)\s*(?:;\s*q=([01](?:\.\d*)?))?\s*", item)
        if found and (language := match_language(found[1])) and (weight := float(found[2] or 1)):
            ranked.append((weight, language))
    return max(ranked, key=lambda pair: pair[0], default=(0, FALLBACK))[1]


def cookie(request: HTTPConnection, name: str, value: str, path: str = "/") -> str:
    """One with a `path` opens a room, so a guest's must not outlast the guest."""
    lasts = path == "/" or not is_guest(request)
    return _cookie(request, name, value, path, lasts)


def _cookie(request: HTTPConnection, name: str, value: str, path: str, lasts: bool) -> str:
    age = f"; Max-Age={_COOKIE_SECONDS}" if lasts else ""  # With none, it ends with the browser.
    secure = "; Secure" if request.scope["scheme"] == "https" else ""
    return f"{name}={value}{age}; Path={path}; HttpOnly; SameSite=Lax{secure}"


def device_id_of(request: HTTPConnection) -> str:
    return device_id(request.state.token)


def device_id(token: str) -> str:
    """A digest of the cookie, so that a copy of the database lets nobody pose as a player."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


class Preferences(BaseModel):
    """Display settings. They are cookies, so that a page is drawn right from its first paint.

    The server sets them, since Safari expires a script's cookie after seven days.
    """

    model_config = ConfigDict(extra="forbid")

    theme: Literal["system", "light", "dark"] = "system"
    contrast: Literal["normal", "high"] = "normal"
    picture: Literal["gallows", "battery"] = "gallows"
    text: Literal["normal", "large"] = "normal"
    keyboard: Literal["qwerty", "alphabetical"] = "qwerty"


DEFAULT_PREFERENCES = Preferences().model_dump()


def preferences_of(request: HTTPConnection) -> dict[str, str]:
    """Those that this browser has a good cookie for."""
    chosen = {}
    for name, field in Preferences.model_fields.items():
        value = request.cookies.get(f"palpite_{name}", "")
        if value in get_args(field.annotation):
            chosen[name] = value
    return chosen


def set_preferences(request: HTTPConnection, response: Response, chosen: Mapping[str, str]) -> None:
    for name, value in chosen.items():
        response.headers.append("set-cookie", cookie(request, f"palpite_{name}", value))

"""Turning a template into a page."""

from collections.abc import Callable, Mapping
from datetime import date, datetime, time
from functools import partial
from itertools import pairwise
from pathlib import Path
from string import Formatter

from anyio import to_thread
from babel.dates import format_skeleton
from babel.numbers import format_decimal
from fastapi import Request
from fastapi.encoders import jsonable_encoder
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from palpite import dotmatrix
from palpite.games.daily import FIRST_DAY
from palpite.games.registry import KINDS
from palpite.i18n import Message, _, current_language, ngettext
from palpite.web import addresses, names, visitor
from palpite.web.assets import PREVIEW, static_url
from palpite.web.services import Services
from palpite.wordlists import MAX_BYTES
from palpite.wordlists.limits import MAX_SEPARATOR_LENGTH
from palpite.words import glossary
from palpite.words.entry import MAX_FORM_LENGTH, MAX_WORD_LENGTH
from palpite.words.letters import is_picture

Gather = Callable[[Services], Mapping[str, object]]

# So that a page refuses just what the server would.
_LIMITS = {
    "name": names.MAX_NAME_LENGTH,
    "list_bytes": MAX_BYTES,
    "separator": MAX_SEPARATOR_LENGTH,
    "word": MAX_WORD_LENGTH,
    "form": MAX_FORM_LENGTH,
}


def render(
    request: Request, template: str, values: Mapping[str, object], status: int = 200
) -> HTMLResponse:
    return _respond(request, fill(template, {**_on_the_server(request), **values}), status)


async def render_offloaded(
    request: Request, template: str, values: Mapping[str, object], gather: Gather, is_heavy: bool
) -> HTMLResponse:
    """With the values that `gather` adds. If that is heavy, a worker process makes the page."""
    common = await to_thread.run_sync(_on_the_server, request)
    job = partial(_gather_and_fill, template, {**common, **values}, gather)
    return _respond(request, await request.app.state.services.offload(job, is_heavy))


def fill(template: str, values: Mapping[str, object]) -> str:
    """The page, in the current language. `address` gives a page's address and `file` a file's."""
    return _templates.get_template(template).render(values, language=current_language())


def _on_the_server(request: Request) -> dict[str, object]:
    return {
        "site": None,
        "site_address": request.app.state.settings.site,
        "preview": str(request.base_url.replace(path=static_url(PREVIEW))),
        "address": _from_root,
        "file": _from_root,
        "preferences": visitor.DEFAULT_PREFERENCES | visitor.preferences_of(request),
        "reach": addresses.reach(request),
    }


def _gather_and_fill(
    template: str, values: Mapping[str, object], gather: Gather, services: Services
) -> str:
    return fill(template, {**values, **gather(services)})


def _respond(request: Request, page: str, status: int = 200) -> HTMLResponse:
    response = HTMLResponse(page, status)
    # A visit renews them. A live page's poll does not, since it could undo a change.
    if "text/html" in request.headers.get("accept", ""):
        visitor.set_preferences(request, response, visitor.preferences_of(request))
    return response


def _from_root(name: str) -> str:
    return f"/{name}"


def _dot_path(text: str) -> str:
    """SVG path data with a point for each dot, which a stroke's cap then draws."""
    # Each is a step from the last, since steps repeat and so compress well.
    steps = pairwise([(0, 0), *dotmatrix.dots(text)])
    return "".join(f"m{x - last_x} {y - last_y}h0" for (last_x, last_y), (x, y) in steps)


def _font() -> dict[str, str]:
    return {character: _dot_path(character) for character in dotmatrix.CHARACTERS}


def _date(day: date, skeleton: str) -> str:
    """The parts of a date that a CLDR skeleton names, such as `yMMM`, in the current language."""
    return format_skeleton(skeleton, datetime.combine(day, time()), locale=current_language())


def _grade(value: float | None) -> str:
    return "\N{EM DASH}" if value is None else format_decimal(value, "0.0", current_language())


def _plain_data(value: object) -> object:
    """For what JSON has no form of its own."""
    if isinstance(value, Message):
        return str(value)
    return jsonable_encoder(value, custom_encoder={Message: str})


def _pattern(template: str) -> Message:
    """A message with its `{values}` left in, for a script to fill."""
    keys = [name for _text, name, *_format in Formatter().parse(template) if name]
    return Message(template, {name: f"{{{name}}}" for name in keys})


# A template's name starts with its owner's, as in "web/base.html" or "lists/list.html".
_FOLDERS = Path(__file__).parents[1].glob("**/templates")
_templates = Environment(
    loader=PrefixLoader({folder.parent.name: FileSystemLoader(folder) for folder in _FOLDERS}),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(
    _=_,
    ngettext=ngettext,
    pattern=_pattern,
    static=static_url,
    font=_font,
    kinds=KINDS.values(),
    kind_titles={name: KINDS[name].title for name in sorted(KINDS)},
    word_rules={name: kind.unfit for name, kind in KINDS.items()},
    first_day=FIRST_DAY,
    limits=_LIMITS,
    topic_names=glossary.TOPICS,
    topic_sizes=glossary.topic_sizes,
    computing_topics=glossary.COMPUTING_TOPICS,
    everyday_topics=glossary.EVERYDAY_TOPICS,
    picture_topics=glossary.PICTURE_TOPICS,
)
_templates.policies["json.dumps_kwargs"] = {
    "ensure_ascii": False,
    "separators": (",", ":"),
    "default": _plain_data,
}
_templates.tests["picture"] = is_picture
_templates.filters.update(dot_path=_dot_path, date=_date, grade=_grade, qr=addresses.qr_svg)

"""The page that plays an activity, as one file that needs no other."""

import re

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from palpite.activities.forms import PLACE_OF_THE_CODE
from palpite.web.rendering import assets, preferences
from palpite.web.rendering.inline import catalogue_for, policy_hash
from palpite.web.rendering.pages import fill

# The file must stay small, and no statement needs these line breaks.
_SPARE_BREAK = re.compile(r"(?<=[;{,(\[])\n|\n(?=[})\]])")
_INDENT = re.compile(r"^ +", re.MULTILINE)
_HEAD = Markup(
    '<meta http-equiv="content-security-policy" content="{policy}">\n'
    '<meta name="palpite-activity" content="{code}">\n'
    '<link rel="icon" href="data:,">\n'
    "<style>{styles}</style>\n"
    '<script id="catalogue" type="application/json">{catalogue}</script>\n'
    '<script type="module">{scripts}</script>'
)


def blank_page() -> str:
    """In the current language, with `PLACE_OF_THE_CODE` for an activity's code."""
    values = {"site": {"head": _head}, "alone": True, "preferences": preferences.DEFAULTS}
    head, body = fill("activities/page.html", values).split("<body>")  # The head is hashed.
    return f"{head}<body>{_INDENT.sub('', body)}"


def _head(styles: str, scripts: str) -> Markup:
    script = assets.script_for("file", f"homes/file/page+{scripts}")
    script = _SPARE_BREAK.sub("", script)
    css = assets.stylesheet(styles)
    return _HEAD.format(
        policy=Markup(
            f"default-src 'none'; script-src {policy_hash(script)}; "
            f"style-src {policy_hash(css)}; img-src data:; connect-src 'self'; base-uri 'none'"
        ),
        code=PLACE_OF_THE_CODE,
        styles=Markup(css),
        catalogue=htmlsafe_json_dumps(catalogue_for(script)),
        scripts=Markup(script),
    )

"""The page that plays an activity, as one file that needs no other."""

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from palpite.features.activities.activity import DEFAULT_MAX_GRADE, GRADES, MAX_WORDS
from palpite.features.activities.export import CODE_PLACEHOLDER
from palpite.features.lists.editor import MAX_NAME_LENGTH
from palpite.i18n import _
from palpite.paper.options import MAX_CARDS
from palpite.web import assets, visitor
from palpite.web.assets import catalogue_for, policy_hash
from palpite.web.rendering import fill

# For the teachers' page, which makes activities of a list.
LIST_PAGE_VALUES = {
    "max_name_length": MAX_NAME_LENGTH,
    "grades": GRADES,
    "default_grade": DEFAULT_MAX_GRADE,
    "max_words": MAX_WORDS,
    "max_cards": MAX_CARDS,
    "sheet_titles": {
        "crossword": _("Crossword"),
        "wordsearch": _("Word search"),
        "bingo": _("Bingo"),
        "worksheet": _("Worksheet"),
    },
}

_HEAD = Markup(
    '<meta http-equiv="content-security-policy" content="{policy}">\n'
    '<meta name="palpite-activity" content="{code}">\n'
    '<link rel="icon" href="data:,">\n'
    "<style>{styles}</style>\n"
    '<script id="catalogue" type="application/json">{catalogue}</script>\n'
    '<script type="module">{script}</script>'
)


def blank_page() -> str:
    """In the current language, with `CODE_PLACEHOLDER` for an activity's code."""
    values = {"site": {"head": _head}, "alone": True, "preferences": visitor.DEFAULT_PREFERENCES}
    return fill("activities/page.html", values)


def _head(styles: str, page: str, _style_nonce: str) -> Markup:
    script = assets.script("file", page)
    css = assets.stylesheet(styles)
    return _HEAD.format(
        policy=Markup(
            f"default-src 'none'; script-src {policy_hash(script)}; "
            f"style-src {policy_hash(css)}; img-src data:; connect-src 'self'; base-uri 'none'"
        ),
        code=CODE_PLACEHOLDER,
        styles=Markup(css),
        catalogue=htmlsafe_json_dumps(catalogue_for(script)),
        script=Markup(script),
    )

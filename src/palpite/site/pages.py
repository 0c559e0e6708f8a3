"""The site's pages. Each holds its own styles and scripts, so it needs just one request."""

from collections.abc import Mapping
from dataclasses import dataclass

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from palpite import i18n
from palpite.i18n import Language
from palpite.site.words import to_json
from palpite.web import assets, visitor
from palpite.web.assets import catalogue_for, policy_hash
from palpite.web.rendering import fill

PREFIXES: dict[Language, str] = {"pt": "", "en": "en/"}
BLANK_VERSION = "?" * 10

# In this order the parts compress best.
_HEAD = Markup(
    '<meta http-equiv="content-security-policy" content="{policy}">\n'
    '<meta name="palpite-version" content="{version}">\n'
    '<script id="site" type="application/json">{site}</script>\n'
    "<script>{early}</script>\n"
    '<script id="catalogue" type="application/json">{catalogue}</script>\n'
    '<script type="module">{script}</script>\n'
    "<style>{styles}</style>"
)


@dataclass(frozen=True, kw_only=True)
class SitePage:
    """One page in one language. Templates know it as `site`."""

    name: str  # Such as "cesar/debug". The home page has none.
    language: Language
    has_python: bool
    address: str | None  # Where the site is published, if that is known.
    description: Mapping[str, object]  # Of the site, for `backend/site.js`.

    @property
    def path(self) -> str:
        return PREFIXES[self.language] + _as_folder(self.name)

    @property
    def root(self) -> str:
        return "../" * self.path.count("/") or "./"

    def render(self, template: str, values: Mapping[str, object]) -> bytes:
        on_the_site = {
            "site": self,
            "address": lambda name: self.root + PREFIXES[self.language] + _as_folder(name),
            "file": lambda name: self.root + name,
            "static": lambda name: self.root + name,
            "preview": (self.address or self.root).removesuffix("/") + f"/{assets.PREVIEW}",
            "preferences": visitor.DEFAULT_PREFERENCES,
        }
        with i18n.speaking(self.language):
            return fill(template, {**on_the_site, **values}).encode()

    def head(self, styles: str, script: str, style_nonce: str) -> Markup:
        early = assets.script("device", "early")
        code = assets.script("device", script)
        css = assets.stylesheet(styles)
        allowed_styles = policy_hash(css) + (f" 'nonce-{style_nonce}'" if style_nonce else "")
        place = {"root": self.root, "page": _as_folder(self.name), "language": self.language}
        return _HEAD.format(
            policy=Markup(
                f"default-src 'self'; script-src {policy_hash(early)} {policy_hash(code)}; "
                f"style-src {allowed_styles}; worker-src 'self'; base-uri 'none'"
            ),
            version=BLANK_VERSION,
            site=_data({**self.description, **place, "prefixes": PREFIXES}),
            catalogue=_data(catalogue_for(code)),
            early=Markup(early),
            styles=Markup(css),
            script=Markup(code),
        )


def with_version(page: bytes, version: str) -> bytes:
    """The version is a hash of the pages, so it can go in only once they are rendered."""
    return page.replace(BLANK_VERSION.encode(), version.encode(), 1)


def _as_folder(name: str) -> str:
    return f"{name}/" if name else ""


def _data(value: object) -> Markup:
    return htmlsafe_json_dumps(value, to_json)

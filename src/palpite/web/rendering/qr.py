"""QR codes for pages."""

from functools import lru_cache

import segno
from markupsafe import Markup


@lru_cache(maxsize=64)  # A projector keeps asking for its page.
def qr_svg(text: str) -> Markup:
    """Always dark on light, which is what every camera reads."""
    svg = segno.make(text, micro=False).svg_inline(light="#fff", omitsize=True, svgclass="qr")
    return Markup(svg.replace("<svg", '<svg aria-hidden="true"', 1))

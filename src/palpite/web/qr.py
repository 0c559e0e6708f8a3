"""QR codes for pages."""

import segno
from markupsafe import Markup


def qr_svg(text: str) -> Markup:
    """Always dark on light, which is what every camera reads."""
    svg = segno.make(text, micro=False).svg_inline(light="#fff", omitsize=True, svgclass="qr")
    return Markup(svg.replace("<svg", '<svg aria-hidden="true"', 1))

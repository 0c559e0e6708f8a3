"""The browser's dark theme, by the names that `web/static/css/palette.css` gives its colours."""

PAGE = "#0e1420"
PANEL = "#161f30"
RAISED = "#2b3a55"
LINE = "#2f3e59"
INK = "#e9eef7"
MUTED = "#9cabc4"
ACCENT = "#7cc4ff"
ON_ACCENT = "#0e1420"
EXACT = "#3ecf8e"
ON_EXACT = "#0e1420"
PRESENT = "#f5c451"
ON_PRESENT = "#0e1420"
ABSENT = "#272c36"
ON_ABSENT = "#a3abba"
DANGER = "#ff8f8f"


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with a `share` of `other` in it: a canvas has no transparency."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in channels).hex()

"""What both games draw: the top bar, marked letters, buttons and the keyboard."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from palpite import dotmatrix
from palpite.desktop import palette
from palpite.desktop.screen import Box, Button
from palpite.games.common import Mark
from palpite.i18n import Message, _

if TYPE_CHECKING:
    from palpite.desktop.pen import Pen

_KEY_ROWS = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_KEY_GAP = 5
_COLOURS = {
    Mark.EXACT: (palette.EXACT, palette.ON_EXACT),
    Mark.PRESENT: (palette.PRESENT, palette.ON_PRESENT),
    Mark.ABSENT: (palette.ABSENT, palette.ON_ABSENT),
}


def draw_bar(pen: "Pen", game: str) -> None:
    pen.top_strip(48)
    pen.dots((61, 24), dotmatrix.dots("PALPITE"), 2, palette.INK)
    pen.text(Box(118, 8, 120, 32), f"/{game}", 15, palette.ACCENT, "mono bold", "left")


def draw_verdict(pen: "Pen", box: Box, won: bool) -> None:
    verdict = _("You got it!") if won else _("Not this time")
    pen.text(box, verdict, 22, palette.EXACT if won else palette.DANGER, "mono bold")


def draw_tile(pen: "Pen", box: Box, letter: str, mark: Mark, lit: bool = False) -> None:
    """Marks differ in shape too, for players who cannot tell the colours apart."""
    fill, ink = _COLOURS[mark]
    fill = _lighter(fill) if lit else fill
    side, (x, y) = min(box.width, box.height), box.centre
    if mark is Mark.PRESENT:
        pen.circle(Box(x - side / 2, y - side / 2, side, side), fill)
    else:
        pen.rectangle(box, fill)
    if mark is Mark.EXACT:
        pen.rectangle(Box(x - side * 0.22, y + side * 0.33, side * 0.44, side / 18), ink, cut=0)
    pen.text(box, letter, side * 0.5, ink, "mono bold")


def draw_button(pen: "Pen", button: Button, hovered: bool) -> None:
    box, label = button.box, str(button.label)
    if button.mark:
        draw_tile(
            pen, box.inset(2) if button.mark is Mark.ABSENT else box, label, button.mark, hovered
        )
        return
    fill = palette.ACCENT if button.primary else palette.RAISED
    ink = palette.ON_ACCENT if button.primary else palette.INK
    top = box._replace(height=box.height - 3)
    pen.rectangle(box, palette.mix(fill, palette.PAGE, 0.4))
    pen.rectangle(top, _lighter(fill) if hovered else fill, palette.ACCENT if hovered else "")
    if button.key == "BackSpace":
        _draw_erase_icon(pen, top, ink)
    elif len(label) == 1:
        pen.text(top, label, 19, ink, "mono bold")
    else:
        pen.text(top.inset(3), label, 16, ink, "sans bold")


def keyboard(
    area: Box, marks: Mapping[str, Mark], enter: str | Message, erase: bool
) -> list[Button]:
    """Three rows of letters, ending in a wide Enter key with the label `enter`."""
    width = (area.width + _KEY_GAP) / len(_KEY_ROWS[0]) - _KEY_GAP
    pitch = (area.height + _KEY_GAP) / len(_KEY_ROWS)
    top, middle, bottom = (
        Box(area.x, area.y + row * pitch, area.width, pitch - _KEY_GAP).row(count, width, _KEY_GAP)
        for row, count in enumerate((10, 10 if erase else 9, 10))
    )
    buttons = [
        Button(box, letter, letter, mark=marks.get(letter))
        for boxes, letters in zip((top, middle, bottom), _KEY_ROWS, strict=True)
        for box, letter in zip(boxes, letters, strict=False)
    ]
    if erase:
        buttons.append(Button(middle[-1], _("Erase"), "BackSpace"))
    wide = bottom[-3]._replace(width=3 * width + 2 * _KEY_GAP)
    return [*buttons, Button(wide, enter, "Return", primary=True)]


def _draw_erase_icon(pen: "Pen", box: Box, ink: str) -> None:
    """An arrow, since many fonts lack the erase sign."""
    x, y = box.centre
    pen.line((x - 2, y - 7), (-7, 7), (7, 7), colour=ink, width=2)
    pen.line((x - 8, y), (18, 0), colour=ink, width=2)


def _lighter(colour: str) -> str:
    return palette.mix(colour, palette.INK, 0.18)

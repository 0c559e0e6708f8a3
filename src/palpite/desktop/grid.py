"""The grid of guesses: scored rows, the row being typed, and empty ones."""

from typing import TYPE_CHECKING

from palpite.desktop import palette
from palpite.desktop.geometry import Box
from palpite.desktop.widgets import draw_tile
from palpite.games.draft import Draft
from palpite.games.hardword import HardwordView
from palpite.games.scoring import Row

if TYPE_CHECKING:
    from palpite.desktop.pen import Pen

_AREA = Box(16, 62, 448, 378)
_GAP = 5


def cells(view: HardwordView, row: int) -> list[Box]:
    pitch = int(min((_AREA.width + _GAP) / view.length, (_AREA.height + _GAP) / view.tries))
    top = _AREA.centre[1] - (view.tries * pitch - _GAP) / 2 + row * pitch
    return Box(_AREA.x, top, _AREA.width, pitch - _GAP).row(view.length, pitch - _GAP, _GAP)


def draw_grid(pen: "Pen", view: HardwordView) -> None:
    for number, row in enumerate(view.boards[0].rows):
        draw_row(pen, cells(view, number), row)
    for number in range(view.turn, view.tries):
        for box in cells(view, number):
            pen.plate(box, palette.PANEL, palette.LINE)


def draw_row(pen: "Pen", boxes: list[Box], row: Row) -> None:
    for box, letter, mark in zip(boxes, row.word, row.marks, strict=True):
        draw_tile(pen, box, letter, mark)


def draw_draft(pen: "Pen", view: HardwordView, draft: Draft) -> None:
    for box, cell in zip(cells(view, view.turn), draft.cells.nodes(), strict=True):
        current = cell is draft.cursor
        pen.plate(box, palette.PANEL, palette.ACCENT if current else palette.MUTED, rim=2)
        pen.text(box, cell.value, box.width * 0.5, face="mono bold")
        if current:
            x, y, side, _height = box
            pen.plate(Box(x + side / 4, y + side * 0.8, side / 2, 3), palette.ACCENT, cut=0)

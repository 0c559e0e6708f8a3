"""Drawing on a canvas at any scale.

Tk smooths text but, on X11 and Windows, not shapes. So corners are cut at 45 degrees like a
circuit's traces, and every size is a whole number of pixels.
"""

import tkinter as tk
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from tkinter import font
from typing import Literal

from palpite.desktop.palette import INK, LINE, PAGE, mix
from palpite.desktop.screen import Box, Point
from palpite.i18n import Message

Face = Literal["sans", "sans bold", "mono", "mono bold"]

_FAMILIES = {
    "sans": ("Segoe UI", "Roboto", "Noto Sans"),
    "mono": ("Cascadia Mono", "Menlo", "Consolas", "Noto Sans Mono", "DejaVu Sans Mono"),
}
_TK_FONTS = {"sans": "TkDefaultFont", "mono": "TkFixedFont"}
_GRID_PITCH = 24
_TEXT_SIZES = (1, 0.85, 0.7, 0.6, 0.5)


class Pen:
    def __init__(self, canvas: tk.Canvas, size: Point) -> None:
        self._canvas = canvas
        self._size = size
        self._scale = 1.0
        self._left = 0
        self._families = {kind: _family(canvas, kind) for kind in _FAMILIES}

    @contextmanager
    def page(self) -> Iterator[None]:
        """Draw on a blank page, as large as fits the canvas and centred across it."""
        width, height = self._canvas.winfo_width(), self._canvas.winfo_height()
        self._scale = min(width / self._size[0], height / self._size[1])
        self._left = round((width - self._size[0] * self._scale) / 2)
        # Tk unloads a font that no item uses, and loading is slow, so the old page goes last.
        self._canvas.addtag_all("old")
        pitch, dot = max(self._pixels(_GRID_PITCH), _GRID_PITCH // 2), self._pixels(1)
        for x in range(width // 2 % pitch, width, pitch):
            for y in range(pitch // 2, height, pitch):
                self._square(x, y, dot, LINE)
        yield
        self._canvas.delete("old")

    def locate(self, x: int, y: int) -> Point:
        """The point under a pixel of the canvas."""
        return (x - self._left) / self._scale, y / self._scale

    def top_strip(self, height: float) -> None:
        """A strip along the top, from edge to edge of the window."""
        right, bottom = self._canvas.winfo_width(), self._pixels(height)
        self._canvas.create_rectangle(0, 0, right, bottom + self._pixels(1), fill=LINE, width=0)
        self._canvas.create_rectangle(0, 0, right, bottom, fill=PAGE, width=0)

    def rectangle(
        self, box: Box, fill: str, edge: str = "", rim: float = 1, cut: float = 5
    ) -> None:
        """A rectangle with its corners cut off, and an `edge` as thick as `rim` inside it."""
        left, top, right, bottom = self._bounds(box)
        corner = round(cut * self._scale)
        self._octagon(left, top, right, bottom, corner, edge or fill)
        if edge:
            thick = self._pixels(rim)
            corner = max(corner - thick // 2, 0)
            self._octagon(left + thick, top + thick, right - thick, bottom - thick, corner, fill)

    def circle(self, box: Box, fill: str) -> None:
        left, top, right, bottom = self._bounds(box)
        # A half-tone outline softens the steps of the curve.
        outline = mix(fill, PAGE, 0.55)
        self._canvas.create_oval(left, top, right - 1, bottom - 1, fill=fill, outline=outline)

    def line(self, start: Point, *steps: Point, colour: str, width: float) -> None:
        """A line from `start`, by steps. Each is rounded alone, so that diagonals stay true."""
        points = [self._place(start)]
        for across, down in steps:
            x, y = points[-1]
            points.append((x + round(across * self._scale), y + round(down * self._scale)))
        self._canvas.create_line(points, fill=colour, width=self._pixels(width), joinstyle="miter")

    def dots(
        self, centre: Point, lit: Iterable[tuple[int, int]], pitch: float, colour: str
    ) -> None:
        """A dot-matrix picture, given the column and row of each lit dot."""
        columns, rows = zip(*lit, strict=True)
        step = self._pixels(pitch)
        x, y = self._place(centre)
        left = x - (min(columns) + max(columns) + 1) * step // 2
        top = y - (min(rows) + max(rows) + 1) * step // 2
        for column, row in zip(columns, rows, strict=True):
            self._square(left + column * step, top + row * step, step - step // 6, colour)

    def text(
        self,
        box: Box,
        text: str | Message,
        size: float,
        colour: str = INK,
        face: Face = "sans",
        align: Literal["left", "center"] = "center",
    ) -> None:
        """`text` wrapped to the box, and made smaller if it would overflow."""
        kind, _space, weight = face.partition(" ")
        item = self._canvas.create_text(
            self._place(box.centre if align == "center" else (box.x, box.centre[1])),
            text=str(text),
            fill=colour,
            width=self._pixels(box.width),
            justify=align,
            anchor="center" if align == "center" else "w",
        )
        for share in _TEXT_SIZES:
            style = (self._families[kind], -self._pixels(size * share), weight or "normal")
            self._canvas.itemconfigure(item, font=style)
            _left, top, _right, bottom = self._canvas.bbox(item)
            if bottom - top <= self._pixels(box.height):
                break

    def _pixels(self, length: float) -> int:
        return max(round(length * self._scale), 1)

    def _place(self, point: Point) -> tuple[int, int]:
        # `round` sends halves to the even side, which would make the gaps in a row uneven.
        return self._left + int(point[0] * self._scale), int(point[1] * self._scale)

    def _bounds(self, box: Box) -> tuple[int, int, int, int]:
        left, top = self._place((box.x, box.y))
        return left, top, left + self._pixels(box.width), top + self._pixels(box.height)

    def _square(self, x: int, y: int, side: int, fill: str) -> None:
        self._canvas.create_rectangle(x, y, x + side, y + side, fill=fill, width=0)

    def _octagon(self, left: int, top: int, right: int, bottom: int, cut: int, fill: str) -> None:
        upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)]
        lower = [(x, bottom - (y - top)) for x, y in reversed(upper)]
        self._canvas.create_polygon(upper + lower, fill=fill, outline="")


def _family(widget: tk.Misc, kind: str) -> str:
    installed = font.families(widget)
    usual = font.nametofont(_TK_FONTS[kind], widget).actual("family")
    return next((name for name in _FAMILIES[kind] if name in installed), usual)

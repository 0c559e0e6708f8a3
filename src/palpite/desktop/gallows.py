"""The gallows, a circuit trace, and the robot that gains a part with each error."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from palpite.desktop import palette
from palpite.desktop.screen import Box

if TYPE_CHECKING:
    from palpite.desktop.pen import Pen

Mood = Literal["worried", "glad", "off"]

_MIDDLE = 208  # Of the robot.
_FACES: dict[Mood, tuple[str, str]] = {
    "worried": (
        palette.ACCENT,
        """
        ..#.....#..
        ..#.....#..
        ..#.....#..
        ...........
        ...........
        ...#####...
        """,
    ),
    "glad": (
        palette.EXACT,
        """
        ..#.....#..
        .#.#...#.#.
        ...........
        ..#.....#..
        ...#...#...
        ....###....
        """,
    ),
    "off": (
        palette.DANGER,
        """
        .#.#...#.#.
        ..#.....#..
        .#.#...#.#.
        ...........
        ....###....
        ...#...#...
        """,
    ),
}


def draw_gallows(pen: "Pen", errors: int, mood: Mood) -> None:
    _draw_frame(pen)
    parts = [
        partial(_draw_head, pen, mood),
        partial(_draw_trunk, pen),
        *(partial(limb, pen, side) for limb in (_draw_arm, _draw_leg) for side in (-1, 1)),
    ]
    for draw_part in parts[:errors]:
        draw_part()


def _draw_frame(pen: "Pen") -> None:
    trace = partial(pen.line, colour=palette.EXACT, width=6)
    trace((44, 356), (240, 0))
    trace((80, 356), (0, -252), (28, -28), (100, 0), (0, 26))
    trace((80, 144), (68, -68))
    trace((80, 318), (38, 38))
    for x, y in ((40, 356), (288, 356), (_MIDDLE, 108)):
        pen.rectangle(Box(x - 11, y - 11, 22, 22), palette.PAGE, palette.EXACT, rim=5, cut=6)


def _draw_head(pen: "Pen", mood: Mood) -> None:
    _draw_shell(pen, Box(_MIDDLE - 39, 116, 78, 62), cut=12)
    pen.rectangle(Box(_MIDDLE - 28, 127, 56, 40), palette.PAGE)
    colour, face = _FACES[mood]
    lines = face.split()
    lit = [(x, y) for y, line in enumerate(lines) for x, dot in enumerate(line) if dot == "#"]
    pen.dots((_MIDDLE, 147), lit, 4, colour)


def _draw_trunk(pen: "Pen") -> None:
    pen.line((_MIDDLE, 176), (0, 12), colour=palette.INK, width=6)
    _draw_shell(pen, Box(_MIDDLE - 29, 186, 58, 72), cut=10)
    pen.rectangle(Box(_MIDDLE - 7, 203, 14, 14), palette.PRESENT, cut=4)
    for y in (229, 239):
        pen.rectangle(Box(_MIDDLE - 12, y, 24, 3), palette.MUTED, cut=0)


def _draw_arm(pen: "Pen", side: int) -> None:
    steps = (12 * side, 0), (16 * side, 16), (0, 22)
    pen.line((_MIDDLE + 26 * side, 204), *steps, colour=palette.INK, width=5)
    _draw_shell(pen, Box(_MIDDLE + 54 * side - 11, 238, 22, 22), cut=6)


def _draw_leg(pen: "Pen", side: int) -> None:
    steps = (0, 18), (8 * side, 8), (0, 24)
    pen.line((_MIDDLE + 13 * side, 256), *steps, colour=palette.INK, width=5)
    _draw_shell(pen, Box(_MIDDLE + 26 * side - 16, 303, 32, 18), cut=5)


def _draw_shell(pen: "Pen", box: Box, cut: float) -> None:
    pen.rectangle(box, palette.RAISED, palette.INK, rim=5, cut=cut)

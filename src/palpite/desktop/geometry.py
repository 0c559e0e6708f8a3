"""Places on a screen, in units that are a pixel each at the window's natural size."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.width and 0 <= point[1] - self.y < self.height

    def inset(self, margin: float) -> "Box":
        x, y, width, height = self
        return Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin)

    def row(self, count: int, width: float, gap: float) -> list["Box"]:
        """`count` boxes of this height side by side, centred in this one."""
        left = self.centre[0] - (count * (width + gap) - gap) / 2
        return [Box(left + n * (width + gap), self.y, width, self.height) for n in range(count)]

"""The interface between a window's event loop and what it shows. It imports no Tk.

Coordinates are in units that are a pixel each at the window's natural size.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from palpite.games.common import Mark
from palpite.i18n import Message

if TYPE_CHECKING:
    from palpite.desktop.pen import Pen

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.width and 0 <= point[1] - self.y < self.height

    def inset(self, margin: float) -> "Box":
        x, y, width, height = self
        return Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin)

    def row(self, count: int, width: float, gap: float) -> list["Box"]:
        """`count` boxes of this height side by side, centred in this one."""
        left = self.centre[0] - (count * (width + gap) - gap) / 2
        return [Box(left + n * (width + gap), self.y, width, self.height) for n in range(count)]


@dataclass(frozen=True)
class Button:
    """A click on it presses `key`, so all that the mouse does, the keyboard does too."""

    box: Box
    label: str | Message
    key: str
    primary: bool = False
    mark: Mark | None = None


class Screen(ABC):
    """An event's handler gives the screen to show next, which is most often itself."""

    @abstractmethod
    def draw(self, pen: "Pen") -> None:
        """Draw all but the buttons."""

    @abstractmethod
    def buttons(self) -> list[Button]: ...

    @abstractmethod
    def press(self, key: str) -> "Screen":
        """Take a character, or Tk's name for another key, such as `Return`."""

    def click(self, point: Point) -> "Screen":
        button = self.button_at(point)
        return self.press(button.key) if button else self

    def button_at(self, point: Point) -> Button | None:
        return next((button for button in self.buttons() if button.box.contains(point)), None)

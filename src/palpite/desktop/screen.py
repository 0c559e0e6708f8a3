"""The interface between a window's loop and what it shows."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING

from palpite.desktop.geometry import Box, Point
from palpite.games.common import Mark
from palpite.i18n import Message

if TYPE_CHECKING:
    from palpite.desktop.pen import Pen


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
        return next((button for button in self.buttons() if button.box.holds(point)), None)

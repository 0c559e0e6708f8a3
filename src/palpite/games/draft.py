"""The Hardword row being typed: a circular list with a node per cell, and a cursor on its links."""

from palpite.games.circular_list import CircularList, Node


class Draft:
    """Once the row is full the cursor rests on the header, where more letters change nothing."""

    def __init__(self, length: int) -> None:
        self.cells = CircularList([""] * length)
        self.cursor = self.cells.header.next

    @property
    def text(self) -> str:
        """The letters so far, without the gaps."""
        return "".join(self.cells)

    def type(self, letter: str) -> None:
        """Fill the cursor's cell, and go round to the next empty one."""
        if self.cursor is self.cells.header:
            return
        self.cursor.value = letter
        if all(self.cells):
            self.cursor = self.cells.header
            return
        while self.cursor.value:
            self.right()

    def erase(self) -> None:
        """Clear the cursor's cell, or the one before it if that is already clear."""
        if not self.text:  # A key held down would otherwise spin the cursor round the row.
            return
        if self.cursor is self.cells.header or not self.cursor.value:
            self.left()
        self.cursor.value = ""

    def left(self) -> None:
        self.cursor = self.cells.before(self.cursor)

    def right(self) -> None:
        self.cursor = self.cells.after(self.cursor)

    def point_at(self, cell: Node[str]) -> None:
        self.cursor = cell

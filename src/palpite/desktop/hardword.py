"""Hardword's window: its four screens (start, information, play and end), and its grid."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from palpite import dotmatrix
from palpite.desktop import palette, widgets
from palpite.desktop.opening import open_window
from palpite.desktop.screen import Box, Button, Point, Screen
from palpite.errors import BadInput
from palpite.games.common import Guess, Mark, Status
from palpite.games.dealing import admit
from palpite.games.draft import Draft
from palpite.games.game import Game
from palpite.games.hardword import Hardword, HardwordView
from palpite.games.scoring import Row
from palpite.i18n import Language, Message, _
from palpite.words.letters import ALPHABET, fold, show

if TYPE_CHECKING:
    from palpite.desktop.pen import Pen

SIZE = (480, 660)
_MARKS = {"=": Mark.EXACT, "~": Mark.PRESENT, "-": Mark.ABSENT}

_GRID = Box(16, 62, 448, 378)
_GAP = 5


class Dealer:
    """Deals game after game, telling `deal` the words seen so far."""

    def __init__(self, deal: Callable[[Sequence[str]], Game], language: Language) -> None:
        deal(())  # A list with no fitting word is refused now, before a window opens.
        self.language = language
        self._deal = deal
        self._seen: list[str] = []

    def next_game(self) -> Hardword:
        game = self._deal(self._seen)
        assert isinstance(game, Hardword)
        self._seen.append(game.secrets[0].word)
        return game


@dataclass
class StartScreen(Screen):
    dealer: Dealer

    def draw(self, pen: "Pen") -> None:
        pen.dots((240, 178), dotmatrix.dots("HARDWORD"), 8, palette.EXACT)
        tagline = _("Find the computing word in six tries.")
        pen.text(Box(30, 222, 420, 52), tagline, 17, palette.MUTED)
        draw_row(pen, Box(0, 306, 480, 55).row(6, 55, 5), _example("KERNEL", "=~--=~"))

    def buttons(self) -> list[Button]:
        return [
            Button(Box(110, 420, 260, 52), _("Play"), "Return", primary=True),
            Button(Box(110, 484, 260, 52), _("How to play"), "F1"),
        ]

    def press(self, key: str) -> Screen:
        if key == "Return":
            return PlayScreen(self.dealer)
        return InformationScreen(self) if key in ("F1", "?") else self


@dataclass
class InformationScreen(Screen):
    previous: Screen

    def draw(self, pen: "Pen") -> None:
        pen.rectangle(Box(16, 64, 448, 580), palette.PANEL, palette.LINE, cut=12)
        pen.text(Box(40, 80, 400, 36), _("How to play"), 22, face="mono bold", align="left")
        aim = _(
            "Type a word and press Check or Enter. "
            "You have six tries, and the tiles tell how close you came."
        )
        pen.text(Box(40, 118, 400, 68), aim, 16, align="left")
        examples = [
            (_example("PIXEL", "=----"), _("Green and underlined: P is in the right place.")),
            (_example("MODEM", "-~---"), _("Yellow and round: O is elsewhere in the word.")),
            (_example("LINUX", "-----"), _("Grey: these letters are not in the word.")),
        ]
        for number, (row, meaning) in enumerate(examples):
            top = 200 + number * 94
            draw_row(pen, Box(40, top, 240, 44).row(5, 44, 5), row)
            pen.text(Box(40, top + 48, 400, 28), meaning, 16, align="left")
        typing = _(
            "Guess in Portuguese or English; accents fill themselves in. "
            "Click a cell or use the arrows to type out of order."
        )
        pen.text(Box(40, 484, 400, 68), typing, 15, palette.MUTED, align="left")

    def buttons(self) -> list[Button]:
        return [Button(Box(40, 572, 400, 50), _("Got it"), "Return", primary=True)]

    def press(self, key: str) -> Screen:
        return self.previous if key in ("Return", "Escape") else self


class PlayScreen(Screen):
    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self.game = dealer.next_game()
        self.draft = Draft(self.game.length)
        self.refusal: Message | None = None

    def draw(self, pen: "Pen") -> None:
        view = self.game.view()
        progress = _("try {turn}/{tries}", turn=view.turn + 1, tries=view.tries)
        pen.text(Box(270, 8, 150, 32), progress, 14, palette.MUTED, "mono")
        draw_grid(pen, view)
        draw_draft(pen, view, self.draft)
        colour = palette.DANGER if self.refusal else palette.MUTED
        pen.text(Box(16, 444, 448, 42), self.refusal or str(view.note or ""), 15, colour)

    def buttons(self) -> list[Button]:
        marks = self.game.view().boards[0].keys
        keys = widgets.keyboard(Box(12.5, 490, 455, 157), marks, "Check", erase=True)
        return [*keys, Button(Box(428, 7, 38, 35), "?", "F1")]

    def press(self, key: str) -> Screen:
        self.refusal = None
        match key:
            case "Return":
                return self._check()
            case "F1" | "?":
                return InformationScreen(self)
            case "BackSpace":
                self.draft.erase()
            case "Left":
                self.draft.left()
            case "Right" | " ":
                self.draft.right()
            case _ if fold(key) in ALPHABET:
                self.draft.type(fold(key))
        return self

    def click(self, point: Point) -> Screen:
        view = self.game.view()
        for box, cell in zip(cell_boxes(view, view.turn), self.draft.cells.nodes(), strict=True):
            if box.contains(point):
                self.draft.point_at(cell)
        return super().click(point)

    def _check(self) -> Screen:
        try:
            guess = admit(self.game, Guess("word", self.draft.text), self.dealer.language)
        except BadInput as refusal:
            self.refusal = refusal.message
            return self
        self.game = self.game.apply(guess)
        self.draft = Draft(self.game.length)
        return self if self.game.status is Status.PLAYING else EndScreen(self.dealer, self.game)


@dataclass
class EndScreen(Screen):
    dealer: Dealer
    game: Hardword

    def draw(self, pen: "Pen") -> None:
        (secret,) = self.game.secrets
        draw_grid(pen, self.game.view())
        pen.rectangle(Box(16, 452, 448, 136), palette.PANEL, palette.LINE, cut=10)
        widgets.draw_verdict(pen, Box(28, 459, 424, 28), self.game.status is Status.WON)
        pen.text(Box(28, 486, 424, 42), show(secret.word), 28, face="mono bold")
        pen.text(Box(28, 528, 424, 54), secret.explanation or "", 15, palette.MUTED)

    def buttons(self) -> list[Button]:
        back, again = Box(16, 598, 448, 49).row(2, 220, 8)
        return [
            Button(back, _("Back to start"), "Escape"),
            Button(again, _("New word"), "Return", primary=True),
        ]

    def press(self, key: str) -> Screen:
        if key == "Return":
            return PlayScreen(self.dealer)
        return StartScreen(self.dealer) if key == "Escape" else self


def _example(word: str, signs: str) -> Row:
    return Row(word, tuple(_MARKS[sign] for sign in signs))


def cell_boxes(view: HardwordView, row: int) -> list[Box]:
    pitch = int(min((_GRID.width + _GAP) / view.length, (_GRID.height + _GAP) / view.tries))
    top = _GRID.centre[1] - (view.tries * pitch - _GAP) / 2 + row * pitch
    return Box(_GRID.x, top, _GRID.width, pitch - _GAP).row(view.length, pitch - _GAP, _GAP)


def draw_grid(pen: "Pen", view: HardwordView) -> None:
    for number, row in enumerate(view.boards[0].rows):
        draw_row(pen, cell_boxes(view, number), row)
    for number in range(view.turn, view.tries):
        for box in cell_boxes(view, number):
            pen.rectangle(box, palette.PANEL, palette.LINE)


def draw_row(pen: "Pen", boxes: list[Box], row: Row) -> None:
    for box, letter, mark in zip(boxes, row.word, row.marks, strict=True):
        widgets.draw_tile(pen, box, letter, mark)


def draw_draft(pen: "Pen", view: HardwordView, draft: Draft) -> None:
    for box, cell in zip(cell_boxes(view, view.turn), draft.cells.nodes(), strict=True):
        current = cell is draft.cursor
        pen.rectangle(box, palette.PANEL, palette.ACCENT if current else palette.MUTED, rim=2)
        pen.text(box, cell.value, box.width * 0.5, face="mono bold")
        if current:
            x, y, side, _height = box
            pen.rectangle(Box(x + side / 4, y + side * 0.8, side / 2, 3), palette.ACCENT, cut=0)


def play(deal: Callable[[Sequence[str]], Game], language: Language) -> None:
    """Play what `deal` gives, knowing the words seen so far, until the window is closed."""
    open_window("hardword", SIZE, StartScreen(Dealer(deal, language))).run()

"""Forca's window: screens that turn events into calls on a `JogoDaForca`, and draw its answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import wrap
from typing import TYPE_CHECKING

from palpite import dotmatrix
from palpite.desktop import palette, widgets
from palpite.desktop.gallows import Mood, draw_gallows
from palpite.desktop.opening import open_window
from palpite.desktop.screen import Box, Button, Screen
from palpite.games.common import Mark
from palpite.games.forca import MAX_ERRORS
from palpite.i18n import Message, _, ngettext
from palpite.jogo_da_forca import JogoDaForca
from palpite.wordlists.exports import as_file
from palpite.words.entry import MAX_WORD_LENGTH, Entry, make_entry
from palpite.words.letters import ALPHABET, fold, show

if TYPE_CHECKING:
    from palpite.desktop.pen import Pen

SIZE = (800, 560)
_LOWER_PANEL = Box(102.5, 390, 595, 157)
_LEFT_BUTTON, _RIGHT_BUTTON = Box(0, 486, 800, 48).row(2, 278, 9)
_WORD = Box(330, 222, 450, 120)
_SLOTS_A_LINE = 20


@dataclass
class StartScreen(Screen):
    jogo: JogoDaForca

    def draw(self, pen: "Pen") -> None:
        draw_gallows(pen, MAX_ERRORS, "glad")
        pen.dots((550, 150), dotmatrix.dots("FORCA"), 12, palette.EXACT)
        aim = _("Each * hides a letter. Read the hint and pick letters one at a time.")
        pen.text(Box(376, 216, 348, 56), aim, 17)
        limit = _("A wrong letter is an error, and the sixth error loses.")
        pen.text(Box(376, 278, 348, 56), limit, 17, palette.MUTED)
        count = ngettext("{count} word in the list", "{count} words in the list", self.jogo.n)
        pen.text(Box(200, 484, 400, 28), count, 14, palette.MUTED, "mono")

    def buttons(self) -> list[Button]:
        return [Button(Box(270, 420, 260, 52), _("Play"), "Return", primary=True)]

    def press(self, key: str) -> Screen:
        return LetterScreen(self.jogo) if key == "Return" else self


class LetterScreen(Screen):
    """A new game, played a letter at a time."""

    def __init__(self, jogo: JogoDaForca) -> None:
        jogo.inicializar()
        self.jogo = jogo
        self.used: dict[str, Mark] = {}
        self.notice: Message | None = None

    def draw(self, pen: "Pen") -> None:
        _draw_game(pen, self.jogo)
        pen.text(Box(330, 348, 450, 28), self.notice or "", 15, palette.DANGER)

    def buttons(self) -> list[Button]:
        keys = widgets.keyboard(_LOWER_PANEL, self.used, _("Guess the word"), erase=False)
        return [*keys, Button(Box(626, 7, 160, 35), _("Restart (F2)"), "F2")]

    def press(self, key: str) -> Screen:
        self.notice = None
        letter = fold(key)
        if key == "Return":
            return WordScreen(self)
        if key == "F2":
            return LetterScreen(self.jogo)
        if letter in self.used:  # Its key is spent, so a slip of the finger costs no error.
            self.notice = _("You have already tried {guess}.", guess=letter)
        elif letter in ALPHABET:
            places = self.jogo.jogar(letter)
            self.used[letter] = Mark.EXACT if places else Mark.ABSENT
        return EndScreen(self.jogo) if self.jogo.terminou() else self


@dataclass
class WordScreen(Screen):
    """Typing the whole word."""

    previous: LetterScreen
    typed: str = ""
    refusal: str = ""

    def draw(self, pen: "Pen") -> None:
        _draw_game(pen, self.previous.jogo)
        pen.rectangle(_LOWER_PANEL, palette.PANEL, palette.LINE, cut=10)
        warning = self.refusal or _("Careful: a miss loses the game at once.")
        pen.text(Box(118, 396, 564, 28), warning, 15, palette.DANGER)
        field = Box(117.5, 428, 565, 48)
        pen.rectangle(field, palette.PAGE, palette.ACCENT, rim=2)
        pen.text(field.inset(6), f"{self.typed}_", 24, face="mono bold")

    def buttons(self) -> list[Button]:
        return [
            Button(_LEFT_BUTTON, _("Keep playing"), "Escape"),
            Button(_RIGHT_BUTTON, _("Risk it"), "Return", primary=True),
        ]

    def press(self, key: str) -> Screen:
        self.refusal = ""
        if key == "Return":
            return self._risk()
        if key == "BackSpace":
            self.typed = self.typed[:-1]
        elif len(key) == 1 and len(self.typed) < MAX_WORD_LENGTH:
            self.typed += show(key) or " "
        return self.previous if key == "Escape" else self

    def _risk(self) -> Screen:
        try:
            # A lone letter typed here is a slip, and must not lose the game.
            self.previous.jogo.advinhar(make_entry(self.typed).word)
        except ValueError as refusal:
            self.refusal = str(refusal)
            return self
        return EndScreen(self.previous.jogo)


@dataclass
class EndScreen(Screen):
    jogo: JogoDaForca

    def draw(self, pen: "Pen") -> None:
        _draw_game(pen, self.jogo)
        pen.rectangle(_LOWER_PANEL, palette.PANEL, palette.LINE, cut=10)
        widgets.draw_verdict(pen, Box(118, 416, 564, 44), _won(self.jogo))

    def buttons(self) -> list[Button]:
        return [
            Button(_LEFT_BUTTON, _("Back to start"), "Escape"),
            Button(_RIGHT_BUTTON, _("New word"), "Return", primary=True),
        ]

    def press(self, key: str) -> Screen:
        if key in ("Return", "F2"):
            return LetterScreen(self.jogo)
        return StartScreen(self.jogo) if key == "Escape" else self


@dataclass
class BadFileScreen(Screen):
    """A dialog that says why a file was refused, and then gives the game back."""

    previous: Screen
    cause: str

    def draw(self, pen: "Pen") -> None:
        pen.rectangle(Box(130, 140, 540, 300), palette.PANEL, palette.DANGER, cut=12)
        title = _("This file cannot be used")
        pen.text(Box(154, 162, 492, 36), title, 22, palette.DANGER, "mono bold")
        pen.text(Box(154, 208, 492, 144), self.cause, 17)

    def buttons(self) -> list[Button]:
        return [Button(Box(270, 368, 260, 50), _("Got it"), "Return", primary=True)]

    def press(self, key: str) -> Screen:
        return self.previous if key in ("Return", "Escape") else self


def _won(jogo: JogoDaForca) -> bool:
    return jogo.getAcertos() == jogo.getTamanho()


def _draw_game(pen: "Pen", jogo: JogoDaForca) -> None:
    ending: Mood = "glad" if _won(jogo) else "off"
    draw_gallows(pen, jogo.getErros(), ending if jogo.terminou() else "worried")
    hits, errors = Box(330, 72, 450, 38).row(2, 170, 10)
    _draw_count(pen, hits, _("Hits"), str(jogo.getAcertos()))
    _draw_count(pen, errors, _("Errors"), f"{jogo.getErros()}/{MAX_ERRORS}")
    pen.text(Box(340, 122, 430, 100), jogo.getDica(), 19)
    masked = jogo.getPalavra()
    _draw_word(pen, masked, jogo.palavras[jogo.sorteio] if jogo.terminou() else masked)


def _draw_count(pen: "Pen", box: Box, name: Message, count: str) -> None:
    pen.rectangle(box, palette.PANEL, palette.LINE)
    pen.text(Box(box.x + 16, box.y, 90, box.height), name, 15, palette.MUTED, "mono", "left")
    pen.text(Box(box.x + 106, box.y, 56, box.height), count, 19, face="mono bold")


def _draw_word(pen: "Pen", masked: str, shown: str) -> None:
    """A slot a letter. Those that `shown` has and `masked` hides were missed."""
    lines = wrap(shown, ceil(len(shown) / ceil(len(shown) / _SLOTS_A_LINE)))
    pitch = min(_WORD.width // len(lines[0]), 46)
    height = min(pitch * 1.4, _WORD.height / len(lines))
    top = _WORD.centre[1] - height * len(lines) / 2
    slots = [
        slot
        for number, line in enumerate(lines)
        for slot in Box(_WORD.x, top + number * height, _WORD.width, height).row(
            len(line), pitch - 4, 4
        )
    ]
    for slot, found, letter in zip(slots, masked, shown, strict=True):
        hidden = palette.MUTED if letter == "*" else palette.DANGER
        ink, rule = (hidden, hidden) if found == "*" else (palette.INK, palette.EXACT)
        pen.text(slot, letter, pitch * 0.78, ink, "mono bold")
        pen.rectangle(Box(slot.x, slot.y + height - 4, slot.width, 3), rule, cut=0)


def play(entries: Sequence[Entry]) -> None:
    """Play these words, or those of a file opened later, until the window is closed."""
    window = open_window("forca", SIZE, StartScreen(game_on(entries)))
    window.offer_files(_("Open a word file…"), lambda path: open_file(path, window.screen))
    window.run()


def game_on(entries: Sequence[Entry]) -> JogoDaForca:
    """The class reads only files, so words chosen by topic, length or column go through one."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "palavras.csv"
        path.write_bytes(as_file(entries, "csv", "pt"))
        return JogoDaForca(path)


def open_file(path: str, current: Screen) -> Screen:
    try:
        return StartScreen(JogoDaForca(path))
    except ValueError as refusal:
        previous = current.previous if isinstance(current, BadFileScreen) else current
        return BadFileScreen(previous, f"{Path(path).name}\n\n{refusal}")

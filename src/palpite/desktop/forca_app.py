"""`palpite forca --window`."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from palpite.desktop.forca import SIZE, BadFileScreen, StartScreen
from palpite.desktop.opening import open_window
from palpite.desktop.screen import Screen
from palpite.i18n import _
from palpite.jogo_da_forca import JogoDaForca
from palpite.words.entry import Entry
from palpite.words.lists.writing import as_file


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
        behind = current.behind if isinstance(current, BadFileScreen) else current
        return BadFileScreen(behind, f"{Path(path).name}\n\n{refusal}")

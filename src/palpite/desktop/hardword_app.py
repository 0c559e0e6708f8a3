"""`palpite hardword --window`."""

from collections.abc import Callable, Sequence

from palpite.desktop.hardword import SIZE, Dealer, StartScreen
from palpite.desktop.opening import open_window
from palpite.games.game import Game
from palpite.i18n import Language


def play(deal: Callable[[Sequence[str]], Game], language: Language) -> None:
    """Play what `deal` gives, knowing the words seen so far, until the window is closed."""
    open_window("hardword", SIZE, StartScreen(Dealer(deal, language))).run()

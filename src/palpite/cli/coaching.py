"""The coach in the terminal games. It is imported when first asked, since NumPy is slow to load."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text

from palpite.cli.review import draw
from palpite.cli.terminal import Terminal
from palpite.games.advice import HintsTaken, name_pool
from palpite.games.dealing import GameRequest
from palpite.games.game import Game
from palpite.i18n import Message, _
from palpite.words import glossary
from palpite.words.entry import Entry


@dataclass(frozen=True)
class Coaching:
    wanted: GameRequest
    own_words: Sequence[Entry] | None
    always_review: bool = False
    duel: bool = False

    def hint(self, terminal: Terminal, game: Game, level: int) -> None:
        if self.duel:
            terminal.say(_("There are no hints in a duel."), "red")
            return
        from palpite.coach.hints import hint

        terminal.explain(Text(str(hint(game, self._pool(), level)), "cyan"))

    def review(self, terminal: Terminal, game: Game, hints: HintsTaken) -> None:
        from palpite.coach.advice import review

        terminal.say()
        for line in draw(review(game, self._pool(), hints), self._pool_name()):
            terminal.explain(line)

    def _pool(self) -> Sequence[Entry]:
        if self.own_words is None:
            return glossary.entries(self.wanted.language, self.wanted.topic)
        return self.own_words

    def _pool_name(self) -> Message:
        name = name_pool(self.wanted.topic if self.own_words is None else None)
        return _("{glossary}, with the secret word", glossary=name) if self.duel else name

"""Playing a word game in the terminal, round after round, with the coach's hints and reviews."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from rich.text import Text

from palpite.cli import drawing
from palpite.cli.terminal import Terminal
from palpite.errors import BadInput
from palpite.games.advice import MEANING_LEVEL, NO_HINTS, SUGGESTION_LEVEL, HintsTaken, name_pool
from palpite.games.common import Guess, Status
from palpite.games.dealing import GameRequest, admit
from palpite.games.game import Game
from palpite.i18n import Language, Message, _
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.letters import comparable, show, tidy


@dataclass(frozen=True)
class Coaching:
    """Hints and reviews. The coach is imported when first asked, since NumPy is slow to load."""

    wanted: GameRequest
    own_words: Sequence[Entry] | None
    always_review: bool = False
    duel: bool = False

    def hint(self, terminal: Terminal, game: Game, level: int) -> None:
        if self.duel:
            terminal.say(_("There are no hints in a duel."), "red")
            return
        from palpite.coach.advice import hint

        terminal.explain(Text(str(hint(game, self._pool(), level)), "cyan"))

    def review(self, terminal: Terminal, game: Game, hints: HintsTaken) -> None:
        from palpite.coach.advice import review

        terminal.say()
        for line in drawing.review(review(game, self._pool(), hints), self._pool_name()):
            terminal.explain(line)

    def _pool(self) -> Sequence[Entry]:
        if self.own_words is None:
            return glossary.entries(self.wanted.language, self.wanted.topic)
        return self.own_words

    def _pool_name(self) -> Message:
        name = name_pool(self.wanted.topic if self.own_words is None else None)
        return _("{glossary}, with the secret word", glossary=name) if self.duel else name


@dataclass(frozen=True)
class Style:
    """How one kind of game asks for a guess, and draws its view in colour or without."""

    ask: Callable[[Terminal], Guess]
    draw: Callable[[Any, bool], Iterable[Text]]


def _ask_word(terminal: Terminal) -> Guess:
    return Guess("word", tidy(terminal.ask(_("Your guess:"))))


def _ask_letter_or_word(terminal: Terminal) -> Guess:
    typed = tidy(terminal.ask(_("A letter, or the word (a miss loses):")))
    # No secret has a single letter, so "o." is a slip of the finger, not a losing word.
    letter = comparable(typed)
    return Guess("letter", letter) if len(letter) == 1 else Guess("word", typed)


FORCA = Style(_ask_letter_or_word, drawing.forca)
HARDWORD = Style(_ask_word, drawing.hardword)


def play(
    terminal: Terminal, style: Style, deal: Callable[[Sequence[str]], Game], coaching: Coaching
) -> None:
    """Play what `deal` gives, knowing the words seen so far, until the player leaves."""
    language = coaching.wanted.language
    seen: list[str] = []
    try:
        while True:
            game = deal(seen)
            seen += (secret.word for secret in game.secrets)
            game, hints = _play_game(terminal, style, game, coaching)
            _print_result(terminal, game, language)
            if coaching.always_review:
                coaching.review(terminal, game, hints)
            if not terminal.interactive or not _wants_another(terminal, game, hints, coaching):
                return
    except (EOFError, KeyboardInterrupt):
        terminal.say()
        terminal.say(_("See you!"))


def _play_game(
    terminal: Terminal, style: Style, game: Game, coaching: Coaching
) -> tuple[Game, HintsTaken]:
    _draw(terminal, game, style)
    if terminal.interactive and not coaching.duel:
        terminal.say(_("Stuck? Type ? for a hint."), "dim")
    hint_turns: list[int] = []  # The turn at which each hint was taken.
    while game.status is Status.PLAYING:
        guess = style.ask(terminal)
        if guess.text == "?":
            coaching.hint(terminal, game, len(hint_turns))
            hint_turns.append(len(game.guesses))
            continue
        if not guess.text:
            continue
        try:
            game = game.apply(admit(game, guess, coaching.wanted.language))
        except BadInput as refusal:
            terminal.say(refusal.message, "red")
        else:
            _draw(terminal, game, style)
    meaning_from = hint_turns[MEANING_LEVEL] if len(hint_turns) > MEANING_LEVEL else None
    hints = HintsTaken(meaning_from, suggested_at=hint_turns[SUGGESTION_LEVEL:])
    return game, NO_HINTS if coaching.duel else hints


def _draw(terminal: Terminal, game: Game, style: Style) -> None:
    terminal.say()
    for line in style.draw(game.view(), terminal.coloured):
        terminal.say(line)
    terminal.say()


def _print_result(terminal: Terminal, game: Game, language: Language) -> None:
    (entry,) = game.secrets
    if game.status is Status.WON:
        terminal.say(_("You got it! The word was {word}.", word=show(entry.word)), "bold green")
    else:
        terminal.say(_("Not this time. The word was {word}.", word=show(entry.word)), "bold red")
    if entry.explanation:
        terminal.say(entry.explanation)
    if entry.translation not in (None, entry.word):
        english = _("In English: {word}", word=entry.translation)
        portuguese = _("In Portuguese: {word}", word=entry.translation)
        terminal.say(english if language == "pt" else portuguese, "dim")


def _wants_another(terminal: Terminal, game: Game, hints: HintsTaken, coaching: Coaching) -> bool:
    terminal.say()
    if not coaching.always_review:
        terminal.say(_("Type r for a review of your moves."), "dim")
    while (answer := terminal.ask(_("Play again? [y/N]")).strip().lower()) == "r":
        coaching.review(terminal, game, hints)
        terminal.say()
    return answer in {"y", "yes", "s", "sim"}

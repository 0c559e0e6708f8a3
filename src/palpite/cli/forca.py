"""`palpite forca`."""

from collections.abc import Sequence
from random import SystemRandom
from typing import TYPE_CHECKING, Annotated

import typer

from palpite.cli.options import AlwaysReview, InWindow, Speaking, Topic, Words
from palpite.cli.words import HintColumn, ListShape, Separator, WordColumn, own_words
from palpite.errors import BadInput
from palpite.games.dealing import GameRequest, deal, deal_secret, refuse_options
from palpite.games.game import Game
from palpite.i18n import _, current_language
from palpite.words import glossary
from palpite.words.entry import Entry, make_entry
from palpite.words.letters import letters_of

if TYPE_CHECKING:
    from palpite.cli.terminal import Terminal


def forca(
    words: Words = None,
    window: InWindow = False,
    duel: Annotated[
        bool, typer.Option("--duel", help="Two players: one types a hidden word and a hint.")
    ] = False,
    topic: Topic = "computing",
    length: Annotated[int | None, typer.Option(min=2, help="The number of letters.")] = None,
    review: AlwaysReview = False,
    _language: Speaking = None,
    separator: Separator = None,
    word_column: WordColumn = None,
    hint_column: HintColumn = None,
    shape: ListShape = None,
) -> None:
    """Play hangman in the terminal or a window. Piped input is one guess a line."""
    from palpite.cli import rounds
    from palpite.cli.terminal import Terminal

    if window:
        refuse_options("--window", **{"--review": review})
    if duel:
        refuse_options("--duel", **{"--words": words, "--length": length, "--window": window})
    entries = own_words(words, separator, word_column, hint_column, shape)
    wanted = GameRequest(kind="forca", language=current_language(), topic=topic, length=length)
    if window:
        if entries is None:
            # `JogoDaForca` sees letters alone, and would run the parts of "Wi-Fi" together.
            entries = tuple(e for e in glossary.entries(wanted.language, topic) if e.word.isalpha())
        _play_in_window(entries, length)
        return
    terminal = Terminal()

    def next_game(seen: Sequence[str]) -> Game:
        if duel:
            return deal_secret(wanted, _ask_secret(terminal))
        return deal(wanted, SystemRandom(), entries, seen)

    rounds.play(
        terminal,
        rounds.FORCA,
        next_game,
        rounds.Coaching(wanted, entries, always_review=review, duel=duel),
    )


def _play_in_window(pool: Sequence[Entry], length: int | None) -> None:
    from palpite.desktop.forca import play

    entries = [entry for entry in pool if length in (None, len(letters_of(entry.word)))]
    if not entries:
        raise BadInput("no_words", _("No word in this list has {length} letters.", length=length))
    play(entries)


def _ask_secret(terminal: "Terminal") -> Entry:
    while True:
        try:
            word = make_entry(terminal.ask(_("Secret word (not shown):"), hidden=True)).word
            return make_entry(word, terminal.ask(_("Hint (optional):")))
        except BadInput as refusal:
            # Asking a pipe again would take the next guess for the secret.
            if not terminal.interactive:
                raise
            terminal.say(refusal.message, "red")

"""`palpite hardword`."""

from functools import partial
from random import SystemRandom
from typing import Annotated

import typer

from palpite.cli.options import AlwaysReview, InWindow, Speaking, Topic, Words
from palpite.cli.words import HintColumn, ListShape, Separator, WordColumn, own_words
from palpite.games.dealing import GameRequest, deal, refuse_options
from palpite.games.hardword import DEFAULT_LENGTH, LENGTHS
from palpite.i18n import current_language


def hardword(
    words: Words = None,
    window: InWindow = False,
    topic: Topic = "computing",
    length: Annotated[
        int | None,
        typer.Option(
            min=LENGTHS[0],
            max=LENGTHS[-1],
            help=f"The number of letters: {DEFAULT_LENGTH} by default, or any with --words.",
        ),
    ] = None,
    hard: Annotated[
        bool, typer.Option("--hard", help="Keep right letters in place, and use those found.")
    ] = False,
    any_letters: Annotated[
        bool, typer.Option("--any-letters", help="Take guesses that are in no dictionary.")
    ] = False,
    review: AlwaysReview = False,
    _language: Speaking = None,
    separator: Separator = None,
    word_column: WordColumn = None,
    hint_column: HintColumn = None,
    shape: ListShape = None,
) -> None:
    """Play Hardword in the terminal or a window. Piped input is one guess a line."""
    from palpite.cli import rounds
    from palpite.cli.terminal import Terminal

    if window:
        refuse_options("--window", **{"--review": review})
    entries = own_words(words, separator, word_column, hint_column, shape)
    wanted = GameRequest(
        kind="hardword",
        language=current_language(),
        topic=topic,
        length=length,
        hard=hard,
        any_letters=any_letters,
    )
    next_game = partial(deal, wanted, SystemRandom(), entries)
    if window:
        from palpite.desktop.hardword import play

        play(next_game, wanted.language)
    else:
        rounds.play(
            Terminal(),
            rounds.HARDWORD,
            next_game,
            rounds.Coaching(wanted, entries, always_review=review),
        )

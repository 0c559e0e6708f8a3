"""Hardword's screens, with no display."""

from functools import partial
from random import Random

import pytest

from palpite.desktop.hardword import (
    Dealer,
    EndScreen,
    InformationScreen,
    PlayScreen,
    StartScreen,
)
from palpite.games.dealing import GameRequest, deal
from palpite.words.entry import Entry


def start(*words):
    order = GameRequest(kind="hardword", language="en")
    entries = [Entry(word) for word in words] or None
    return StartScreen(Dealer(partial(deal, order, Random(1), entries), "en"))


def after(screen, *keys):
    for key in keys:
        screen = screen.press(key)
    return screen


def test_the_four_screens_lead_to_one_another():
    screen = start("BYTE")
    for keys, expected in [
        (["F1"], InformationScreen),
        (["Escape", "Return"], PlayScreen),
        ([*"by", "?", "x", "Return", *"te", "Return"], EndScreen),
        (["Escape"], StartScreen),
    ]:
        screen = after(screen, *keys)
        assert type(screen) is expected


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("ABC", "The word has 6 letters."), ("QQQQQQ", "QQQQQQ is not in the dictionary.")],
)
def test_a_refused_guess_says_why_and_stays_to_be_mended(typed, reason):
    screen = after(start(), "Return", *typed, "Return")
    assert (str(screen.refusal), screen.draft.text, screen.game.guesses) == (reason, typed, ())


def test_only_letters_are_typed():
    assert after(start(), "Return", "ç", "1", "ß", "Tab", "Ã", "~").draft.text == "CA"


def test_no_word_comes_back_before_the_others():
    words = ["BYTE", "DISCO", "KERNEL", "PIXEL", "REDE"]
    screen = start(*words)
    assert sorted(screen.press("Return").game.secrets[0].word for _word in words) == words

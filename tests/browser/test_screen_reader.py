"""Each game is played with the keyboard alone, knowing only what the accessibility tree says."""

import re
from string import ascii_uppercase

import pytest
from playwright.sync_api import expect

from palpite.games.circular_list import CircularList
from palpite.games.hardword import can_be_secret
from palpite.games.scoring import score
from palpite.words import glossary
from palpite.words.letters import fold, letters_of

SPOKEN = {"exact": "right place", "present": "wrong place", "absent": "absent"}
ENTRIES = glossary.entries("en")


def tree(page):
    return page.locator("body").aria_snapshot()


def activate(page, role, name):
    """Tab to a control, and press Enter."""
    control = page.get_by_role(role, name=name, exact=True)
    control.wait_for()
    for _ in range(40):
        page.keyboard.press("Tab")
        if control.evaluate("control => control === document.activeElement"):
            return page.keyboard.press("Enter")
    pytest.fail(f"Tab never reaches {name}")


def announced(page, start):
    status = page.get_by_role("status").filter(has_text=re.compile(f"^{start}: "))
    return re.search(r"status: \"?(.*?)\"?$", status.aria_snapshot())[1]


def start(page, game):
    page.goto(game)
    activate(page, "button", "Play")
    expect(page.get_by_role("textbox")).to_be_focused()


def test_hardword(page):
    start(page, "/hardword")
    length = int(re.search(r"(\d+) letters", tree(page))[1])
    words = [fold(e.word) for e in ENTRIES if can_be_secret(e) and len(e.word) == length]
    while True:
        guess = max(words, key=lambda word: len(set(word)))
        page.keyboard.type(guess)
        page.keyboard.press("Enter")
        heard = re.findall("|".join(SPOKEN.values()), announced(page, guess))
        words = [w for w in words if [SPOKEN[m] for m in score(CircularList(guess), w)] == heard]
        if words == [guess]:
            break
    expect(page.get_by_role("region", name="You got it!")).to_be_focused()
    assert f"term: {guess}" in tree(page)


def test_forca(page):
    start(page, "/forca")
    heard = letters_of(tree(page))
    word = next(letters_of(entry.word) for entry in ENTRIES if letters_of(entry.hint) in heard)
    miss = next(letter for letter in ascii_uppercase if letter not in word)
    page.keyboard.type(miss)
    assert announced(page, miss) == f"{miss}: absent. Errors: 1 of 6."
    for letter in dict.fromkeys(word):
        page.keyboard.type(letter)
        assert announced(page, letter).startswith(f"{letter}: in the word. Word: ")
    expect(page.get_by_role("region", name="You got it!")).to_be_focused()


def test_a_dialog_holds_the_focus_and_gives_it_back(page):
    start(page, "/forca")
    activate(page, "button", "Guess the word")
    expect(page.get_by_role("textbox", name="Your guess")).to_be_focused()
    for _ in range(6):
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.matches('dialog *, body')")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Guess the word")).to_be_focused()

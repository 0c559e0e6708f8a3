"""The rules of Forca no Cesar in plain Python, to hold the machine code against."""

import unicodedata
from string import ascii_uppercase

ENTER, BACKSPACE, ESC = "\r", "\b", "\x1b"


def letter_of(key):
    """The letter from A to Z that a Latin-1 key stands for, or "" if there is none."""
    base = unicodedata.normalize("NFD", key)[0]
    return base.upper() if base.isascii() and base.upper() in ascii_uppercase else ""


class Model:
    def __init__(self):
        self.restart()

    def restart(self):
        self.secret, self.found, self.errors = "", set(), 0
        self.go("register")

    def go(self, step):
        self.step, self.ticks, self.guess = step, 0, ""

    @property
    def display(self):
        word = "".join(letter if letter in self.found else "*" for letter in self.secret)
        errors = f"ERROS:{self.errors}" if self.errors else ""
        return {
            "register": "CADASTRAR PALAVRA",
            "word": f"{word:24}{errors:>12}",
            "options": "1-DIGITAR LETRA  2-DIGITAR PALAVRA",
            "letter": f"{word:24}{'LETRA?':>12}",
            "whole": f"PALAVRA? {self.guess}"[:36],
            "won": "PARABENS!! VOCE ACERTOU!!",
            "lost": f"PERDEU! ERA {self.secret}",
        }[self.step].ljust(36)

    def tick(self):
        self.ticks += 1
        if (self.step, self.ticks) == ("word", 20):
            self.go("options")
        elif (self.step, self.ticks) == ("lost", 30):
            self.restart()

    def press(self, key):
        match self.step:
            case "register":
                self._register(key)
            case "word":
                self.go({"1": "letter", "2": "whole"}.get(key, "options"))
            case "options":
                self.go({"1": "letter", "2": "whole"}.get(key, "word"))
            case "letter" if letter_of(key):
                self._try_letter(letter_of(key))
            case "whole":
                self._edit_guess(key)
            case "won" | "lost" if key == ENTER:
                self.restart()

    def _register(self, key):
        if key == ENTER and self.secret:
            self.go("word")
        else:
            self.secret = _edited(self.secret, key)[:24]

    def _try_letter(self, letter):
        self.found.add(letter)
        self.errors += letter not in self.secret
        if self.found >= set(self.secret):
            self.go("won")
        else:
            self.go("lost" if self.errors == 7 else "word")

    def _edit_guess(self, key):
        if key == ESC or (key == ENTER and not self.guess):
            self.go("word")
        elif key == ENTER:
            self.go("won" if self.guess == self.secret else "lost")
        else:
            self.guess = _edited(self.guess, key)


def _edited(text, key):
    return text[:-1] if key == BACKSPACE else text + letter_of(key)

"""An entry: a word or phrase that can be a secret."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.words.equivalents import hide, plain, same_word, spell_out
from palpite.words.letters import (
    comparable,
    is_surely_longer,
    letters_of,
    tidy,
    tidy_prose,
    unreachable_letters,
)

MIN_LETTERS = 2
MAX_WORD_LENGTH = 60
MAX_HINT_LENGTH = 500
MAX_FORMS = 50  # Enough for a teacher to accept a different typo from each student.
MAX_FORM_LENGTH = 120

# Most words are just Portuguese letters, and long lists read much faster for not folding those.
_PLAIN_WORD = re.compile(f"[A-Za-zÁÀÂÃÉÊÍÓÔÕÚÇáàâãéêíóôõúç]{{{MIN_LETTERS},}}")


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    hint: str | None = None
    topic: str | None = None
    translation: str | None = None  # The glossary's term in the other language.
    also: tuple[str, ...] = ()  # Other forms that count as the whole word: "colour" for "color".
    origin: str | None = None  # Of a glossary's term, if it is "english", a "name" or an "acronym".
    lesson: str | None = None  # The full term and a plain definition, for after the game.

    @property
    def clue(self) -> str | None:
        """What tells about the word: in many lists the topic is the only hint."""
        return self.hint or self.topic

    @property
    def safe_clue(self) -> str | None:
        """The clue for a word that is still hidden, with a blank where it names that word."""
        clue = self.clue
        if clue:
            for form in (self.word, *self.also):
                clue = hide(form, clue)
        return clue

    @property
    def explanation(self) -> str | None:
        """For when the game is over."""
        return self.lesson or self.clue

    def answers_to(self, typed: str) -> bool:
        return any(same_word(typed, form) for form in (self.word, *self.also))


def make_entry(
    word: str, hint: str | None = None, topic: str | None = None, also: Sequence[str] = ()
) -> Entry:
    """An entry from a user's text. Raises `BadInput` if nobody could play it."""
    forms = _read_forms(also) if also else ()
    return Entry(_read_word(word), _read_hint(hint), _read_hint(topic), None, forms)


def _read_forms(also: Sequence[str]) -> tuple[str, ...]:
    """They are only typed whole, so they need not be playable."""
    too_long = any(len(form) > MAX_FORM_LENGTH for form in also)
    if too_long or len(also) > MAX_FORMS:
        message = _(
            "A word may have {count} other forms, of up to {limit} characters.",
            count=MAX_FORMS,
            limit=MAX_FORM_LENGTH,
        )
        raise BadInput("too_many_forms", message)
    # Some apostrophes pass for letters, but leave `hide` nothing to look for.
    return tuple(dict.fromkeys(tidy(form) for form in also if comparable(form) and plain(form)))


def _read_word(word: str) -> str:
    if not is_surely_longer(word, MAX_WORD_LENGTH):
        word = tidy(word)
    if len(word) <= MAX_WORD_LENGTH and not _PLAIN_WORD.fullmatch(word):
        word = spell_out(word)
        _check_letters(word)
    if len(word) > MAX_WORD_LENGTH:
        message = _("A word may have at most {limit} characters.", limit=MAX_WORD_LENGTH)
        raise BadInput("word_too_long", message)
    return word


def _read_hint(hint: str | None) -> str | None:
    if not hint:
        return None
    if not is_surely_longer(hint, MAX_HINT_LENGTH):
        hint = tidy_prose(hint)
    if len(hint) > MAX_HINT_LENGTH:
        message = _("A hint may have at most {limit} characters.", limit=MAX_HINT_LENGTH)
        raise BadInput("hint_too_long", message)
    return hint or None


def _check_letters(word: str) -> None:
    if unreachable := unreachable_letters(word):
        message = _("The letter {letter} is not on the game's keyboard.", letter=unreachable[0])
        raise BadInput("unreachable_letter", message)
    if len(letters_of(word)) < MIN_LETTERS:
        raise BadInput("too_few_letters", _("A word needs at least two letters from A to Z."))

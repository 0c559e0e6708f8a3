"""What each kind of sheet holds. Each function gives the values of the template with its name."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from palpite.errors import BadInput
from palpite.games.forca import Forca
from palpite.i18n import _
from palpite.paper import crossword as crosswords
from palpite.paper import word_search
from palpite.paper.options import MAX_CARDS, PrintOptions
from palpite.words.entry import Entry
from palpite.words.letters import comparable, fold, letters_of, show

_BINGO_SIDES = (4, 3, 2)
_MOST_ON_A_CARD = 0.75  # Of the words, or nearly every card would win at the same call.


@dataclass(frozen=True)
class Sheet:
    values: dict[str, object]
    left_out: list[Entry] = field(default_factory=list)


class Question(NamedTuple):
    number: int
    entry: Entry
    clue: str
    blanks: str  # A `*` for each letter, with the word's spaces, digits and signs.

    @property
    def lengths(self) -> str:
        """Such as "(3, 3)" for SEM FIO, which a grid runs together. A single word needs none."""
        parts = [len(comparable(part)) for part in self.entry.word.replace("-", " ").split()]
        return f"({', '.join(str(part) for part in parts if part)})" if len(parts) > 1 else ""


def worksheet(entries: Sequence[Entry], options: PrintOptions, rng: Random) -> Sheet:
    in_order = entries if options.variant == 1 else rng.sample(entries, len(entries))
    return Sheet({"questions": _questions(in_order, rng)})


def crossword(entries: Sequence[Entry], _options: PrintOptions, rng: Random) -> Sheet:
    by_word = _by_word(entries)
    layout = sorted(crosswords.lay_out(list(by_word), rng), key=lambda placed: placed.start)
    if len(layout) < 2:
        message = _(
            "A crossword needs two words of up to {limit} letters that have a letter in common.",
            limit=crosswords.MAX_SIDE,
        )
        raise BadInput("no_crossword", message)
    starts = dict.fromkeys((placed.row, placed.column) for placed in layout)
    numbers = {square: number for number, square in enumerate(starts, 1)}
    letters: word_search.Grid = {}
    across: list[Question] = []
    down: list[Question] = []
    for placed in layout:
        letters.update(zip(placed.squares(), placed.word, strict=True))
        question = _question(numbers[placed.row, placed.column], by_word[placed.word], rng)
        (across if placed.is_across else down).append(question)
    values = {"size": crosswords.size_of(layout), "letters": letters, "numbers": numbers}
    placed_entries = [question.entry for question in across + down]
    return Sheet({**values, "across": across, "down": down}, _others(entries, placed_entries))


def wordsearch(entries: Sequence[Entry], options: PrintOptions, rng: Random) -> Sheet:
    by_word = _by_word(entries)
    directions = word_search.HARD if options.harder else word_search.EASY
    hidden = word_search.hide(list(by_word), directions, rng)
    if not hidden.paths:
        message = _(
            "A word search takes words of up to {limit} letters.", limit=word_search.MAX_SIDE
        )
        raise BadInput("no_word_search", message)
    found = [entry for word, entry in by_word.items() if word in hidden.paths]
    numbers = defaultdict(list)
    for number, entry in enumerate(found, 1):
        numbers[hidden.paths[comparable(entry.word)][0]].append(number)
    values = {
        "size": (hidden.side, hidden.side),
        "letters": hidden.letters,
        "numbers": numbers,
        "answers": {square for path in hidden.paths.values() for square in path},
        "questions": _questions(found, rng),
        "lists_words": options.list_words or not any(entry.clue for entry in found),
    }
    return Sheet(values, _others(entries, found))


def bingo(entries: Sequence[Entry], options: PrintOptions, rng: Random) -> Sheet:
    words = list({show(entry.word): entry for entry in entries}.values())  # AVÓ is not AVÔ.
    side = _bingo_side(len(words), options.cards)
    cards: dict[frozenset[Entry], list[Entry]] = {}
    while len(cards) < options.cards:
        card = rng.sample(words, side * side)
        cards[frozenset(card)] = card
    calls = [(entry, _call(entry, words)) for entry in rng.sample(words, len(words))]
    values = {"side": side, "cards": list(cards.values()), "calls": calls}
    return Sheet(values, _others(entries, words))


def _call(entry: Entry, words: list[Entry]) -> str:
    """A word with no hint is read out. A shared hint gets the letters that tell its words apart."""
    if not entry.safe_clue:
        return entry.word
    word = fold(entry.word)
    rivals = [fold(other.word) for other in words if other.clue == entry.clue and other != entry]
    if not rivals:
        return entry.safe_clue
    start = word[0]
    while start != word and any(rival.startswith(start) for rival in rivals):
        start = word[: len(start) + 1]
    return f"{entry.safe_clue} ({start}…)"


def _bingo_side(word_count: int, card_count: int) -> int:
    """That of the largest cards that can all have different words."""
    if card_count not in range(1, MAX_CARDS + 1):
        raise BadInput("bad_cards", _("Ask for 1 to {limit} cards.", limit=MAX_CARDS))
    for side in _BINGO_SIDES:
        on_a_card = side * side
        if (
            on_a_card <= word_count * _MOST_ON_A_CARD
            and math.comb(word_count, on_a_card) >= card_count
        ):
            return side
    smallest = _BINGO_SIDES[-1] ** 2
    needed = math.ceil(smallest / _MOST_ON_A_CARD)
    while math.comb(needed, smallest) < card_count:
        needed += 1
    message = _(
        "Bingo needs at least {needed} words for this many different cards, and there are {count}.",
        needed=needed,
        count=word_count,
    )
    raise BadInput("too_few_words", message)


def _by_word(entries: Sequence[Entry]) -> dict[str, Entry]:
    """By their letters and digits, as a grid has them. Of two that look the same, the first."""
    by_word: dict[str, Entry] = {}
    for entry in entries:
        by_word.setdefault(comparable(entry.word), entry)
    return by_word


def _others(entries: Sequence[Entry], used: Sequence[Entry]) -> list[Entry]:
    return list((Counter(entries) - Counter(used)).elements())


def _questions(entries: Sequence[Entry], rng: Random) -> list[Question]:
    return [_question(number, entry, rng) for number, entry in enumerate(entries, 1)]


def _question(number: int, entry: Entry, rng: Random) -> Question:
    """A word with no hint is given with its letters jumbled."""
    clue = entry.safe_clue or str(_("Unscramble: {letters}", letters=_jumbled(entry.word, rng)))
    return Question(number, entry, clue, Forca(entry).view().masked)


def _jumbled(word: str, rng: Random) -> str:
    letters = letters_of(word)
    jumbled = "".join(rng.sample(letters, len(letters)))
    return jumbled if jumbled != letters else letters[1:] + letters[0]

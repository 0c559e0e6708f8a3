"""Dealing: choosing the secret words, and starting the game that a player asked for."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from palpite.errors import BadInput
from palpite.games.common import Guess
from palpite.games.game import Game, Kind, Options, Puzzle
from palpite.games.registry import KINDS
from palpite.i18n import LANGUAGES, Language, _, ngettext
from palpite.words import dictionary, glossary
from palpite.words.dictionary import spell
from palpite.words.entry import Entry
from palpite.words.letters import comparable, letters_of


@dataclass(frozen=True, kw_only=True)
class GameRequest:
    """The game that a player asks for. `topic` chooses among the built-in words only."""

    kind: str
    language: Language
    topic: str = "computing"
    length: int | None = None
    board_count: int = 1
    hard: bool = False
    any_letters: bool = False

    def __post_init__(self) -> None:
        kind = KINDS[self.kind]
        refuse_options(
            kind.title,
            board_count=kind.puzzle_for(self.board_count) is None,
            hard=self.hard and not kind.has_hard_mode,
        )
        if self.length and kind.lengths and self.length not in kind.lengths:
            message = _(
                "{game}'s words have {least} to {most} letters.",
                game=kind.title,
                least=kind.lengths[0],
                most=kind.lengths[-1],
            )
            raise BadInput("bad_length", message)

    @property
    def puzzle(self) -> Puzzle:
        puzzle = KINDS[self.kind].puzzle_for(self.board_count)
        assert puzzle, "any other board_count was refused"
        return puzzle


def refuse_options(beside: str, **given: object) -> None:
    """Refuse options that would otherwise be silently ignored."""
    for option, is_given in given.items():
        if is_given:
            message = _("{option} does not go with {beside}.", option=option, beside=beside)
            raise BadInput("conflicting_options", message)


def deal(
    wanted: GameRequest,
    rng: Random,
    own_words: Sequence[Entry] | None = None,
    seen: Sequence[str] = (),
) -> Game:
    """A game on the user's own words, or else the built-in ones.

    `seen` has the words dealt before, oldest first: none comes back until the others have.
    """
    kind = KINDS[wanted.kind]
    if own_words is None:
        pool: Sequence[Entry] = glossary.entries(wanted.language, wanted.topic)
        length = wanted.length or kind.default_length
    else:
        pool, length = own_words, wanted.length

    def is_wanted(entry: Entry) -> bool:
        return kind.fits(entry) and length in (None, _length(entry))

    candidates = (entry for entry in _shuffled(pool, rng) if is_wanted(entry))
    secrets = _draw_same_length(candidates, wanted.board_count, seen)
    # A user's words may be in no dictionary, so their guesses need not be either.
    any_letters = wanted.any_letters or own_words is not None
    return kind.start(secrets, Options(hard=wanted.hard, any_letters=any_letters))


def draw(entries: Sequence[Entry], rng: Random, seen: Sequence[str]) -> Entry:
    """One of `entries` by chance, unless all were seen: then the one seen longest ago."""
    return next(_unseen_first(_shuffled(entries, rng), seen))


def deal_secret(wanted: GameRequest, secret: Entry) -> Game:
    """A game on a word that a friend chose."""
    kind = KINDS[wanted.kind]
    other_length = wanted.length not in (None, _length(secret))
    refuse_options("secret", board_count=wanted.board_count != 1, length=other_length)
    if not kind.fits(secret):
        raise BadInput("unfit_secret", kind.unfit)
    return kind.start([secret], Options(hard=wanted.hard, any_letters=True, show_hint=True))


def admit(game: Game, guess: Guess, language: Language) -> Guess:
    """The guess as it is to be kept, checked against the rules and today's dictionaries."""
    return game.admit(guess, lambda letters: spell(letters, language))


def _length(entry: Entry) -> int:
    return len(letters_of(entry.word))


def _shuffled(pool: Sequence[Entry], rng: Random) -> Iterator[Entry]:
    """Fisher-Yates, a step at a time: a draw from half a million words seldom needs a dozen."""
    moved: dict[int, int] = {}
    for last in reversed(range(len(pool))):
        pick = rng.randint(0, last)
        yield pool[moved.get(pick, pick)]
        moved[pick] = moved.get(last, last)


def _unseen_first(entries: Iterable[Entry], seen: Sequence[str]) -> Iterator[Entry]:
    last_seen = {comparable(word): when for when, word in enumerate(seen)}
    already_seen = {}
    for entry in entries:
        when = last_seen.get(comparable(entry.word))
        if when is None:
            yield entry
        else:
            already_seen[when] = entry
    for when in sorted(already_seen):
        yield already_seen[when]


def _draw_same_length(entries: Iterable[Entry], count: int, seen: Sequence[str]) -> list[Entry]:
    """`count` different words of one length: unseen ones first, then the longest unseen."""
    by_length: dict[int, dict[str, Entry]] = {}
    for entry in _unseen_first(entries, seen):
        alike = by_length.setdefault(_length(entry), {})
        alike[comparable(entry.word)] = entry
        if len(alike) == count:
            return list(alike.values())
    message = ngettext(
        "No word in this list fits the game. Try another length, topic or list.",
        "This list lacks {count} words of one length. Try another length, topic or list.",
        count,
    )
    raise BadInput("no_words", message)


FEWEST_WORDS = 5
_SAMPLE = 5000  # Of a long list. Any length that is common in it shows there.

Offers = dict[str, dict[str, list[int]]]
"""The lengths, by language and then by topic."""


def offers(kind: Kind, own_words: Sequence[Entry] | None) -> Offers:
    """The word lengths worth offering: with too few words, a game keeps dealing the same.

    `own_words` are a server's list, which stands in for the topic "computing".
    """
    if own_words is not None:
        sample = own_words[:: len(own_words) // _SAMPLE + 1]
        lengths = _lengths(kind, sample)
        return {language: {"computing": lengths} for language in LANGUAGES}
    return {
        language: {t: _lengths(kind, glossary.entries(language, t)) for t in glossary.TOPICS}
        for language in LANGUAGES
    }


def _lengths(kind: Kind, entries: Sequence[Entry]) -> list[int]:
    counts = Counter(_length(entry) for entry in entries if kind.fits(entry))
    allowed = kind.lengths or dictionary.LENGTHS
    return [length for length in allowed if counts[length] >= FEWEST_WORDS]

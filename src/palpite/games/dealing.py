"""Dealing: from what a player asked for to a game that is ready to play."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from palpite.errors import BadInput
from palpite.games.common import Guess, Kind
from palpite.games.hangman import Hangman
from palpite.games.hardword import DEFAULT_LENGTH, LENGTHS, Hardword, Rules, can_be_secret
from palpite.i18n import Language, _, ngettext
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.letters import comparable, letters_of
from palpite.words.spelling import spell

Game = Hangman | Hardword


@dataclass(frozen=True, kw_only=True)
class GameRequest:
    """The game that a player asks for. `topic` chooses among the built-in words only."""

    kind: Kind
    language: Language
    topic: str = "computing"
    length: int | None = None
    board_count: int = 1
    hard: bool = False
    any_letters: bool = False

    def __post_init__(self) -> None:
        if self.kind == "forca":
            refuse_options("Forca", board_count=self.board_count != 1, hard=self.hard)
        elif self.length and self.length not in LENGTHS:
            message = _(
                "Hardword's words have {least} to {most} letters.",
                least=LENGTHS[0],
                most=LENGTHS[-1],
            )
            raise BadInput("bad_length", message)


def refuse_options(beside: str, **given: object) -> None:
    """Refuse options that would otherwise be silently ignored."""
    for option in filter(given.get, given):
        message = _("{option} does not go with {beside}.", option=option, beside=beside)
        raise BadInput("conflicting_options", message)


def deal(
    order: GameRequest,
    rng: Random,
    own_words: Sequence[Entry] | None = None,
    seen: Sequence[str] = (),
) -> Game:
    """A game on the user's own words, or else the built-in ones.

    `seen` has the words dealt before, oldest first: none comes back until the others have.
    """
    pool = glossary.entries(order.language, order.topic) if own_words is None else own_words
    if order.kind == "forca":
        fitting = (e for e in _shuffled(pool, rng) if order.length in (None, _length(e)))
        return Hangman(_draw(fitting, 1, seen)[0])
    length = order.length or (DEFAULT_LENGTH if own_words is None else None)
    fitting = (e for e in _shuffled(pool, rng) if can_be_secret(e) and length in (None, _length(e)))
    rules = Rules(hard=order.hard, any_letters=order.any_letters or own_words is not None)
    return Hardword.start(*_draw(fitting, order.board_count, seen), rules=rules)


def deal_secret(order: GameRequest, secret: Entry) -> Game:
    """A game on a word that a friend chose."""
    other_length = order.length not in (None, _length(secret))
    refuse_options("secret", board_count=order.board_count != 1, length=other_length)
    if order.kind == "forca":
        return Hangman(secret)
    return Hardword.start(secret, rules=Rules(hard=order.hard, any_letters=True, show_hint=True))


def admit(game: Game, guess: Guess, language: Language) -> Guess:
    """The guess as it is to be kept, checked against the rules and today's dictionaries."""
    if isinstance(game, Hangman):
        return game.admit(guess)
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


def _freshest_first(entries: Iterable[Entry], seen: Sequence[str]) -> Iterator[Entry]:
    last_seen = {comparable(word): when for when, word in enumerate(seen)}
    stale = {}
    for entry in entries:
        if (when := last_seen.get(comparable(entry.word))) is None:
            yield entry
        else:
            stale[when] = entry
    yield from map(stale.__getitem__, sorted(stale))


def _draw(entries: Iterable[Entry], count: int, seen: Sequence[str]) -> list[Entry]:
    """`count` different words of one length: unseen ones first, then the longest unseen."""
    by_length: dict[int, dict[str, Entry]] = {}
    for entry in _freshest_first(entries, seen):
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

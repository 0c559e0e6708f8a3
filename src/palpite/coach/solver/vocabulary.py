"""From two lists as people keep them to the numbered words that the search uses."""

from collections.abc import Iterable

from palpite.coach.feedback import code_type
from palpite.errors import BadInput, TooLarge
from palpite.games.hardword import LENGTHS
from palpite.i18n import _
from palpite.words.letters import fold, show

MAX_TABLE_MEGABYTES = 1000


class Vocabulary:
    """The words of one length, each once, answers first: the game always accepts an answer."""

    def __init__(self, answers: Iterable[str], guesses: Iterable[str], length: int | None) -> None:
        playable = _playable(answers)
        self.length = _only_length(playable) if length is None else length
        words = self._of_length(playable)
        if not words:
            message = _("No answer is a single word of {length} letters.", length=self.length)
            raise BadInput("no_answers", message)
        self.answer_count = len(words)
        others = self._of_length(_playable(guesses))
        if not others:
            message = _("No guess is a single word of {length} letters.", length=self.length)
            raise BadInput("no_guesses", message)
        self._written = words | others | words  # The answers' order and spellings come first.
        self.folded = list(self._written)
        self._require_room()

    def spelling(self, word: int) -> str:
        return show(self._written[self.folded[word]])

    def number_of(self, opener: str) -> int:
        letters = fold(opener)
        if letters not in self._written:
            message = _(
                'The opener "{word}" is not among the lists\' words of {length} letters.',
                word=show(opener),
                length=self.length,
            )
            raise BadInput("unknown_opener", message)
        return self.folded.index(letters)

    def _of_length(self, words: dict[str, str]) -> dict[str, str]:
        return {letters: word for letters, word in words.items() if len(letters) == self.length}

    def _require_room(self) -> None:
        size = self.answer_count * len(self.folded) * code_type(self.length).itemsize
        if size > MAX_TABLE_MEGABYTES * 10**6:
            message = _(
                "{answers} answers by {guesses} guesses need a table of more than {limit} MB."
                " Use shorter lists.",
                answers=self.answer_count,
                guesses=len(self.folded),
                limit=MAX_TABLE_MEGABYTES,
            )
            raise TooLarge("lists_too_long", message)


def _playable(words: Iterable[str]) -> dict[str, str]:
    """The words that Hardword takes: each one's letters, and how it was first written."""
    playable: dict[str, str] = {}
    for word in words:
        letters = fold(word)
        if len(letters) in LENGTHS and letters.isascii() and letters.isalpha():
            playable.setdefault(letters, word)
    return playable


def _only_length(answers: Iterable[str]) -> int:
    lengths = sorted(set(map(len, answers)))
    if not lengths:
        message = _(
            "No answer is a single word of {least} to {most} letters.",
            least=LENGTHS[0],
            most=LENGTHS[-1],
        )
        raise BadInput("no_answers", message)
    if len(lengths) > 1:
        message = _(
            "The answers have different lengths ({lengths}). Choose one with --length.",
            lengths=", ".join(map(str, lengths)),
        )
        raise BadInput("mixed_lengths", message)
    return lengths[0]

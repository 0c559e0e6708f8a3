"""The size and the bytes of DB, DW, DAB, DAW and a bare number."""

from itertools import pairwise

from palpite.cesar.assembler.diagnostics import Mistake
from palpite.cesar.assembler.hints import encoding_hint, wrong_count
from palpite.cesar.assembler.source import WINDOWS_BYTE, Word
from palpite.cesar.assembler.values import BYTE, WORD, Values, is_character, within
from palpite.i18n import _

WIDTHS = {"DB": 1, "DW": 2, "DAB": 1, "DAW": 2}
LISTS = ("DAB", "DAW")


class Data:
    """One data directive. Its size is known at once; its bytes need every symbol."""

    def __init__(self, operation: Word, words: list[Word], values: Values) -> None:
        self._width = WIDTHS[operation.key]
        self._is_list = operation.key in LISTS
        self._words = words
        self._values = values
        if not self._is_list and len(words) > 1:
            raise wrong_count(operation, words, 1)
        if self._is_list and not words:
            raise needs_value(operation)
        count = sum(len(word.text) - 2 if self._is_string(word) else 1 for word in words)
        self.size = self._width * max(count, 1)

    def encode(self, address: int) -> bytes:
        self._warn_of_touching_items()
        data = b"" if self._words else bytes(self._width)
        for word in self._words:
            with self._values.report:
                data += self._string(word) if self._is_string(word) else self._item(word)
        return data

    def _is_string(self, word: Word) -> bool:
        text = word.text
        return self._is_list and len(text) > 2 and text[0] == text[-1] == "'"

    def _item(self, word: Word) -> bytes:
        # Only here does a character keep its whole code point.
        value = ord(word.text[1]) if is_character(word) else self._values.value(word)
        within(BYTE if self._width == 1 else WORD, value, word)
        return (value % (1 << 8 * self._width)).to_bytes(self._width)

    def _string(self, word: Word) -> bytes:
        text = word.text[1:-1]
        if not text.isascii():
            self._warn_of_changed_text(word)
        codes = (ord(c) & 0xFF if c in WINDOWS_BYTE else ord("?") for c in text)
        return b"".join(code.to_bytes(self._width) for code in codes)

    def _warn_of_changed_text(self, word: Word) -> None:
        report = self._values.report
        if report.source.misread_utf8:
            message = _("In this UTF-8 file, each accented letter is stored as two or more bytes.")
            report.warn(word, "utf8_text", message, encoding_hint())
        elif changed := next((c for c in word.text if ord(c) > 0xFF), None):
            message = _("{character} is stored as a different character.", character=changed)
            report.warn(word, "character_changed", message)

    def _warn_of_touching_items(self) -> None:
        for first, second in pairwise(self._words):
            if first.end != second.start:
                continue
            if second.text[0] == "'":
                message = _("Two apostrophes end one string and start another; neither is stored.")
                advice = _("Only a string's first character can be an apostrophe: 'd',''agua'.")
                self._values.report.warn(second, "doubled_apostrophe", message, advice)
            else:
                message = _("{text} is stored as a separate item.", text=second.text)
                self._values.report.warn(second, "separate_item", message)


class BareNumber:
    """A number where the operation should be, which is stored as a word."""

    size = 2

    def __init__(self, number: Word, rest: list[Word], values: Values) -> None:
        self._data = values.word_or_zero(values.value(number), number)
        if rest:
            message = _("Only the first number of this line is stored.")
            advice = _("For several values, use {name}.", name="DAW")
            values.report.warn(rest[0], "ignored_operands", message, advice)

    def encode(self, address: int) -> bytes:
        return self._data


def reserved_size(operation: Word, words: list[Word], values: Values) -> int:
    """How many bytes `DAB [count]` or `DAW [count]` skips."""
    word = words[0]
    text, key = (s.replace("[", "").replace("]", "") for s in (word.text, word.key))
    if not text:
        advice = _("An operand cannot contain a blank.") if words[1:] else None
        raise Mistake(word, "bad_value", _("A value is missing."), advice)
    count = values.value(Word(text, key, word.line, word.start + 1))
    if ignored := [extra for extra in words[1:] if extra.text != "]"]:
        message = _("Whatever follows the count is ignored.")
        values.report.warn(ignored[0], "ignored_operands", message)
    if count < 0:
        values.report.warn(word, "negative_count", _("A negative count moves the address back."))
    return count * WIDTHS[operation.key]


def needs_value(operation: Word) -> Mistake:
    return Mistake(operation, "operand_count", _("{name} needs a value.", name=operation.key))

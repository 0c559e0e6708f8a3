"""Games and their reviews as lines of text, in colour or with plain marks."""

from collections.abc import Iterator, Mapping
from math import log
from string import ascii_uppercase

from rich.text import Text

from palpite.games.advice import Review, count_pool
from palpite.games.common import Mark
from palpite.games.forca import ForcaView
from palpite.games.hardword import HardwordView
from palpite.games.scoring import Row
from palpite.i18n import Message, _

_STYLES = {
    Mark.EXACT: "black on green",
    Mark.PRESENT: "black on yellow",
    Mark.ABSENT: "bright_white on bright_black",
}
_BRACKETS = {Mark.EXACT: "[{}]", Mark.PRESENT: "({})", Mark.ABSENT: " {} "}

# The digits are the parts of the body, in the order that errors draw them.
_GALLOWS = ("  +---+ ", "  |   1 ", "  |  324", "  |  5 6", " _|_    ")
_PARTS = "O|/\\/\\"

_BAR = 16


def forca(view: ForcaView, coloured: bool) -> Iterator[Text]:
    drawn = _PARTS[: view.errors].ljust(len(_PARTS))
    gallows = (line.translate(str.maketrans("123456", drawn)) for line in _GALLOWS)
    tally = _(
        "Hits: {hits}   Errors: {errors}/{limit}",
        hits=view.hits,
        errors=view.errors,
        limit=view.max_errors,
    )
    beside = (
        Text(view.masked, "bold"),
        Text(str(_("Hint: {hint}", hint=view.hint)) if view.hint else "", "cyan"),
        Text(),
        Text(str(tally)),
        Text("").join(_tile(*key, coloured) for key in sorted(view.keys.items())),
    )
    for picture, text in zip(gallows, beside, strict=True):
        line = Text.assemble((picture, "yellow"), "   ", text)
        line.rstrip()
        yield line


def hardword(view: HardwordView, coloured: bool) -> Iterator[Text]:
    (board,) = view.boards
    if not board.rows:
        yield Text(
            str(_("{length} letters, {tries} tries.", length=view.length, tries=view.tries)), "bold"
        )
        legend = {
            Mark.EXACT: _("right place"),
            Mark.PRESENT: _("wrong place"),
            Mark.ABSENT: _("absent"),
        }
        yield Text("   ").join(_tile("A", mark, coloured) + f" {legend[mark]}" for mark in legend)
        return
    for number, row in enumerate(board.rows, 1):
        yield Text.assemble((f"{number}/{view.tries}  ", "dim"), _row(row, coloured))
    if view.note:
        yield Text(str(view.note), "dim")
    if not view.answers:
        yield Text()
        yield _alphabet(board.keys, coloured)


def _row(row: Row, coloured: bool) -> Text:
    tiles = (_tile(*pair, coloured) for pair in zip(row.word, row.marks, strict=True))
    return Text(" " if coloured else "").join(tiles)


def _tile(letter: str, mark: Mark, coloured: bool) -> Text:
    return Text(f" {letter} ", _STYLES[mark]) if coloured else Text(_BRACKETS[mark].format(letter))


def _alphabet(keys: Mapping[str, Mark], coloured: bool) -> Text:
    """The letters still worth trying; a dot stands for one known to be absent."""

    def key(letter: str) -> Text:
        mark = keys.get(letter)
        if mark is None or mark is Mark.ABSENT:
            return Text("." if mark else letter)
        return Text(letter, _STYLES[mark]) if coloured else _tile(letter, mark, coloured)

    return Text(" ").join(map(key, ascii_uppercase))


def review(review: Review, pool_name: Message) -> Iterator[Text]:
    """A chart of the moves, and then the remarks on each."""
    title = _("Review: skill {skill}/100, luck {luck}/100", skill=review.skill, luck=review.luck)
    yield Text(str(title), "bold")
    yield Text(str(review.summary))
    yield Text(str(count_pool(review, pool_name)), "dim")
    yield Text()
    yield from _chart(review)
    yield Text()
    for number, move in enumerate(review.moves, 1):
        if move.remarks:
            remarks = " ".join(map(str, move.remarks))
            yield Text.assemble((f"{number}. {move.guess}: ", "bold"), remarks)


def _chart(review: Review) -> Iterator[Text]:
    most = review.moves[0].before
    digits = len(str(most))
    rows = [(str(_("Move")), str(_("Possible words")), str(_("Skill")), str(_("Luck")))]
    for number, move in enumerate(review.moves, 1):
        # On a plain scale, every bar but the first would be empty.
        bar = "#" * round(_BAR * log(1 + move.after) / log(1 + most))
        words = f"{move.before:>{digits}} -> {move.after or '!':<{digits}} {bar:<{_BAR}}"
        luck = str(move.luck) if move.before > 1 else "-"
        rows.append((f"{number}. {move.guess}", words, str(move.skill), luck))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        cells = (
            f"{cell:{side}{width}}" for cell, side, width in zip(row, "<<>>", widths, strict=True)
        )
        yield Text("  ".join(cells), "" if number else "dim")

"""The word games' views as lines of text, in colour or with plain marks."""

from collections.abc import Iterator, Mapping
from string import ascii_uppercase

from rich.text import Text

from palpite.games.common import Mark
from palpite.games.forca import HangmanView
from palpite.games.hardword import HardwordView
from palpite.games.scoring import Row
from palpite.i18n import _

_STYLES = {
    Mark.EXACT: "black on green",
    Mark.PRESENT: "black on yellow",
    Mark.ABSENT: "bright_white on bright_black",
}
_BRACKETS = {Mark.EXACT: "[{}]", Mark.PRESENT: "({})", Mark.ABSENT: " {} "}

# The digits are the parts of the body, in the order that errors draw them.
_GALLOWS = ("  +---+ ", "  |   1 ", "  |  324", "  |  5 6", " _|_    ")
_PARTS = "O|/\\/\\"


def hangman(view: HangmanView, coloured: bool) -> Iterator[Text]:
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

"""A game's review as lines of text: a chart, then the sentences."""

from collections.abc import Iterator
from math import log

from rich.text import Text

from palpite.games.advice import Review, count_pool
from palpite.i18n import Message, _

_BAR = 16


def draw(review: Review, pool_name: Message) -> Iterator[Text]:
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

"""`palpite solve`."""

import gc
import json
import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Annotated

import typer

from palpite.cli.options import Speaking
from palpite.cli.outputs import refuse_to_replace_list, writing
from palpite.cli.words import load_entries
from palpite.errors import BadInput
from palpite.games.hardword import LENGTHS, TRIES_FOR_BOARDS
from palpite.i18n import Message, _, current_language, ngettext
from palpite.wordlists import Layout, limits, read_text
from palpite.words.letters import fold

if TYPE_CHECKING:
    from palpite.coach.solver import Progress, Strategy

LINES_TO_SAMPLE = 50
SECONDS_BETWEEN_REPORTS = 3.0
TRIES = TRIES_FOR_BOARDS[1]


def solve(
    answers: Annotated[
        Path, typer.Option(metavar="FILE", readable=False, help="The words that may be the secret.")
    ],
    guesses: Annotated[
        Path, typer.Option(metavar="FILE", readable=False, help="The words that may be played too.")
    ],
    opener: Annotated[
        str | None, typer.Option(metavar="WORD", help="The first guess; by default, it is chosen.")
    ] = None,
    hard: Annotated[bool, typer.Option("--hard", help="Every guess must use the clues.")] = False,
    exact: Annotated[
        bool, typer.Option("--exact", help="Prove the total optimal, however long that takes.")
    ] = False,
    length: Annotated[
        int | None,
        typer.Option(min=LENGTHS[0], max=LENGTHS[-1], help="Use only the words of this length."),
    ] = None,
    rank: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Compare the N most promising openers.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Write the best strategy, as JSON."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every game, as JSON.")] = False,
    _language: Speaking = None,
) -> None:
    """Find the Hardword strategy that needs the fewest guesses for a list of answers."""
    if rank and opener is not None:
        message = _("it chooses the openers, so omit --opener.")
        raise typer.BadParameter(str(message), param_hint="--rank")
    # NumPy would start a spinning thread per core, for linear algebra that the solver never uses.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from palpite.coach import solver

    gc.freeze()  # Or the collector keeps walking every loaded module: a tenth of a short run.
    secrets = _read_words(answers)
    others = secrets if guesses == answers else _read_words(guesses)
    if save:
        refuse_to_replace_list(save, answers, guesses)
    report = _Reporter()
    if rank:
        found = solver.rank_openers(
            secrets, others, rank, length=length, hard=hard, exact=exact, progress=report
        )
    else:
        found = [
            solver.solve(
                secrets, others, opener, length=length, hard=hard, exact=exact, progress=report
            )
        ]
    _warn(found[0], secrets)
    if as_json:
        typer.echo(json.dumps([*map(_as_json, found)] if rank else _as_json(found[0])))
    elif rank:
        _print_ranking(found)
    else:
        _print_summary(found[0], any_opener=opener is None)
    if save:
        _save(found[0], save)


class _Reporter:
    """Says on standard error how a long search is going. A short one stays silent."""

    def __init__(self) -> None:
        self._start = self._last = monotonic()

    def __call__(self, progress: "Progress") -> None:
        if monotonic() - self._last < SECONDS_BETWEEN_REPORTS:
            return
        self._last = monotonic()
        values = {**vars(progress), "seconds": round(self._last - self._start)}
        if progress.opener is None:
            message = _("{seconds} s: choosing an opener.", **values)
        else:
            message = _("{seconds} s: {opener}, {done} of {answers} answers settled.", **values)
        typer.echo(message, err=True)


def _read_words(path: Path) -> list[str]:
    try:
        return _bare_words(path) or [entry.word for entry in load_entries(path, Layout())]
    except BadInput as error:
        if str(path) in str(error):
            raise
        message = _("{path}: {reason}", path=path, reason=error.message)  # There are two lists.
        raise BadInput(error.code, message) from None


def _bare_words(path: Path) -> list[str] | None:
    """A list of just a word a line, read many times faster. None leaves it to the list reader."""
    with suppress(OSError, ValueError):
        if path.is_file() and path.stat().st_size <= limits.MAX_BYTES:
            words = path.read_text("utf-8").rstrip("\n").split("\n")
            if len(words) <= limits.MAX_ENTRIES and all(map(str.isalpha, words)):
                top = words[:LINES_TO_SAMPLE]  # The reader knows a heading when it sees one.
                if [entry.word for entry in read_text("\n".join(top)).entries] == top:
                    return words
    return None


def _save(strategy: "Strategy", path: Path) -> None:
    with writing(path):
        path.write_text(json.dumps(_as_json(strategy), ensure_ascii=False) + "\n", "utf-8")


def _as_json(strategy: "Strategy") -> dict[str, object]:
    proof = {"optimal": True} if strategy.optimal else {}
    return {
        "opener": strategy.opener,
        "total": strategy.total,
        "average": strategy.average,
        "worst": strategy.worst,
        **proof,
        "games": strategy.games,
    }


def _warn(strategy: "Strategy", answers: Sequence[str]) -> None:
    notes: list[Message] = []
    if left_out := len(set(map(fold, answers))) - len(strategy.games):
        notes.append(
            ngettext(
                "{count} answer was left out: it is not a single word of {length} letters.",
                "{count} answers were left out: they are not single words of {length} letters.",
                left_out,
                length=len(strategy.opener),
            )
        )
    if strategy.worst > TRIES and strategy.optimal:
        notes.append(
            _(
                "With {opener}, no strategy finds every answer within {tries} tries.",
                opener=strategy.opener,
                tries=TRIES,
            )
        )
    elif strategy.worst > TRIES:
        notes.append(
            _(
                "No strategy within {tries} tries was found. --exact tells whether one exists.",
                tries=TRIES,
            )
        )
    for note in notes:
        typer.echo(_("Warning: {message}", message=note), err=True)


def _print_summary(strategy: "Strategy", any_opener: bool) -> None:
    typer.echo(_figures(strategy))
    for tries, games in sorted(Counter(map(len, strategy.games.values())).items()):
        typer.echo(
            ngettext("  Try {n}: {count} answer", "  Try {n}: {count} answers", games, n=tries)
        )
    if not strategy.optimal:
        typer.echo(_("This is the best strategy found. --exact searches them all."))
    elif any_opener and strategy.worst <= TRIES:
        typer.echo(_("This total is optimal over all openers."))
    else:
        typer.echo(_("This total is optimal for this opener."))


def _print_ranking(strategies: Sequence["Strategy"]) -> None:
    for place, strategy in enumerate(strategies, 1):
        typer.echo(f"{place:>{len(str(len(strategies)))}}. {_figures(strategy)}")
    if strategies[0].optimal:
        typer.echo(_("Each total is optimal for its opener."))


def _figures(strategy: "Strategy") -> Message:
    average = f"{strategy.average:.4f}"
    return _(
        "{opener}: total {total}, average {average}, worst {worst}",
        opener=strategy.opener,
        total=strategy.total,
        average=average.replace(".", ",") if current_language() == "pt" else average,
        worst=strategy.worst,
    )

"""Times `palpite solve` on Wordle's original lists, beside a greedy player, and replays its games.

python -m benchmarks.solver ANSWERS GUESSES

The lists are `wordlist_orig_hidden` and `wordlist_orig_all` of github.com/alex1770/wordle, where
Alex Selby publishes the optimal totals. Exits with 1 if a target is missed. Needs Linux or macOS.
"""

import json
import os
import subprocess
import sys
import sysconfig
from collections import defaultdict
from math import inf
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any, NamedTuple

from palpite.games.common import Guess, Status
from palpite.games.game import Options
from palpite.games.hardword import Hardword
from palpite.words.entry import Entry

PALPITE = Path(sysconfig.get_path("scripts")) / "palpite"
RUNS = 5
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Case(NamedTuple):
    options: str
    optimum: int
    max_seconds: float = inf
    max_megabytes: float = inf


CASES = [
    Case("--opener salet", 7920, 1.0, 150),
    Case("--opener salet --hard", 8122, 4.0),
    Case("--opener salet --exact", 7920),
    Case("--opener salet --hard --exact", 8122),
    Case("--opener reast", 7923),
    Case("--opener crate", 7926),
    Case("--opener trace", 7926),
    Case("--opener slate", 7928),
    Case("--opener reast --hard", 8134),
    Case("--opener crate --hard", 8143),
    Case("", 7920),
    Case("--hard", 8122),
]


def run(command: list[str | Path]) -> tuple[dict[str, Any], float, float]:
    """What the command printed, and the CPU seconds and peak megabytes of its whole process."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        printed = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    return json.loads(printed), usage.ru_utime + usage.ru_stime, usage.ru_maxrss * RSS_UNIT / 1e6


def replayed_total(
    games: dict[str, list[str]], answers: list[str], known: set[str], hard: bool
) -> int:
    """The guesses made, if the game accepts them all and is won without a look at the secret."""
    choices: dict[object, str] = {}
    total = 0
    for answer in answers:
        game = Hardword.start([Entry(answer)], Options(hard=hard))
        for word in games[answer]:
            if choices.setdefault(game.boards[0].rows, word) != word:
                sys.exit(f"{answer}: the same clues led to two different guesses")
            game = game.apply(game.admit(Guess("word", word), lambda w: w if w in known else None))
        if game.status is not Status.WON:
            sys.exit(f"{answer}: the game was not won")
        total += len(game.guesses)
    return total


def measure(case: Case, paths: list[Path], answers: list[str], guesses: list[str]) -> bool:
    """Prints the figures of `case`, and says whether they meet its targets."""
    command = [PALPITE, "solve", "--answers", paths[0], "--guesses", paths[1], "--json"]
    repeats = RUNS if case.max_seconds < inf else 1
    results, times, sizes = zip(
        *(run(command + case.options.split()) for _ in range(repeats)), strict=True
    )
    total = replayed_total(results[0]["games"], answers, set(guesses), "--hard" in case.options)
    seconds, megabytes = median(times), max(sizes)
    met = total == case.optimum and seconds <= case.max_seconds and megabytes <= case.max_megabytes
    print(
        f"{case.options or '(no options)':30} {results[0]['opener']} {total}"
        f" (optimum {case.optimum}), {seconds:.2f} s CPU, {megabytes:.0f} MB"
        f"{'' if met else '  MISSED'}"
    )
    return met


def print_greedy(answers: list[str], guesses: list[str]) -> None:
    """The baseline: after SALET, always the guess that makes the most groups."""
    # Imported last, since a child process is charged its parent's peak memory.
    from palpite.coach.feedback import encode, feedback_table
    from palpite.coach.solver.game_tree import count_groups

    def total(left: list[int], guess: int | None = None) -> int:
        if guess is None:
            scores = count_groups(table[left])
            scores[left] += 1
            guess = int(scores.argmax())
        groups = defaultdict(list)
        for answer in set(left) - {guess}:
            groups[table[answer, guess]].append(answer)
        return len(left) + sum(map(total, groups.values()))

    start = process_time()
    words = list(dict.fromkeys(answers + guesses))
    table = feedback_table(encode(words), encode(answers)).T
    found = total(list(range(len(answers))), words.index("SALET"))
    print(f"{'greedy baseline':30} SALET {found}, {process_time() - start:.2f} s CPU, in process")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    paths = [Path(name) for name in sys.argv[1:]]
    answers, guesses = (path.read_text("utf-8").upper().split() for path in paths)
    met = [measure(case, paths, answers, guesses) for case in CASES]
    print_greedy(answers, guesses)
    sys.exit(0 if all(met) else 1)

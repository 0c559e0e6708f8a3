"""How well, and how quickly, a crossword is laid out on random samples of the glossary.

The baseline is the npm package crossword-layout-generator: one connected grid for 103 of 120 such
lists, filling 24 to 30% of its rectangle.
"""

import statistics
import sys
import time
from random import Random

from benchmarks.measuring import report
from palpite.paper import crossword
from palpite.words import glossary
from palpite.words.letters import comparable

LISTS = 60
TWICE_THE_PEERS_FILL = 54  # In percent, from the middle of its range.


def measure(word_count: int, rng: Random) -> bool:
    fills, seconds, incomplete = [], [], 0
    for _ in range(LISTS):
        entries = rng.sample(glossary.entries("pt"), word_count)
        words = list(dict.fromkeys(comparable(entry.word) for entry in entries))
        started = time.perf_counter()
        layout = crossword.lay_out(words, rng)
        seconds.append(time.perf_counter() - started)
        rows, columns = crossword.size_of(layout)
        fills.append(len({square for word in layout for square in word.squares()}) / rows / columns)
        incomplete += len(layout) < len(words)
    empty = 100 - 100 * statistics.mean(fills)
    misses = [
        report(f"{word_count} words: lists with a word left out", incomplete, "lists", 0),
        report(f"{word_count} words: empty squares", empty, "%", 100 - TWICE_THE_PEERS_FILL),
        report(f"{word_count} words: median time", statistics.median(seconds), "s"),
        report(f"{word_count} words: longest time", max(seconds), "s", 1),
    ]
    return any(misses)


if __name__ == "__main__":
    missed = [measure(word_count, Random(2027)) for word_count in (8, 20)]
    sys.exit(any(missed))

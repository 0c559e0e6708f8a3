"""Times and weighs the dictionaries beside plain sets, and measures their coverage of word lists.

python benchmarks/dictionaries.py [LIST ...]

A list has a word a line. Exits with 1 if a target is missed.
"""

import lzma
import sys
import tracemalloc
from collections.abc import Callable
from functools import cache
from itertools import product
from pathlib import Path
from time import perf_counter

from palpite.i18n import LANGUAGES, Language
from palpite.words import dictionary
from palpite.words.letters import fold

MAX_LOAD_SECONDS = 0.3
MAX_MEGABYTES = 60
LOOKUPS = 2000

Lookup = Callable[[str, Language], object]


@cache
def word_set(language: Language, length: int) -> frozenset[str]:
    return frozenset(
        lzma.decompress(dictionary.path_of(language, length).read_bytes()).decode().split()
    )


def in_word_set(word: str, language: Language) -> bool:
    """The baseline, which is spared the work of restoring accents."""
    return fold(word) in word_set(language, len(word))


def seconds(lookup: Lookup, word: str, language: Language) -> float:
    start = perf_counter()
    lookup(word, language)
    return perf_counter() - start


def slowest_load(lookup: Lookup) -> float:
    dictionary._load.cache_clear()
    word_set.cache_clear()
    files = product(LANGUAGES, dictionary.LENGTHS)
    return max(seconds(lookup, "A" * length, language) for language, length in files)


def measure(name: str, lookup: Lookup) -> bool:
    """Prints the figures of `lookup`, and says whether they meet the targets."""
    load = slowest_load(lookup)
    each = sum(seconds(lookup, "programacao", "pt") for _ in range(LOOKUPS)) / LOOKUPS
    tracemalloc.start()  # In a pass of its own, since tracing slows the loads.
    slowest_load(lookup)
    held, peak = (size / 1e6 for size in tracemalloc.get_traced_memory())
    tracemalloc.stop()
    print(
        f"{name}: slowest load {load * 1e3:.0f} ms, a lookup {each * 1e6:.0f} us,"
        f" all lengths {held:.0f} MB (peak {peak:.0f} MB)"
    )
    return load < MAX_LOAD_SECONDS and peak < MAX_MEGABYTES


def print_coverage(path: Path) -> None:
    words = path.read_text("utf-8").split()
    known = sum(any(dictionary.lookup(word, language) for language in LANGUAGES) for word in words)
    print(f"{path.name}: {known:,} of {len(words):,} known ({known / len(words):.1%})")


if __name__ == "__main__":
    met = measure("dictionary", dictionary.lookup)
    measure("plain sets", in_word_set)
    for name in sys.argv[1:]:
        print_coverage(Path(name))
    sys.exit(0 if met else 1)

"""The known guesses of one length, small enough for a phone to keep.

Words share their beginnings, as in a trie, and their endings too, which Portuguese repeats
thousands of times. Each language is a text of nodes between spaces, and the last is where words
start. The node "A1cÇ" says that A leads to node 1c, in base 36, and Ç to the node just before.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby

from numpy import base_repr

from palpite.i18n import LANGUAGES
from palpite.site.words import to_json
from palpite.words.dictionary import known_words

Node = tuple[tuple[str, int], ...]
"""Each letter that may come next, with the number of the node that it leads to."""


@cache
def dictionary_file(length: int) -> bytes:
    return to_json(
        {language: graph(known_words(language, length)) for language in LANGUAGES}
    ).encode()


def graph(words: Iterable[str]) -> str:
    """The words are of one length, and in upper case."""
    numbers: dict[Node, int] = {}  # Equal nodes are one node.

    def add(alike: Sequence[str], depth: int) -> int:
        """The number of the node for these words, which agree before `depth`."""
        node: Node = ()
        if depth < len(alike[0]):
            for letter, group in groupby(alike, key=lambda word: word[depth]):
                node += ((letter, add(list(group), depth + 1)),)
        return numbers.setdefault(node, len(numbers))

    add(sorted(words), 0)
    return " ".join(_written(node, number) for node, number in numbers.items())


def _written(node: Node, number: int) -> str:
    return "".join(
        letter if target == number - 1 else letter + base_repr(target, 36).lower()
        for letter, target in node
    )

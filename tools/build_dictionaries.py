"""Rebuilds the word sets that `palpite.words.dictionary` reads.

apt-get install hunspell-pt-br wamerican-large wbritish-large
pip install --editable . wordfreq==3.1.1
python -m tools.build_dictionaries
"""

import lzma
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from palpite.i18n import LANGUAGES, Language
from palpite.words.dictionary import FOLDER, LENGTHS, path_of
from palpite.words.letters import ALPHABET, fold, show
from tools.affixes import Rules, expand

VERO = Path("/usr/share/hunspell/pt_BR")
SCOWL = [Path(f"/usr/share/dict/{variety}-english-large") for variety in ("american", "british")]


def read_vero() -> tuple[Rules, list[str]]:
    aff, dic = (VERO.with_suffix(end).read_text("utf-8-sig") for end in (".aff", ".dic"))
    _count, *entries = dic.splitlines()
    return Rules(aff), entries


def extra_entries(language: Language) -> list[str]:
    lines = (FOLDER / f"extra-{language}.txt").read_text("utf-8").splitlines()
    return [entry for line in lines for entry in line.partition("#")[0].split()]


def source_words(language: Language) -> Iterator[str]:
    if language == "pt":
        rules, entries = read_vero()
        yield from expand(rules, entries + extra_entries(language))
    else:
        for path in SCOWL:
            yield from path.read_text("utf-8").split()
        yield from extra_entries(language)


def is_playable(word: str) -> bool:
    """Whether `word` can be typed in a row. Names and acronyms count: refusing BRASIL annoys."""
    return len(word) in LENGTHS and word.isalpha() and ALPHABET.issuperset(fold(word))


def is_clipped(word: str, frequency: Mapping[str, float]) -> bool:
    """Whether `word` is mostly half of a word, as "deportá" is of "deportá-lo".

    wordfreq splits at hyphens, so such a half can outnumber the whole word "deporta".
    It is far rarer than its infinitive, which "está" and "bebê" are not.
    """
    ending = {"á": "ar", "ê": "er"}.get(word[-1])
    if ending is None:
        return False
    return frequency.get(word, 0) < frequency.get(word[:-1] + ending, 0) / 2


def choose_spellings(words: Iterable[str], frequency: Mapping[str, float]) -> list[str]:
    """The commonest spelling of each folded word, as shown, in the order of the folded words."""

    def rank(word: str) -> tuple[bool, float, bool, str]:
        # A tie goes to a common word over a name, and then to the later accent or none.
        return (
            is_clipped(word, frequency),
            -frequency.get(word.lower(), 0),
            not word.islower(),
            word,
        )

    chosen: dict[str, str] = {}
    for word in sorted(words, key=rank):
        chosen.setdefault(fold(word), word)
    return [show(chosen[folded]) for folded in sorted(chosen)]


def main() -> None:
    # Imported here so that the tests need not install it.
    from wordfreq import get_frequency_dict  # type: ignore[import-not-found]

    for language in LANGUAGES:
        playable = set(filter(is_playable, source_words(language)))
        words = choose_spellings(playable, get_frequency_dict(language, "large"))
        for length in LENGTHS:
            text = "".join(f"{word}\n" for word in words if len(word) == length)
            path_of(language, length).write_bytes(lzma.compress(text.encode()))
        print(f"{language}: {len(words):,} words")


if __name__ == "__main__":
    main()

"""Expands a Hunspell dictionary into every word that it spells.

This covers what VERO uses: one-character flags, a prefix and a suffix to a word, and forbidden
words. An affix file that asks for more is refused, since its words would come out wrong.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

# These shape suggestions or join hyphenated words; none makes or bars a plain word.
_HARMLESS = re.compile("BREAK|MAP|MAXDIFF|MAXNGRAMSUGS|NOSUGGEST|ONLYMAXDIFF|REP|TRY|WARN")


@dataclass(frozen=True)
class Affix:
    strip: str
    add: str
    condition: re.Pattern[str]
    crosses: bool  # May share a word with an affix at the other end.

    def fits(self, stem: str) -> bool:
        return len(stem) > len(self.strip) and self.condition.search(stem) is not None


class Rules:
    """The content of an `.aff` file."""

    def __init__(self, text: str) -> None:
        self.prefixes: dict[str, list[Affix]] = defaultdict(list)
        self.suffixes: dict[str, list[Affix]] = defaultdict(list)
        self.forbidden: str | None = None
        self._crosses: dict[tuple[str, str], bool] = {}
        self._flags_on_affixes: set[str] = set()
        for line in text.splitlines():
            self._read(line.partition("#")[0].split())
        if chained := self._flags_on_affixes & {*self.prefixes, *self.suffixes}:
            raise ValueError(f"Unsupported affix on an affix: {min(chained)}")

    def forms(self, stem: str, flags: str) -> Iterator[str]:
        """`stem`, and each word that its flags make of it."""
        suffixed = [
            (stem.removesuffix(suffix.strip) + suffix.add, suffix.crosses)
            for flag in flags
            for suffix in self.suffixes[flag]
            if stem.endswith(suffix.strip) and suffix.fits(stem)
        ]
        prefixes = [prefix for flag in flags for prefix in self.prefixes[flag]]
        yield from _prefixed(stem, prefixes)
        crossing = [prefix for prefix in prefixes if prefix.crosses]
        for word, crosses in suffixed:
            yield from _prefixed(word, crossing if crosses else [])

    def _read(self, fields: list[str]) -> None:
        match fields:
            case ["PFX" | "SFX" as kind, flag, crosses, _] if (kind, flag) not in self._crosses:
                self._crosses[kind, flag] = crosses == "Y"
            case ["PFX" | "SFX" as kind, flag, strip, add, *rest]:
                self._add(kind, flag, strip, add, condition=rest[0] if rest else ".")
            case ["FORBIDDENWORD", flag]:
                self.forbidden = flag
            case [] | ["FLAG" | "SET", "UTF-8"]:
                pass
            case [directive, *_] if not _HARMLESS.fullmatch(directive):
                raise ValueError(f"Unsupported line in the affix file: {' '.join(fields)}")

    def _add(self, kind: str, flag: str, strip: str, add: str, condition: str) -> None:
        add, _, next_flags = add.partition("/")
        self._flags_on_affixes.update(next_flags)
        # A condition is a regular expression that knows only ".", "[ab]" and "[^ab]".
        pattern = re.sub(r"[^\w.\[\]^]", lambda found: re.escape(found[0]), condition)
        affix = Affix(
            strip="" if strip == "0" else strip,
            add="" if add == "0" else add,
            condition=re.compile(f"^{pattern}" if kind == "PFX" else f"{pattern}$"),
            crosses=self._crosses[kind, flag],
        )
        (self.prefixes if kind == "PFX" else self.suffixes)[flag].append(affix)


def expand(rules: Rules, lines: Iterable[str]) -> Iterator[str]:
    """The words, some more than once, spelt by the `stem/flags` lines of a `.dic` file."""
    entries = [line.strip().partition("/")[::2] for line in lines]
    forbidden = {
        word
        for stem, flags in entries
        if rules.forbidden and rules.forbidden in flags
        for word in rules.forms(stem, flags)
    }
    for stem, flags in entries:
        yield from (word for word in rules.forms(stem, flags) if word not in forbidden)


def _prefixed(word: str, prefixes: list[Affix]) -> Iterator[str]:
    yield word
    for prefix in prefixes:
        if word.startswith(prefix.strip) and prefix.fits(word):
            yield prefix.add + word.removeprefix(prefix.strip)

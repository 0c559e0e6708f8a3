"""Messages that are written in English and translated when they are shown, and names' order."""

import json
import locale
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, get_args

Language = Literal["pt", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
FALLBACK: Language = "pt"
CATALOGUES = Path(__file__).parent / "locale"
COMPILED = "compiled.json"  # Only in the site, whose Python has no Babel.

_chosen: ContextVar[Language | None] = ContextVar("language", default=None)


@dataclass(frozen=True)
class Message:
    """Text with `{named}` values. `str()` gives it in the current language."""

    template: str
    values: Mapping[str, object]
    plural: str | None = None

    def __str__(self) -> str:
        forms = catalogue(current_language()).get(self.template, (self.template, self.plural))
        singular = self.plural is None or self.values["count"] == 1
        return str(forms[0] if singular else forms[1]).format_map(self.values)


def _(template: str, /, **values: object) -> Message:
    return Message(template, values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> Message:
    """A message whose form depends on `{count}`."""
    return Message(singular, {"count": count, **values}, plural)


def translate_help(text: str) -> str:
    """A text of `--help`. Only `help.po` is read, since reading every file would delay it."""
    path = CATALOGUES / current_language() / "help.po"
    forms = _read(path) if path.exists() else {}
    return forms.get(text, (text,))[0]


def match_language(tag: str) -> Language | None:
    """Our language for a tag such as `pt-BR`, `en_US.UTF-8` or Windows' `English_Canada`."""
    name = tag.strip().lower().replace("-", "_").replace(".", "_").partition("_")[0]
    known: dict[str, Language] = {"pt": "pt", "portuguese": "pt", "en": "en", "english": "en"}
    return known.get(name)


def current_language() -> Language:
    return _chosen.get() or _system_language()


def use_language(language: Language) -> None:
    """Speak `language` in this thread or task, and in the tasks that it starts."""
    _chosen.set(language)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    earlier = _chosen.set(language)
    try:
        yield
    finally:
        _chosen.reset(earlier)


def alphabetical(name: str) -> str:
    """A key to sort by, in which case and accents do not count, and "PC 2" is before "PC 10"."""
    letters = unicodedata.normalize("NFD", name.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub("[0-9]+", lambda number: number[0].zfill(20), plain)


def _system_language() -> Language:
    for variable in ("PALPITE_LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if tag := os.environ.get(variable):
            return match_language(tag) or FALLBACK
    # Windows sets none of those variables.
    return match_language(locale.setlocale(locale.LC_CTYPE)) or FALLBACK


@cache
def catalogue(language: Language) -> dict[str, tuple[str, ...]]:
    """Each message's forms. The `.po` files are read as they are, so nothing needs compiling."""
    compiled = CATALOGUES / language / COMPILED
    if compiled.exists():
        return {key: tuple(forms) for key, forms in json.loads(compiled.read_bytes()).items()}
    forms: dict[str, tuple[str, ...]] = {}
    for path in (CATALOGUES / language).glob("*.po"):
        forms |= _read(path)
    return forms


@cache
def _read(path: Path) -> dict[str, tuple[str, ...]]:
    from babel.messages.pofile import read_po

    forms: dict[str, tuple[str, ...]] = {}
    with path.open("rb") as file:
        for message in read_po(file):
            if not message.id:  # The header, which Babel stamps with the time.
                continue
            if isinstance(message.id, str):
                forms[message.id] = (str(message.string),)
            else:
                forms[message.id[0]] = tuple(message.string or ())
    return forms

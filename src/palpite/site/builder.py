"""Putting the whole site together."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from palpite.cesar import forca
from palpite.errors import TooLarge
from palpite.features.activities.page import LIST_PAGE_VALUES
from palpite.features.debugger.routes import PAGE_VALUES
from palpite.games.dealing import offers
from palpite.games.game import Kind
from palpite.games.registry import KINDS
from palpite.i18n import LANGUAGES, _, current_language
from palpite.site import calendar, python
from palpite.site.calendar import Day, Season
from palpite.site.dictionaries import dictionary_file
from palpite.site.pages import BLANK_VERSION, SitePage, with_version
from palpite.site.words import Files, day_files, practice_file, to_json
from palpite.web import assets
from palpite.words import dictionary, glossary
from palpite.words.entry import Entry

MAX_WORDS = 5000  # A phone downloads the whole list.

_KINDS_IN_JAVASCRIPT = ("forca", "hardword")  # Those of `rules/registry.js`.
_PICTURES = ("img/icon.svg", "img/icon-192.png", "img/icon-512.png", assets.PREVIEW)
_NOTICE = Path(__file__).with_name("NOTICE.txt")

Pages = dict[str, tuple[str, Mapping[str, object]]]
"""Each page's template and values, by its name."""

_PYTHON_PAGES: Pages = {
    "list": ("account/teachers.html", LIST_PAGE_VALUES),
    "cesar": ("debugger/cesar.html", {}),
    # CodeMirror's styles need a nonce, and a static file cannot have a new one for each visit.
    "cesar/debug": (
        "debugger/debugger.html",
        {**PAGE_VALUES, "followed": None, "style_nonce": "editor"},
    ),
}


def build(
    words: Sequence[Entry] | None = None,
    pyodide: Path | None = None,
    address: str | None = None,
    deno: Path | None = None,
) -> Files:
    """Every file of the site, by its path. `words` stand in for the built-in ones."""
    if words and len(words) > MAX_WORDS:
        message = _(
            "A site's list may have {limit} words, and this one has {count}.",
            limit=MAX_WORDS,
            count=len(words),
        )
        raise TooLarge("too_many_words", message)
    kinds = kinds_on_the_site()
    data: dict[str, Files] = {}
    if pyodide:
        data["pyodide"], data["python"] = python.hosted_files(pyodide, deno)
    python_bytes = sum(map(python.bytes_to_download, data.values()))
    seasons, data["days"], data["words"] = _words(kinds, words)
    kinds = _with_words(kinds, seasons[-1].days[0])
    data["dictionaries"] = {f"{n}.json": dictionary_file(n) for n in dictionary.LENGTHS}
    folders = {name: f"data/{name}-{_hash(files)}" for name, files in data.items()}

    files = _fixed_files(has_python=pyodide is not None)
    for name, folder in folders.items():
        files |= {f"{folder}/{path}": content for path, content in data[name].items()}
    description = {
        "folders": folders,
        "seasons": [{"start": str(season.start), "days": len(season.days)} for season in seasons],
        "listLanguage": None if words is None else current_language(),
        "defaultLengths": {kind.name: kind.default_length for kind in kinds},
        "puzzles": describe_puzzles(kinds),
        "pythonBytes": python_bytes,
    }
    pages = _game_pages(kinds, words) | (_PYTHON_PAGES if pyodide else {})
    drafts = _render(pages, description, kinds, address)
    version = _hash(files | drafts | {"offline.js": assets.worker_script("js/device/offline", {})})
    files |= {path: with_version(draft, version) for path, draft in drafts.items()}
    files["offline.js"] = _service_worker(files, folders, kinds, version)
    return files


def kinds_on_the_site() -> list[Kind]:
    """Those whose rules are written in JavaScript too."""
    return [kind for kind in KINDS.values() if kind.name in _KINDS_IN_JAVASCRIPT]


def _words(kinds: list[Kind], own: Sequence[Entry] | None) -> tuple[list[Season], Files, Files]:
    """The seasons, the files of their days, and the files of the words to practise on."""
    days: Files = {}
    practice: Files = {}
    for language in LANGUAGES if own is None else [current_language()]:
        if own is None:
            seasons = calendar.built_in(language)  # They start on the same days in each.
            names = ("computing", "everyday", "pictures")
            groups = {name: glossary.entries(language, name) for name in names}
        else:
            seasons, groups = calendar.of_own_list(kinds, own), {"computing": tuple(own)}
        practice |= practice_file(language, groups)
        for kind in kinds:
            days |= day_files(language, seasons, kind)
    return seasons, days, practice


def _with_words(kinds: list[Kind], day: Day) -> list[Kind]:
    """Without the puzzles that have no words, as Quarteto may not in a short list."""
    narrowed = [
        replace(kind, puzzles=tuple(puzzle for puzzle in kind.puzzles if day.get(puzzle.name)))
        for kind in kinds
    ]
    return [kind for kind in narrowed if kind.puzzles]


def describe_puzzles(kinds: list[Kind]) -> list[dict[str, object]]:
    return [
        {"name": p.name, "kind": kind.name, "secretCount": p.secret_count, "scores": [*p.scores]}
        for kind in kinds
        for p in kind.puzzles
    ]


def _game_pages(kinds: list[Kind], words: Sequence[Entry] | None) -> Pages:
    pages: Pages = {
        "": ("account/home.html", {"today": None, "due": None, "built_in_words": words is None}),
        "stats": ("play/stats.html", {"today": None, "summary": None}),
        "activity": ("activities/page.html", {}),
        "archive": ("play/archive.html", {"today": None, "past_days": None}),
    }
    for kind in kinds:
        values: dict[str, object] = {
            "kind": kind,
            "left": None,
            "today": None,
            "library": [],
            "built_in_words": words is None,
            "offers": offers(kind, words),
        }
        pages[kind.name] = (f"play/{kind.name}.html", values)
    return pages


def _render(
    pages: Pages, description: Mapping[str, object], kinds: list[Kind], address: str | None
) -> Files:
    files = {}
    for language in LANGUAGES:
        for name, (template, values) in pages.items():
            page = SitePage(
                name=name,
                language=language,
                has_python="cesar" in pages,
                address=address,
                description=description,
            )
            files[f"{page.path}index.html"] = page.render(template, {**values, "kinds": kinds})
    return files


def _fixed_files(has_python: bool) -> Files:
    files = {picture: assets.read(picture) for picture in _PICTURES}
    files["manifest.webmanifest"] = to_json(assets.manifest("./", lambda name: name)).encode()
    files[".nojekyll"] = b""  # Else GitHub Pages would process the files.
    files["licences/NOTICE.txt"] = _NOTICE.read_bytes()
    files["licences/scripts.txt"] = assets.read("licences.txt")
    for licence in dictionary.FOLDER.glob("[LN]*.txt"):
        files[f"licences/dictionaries/{licence.name}"] = licence.read_bytes()
    if has_python:
        files |= python.licences()
        files |= {f"cesar/{name}": content for name, content in forca.files().items()}
    return files


def _service_worker(
    files: Files, folders: dict[str, str], kinds: list[Kind], version: str
) -> bytes:
    """It stores all that the daily puzzles need at once, and the tools when one is first used."""
    daily_lengths = {n for kind in kinds for p in kind.puzzles for n in p.daily_lengths or ()}
    tool_pages = tuple(f"{name}/index.html" for name in _PYTHON_PAGES)
    tools = [p for p in files if p.endswith(tool_pages) or p.startswith(("data/py", "cesar/"))]
    games = [
        "manifest.webmanifest",
        "img/icon.svg",
        *(path for path in files if path.endswith("index.html") and path not in tools),
        *(path for path in files if path.startswith((folders["days"], folders["words"]))),
        *(f"{folders['dictionaries']}/{length}.json" for length in sorted(daily_lengths)),
    ]
    others = [p for p in files if p.startswith(folders["dictionaries"]) and p not in games]
    kept = {
        "version": version,
        "games": games,
        "tools": tools,
        "dictionaries": others,
        "integrity": {p: assets.integrity(files[p]) for p in files if p.startswith("data/")},
    }
    return assets.worker_script("js/device/offline", kept)


def _hash(files: Files) -> str:
    digest = hashlib.sha256()
    for path, content in sorted(files.items()):
        digest.update(path.encode() + content)
    return digest.hexdigest()[: len(BLANK_VERSION)]

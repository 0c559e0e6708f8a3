"""The site's files of words, which `backend/words.js` reads."""

import codecs
import json
from collections.abc import Mapping, Sequence
from dataclasses import astuple, replace

from palpite.games.game import Kind
from palpite.site.calendar import Day, Season
from palpite.words.entry import Entry

Files = dict[str, bytes]

_DAYS_IN_A_FILE = 7  # Today's word must come quickly on a first visit.


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def practice_file(language: str, groups: Mapping[str, Sequence[Entry]]) -> Files:
    packed = {group: _packed(entries) for group, entries in groups.items()}
    return {f"{language}.json": to_json(packed).encode()}


def day_files(language: str, seasons: Sequence[Season], kind: Kind) -> Files:
    files = {}
    for season in seasons:
        for number, first in enumerate(range(0, len(season.days), _DAYS_IN_A_FILE)):
            week = [_packed_day(day, kind) for day in season.days[first : first + _DAYS_IN_A_FILE]]
            scrambled = codecs.encode(to_json(week), "rot13")
            files[f"{language}-{kind.name}-{season.start}-{number}.txt"] = scrambled.encode()
    return files


def _packed_day(day: Day, kind: Kind) -> dict[str, object]:
    """A meaning that is not needed at the start comes later, from the file to practise on."""
    packed: dict[str, object] = {}
    for puzzle in kind.puzzles:
        secrets = day.get(puzzle.name, ())
        if kind.can_hide_hint:
            secrets = [replace(s, hint=None, translation=None, lesson=None) for s in secrets]
        packed[puzzle.name] = _packed(secrets)
    return packed


def _packed(entries: Sequence[Entry]) -> list[list[object]]:
    """Without the empty fields at each entry's end, which `words.js` fills in."""
    rows = [list(astuple(entry)) for entry in entries]
    for row in rows:
        while not row[-1]:
            row.pop()
    return rows

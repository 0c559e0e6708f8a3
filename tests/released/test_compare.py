"""The comparisons catch each kind of loss, and let additions and renamings pass."""

import json
from pathlib import Path

import pytest

from tests.released.compare import breaks, known_columns, known_part

RELEASE = (Path(__file__).with_name("surfaces") / "a1f4086.json").read_text(encoding="utf-8")
GONE = object()

NEW_GAME = ("schemas", "NewGame", "properties")
FORCA_VIEW = ("schemas", "ForcaGame", "properties")
SERVE = ("commands", "palpite serve", "takes", "properties")
ASM = ("commands", "palpite cesar asm", "takes", "properties")
SOLVE = ("python", "palpite.coach.solver.solve", "takes", "properties")
SAMPLE = ("routes", "GET /api/v1/glossary/sample", "takes", "properties")


def breaks_after(path, value):
    """The breaks of a release whose surface has `value` at `path`."""
    changed = json.loads(RELEASE)
    parent = changed
    for key in path[:-1]:
        parent = parent[key]
    if value is GONE:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return breaks(json.loads(RELEASE), changed)


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        (("routes", "DELETE /api/v1/me"), GONE, "DELETE /api/v1/me: is gone"),
        ((*NEW_GAME, "hard"), GONE, "hard: is gone"),
        ((*NEW_GAME, "kind", "enum"), ["forca"], "kind: can no longer be hardword"),
        ((*NEW_GAME, "secret"), {"type": "string"}, "secret: can no longer be null"),
        ((*NEW_GAME, "topic", "enum"), ["computing"], "topic: can no longer be string"),
        ((*NEW_GAME, "topic", "maxLength"), 39, "topic: has a tighter maxLength"),
        ((*NEW_GAME, "topic", "pattern"), "^a", "topic: has a tighter pattern"),
        ((*NEW_GAME, "hard", "default"), True, "hard: has another default"),
        (("schemas", "NewGame", "required"), ["kind", "hard"], "hard: is now required"),
        (("schemas", "NewGame", "required"), ["kind", "level"], "level: is now required"),
        (("schemas", "Recall", "additionalProperties"), False, "tighter additionalProperties"),
        ((*SAMPLE, "query count", "minimum"), 2, "query count: has a tighter minimum"),
        ((*FORCA_VIEW, "hits"), GONE, "hits: is gone"),
        ((*FORCA_VIEW, "hits", "type"), "string", "hits: can no longer be integer"),
        ((*FORCA_VIEW, "hits"), {"anyOf": [{"type": "integer"}, {"type": "null"}]}, "now be null"),
        (("schemas", "Row", "properties", "word"), GONE, "rows > items > word: is gone"),
        (("schemas", "Mark", "enum"), ["absent", "exact"], "can no longer be present"),
        (("schemas", "Hint", "required"), ["text"], "hints: may now be missing"),
        (("commands", "palpite backup"), GONE, "palpite backup: is gone"),
        ((*ASM, "-o"), GONE, "-o: is gone"),
        ((*SERVE, "--port", "traits"), [], "--port: has lost the variable PALPITE_PORT"),
        ((*SERVE, "--workers", "default"), 2, "--workers: has another default"),
        (("python", "palpite.JogoDaForca.advinhar"), GONE, "advinhar: is gone"),
        ((*SOLVE, "opener", "traits"), ["its keyword"], "opener: has lost place 3"),
    ],
)
def test_a_loss_is_named(path, value, expected):
    found = breaks_after(path, value)
    assert any(line.endswith(expected) for line in found), found


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("routes", "GET /api/v1/new"), {}),
        ((*NEW_GAME, "level"), {"type": "integer", "default": 1}),
        ((*NEW_GAME, "kind", "enum"), ["anagram", "forca", "hardword"]),
        ((*NEW_GAME, "kind"), {"type": "string", "maxLength": 16}),
        ((*NEW_GAME, "topic", "maxLength"), 41),
        (("schemas", "NewGame", "required"), []),
        ((*FORCA_VIEW, "score"), {"type": "integer"}),
        ((*FORCA_VIEW, "hint"), {"type": "string"}),
        (("schemas", "Status", "enum"), ["playing", "won", "lost", "abandoned"]),
        ((*SERVE, "--quiet"), {"type": "boolean", "default": False}),
    ],
)
def test_an_addition_passes(path, value):
    assert breaks_after(path, value) == []


def test_a_renamed_schema_passes():
    renamed = RELEASE.replace('"NewGame"', '"GameRequest"').replace('"Row"', '"Line"')
    assert renamed != RELEASE
    assert breaks(json.loads(RELEASE), json.loads(renamed)) == []


def test_a_stored_game_may_gain_a_field_but_not_a_key():
    then = {"status": "lost", "keys": {}}
    assert known_part({**then, "score": 0}, then) == then
    assert known_part({**then, "keys": {"A": "exact"}}, then) != then


def test_a_csv_may_gain_a_column_only_at_its_end():
    then = [["Student", "Round"]]
    assert known_columns([["Student", "Round", "Grade"]], then) == then
    assert known_columns([["Student", "Grade", "Round"]], then) != then

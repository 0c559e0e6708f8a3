"""Every registered game, and one that Palpite has never heard of, works in every mode."""

import json
import sqlite3
from contextlib import closing

import pytest

from palpite.games.registry import KINDS
from palpite.words import glossary
from tests import patient
from tests.games.anagram import anagram
from tests.games.with_anagram import server_with_anagram

EVERY_KIND = [*KINDS.values(), anagram.KIND]
each_kind = pytest.mark.parametrize("kind", [kind.name for kind in EVERY_KIND])
each_puzzle = pytest.mark.parametrize(
    ("kind", "puzzle"),
    [pytest.param(k.name, p, id=p.name) for k in EVERY_KIND for p in k.puzzles],
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("with-anagram")


@pytest.fixture(scope="module")
def server(folder):
    with server_with_anagram(folder) as running:
        yield running


def fitting_word(kind):
    fits = next(each.fits for each in EVERY_KIND if each.name == kind)
    return next(entry.word for entry in glossary.entries("en") if fits(entry))


class Player(patient.Client):
    def call(self, path, **body):
        return self.post(f"/api/v1{path}", json=body).raise_for_status().json()

    def read(self, path):
        return self.get(f"/api/v1{path}").raise_for_status().json()

    def page(self, path):
        return self.get(path).raise_for_status().text

    def guess(self, view, words):
        for word in words:
            view = self.call(f"/games/{view['id']}/moves", turn=view["turn"], word=word)
        return view


@pytest.fixture
def ana(server):
    with Player(base_url=server.url, headers={"accept-language": "en"}) as player:
        yield player


@pytest.fixture
def bia(server):
    with Player(base_url=server.url, headers={"accept-language": "en"}) as player:
        yield player


@pytest.fixture
def secrets_of(folder):
    def secrets_of(view):
        with closing(sqlite3.connect(folder / "palpite.sqlite3")) as database:
            query = "SELECT secrets FROM games WHERE id = ?"
            (secrets,) = database.execute(query, [view["id"]]).fetchone()
        return [secret["word"] for secret in json.loads(secrets)]

    return secrets_of


@each_puzzle
@pytest.mark.parametrize(("day", "mode"), [(None, "practice"), ("today", "daily")])
def test_it_is_dealt_reloaded_won_and_counted(ana, secrets_of, kind, puzzle, day, mode):
    view = ana.call("/games", kind=kind, board_count=puzzle.secret_count, day=day)
    assert (view["kind"], view["puzzle"], view["mode"]) == (kind, puzzle.name, mode)
    assert (view["status"], view["answers"], view["entries"]) == ("playing", None, None)
    assert ana.read(f"/games/{view['id']}") == view
    assert view["id"] in ana.page(f"/{kind}")

    won = ana.guess(view, secrets_of(view))
    assert (won["status"], len(won["answers"])) == ("won", puzzle.secret_count)
    assert ana.read(f"/games/{view['id']}") == won
    assert [game["view"] for game in ana.read("/me/export")["games"]] == [won]

    statistics = ana.read("/me/statistics")[puzzle.name]
    perfect = {str(score): int(score == puzzle.scores[0]) for score in puzzle.scores}
    assert (statistics["histogram"], statistics["streak"]) == (perfect, 1 if day else 0)
    assert "Wins, by" in ana.page(f"/stats?puzzle={puzzle.name}")
    assert f"/{kind}#day/{puzzle.name}/" in ana.page("/")
    assert f'data-name="{puzzle.name}" data-kind="{kind}"' in ana.page("/archive")


@each_puzzle
def test_its_word_of_the_day_is_everybodys(ana, bia, secrets_of, kind, puzzle):
    wanted = {"kind": kind, "board_count": puzzle.secret_count, "day": "today"}
    assert secrets_of(ana.call("/games", **wanted)) == secrets_of(bia.call("/games", **wanted))


@each_kind
def test_a_friend_takes_it_as_a_challenge(ana, bia, kind):
    word = fitting_word(kind)
    challenge = ana.call("/challenges", kind=kind, secret=word)["id"]
    view = bia.call(f"/challenges/{challenge}/games", name="Bia")
    assert view["kind"] == kind
    assert bia.guess(view, [word])["status"] == "won"
    assert f"/{kind}#game/{view['id']}" in bia.page(f"/challenge/{challenge}")
    assert '<span class="won">' in ana.page(f"/challenge/{challenge}")


@each_kind
def test_a_class_plays_it_in_a_room(ana, bia, kind):
    assert f'name="kind" value="{kind}"' in ana.page("/sala")
    word = fitting_word(kind)
    code = ana.call("/rooms", kind=kind, words=f"{word};liga máquinas", reveal="at_close")["code"]
    bia.call(f"/rooms/{code}/players", name="Bia")
    view = bia.call(f"/rooms/{code}/next")
    assert (view["kind"], view["hint"]) == (kind, "liga máquinas")
    for letter in "zyxwvu":
        if view["status"] == "playing":
            view = bia.guess(view, [letter * len(word)])
    assert (view["status"], view["answers"]) == ("lost", None)
    assert "missed 1" in ana.page(f"/sala/{code}/professor")
    assert "Bia;1;0;0;1;missed" in ana.page(f"/api/v1/rooms/{code}/results.csv")


def test_a_game_without_a_coach_says_so(ana):
    view = ana.call("/games", kind="anagram")
    refusal = ana.post(f"/api/v1/games/{view['id']}/hints", json={"level": 0})
    assert (refusal.status_code, refusal.json()["error"]["code"]) == (409, "no_coach")

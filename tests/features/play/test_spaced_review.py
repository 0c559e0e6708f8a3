from dataclasses import replace
from datetime import timedelta

import pytest

from palpite.errors import BadInput, Conflict, NotFound
from palpite.features.play import practice, spaced_review
from palpite.features.play.queries import games
from palpite.games.dealing import GameRequest
from palpite.games.registry import KINDS
from palpite.words.entry import Entry
from tests.support import new_list, play

FORCA = GameRequest(kind="forca", language="en")


@pytest.fixture
def services(services):
    return replace(services, words=[Entry("byte", "oito bits")])


def due(services):
    return [term.entry.word for term in spaced_review.due_terms(services, "ana")]


def review(services):
    return practice.start_on_missed_word(services, "ana", KINDS["forca"])


def days_until_due(services, clock):
    for days in range(100):
        if due(services):
            return days
        clock.now += timedelta(1)
    return None


def test_a_missed_word_comes_back_after_1_3_7_and_30_days(services, clock):
    play(services, practice.start(services, "ana", FORCA), "wrong")
    for interval in (1, 3, 7, 30):
        assert days_until_due(services, clock) == interval
        assert play(services, review(services), "byte").language == "en"
    assert days_until_due(services, clock) is None
    with pytest.raises(BadInput, match="no word left to review"):
        review(services)


@pytest.mark.parametrize("failure", ["lost", "hinted", "unknown"])
def test_a_failed_review_starts_again(services, clock, failure):
    play(services, practice.start(services, "ana", FORCA), "wrong")
    clock.now += timedelta(1)
    play(services, review(services), "byte")
    clock.now += timedelta(3)
    second = review(services)
    if failure == "hinted":
        games.add_hint(services.database, second, 0, services.clock())
    second = play(services, second, "wrong" if failure == "lost" else "byte")
    if failure == "unknown":
        spaced_review.mark(services, second, 0, True)
    assert days_until_due(services, clock) == 1
    play(services, review(services), "byte")
    assert days_until_due(services, clock) == 3


def test_a_win_minutes_after_seeing_the_word_is_no_review(services, clock):
    play(services, practice.start(services, "ana", FORCA), "wrong")
    clock.now += timedelta(minutes=2)
    play(services, practice.start(services, "ana", FORCA), "byte")
    assert days_until_due(services, clock) == 1


def test_a_word_that_was_won_is_reviewed_only_while_it_is_marked(services, clock):
    won = play(services, practice.start(services, "ana", FORCA), "byte")
    clock.now += timedelta(1)
    for is_unknown, words in [(False, []), (True, ["byte"]), (True, ["byte"]), (False, [])]:
        spaced_review.mark(services, won, 0, is_unknown)
        assert due(services) == words
    with pytest.raises(NotFound):
        spaced_review.mark(services, won, 1, True)
    with pytest.raises(Conflict):
        spaced_review.mark(services, practice.start(services, "ana", FORCA), 0, True)


def test_of_a_lost_dueto_only_the_unsolved_word_is_reviewed(services, clock):
    services = replace(services, words=[Entry("ação"), Entry("rede")])
    dueto = practice.start(services, "ana", replace(FORCA, kind="hardword", board_count=2))
    play(services, dueto, "acao", *(letter * 4 for letter in "bcdfgh"))
    clock.now += timedelta(1)
    assert due(services) == ["rede"]
    assert [term.entry.word for term in spaced_review.terms(services, "ana")] == ["ação", "rede"]


def test_a_hint_sends_to_review_only_the_words_that_were_still_hidden(services, clock):
    services = replace(services, words=[Entry("ação"), Entry("rede")])
    dueto = practice.start(services, "ana", replace(FORCA, kind="hardword", board_count=2))
    dueto = play(services, dueto, "acao")
    games.add_hint(services.database, dueto, 0, services.clock())
    assert sorted(spaced_review.knowledge_of(play(services, dueto, "rede"))) == ["known", "missed"]
    clock.now += timedelta(1)
    assert due(services) == ["rede"]


@pytest.mark.parametrize("fate", ["removed", "deleted"])
def test_a_lists_word_is_reviewed_with_its_latest_hint_until_it_leaves_the_list(
    client, clock, fate
):
    def start(**wanted):
        return client.post("/api/v1/games", json={"kind": "forca", **wanted}).json()

    saved = client.post("/api/v1/lists", json=new_list("gato;late")).json()
    lost = start(list_id=saved["id"])
    client.post(f"/api/v1/games/{lost['id']}/moves", json={"turn": 0, "word": "rato"})
    corrected = {**new_list("gato;mia"), "version": saved["version"]}
    client.put(f"/api/v1/lists/{saved['id']}", json=corrected).raise_for_status()
    clock.now += timedelta(1)
    assert client.get("/api/v1/me/due").json() == {"count": 1}
    again = start(missed=True)
    assert (again["hint"], again["languages"]) == ("mia", lost["languages"])
    assert again["is_review"]
    if fate == "deleted":
        client.delete(f"/api/v1/lists/{saved['id']}")
    else:
        without_it = {**new_list("pato;nada"), "version": saved["version"] + 1}
        client.put(f"/api/v1/lists/{saved['id']}", json=without_it).raise_for_status()
    assert '"terms":[]' in client.get("/stats").text
    assert client.get("/api/v1/me/due").json() == {"count": 0}

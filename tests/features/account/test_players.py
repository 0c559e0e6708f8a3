from dataclasses import replace
from datetime import timedelta

import pytest

from palpite.errors import Conflict
from palpite.features.account import players
from palpite.features.play import daily, practice, spaced_review, views
from palpite.features.play.queries import games
from palpite.games.dealing import GameRequest
from palpite.web.queries import count_devices
from palpite.words.entry import Entry
from tests.support import play

HARDWORD = GameRequest(kind="hardword", language="pt")
LOSS = "aaaa bbbb cccc dddd eeee ffff"


def link(services, device, code):
    players.link(services, services.player_of(device), "address", code)


@pytest.mark.parametrize("better", ["phone", "laptop"])
@pytest.mark.parametrize(
    ("best", "worst"), [("byte", ""), ("byte", LOSS), ("byte", "aaaa byte"), ("aaaa bbbb", "cccc")]
)
def test_linking_leaves_one_game_of_a_days_puzzle(services, better, best, worst):
    services, started = replace(services, words=[Entry("byte")]), {}
    for device in ("phone", "laptop"):
        started[device] = daily.start(services, device, HARDWORD)
        play(services, started[device], *(best if device == better else worst).split())
    link(services, "laptop", players.offer_link(services, "phone"))
    (kept,) = games.all_of(services.database, "phone")
    assert (kept.id, kept.mode) == (started[better].id, "daily")


def test_linking_keeps_a_mark_from_the_copy_that_it_drops(services):
    services = replace(services, words=[Entry("byte")])
    play(services, daily.start(services, "phone", HARDWORD), "byte")
    worse = play(services, daily.start(services, "laptop", HARDWORD), "aaaa", "byte")
    spaced_review.mark(services, worse, 0, True)
    link(services, "laptop", players.offer_link(services, "phone"))
    assert daily.start(services, "phone", HARDWORD).unknown == {0}


@pytest.mark.parametrize(("playing", "other"), [("phone", "laptop"), ("laptop", "phone")])
def test_a_practice_game_is_still_offered_after_linking(services, clock, playing, other):
    services = replace(services, words=[Entry("byte")])
    begun = practice.start(services, playing, HARDWORD)
    clock.now += timedelta(hours=1)
    play(services, practice.start(services, other, HARDWORD), "byte")
    link(services, "laptop", players.offer_link(services, "phone"))
    assert views.unfinished_casual(services, "phone", "hardword").id == begun.id


def test_ones_own_code_is_refused_and_still_works_elsewhere(services):
    code = players.offer_link(services, "phone")
    with pytest.raises(Conflict) as refusal:
        link(services, "phone", code)
    assert (refusal.value.code, count_devices(services.database, "phone")) == ("own_code", 1)
    link(services, "laptop", code)
    assert count_devices(services.database, "phone") == 2

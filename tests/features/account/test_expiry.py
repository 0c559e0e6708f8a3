from datetime import UTC, datetime, timedelta

import pytest

from palpite.errors import TooManyTries
from palpite.features.account import housekeeping
from palpite.features.account.players import offer_link
from palpite.features.account.queries import days_of_use, expiry, players
from palpite.features.classrooms import login, progress, seating, teacher
from palpite.features.classrooms.queries import rooms
from palpite.features.play import challenges, practice
from palpite.features.play.models import RoomOptions
from palpite.features.play.queries import games
from palpite.features.play.queries.challenges import made_by
from palpite.games.dealing import GameRequest
from palpite.web import codes
from palpite.words.entry import Entry
from tests.support import play, sweep_believing

FORCA = GameRequest(kind="forca", language="pt")


@pytest.fixture
def wait(services, clock):
    def wait(days):
        expiry.sweep(services.database, clock.now)
        clock.now += timedelta(days)
        sweep_believing(services.database, clock.now)

    return wait


def test_an_abandoned_game_goes_after_30_days_and_a_challenge_after_180(services, wait):
    finished = play(services, practice.start(services, "ana", FORCA), "wrong")
    practice.start(services, "ana", FORCA)
    challenges.make(services, "ana", FORCA, Entry("casa"))
    wait(29)
    assert len(games.all_of(services.database, "ana")) == 2
    wait(2)
    assert games.all_of(services.database, "ana") == [finished]
    assert len(made_by(services.database, "ana")) == 1
    wait(150)
    assert made_by(services.database, "ana") == []


def test_a_returning_player_keeps_every_finished_game_even_without_playing(services, wait):
    kept, _lost = (
        play(services, practice.start(services, who, FORCA), "wrong") for who in ("ana", "bia")
    )
    for _ in range(4):
        wait(399)
        services.player_of("ana")
    assert games.all_of(services.database, "ana") == [kept]
    assert games.all_of(services.database, "bia") == []


def test_a_room_goes_a_year_after_its_last_move_and_keeps_its_absent_students(services, wait):
    room = teacher.make_room(services, "token", [Entry("byte")], RoomOptions(kind="forca"))

    def join_and_play(name):
        visitor = login.Visitor(device_id=name, address="")
        seating.join(
            services, login.device_in_room(services, visitor, room.code), seating.Student(name)
        )
        saved = progress.next_game(services, login.device_in_room(services, visitor, room.code))
        return play(services, saved, "byte")

    first = join_and_play("ana")
    wait(300)
    last = join_and_play("bia")
    wait(364)
    assert games.find(services.database, first.id) == first
    wait(2)
    assert rooms.find(services.database, room.code) is None
    assert games.find(services.database, last.id) is None


@pytest.fixture
def run_daily(services, clock):
    def run_daily(days):
        for _ in range(days):
            housekeeping.tidy_up(services)
            clock.now += timedelta(days=1)

    return run_daily


def make_things(services):
    """Gives what tells whether each is still there."""
    room = teacher.make_room(services, "token", [Entry("byte")], RoomOptions(kind="forca"))
    practice.start(services, "ana", FORCA)
    challenges.make(services, "ana", FORCA, Entry("casa"))
    return lambda: [
        bool(rooms.find(services.database, room.code)),
        bool(games.all_of(services.database, "ana")),
        bool(made_by(services.database, "ana")),
    ]


@pytest.mark.parametrize("days_before", [0, days_of_use.DAYS_TO_BELIEVE])
def test_a_clock_that_jumps_ahead_deletes_nothing_until_it_has_stayed_so(
    services, clock, run_daily, days_before
):
    still_there = make_things(services)
    run_daily(days_before)
    true_time = clock.now
    clock.now += timedelta(days=1000)
    run_daily(days_of_use.DAYS_TO_BELIEVE - 1)
    clock.now = true_time
    run_daily(1)
    assert still_there() == [True] * 3
    clock.now += timedelta(days=1000)
    run_daily(days_of_use.DAYS_TO_BELIEVE)
    assert still_there() == [False] * 3


def test_what_was_made_while_the_clock_was_years_behind_outlives_its_correction(
    services, clock, run_daily
):
    true_time, clock.now = clock.now, datetime(2015, 1, 1, tzinfo=UTC)
    still_there = make_things(services)
    run_daily(1)
    clock.now = true_time
    run_daily(days_of_use.DAYS_TO_BELIEVE)
    assert still_there() == [True] * 3


def test_codes_and_counters_from_a_clock_that_was_ahead_do_not_outlast_it(services, clock):
    def look_up(who, found):
        return codes.look_up(services, who, "192.0.2.7", "CODE", lambda _code: found)

    def mistype_and_offer_a_link(who):
        for _ in range(codes.MISSES_PER_PLAYER):
            look_up(who, None)
        return offer_link(services, who)

    clock.now += timedelta(days=365)
    stale = mistype_and_offer_a_link("ana")
    clock.now -= timedelta(days=365)
    fresh = mistype_and_offer_a_link("bia")
    housekeeping.tidy_up(services)
    assert look_up("ana", "a room") == "a room"
    with pytest.raises(TooManyTries):
        look_up("bia", "a room")
    owners = [
        players.use_link_code(services.database, c, "caio", clock.now) for c in (stale, fresh)
    ]
    assert owners == [None, "bia"]

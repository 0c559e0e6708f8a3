from datetime import timedelta

import pytest

from palpite.games.dealing import GameRequest
from palpite.play import challenges, practice
from palpite.play.rooms import seating, student, teacher, visits
from palpite.records import RoomOptions
from palpite.store import expiry, games, players, rooms
from palpite.store.challenges import made_by
from palpite.words.entry import Entry
from tests.support import play

FORCA = GameRequest(kind="forca", language="pt")


@pytest.fixture
def wait(services, clock):
    def wait(days):
        expiry.sweep(services.database, clock.now)
        clock.now += timedelta(days)
        expiry.sweep(services.database, clock.now)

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
        players.visit(services.database, "ana", services.today())
    assert games.all_of(services.database, "ana") == [kept]
    assert games.all_of(services.database, "bia") == []


def test_a_room_goes_a_year_after_its_last_move_and_keeps_its_absent_students(services, wait):
    room = teacher.make_room(services, "token", [Entry("byte")], RoomOptions(kind="forca"))

    def join_and_play(name):
        visitor = visits.Visitor(player_id=name, device_id=name, address="")
        seating.join(services, visits.visit(services, visitor, room.code), seating.Student(name))
        saved = student.next_game(services, visits.visit(services, visitor, room.code))
        play(services, saved, "byte")

    join_and_play("ana")
    wait(300)
    join_and_play("bia")
    wait(364)
    assert len(games.all_of(services.database, "ana")) == 1
    wait(2)
    assert rooms.find(services.database, room.code) is None
    assert games.all_of(services.database, "bia") == []

from datetime import timedelta

import pytest

from palpite.play import challenges
from palpite.play.deal import Order
from palpite.play.rooms import student, teacher
from palpite.store import expiry, games, players, rooms
from palpite.store.challenges import made_by
from palpite.store.rooms import RoomOptions
from palpite.words.entry import Entry
from tests.support import play

FORCA = Order(kind="forca", language="pt")


@pytest.fixture
def wait(table, clock):
    def wait(days):
        expiry.sweep(table.database, clock.now)
        clock.now += timedelta(days)
        expiry.sweep(table.database, clock.now)

    return wait


def test_an_abandoned_game_goes_after_30_days_and_a_challenge_after_180(table, wait):
    finished = play(table, table.start("ana", FORCA), "wrong")
    table.start("ana", FORCA)
    challenges.make(table, "ana", FORCA, Entry("casa"))
    wait(29)
    assert len(games.all_of(table.database, "ana")) == 2
    wait(2)
    assert games.all_of(table.database, "ana") == [finished]
    assert len(made_by(table.database, "ana")) == 1
    wait(150)
    assert made_by(table.database, "ana") == []


def test_a_returning_player_keeps_every_finished_game_even_without_playing(table, wait):
    kept, _lost = (play(table, table.start(who, FORCA), "wrong") for who in ("ana", "bia"))
    for _ in range(4):
        wait(399)
        players.visit(table.database, "ana", table.today())
    assert games.all_of(table.database, "ana") == [kept]
    assert games.all_of(table.database, "bia") == []


def test_a_room_goes_a_year_after_its_last_move_and_keeps_its_absent_students(table, wait):
    room, _token = teacher.make_room(table, [Entry("byte")], RoomOptions(kind="forca"))

    def join_and_play(name):
        student.join(table, student.visit(table, name, "", room.code), name)
        play(table, student.next_game(table, student.visit(table, name, "", room.code)), "byte")

    join_and_play("ana")
    wait(300)
    join_and_play("bia")
    wait(364)
    assert len(games.all_of(table.database, "ana")) == 1
    wait(2)
    assert rooms.find(table.database, room.code) is None
    assert games.all_of(table.database, "bia") == []

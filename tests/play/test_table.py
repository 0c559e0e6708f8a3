from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest

from palpite.games.common import Guess
from palpite.play import deal
from palpite.play.deal import Order
from palpite.play.table import WrongTurn
from palpite.words.entry import Entry

FORCA = Order(kind="forca", language="pt")


def test_of_two_moves_racing_for_a_turn_exactly_one_wins(table):
    saved = table.start("ana", FORCA, Entry("casa"))
    both_admitted = Barrier(2, timeout=10)

    def clock_that_waits():  # Read between admitting a move and storing it.
        both_admitted.wait()
        return table.clock()

    racing = replace(table, clock=clock_that_waits)
    with ThreadPoolExecutor() as pool:
        moves = [pool.submit(racing.move, "ana", saved.id, 0, Guess("letter", c)) for c in "AZ"]
    (winner,) = (move.result() for move in moves if not move.exception())
    (loser,) = (move.exception() for move in moves if move.exception())
    assert isinstance(loser, WrongTurn)
    assert loser.current == winner == table.get("ana", saved.id)


def test_a_changed_dictionary_never_breaks_a_saved_game(table, monkeypatch):
    saved = table.start("ana", Order(kind="hardword", language="pt", length=4, hard=True))
    moved = table.move("ana", saved.id, 0, Guess("word", "mães"))
    monkeypatch.setattr(deal, "spell", lambda *_: None)
    assert table.get("ana", saved.id) == moved


@pytest.mark.parametrize("kind", ["forca", "hardword"])
def test_a_player_sees_every_word_before_one_returns(table, kind):
    table = replace(table, words=[Entry(word) for word in ("byte", "rede", "fila", "laço")])
    dealt = [table.start("ana", replace(FORCA, kind=kind)).game.secrets for _ in range(8)]
    assert len(set(dealt[:4])) == len(set(dealt[2:6])) == len(set(dealt[4:])) == 4


def test_only_the_latest_game_is_offered_to_continue(table):
    table.start("ana", FORCA)
    latest = table.start("ana", FORCA, Entry("casa"))
    assert table.unfinished("ana", "forca") == latest
    assert table.unfinished("ana", "hardword") is table.unfinished("bia", "forca") is None
    table.move("ana", latest.id, 0, Guess("word", "casa"))
    assert table.unfinished("ana", "forca") is None

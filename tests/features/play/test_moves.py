from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from threading import Barrier

import pytest

from palpite.db.database import Database
from palpite.features.play import practice, views
from palpite.features.play.moves import SentMove, WrongTurn, apply_moves
from palpite.games import dealing
from palpite.games.common import Guess
from palpite.games.dealing import GameRequest
from palpite.words.entry import Entry
from tests.support import play, submit

FORCA = GameRequest(kind="forca", language="pt")


def test_of_two_servers_racing_for_a_turn_exactly_one_wins(services, database_url):
    together = Barrier(2, timeout=60)

    def send(server, move):
        together.wait()
        return submit(server, move)

    with (
        closing(replace(services, database=Database(database_url))) as other,
        ThreadPoolExecutor() as pool,
    ):
        for _ in range(10):
            saved = practice.start_with_friend(services, "ana", FORCA, Entry("casa"))
            rivals = [SentMove("ana", saved.id, 0, Guess("letter", letter)) for letter in "AZ"]
            sent = [
                pool.submit(send, *pair) for pair in zip([services, other], rivals, strict=True)
            ]
            (winner,) = (move.result() for move in sent if not move.exception())
            (loser,) = (move.exception() for move in sent if move.exception())
            assert isinstance(loser, WrongTurn)
            assert loser.current == winner == views.own_game(services, "ana", "ana", saved.id)


def test_in_one_batch_each_move_sees_the_last_and_a_refusal_fails_no_other(services):
    saved = practice.start_with_friend(services, "ana", FORCA, Entry("casa"))
    sent = [("ana", 0, "C"), ("ana", 0, "Z"), ("bia", 1, "S"), ("ana", 1, "#"), ("ana", 1, "A")]
    batch = [SentMove(who, saved.id, turn, Guess("letter", letter)) for who, turn, letter in sent]
    results = apply_moves(services.database, batch, services.clock())
    codes = [getattr(result, "code", None) for result in results]
    assert codes == [None, "wrong_turn", "no_such_game", "not_a_letter", None]
    assert views.own_game(services, "ana", "ana", saved.id).game.view().masked == "CA*A"


def test_a_changed_dictionary_never_breaks_a_saved_game(services, monkeypatch):
    saved = practice.start(
        services, "ana", GameRequest(kind="hardword", language="pt", length=4, hard=True)
    )
    moved = play(services, saved, "mães")
    monkeypatch.setattr(dealing, "spell", lambda *_: None)
    assert views.own_game(services, "ana", "ana", saved.id) == moved


@pytest.mark.parametrize("kind", ["forca", "hardword"])
def test_a_player_sees_every_word_before_one_returns(services, kind):
    services = replace(services, words=[Entry(word) for word in ("byte", "rede", "fila", "laço")])
    dealt = [
        practice.start(services, "ana", replace(FORCA, kind=kind)).game.secrets for _ in range(8)
    ]
    assert len(set(dealt[:4])) == len(set(dealt[2:6])) == len(set(dealt[4:])) == 4


def test_only_the_latest_game_is_offered_to_continue(services):
    practice.start(services, "ana", FORCA)
    latest = practice.start_with_friend(services, "ana", FORCA, Entry("casa"))
    assert views.unfinished(services, "ana", "forca") == latest
    assert (
        views.unfinished(services, "ana", "hardword")
        is views.unfinished(services, "bia", "forca")
        is None
    )
    play(services, latest, "casa")
    assert views.unfinished(services, "ana", "forca") is None

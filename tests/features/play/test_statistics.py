from dataclasses import replace

import pytest

from palpite.errors import BadInput
from palpite.features.play import practice, statistics
from palpite.features.play.queries import games
from palpite.games.dealing import GameRequest
from palpite.games.registry import KINDS
from palpite.words.entry import Entry
from tests.support import play, run_async

HARDWORD = GameRequest(kind="hardword", language="pt")
FORCA = GameRequest(kind="forca", language="en")


def pending(services):
    return [entry.word for entry in statistics.to_practise(services, "ana")]


def test_a_word_comes_back_until_it_is_won_without_a_hint(services):
    services = replace(services, words=[Entry("byte", "oito bits")])

    def again():
        return practice.start_on_missed_word(services, "ana", KINDS["forca"])

    lost = play(services, practice.start(services, "ana", FORCA), "wrong")
    hinted = again()
    assert (hinted.game.secrets, hinted.language) == (lost.game.secrets, "en")
    games.add_hint(services.database, hinted, 0, services.clock())
    play(services, hinted, "byte")
    assert pending(services) == ["byte"]
    alike = run_async(practice.start_like(services, hinted.player_id, hinted, None))
    play(services, alike, "byte")
    with pytest.raises(BadInput) as refusal:
        again()
    assert refusal.value.code == "nothing_to_practise"


def test_of_a_lost_dueto_only_the_unsolved_word_is_to_practise(services):
    services = replace(services, words=[Entry("ação"), Entry("rede")])
    dueto = practice.start(services, "ana", replace(FORCA, kind="hardword", board_count=2))
    play(services, dueto, "acao", *(letter * 4 for letter in "bcdfgh"))
    assert pending(services) == ["rede"]
    assert [entry.word for entry in statistics.glossary_of(services, "ana").terms] == [
        "ação",
        "rede",
    ]


def test_statistics_count_finished_games_on_drawn_words(services):
    services = replace(services, words=[Entry("byte")])
    for guesses in (
        ["rede", "byte"],
        ["fila", "byte"],
        ["byte"],
        [c * 4 for c in "ACDFGH"],
        ["rede"],
    ):
        play(services, practice.start(services, "ana", HARDWORD), *guesses)
    play(services, practice.start_with_friend(services, "ana", HARDWORD, Entry("easy")), "easy")
    counted = statistics.statistics(services, "ana")["hardword"]
    assert (counted.played, counted.wins) == (4, 3)
    assert counted.histogram == {1: 1, 2: 2, 3: 0, 4: 0, 5: 0, 6: 0}

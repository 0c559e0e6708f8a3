from dataclasses import replace

from palpite.features.play import practice, statistics
from palpite.games.dealing import GameRequest
from palpite.words.entry import Entry
from tests.support import play

HARDWORD = GameRequest(kind="hardword", language="pt")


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

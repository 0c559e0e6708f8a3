import pytest

from palpite.errors import Conflict
from palpite.features.account import players
from palpite.features.play import daily
from palpite.games.dealing import GameRequest
from palpite.web.queries import count_devices
from tests.support import play

FORCA = GameRequest(kind="forca", language="pt")


def link(services, device, code):
    players.link(services, services.player_of(device), "address", code)


@pytest.mark.parametrize("winner", ["phone", "laptop"])
@pytest.mark.parametrize(
    ("copys_guesses", "modes"), [([], ["daily"]), (["wrong"], ["daily", "practice"])]
)
def test_linking_drops_a_playable_copy_of_a_finished_puzzle(services, winner, copys_guesses, modes):
    for device in ("phone", "laptop"):
        saved = daily.start(services, device, FORCA)
        play(services, saved, *[saved.game.secrets[0].word] if device == winner else copys_guesses)
    link(services, "laptop", players.offer_link(services, "phone"))
    assert (
        sorted(saved.mode for saved in players.belongings(services, "phone", "phone").games)
        == modes
    )
    assert daily.start(services, "phone", FORCA).game.status == "won"


def test_ones_own_code_is_refused_and_still_works_elsewhere(services):
    code = players.offer_link(services, "phone")
    with pytest.raises(Conflict) as refusal:
        link(services, "phone", code)
    assert (refusal.value.code, count_devices(services.database, "phone")) == ("own_code", 1)
    link(services, "laptop", code)
    assert count_devices(services.database, "phone") == 2

import pytest

from palpite.cesar.forca_worker import HostedForca


def run(hosted, now):
    """All its news until it only waits for a key."""
    news = []
    while now is not None:
        now = hosted.advance(now)
        news += hosted.news()
    return news


def shown_on_resuming(state):
    hosted = HostedForca(0)
    hosted.handle({"resume": state})
    return [packet["text"] for packet in run(hosted, 0) if packet["type"] == "display"]


def test_a_new_machine_does_not_replace_a_game_that_the_page_has_yet_to_send():
    assert {packet["type"] for packet in run(HostedForca(0), 0)} == {"display"}


@pytest.mark.parametrize(
    ("keys", "last_screen"), [("casa\n1a1z2casa\n", "PARABENS"), ("casa\n1a1a", "1-DIGITAR")]
)
def test_whatever_is_shown_was_saved_first(keys, last_screen):
    hosted = HostedForca(0)
    hosted.handle({"keys": keys})
    kept, screens = None, []
    for packet in run(hosted, 0):
        if packet["type"] == "saved":
            kept = packet["state"]
        else:
            assert shown_on_resuming(kept)[0] == packet["text"]
            screens.append(packet["text"])
    assert len(screens) > 3
    assert shown_on_resuming(kept) == [screens[-1]]
    assert screens[-1].startswith(last_screen)

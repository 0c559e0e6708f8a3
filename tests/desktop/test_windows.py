"""The real command on a virtual screen, played with real key and mouse events."""

import signal

import pytest

from palpite.desktop import palette
from tests.desktop.desk import Player, virtual_screen

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def display():
    with virtual_screen() as name:
        yield name


@pytest.fixture
def playing(display, tmp_path):
    def player(game, *options, on=display):
        words = tmp_path / "words.txt"
        words.write_text("1\nCÓDIGO;the [text] of a $program\n", encoding="utf-8")
        return Player(on, tmp_path, game, "--words", words, *options)

    return player


def test_forca_is_won_by_letters_and_by_the_word(playing):
    with playing("forca") as player:
        player.click("Play", "O", "X")
        player.sees("Hits 2 Errors 1/6 the [text] of a $program * O * * * O")
        player.press("ctrl+z", "alt+z", "ccedilla", "dead_acute", "i", "D", "g")
        player.sees("Hits 6 Errors 1/6 the [text] of a $program C O D I G O You got it!")
        player.click("New word", "Guess the word")
        player.press("c", "dead_acute", "o", "d", "i", "x", "BackSpace", "g", "o")
        player.sees("CÓDIGO_")
        player.click("Risk it")
        player.sees("You got it!")


def test_forca_is_restarted_and_lost_in_portuguese(playing):
    with playing("forca", "--language", "pt") as player:
        player.type("\nox")
        player.sees("Acertos 2 Erros 1/6")
        player.click("Recomeçar (F2)")
        player.sees("Acertos 0 Erros 0/6")
        player.type("xyzwkq")
        player.sees("Erros 6/6 the [text] of a $program C O D I G O Não foi desta vez")


def choose(player, path):
    player.until(lambda: player.state["takes_a_name"])
    player.type(f"{path}\n")
    player.until(lambda: not player.state["dialog"])


def test_forca_goes_on_after_a_bad_file_and_opens_a_good_one(playing, tmp_path):
    (tmp_path / "bad.txt").write_text("")
    (tmp_path / "good.txt").write_text("1\nREDE;it links computers\n")
    with playing("forca") as player:
        player.type("\no")
        player.do("mousemove", 15, 10, "click", 1, "mousemove", 40, 32, "click", 1)  # The menu.
        choose(player, tmp_path / "bad.txt")
        player.sees("The list has no words.")
        player.click("Got it")
        player.sees("* O * * * O")
        player.press("ctrl+o")
        choose(player, tmp_path / "good.txt")
        player.click("Play")
        player.sees("it links computers * * * *")


def test_hardword_is_won_with_keys_and_clicks(playing):
    with playing("hardword") as player:
        player.click("How to play", "Got it", "Play", *"INDICE", "Check")
        player.sees("try 2/6")
        keys = [player.find(key)["on"] for key in "CNQ"]
        assert keys == [palette.PRESENT, palette.ABSENT, palette.RAISED]
        player.press("Left", "o", "ccedilla", "dead_acute", "o", "x", "j", "BackSpace", "i", "g")
        player.sees("C O X I G O")
        cell = next(item for item in player.state["texts"] if item["text"] == "X")
        player.do("mousemove", cell["x"], cell["y"], "click", 1)
        player.press("d", "KP_Enter")
        player.sees("You got it! CÓDIGO the [text] of a $program")


def test_hardword_is_lost_in_portuguese(playing):
    with playing("hardword", "--language", "pt") as player:
        player.type("\n" + "".join(f"{letter * 6}\n" for letter in "abcdef"))
        player.sees("Não foi desta vez CÓDIGO")
        player.click("Nova palavra")
        player.sees("tentativa 1/6")


def test_a_button_lights_up_under_the_pointer(playing):
    with playing("hardword") as player:
        assert player.find("Play")["on"] == palette.ACCENT
        player.hover("Play")
        player.until(lambda: player.find("Play")["on"] != palette.ACCENT)
        player.hover("How to play")
        player.until(lambda: player.find("Play")["on"] == palette.ACCENT)


def test_the_drawing_and_its_clicks_follow_the_windows_size(playing):
    with playing("hardword") as player:
        usual = player.find("Play")["height"]
        player.resize(1400, 1155)
        player.until(lambda: player.find("Play")["height"] == pytest.approx(usual * 1.75, rel=0.1))
        player.click("Play")
        player.sees("try 1/6")


@pytest.mark.parametrize(("size", "dpi", "width"), [("2560x1600", 192, 960), ("1024x600", 96, 371)])
def test_the_window_suits_the_screen(playing, size, dpi, width):
    with virtual_screen(size, dpi) as other, playing("hardword", on=other) as player:
        assert player.state["width"] == pytest.approx(width, abs=5)


def test_ctrl_c_in_the_terminal_closes_the_window(playing):
    with playing("forca") as player:
        player.process.send_signal(signal.SIGINT)
        assert player.process.wait(timeout=20) == -signal.SIGINT

"""Forca's screens, with no display."""

from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from palpite.cli.main import app as command
from palpite.desktop import forca
from palpite.desktop.forca import EndScreen, LetterScreen
from palpite.desktop.gallows import draw_gallows
from palpite.games.common import Mark
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.letters import letters_of


def after(*keys, word="AÇÃO"):
    screen = LetterScreen(forca.game_on([Entry(word, "a hint")]))
    for key in keys:
        screen = screen.press(key)
    return screen


def text_of(screen):
    pen = Mock()
    screen.draw(pen)
    return " ".join(str(call.args[1]) for call in pen.text.call_args_list)


def test_it_shows_the_counts_the_hint_the_masked_word_and_the_used_letters():
    screen = after("ã", "x", "7", "Shift_L")
    assert text_of(screen).strip() == "Hits 2 Errors 1/6 a hint A * A *"
    marks = {button.key: button.mark for button in screen.buttons() if button.mark}
    assert marks == {"A": Mark.EXACT, "X": Mark.ABSENT}


@pytest.mark.parametrize(("letter", "errors"), [("A", 0), ("X", 1)])
def test_a_used_letter_costs_nothing_more(letter, errors):
    screen = after(letter, letter)
    assert screen.jogo.getErros() == errors
    assert f"You have already tried {letter}." in text_of(screen)


def test_each_error_adds_to_the_gallows():
    pens = [Mock() for _stage in range(7)]
    for errors, pen in enumerate(pens):
        draw_gallows(pen, errors, "worried")
    strokes = [len(pen.method_calls) for pen in pens]
    assert strokes == sorted(set(strokes))


def test_a_wrong_word_loses_and_reveals_the_right_one():
    assert text_of(after("Return", *"acaso", "Return")).endswith("A C A O Not this time")


@pytest.mark.parametrize("typed", ["", "a", " -"])
def test_less_than_a_word_is_not_risked(typed):
    screen = after("Return", *typed, "Return")
    assert "A word needs at least two letters" in text_of(screen)
    assert screen.press("Escape").jogo.getErros() == 0


def test_the_longest_word_can_be_shown_and_guessed():
    screen = after("Return", *"AB" * 40, "Return", word="AB" * 30)
    assert isinstance(screen, EndScreen)
    assert text_of(screen).endswith("A B " * 30 + "You got it!")


def test_restarting_clears_the_counts_and_the_used_letters():
    screen = after("a", "x", "F2")
    assert (screen.jogo.getAcertos(), screen.jogo.getErros(), screen.used) == (0, 0, {})


def test_bad_files_name_their_cause_and_give_the_game_back(tmp_path):
    game = after("a")
    dialog = forca.open_file(str(tmp_path / "gone.txt"), forca.open_file(str(tmp_path), game))
    assert "There is no file" in text_of(dialog)
    assert dialog.press("Return") is game


@pytest.mark.parametrize(
    "entries",
    [
        glossary.entries("pt"),
        glossary.entries("en", "everyday"),
        [Entry("placa de vídeo"), Entry("disco de rede")],
        [Entry("palavra", "dica"), Entry("ponto", '"fim"; =1, 2')],
    ],
)
def test_chosen_words_reach_the_class_intact(entries):
    jogo = forca.game_on(entries)
    assert jogo.palavras == tuple(letters_of(entry.word) for entry in entries)
    assert jogo.dicas == tuple(entry.clue or "" for entry in entries)


@pytest.mark.parametrize("language", ["pt", "en"])
def test_built_in_terms_that_would_run_together_are_left_out(language, monkeypatch):
    monkeypatch.setattr(forca, "play", play := Mock())
    CliRunner().invoke(command, ["forca", "--window", "--language", language])
    [entries] = play.call_args.args
    assert len(entries) > 400
    assert [entry.word for entry in entries if not entry.word.isalpha()] == []


def test_the_word_options_choose_the_words(tmp_path, monkeypatch):
    monkeypatch.setattr(forca, "play", play := Mock())
    words = tmp_path / "words.txt"
    words.write_text("mia|gato\nrelincha|cavalo\n")
    options = ["--separator", "|", "--word-column", "2", "--hint-column", "1", "--length", "4"]
    CliRunner().invoke(command, ["forca", "--window", "--words", str(words), *options])
    play.assert_called_once_with([Entry("gato", "mia")])

import os
import signal

import pytest

from tests.cli.terminal import needs_a_terminal
from tests.support import PALPITE, palpite


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "palavras.txt"
    path.write_bytes("1\r\nAÇÃO;[red]não é markup\r\n".encode("cp1252"))
    return path


def test_forca_takes_one_guess_a_line(words):
    run = palpite("forca", "--words", words, typed="a.\n\na\n#\nz\nacao\n")
    assert run.returncode == 0
    for expected in ["A*Ã*", "Hint: [red]não é markup", "already tried A", "Errors: 1/6"]:
        assert expected in run.stdout
    assert "You got it! The word was AÇÃO." in run.stdout


def test_a_lost_game_draws_the_whole_body_and_exits_with_zero(words):
    run = palpite("forca", "--language", "pt", "--words", words, typed="b\nd\ne\nf\ng\nh\n")
    assert run.returncode == 0
    assert "  |  /|\\\n  |  / \\" in run.stdout
    assert "A palavra era AÇÃO." in run.stdout


def test_piped_hardword_has_plain_marks(words):
    run = palpite("hardword", "--words", words, typed="abc\ncaro\nacao\n")
    assert "The word has 4 letters." in run.stdout
    assert "1/6  (C)(A) R [O]\n2/6  [A][Ç][Ã][O]" in run.stdout
    assert "\x1b" not in run.stdout


def test_the_end_of_input_leaves_cleanly_without_the_answer(words):
    run = palpite("hardword", "--words", words)
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.endswith("See you!\n")


def test_a_console_without_accents_still_plays(words):
    run = palpite("forca", "--words", words, typed="ação\n", PYTHONIOENCODING="ascii")
    assert (run.returncode, "You got it! The word was A??O." in run.stdout) == (0, True)


def test_bad_input_exits_with_one_and_bad_usage_with_two(tmp_path):
    missing = palpite("forca", "--words", tmp_path / "nada.txt")
    assert (missing.returncode, missing.stdout) == (1, "")
    assert "nada.txt" in missing.stderr
    assert "Traceback" not in missing.stderr
    assert palpite("forca", "--duel", typed="1\n").returncode == 1
    assert palpite("hardword", "--length", "3").returncode == 2


def test_a_question_mark_gives_the_next_hint_and_the_flag_a_review(words):
    run = palpite("hardword", "--words", words, "--review", typed="?\n?\ncaro\n?\n?\nacao\n")
    assert "Only one word still fits.\nMeaning: [red]não é markup\n" in run.stdout
    assert run.stdout.count("Try AÇÃO.") == 2
    assert "Counting the only word of this size in your own list." in run.stdout
    assert "2. AÇÃO: The hint suggested this move." in run.stdout


def test_a_duel_has_a_review_but_no_hints():
    run = palpite("forca", "--duel", "--review", "--language", "pt", typed="jaca\n\n?\njaca\n")
    assert "No duelo não há ajuda." in run.stdout
    assert "no glossário (Computação), incluindo a palavra secreta." in run.stdout


def test_a_game_without_the_coach_does_not_load_numpy(words):
    run = palpite("forca", "--words", words, typed="acao\n", PYTHONPROFILEIMPORTTIME="1")
    assert "palpite.cli.rounds" in run.stderr
    assert ("numpy" in run.stderr, "Review" in run.stdout) == (False, False)


@needs_a_terminal
class TestOnATerminal:
    @pytest.fixture
    def spawn(self):
        import pexpect

        def spawn(*arguments, **environment):
            environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
            return pexpect.spawn(PALPITE, [*map(str, arguments)], env=environment, encoding="utf-8")

        return spawn

    def test_a_duels_secret_is_not_echoed_and_another_round_is_offered(self, spawn):
        game, screen = spawn("forca", "--duel"), ""
        for prompt, typed in [
            ("shown): ", "pilha"),
            ("(optional): ", "LIFO"),
            ("loses): ", "\x1b[Dp"),
        ]:
            game.expect_exact(prompt)
            screen += game.before
            game.sendline(typed)
        game.expect_exact("P****")
        assert "pilha" not in screen.lower()
        game.sendline("pilha")
        game.expect_exact("Play again?")
        game.sendline("y")
        game.expect_exact("Secret word")
        game.close()

    def test_a_review_is_shown_on_request(self, spawn, words):
        game = spawn("hardword", "--words", words)
        for prompt, typed in [("Your guess: ", "acao"), ("Play again?", "r"), ("Play again?", "n")]:
            game.expect_exact(prompt)
            assert ("Review: skill 100/100" in game.before) == (typed == "n")
            game.sendline(typed)
        game.read()
        assert game.wait() == 0

    @pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
    def test_colour_obeys_no_color_and_ctrl_c_leaves_cleanly(self, spawn, no_color, coloured):
        game = spawn("hardword", NO_COLOR=no_color)
        game.expect_exact("Your guess: ")
        assert ("\x1b[30;42m" in game.before, "[A]" in game.before) == (coloured, not coloured)
        game.kill(signal.SIGINT)
        assert game.read().strip() == "See you!"
        assert game.wait() == 0

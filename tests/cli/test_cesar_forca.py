import pytest
from typer.testing import CliRunner

from palpite.cesar import forca
from palpite.cli.main import app
from tests.cli.terminal import in_a_terminal, needs_a_terminal
from tests.support import palpite

REGISTER = "CADASTRAR PALAVRA"
WON = "PARABENS!! VOCE ACERTOU!!"


def run(*arguments, typed=b""):
    return CliRunner().invoke(app, ["cesar", "forca", *map(str, arguments)], input=typed)


def screens(typed):
    result = run(typed=typed)
    assert result.exit_code == 0
    return result.stdout.splitlines()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_piped_keys_print_each_screen_once():
    result = palpite("cesar", "forca", typed="asa\n1x1a1s")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines() == [
        REGISTER,
        "***",
        "***                           LETRA?",
        "***                          ERROS:1",
        "***                           LETRA?",
        "A*A                          ERROS:1",
        "A*A                           LETRA?",
        WON,
    ]


def test_no_keys_print_the_first_screen():
    assert screens(b"") == [REGISTER]


def test_a_lost_game_is_no_failure():
    assert screens(b"sol\n2lua\n")[-1] == "PERDEU! ERA SOL"


def test_no_key_is_lost_even_after_the_slowest_move():
    # One letter that fills the longest word takes the most instructions to answer.
    game = "ç" * 24 + "\n1ç\n"
    shown = [REGISTER, "*" * 24, "*" * 24 + "      LETRA?", WON]
    assert screens(game.encode() * 40) == [*shown * 40, REGISTER]


@pytest.mark.parametrize(
    "secret",
    [
        "maçã\n".encode(),
        "maçã\r\n".encode("utf-8-sig"),
        "maçã\r\n".encode("cp1252"),
        "mac\u0327a\u0303\n".encode(),
        "ma\u0142çã\U0001f34e\n".encode(),
    ],
)
def test_piped_text_types_only_the_letters_it_shows(secret):
    shown = screens(secret + b"2maca\n")
    assert (shown[1], shown[2], shown[-1]) == ("****", "PALAVRA?", WON)


@needs_a_terminal
def test_a_terminal_plays_live_and_never_echoes_the_secret():
    with in_a_terminal("cesar", "forca") as terminal:
        terminal.wait_for(REGISTER)
        terminal.type("kiwi\r")
        terminal.wait_for("|**** ")
        assert not any("KIWI" in screen.upper() for screen in terminal.screens)
        terminal.type("1k1i1w")
        terminal.wait_for(WON)
        assert terminal.press_ctrl_c() == 0


def test_export_makes_the_folder_and_can_be_repeated(tmp_path):
    folder = tmp_path / "aula" / "cesar"
    for _ in range(2):
        result = run("--export", folder)
        assert result.exit_code == 0
        assert str(folder / "forca.mem") in result.stdout
        assert contents(folder) == forca.files()


@pytest.mark.parametrize("name", ["forca.ced", "forca.mem"])
def test_export_replaces_an_edited_file_only_when_forced(tmp_path, name):
    (tmp_path / name).write_bytes(b"; mine")
    refusal = run("--export", tmp_path).exception
    assert refusal.code == "would_overwrite"
    assert name in str(refusal)
    assert contents(tmp_path) == {name: b"; mine"}

    assert run("--export", tmp_path, "--force").exit_code == 0
    assert contents(tmp_path) == forca.files()


def test_export_refuses_what_cannot_be_a_folder(tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert run("--export", tmp_path / "notes").exception.code == "not_a_folder"
    assert run("--export", tmp_path / "notes" / "inside").exception.code == "unwritable_file"


def test_force_alone_is_bad_usage():
    assert run("--force").exit_code == 2

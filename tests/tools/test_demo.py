import os
import subprocess
import sys


def test_the_demo_wins_all_three_games_with_no_screen_or_typing(pytestconfig):
    output = subprocess.check_output(
        [sys.executable, "-m", "tools.demo"],
        cwd=pytestconfig.rootpath,
        env={**os.environ, "DISPLAY": "", "PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        encoding="utf-8",
    )
    forca, hardword, cesar = output.split("===")[2::2]
    assert "Hits: 7   Errors: 1/6" in forca
    assert "You got it! The word was TECLADO." in forca
    assert "[D][I](C)" in hardword.replace(" ", "")
    assert "You got it! The word was CÓDIGO." in hardword
    assert {"CADASTRAR PALAVRA", "*****", "1-DIGITAR LETRA  2-DIGITAR PALAVRA"} < {
        *cesar.splitlines()
    }
    assert cesar.endswith("PARABENS!! VOCE ACERTOU!!\n")

"""Play the three games to the end with known secrets, and print what a player would see.

    python -m tools.demo

It pipes the moves to the installed `palpite` command, so it needs no screen, browser or typing.
"""

import subprocess
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

PALPITE = Path(sysconfig.get_path("scripts")) / "palpite"


def play(title: str, arguments: list[str | Path], story: str, typed: str) -> None:
    print(f"\n=== {title} ===\n{story}", flush=True)
    subprocess.run([PALPITE, *arguments], input=typed.encode(), check=True)


def play_word_game(game: str, entry: str, guesses: list[str]) -> None:
    """A list with one entry makes the secret known."""
    with TemporaryDirectory() as folder:
        words = Path(folder) / "words.txt"
        words.write_text(f"1\n{entry}\n", encoding="utf-8")
        story = f"The player types {', '.join(guesses)}."
        play(game.capitalize(), [game, "--words", words], story, "\n".join(guesses) + "\n")


def main() -> None:
    play_word_game("forca", "TECLADO;Tem letras, mas não sabe ler.", ["A", "I", "E", "TECLADO"])
    play_word_game(
        "hardword", "CÓDIGO;O texto de um programa.", ["KERNEL", "INDICE", "COPIAS", "CODIGO"]
    )
    story = "One player registers PILHA. The other tries A, E and I, then the whole word.\n"
    # A space brings up the options, 1 asks for a letter, and 2 for the word.
    play("Forca no Cesar", ["cesar", "forca"], story, "PILHA\n 1A1E1I2PILHA\n")


if __name__ == "__main__":
    main()

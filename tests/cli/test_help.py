"""Help follows the language. `test_translations.py` finds any missing text."""

import re
import sys

import pytest
import typer
from typer.testing import CliRunner

from palpite.cli.main import app
from tests.support import palpite


def run(typed, language, **variables):
    variables["PALPITE_LANGUAGE"] = language
    return CliRunner().invoke(app, typed, prog_name="palpite", env=variables)


def test_a_commands_help_is_in_portuguese():
    page = " ".join(run("activity --help", "pt").stdout.split())
    assert page.startswith("Uso: palpite activity [OPÇÕES] LISTA SAÍDA Grava uma lista")
    assert "Argumentos: LISTA Uma lista de palavras. [obrigatório]" in page
    assert "Opções: --game <forca|hardword> O jogo da atividade. [padrão: forca]" in page
    assert page.endswith("--help Mostra esta ajuda e sai.")


def test_no_help_page_names_a_type_or_an_argument_in_english():
    def pages_under(command, typed):
        yield run([*typed, "--help"], "pt").stdout
        for name, subcommand in getattr(command, "commands", {}).items():
            yield from pages_under(subcommand, [*typed, name])

    pages = "".join(pages_under(typer.main.get_command(app), []))
    assert set(re.findall(r"<([^|>=]+)>", pages)) == {"número", "texto", "caminho"}
    assert re.findall(r"Usage|Options|required|default", pages) == []


def test_a_long_summary_wraps_instead_of_being_cut():
    assert "any host can serve and which work offline." in " ".join(
        run("--help", "en").stdout.split()
    )


@pytest.mark.parametrize(("typed", "exit_code"), [("cesar --help", 0), ("cesar", 2)])
def test_a_list_of_commands_is_in_portuguese(typed, exit_code):
    result = run(typed, "pt")
    assert result.exit_code == exit_code
    assert "Comandos:\n  forca   Joga a Forca" in result.output


@pytest.mark.parametrize(
    "typed",
    ["--language en --help", "--language en cesar run --help", "forca --language en --help"],
)
def test_the_option_wins_over_the_system(typed):
    page = run(typed, "pt").stdout
    assert page.startswith("Usage: palpite")
    assert "\nOptions:\n" in page


def test_a_usage_error_shows_the_usage_and_its_cause():
    result = run("cesar asm", "pt")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("Uso: palpite cesar asm [OPÇÕES] ARQUIVO.ced\n")
    assert "FILE.ced" in result.stderr.splitlines()[-1]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a test move the data folder")
@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"PALPITE_LANGUAGE": "en", "LANG": "pt_BR.UTF-8"}, "There are no rooms"),
        ({"LANG": "en_GB.UTF-8"}, "There are no rooms"),
        ({"LANG": "C"}, "Ainda não há salas"),
    ],
)
def test_a_command_finds_its_language_and_its_default_database(variables, expected, tmp_path):
    unset = {"PALPITE_LANGUAGE": "", "PALPITE_DATABASE": "", "LC_ALL": "", "LC_MESSAGES": ""}
    result = palpite("rooms", XDG_DATA_HOME=str(tmp_path), **(unset | variables))
    assert expected in result.stdout
    assert (tmp_path / "palpite" / "palpite.sqlite3").is_file()

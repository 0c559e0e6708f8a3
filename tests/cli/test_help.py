"""Help and usage errors follow the language. `test_translations.py` finds any missing text."""

import os
import re

import pytest
import typer
from typer.testing import CliRunner

from palpite.cli.main import app


def run(typed, language, **variables):
    variables["PALPITE_LANGUAGE"] = language
    return CliRunner().invoke(app, typed, prog_name="palpite", env=variables)


def test_a_commands_help_is_in_portuguese():
    page = " ".join(run("activity --help", "pt").stdout.split())
    assert page.startswith("Uso: palpite activity [OPÇÕES] {LISTA} {SAÍDA} Grava uma lista")
    assert "Argumentos: LISTA <caminho> Uma lista de palavras. [obrigatório]" in page
    assert "Opções: --game <forca|hardword> O jogo da atividade. [padrão: forca]" in page
    assert page.endswith("--help Mostra esta ajuda e sai.")


def test_no_help_page_names_a_type_or_an_argument_in_english():
    def pages_under(command, typed):
        yield run([*typed, "--help"], "pt").stdout
        for name, subcommand in getattr(command, "commands", {}).items():
            yield from pages_under(subcommand, [*typed, name])

    pages = "".join(pages_under(typer.main.get_command(app), []))
    assert set(re.findall(r"<([^|>=]+)>", pages)) == {"número", "texto", "caminho", "caminhos"}
    assert re.findall(r"Uso: .*\{[a-z_]+\}", pages) == []  # An argument with its name in Python.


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


def test_a_usage_error_keeps_its_english():
    assert run("cesar asm", "en").stderr == (
        "Usage: palpite cesar asm [OPTIONS] {FILE.ced}\n"
        "Try 'palpite cesar asm --help' for help.\n\n"
        "Error: Missing argument 'FILE.ced'.\n"
    )


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("cesar --", "Falta o comando."),
        ("cesar asm", "Falta o argumento 'ARQUIVO.ced'."),
        ("solve", "Falta a opção '--answers'."),
        ("xyzzy", "O comando 'xyzzy' não existe."),
        ("serv", "O comando 'serv' não existe. Você quis dizer 'serve'?"),
        ("-x", "A opção -x não existe."),
        ("serve --prot 1", "A opção --prot não existe. Você quis dizer --port?"),
        ("serve --port", "A opção '--port' precisa de um valor."),
        ("serve --lan=1", "A opção '--lan' não leva valor."),
        ("cesar asm a {b}", "Há argumentos a mais: {b}"),
        ("forca --length x", "Valor inválido para '--length': use um número inteiro."),
        ("forca --length 1", "Valor inválido para '--length': o mínimo é 2."),
        ("serve --port 70000", "para '--port' (variável 'PALPITE_PORT'): o máximo é 65535."),
        ("--language de", "'de' não está entre as escolhas, que são 'pt', 'en'."),
        ("cesar debug --name x", "Valor inválido: --name precisa de --scenario."),
    ],
)
def test_a_usage_error_is_in_portuguese(typed, reason):
    result = run(typed, "pt")
    *_usage, error = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert error.startswith("Erro: ")
    assert error.endswith(reason)


def test_a_variable_that_is_neither_yes_nor_no():
    said = run("serve", "pt", PALPITE_LAN="talvez").stderr
    assert said.startswith("Uso: palpite serve [OPÇÕES]\nPara ver a ajuda, use 'palpite serve")
    assert said.endswith("use 1 (sim) ou 0 (não).\n")


def test_a_file_that_may_not_be_read(monkeypatch):
    monkeypatch.setattr(os, "access", lambda _path, _mode: False)
    assert "não há permissão para ler" in run(["site", __file__], "pt").stderr

import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from palpite.cli import solve
from palpite.cli.main import app
from palpite.coach.solver import game_tree
from palpite.errors import BadInput

RHYMES = "bato cato fato gato jato mato pato rato"


@pytest.fixture
def run(tmp_path):
    def run(*options, answers=RHYMES, guesses="bcfz gjmz"):
        arguments = ["solve", *map(str, options)]
        for name, words in {"answers": answers, "guesses": guesses}.items():
            (tmp_path / f"{name}.txt").write_text(words.replace(" ", "\n"), "utf-8")
            arguments += [f"--{name}", str(tmp_path / f"{name}.txt")]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return run


def test_json_gives_every_game(run):
    result = run("--opener", "byte", "--json", answers="ação rede", guesses="byte")
    assert json.loads(result.stdout) == {
        "opener": "BYTE",
        "total": 4,
        "average": 2.0,
        "worst": 2,
        "games": {"AÇÃO": ["BYTE", "AÇÃO"], "REDE": ["BYTE", "REDE"]},
    }
    assert result.stderr == ""


def test_the_summary_counts_the_answers_found_at_each_try(run):
    assert run("--opener", "rede", answers="rede java byte", guesses="byte").stdout == (
        "REDE: total 5, average 1.6667, worst 2\n"
        "  Try 1: 1 answer\n"
        "  Try 2: 2 answers\n"
        "This is the best strategy found. --exact searches them all.\n"
    )


def test_portuguese_has_a_decimal_comma(run):
    result = run("--opener", "bato", "--language", "pt")
    assert result.stdout.startswith("BATO: total 27, média 3,3750, ")


@pytest.mark.parametrize(
    ("options", "claim"),
    [
        ([], "optimal over all openers"),
        (["--opener", "bato"], "optimal for this opener"),
        (["--rank", 2], "optimal for its opener"),
        (["--json"], '"optimal": true'),
    ],
)
def test_only_exact_says_optimal(run, options, claim):
    assert claim in run("--exact", *options).stdout
    assert "optimal" not in run(*options).output


@pytest.mark.parametrize(
    ("options", "warning"),
    [([], "No strategy within 6 tries was found"), (["--exact"], "With BATO, no strategy finds")],
)
def test_a_strategy_that_needs_more_than_six_tries_is_flagged(run, options, warning):
    result = run("--hard", "--opener", "bato", "--json", *options)
    assert json.loads(result.stdout)["worst"] == 8
    assert warning in result.stderr


def test_rank_lists_openers_and_saves_the_best(run, tmp_path):
    ranking = json.loads(run("--rank", 3, "--json", "--save", tmp_path / "best.json").stdout)
    assert [strategy["total"] for strategy in ranking] == [22, 22, 27]
    assert json.loads((tmp_path / "best.json").read_text("utf-8")) == ranking[0]


def test_rank_takes_no_opener(run):
    assert run("--rank", 3, "--opener", "bato").exit_code == 2


def test_answers_that_are_left_out_are_counted(run):
    result = run("--length", 4, answers="rede REDE mouse wi-fi")
    assert "2 answers were left out" in result.stderr


@pytest.mark.parametrize(
    "answers",
    [
        "ação rede ",
        "word ação rede",
        "2 ação;ato rede;malha",
        "\ufeffação  rede",
        '["ação","rede"]',
    ],
)
def test_a_list_is_read_as_everywhere_else(run, answers):
    assert list(json.loads(run("--json", answers=answers).stdout)["games"]) == ["AÇÃO", "REDE"]


def test_a_long_search_reports_on_standard_error(run, monkeypatch):
    monkeypatch.setattr(game_tree, "SECOND", 4)
    monkeypatch.setattr(solve, "SECONDS_BETWEEN_REPORTS", 0)
    result = run("--json")
    assert "s: choosing an opener." in result.stderr
    assert f"s: {json.loads(result.stdout)['opener']}, 0 of 8 answers settled." in result.stderr


def test_a_refusal_names_the_list_at_fault(run):
    with pytest.raises(BadInput, match=r"guesses\.txt: The list has no words"):
        run(guesses="")


@pytest.mark.parametrize(("name", "code"), [("answers.txt", "same_file"), (".", "unwritable_file")])
def test_save_refuses_a_list_or_a_folder(run, tmp_path, name, code):
    with pytest.raises(BadInput) as refusal:
        run("--save", tmp_path / name)
    assert refusal.value.code == code


def test_the_other_commands_start_without_numpy():
    program = "import sys, palpite.cli.main; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"

import json

import pytest
from typer.testing import CliRunner

from palpite.cli.words import app, load_entries
from palpite.errors import BadInput
from palpite.wordlists import Layout
from palpite.words.entry import Entry


@pytest.fixture
def listing(tmp_path):
    def write(text):
        (tmp_path / "lista.csv").write_text(text, encoding="cp1252")
        return tmp_path / "lista.csv"

    return write


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)


def test_check_prints_one_json_value(listing):
    result = run("check", listing("3\nleão;ruge\n007;espião"), "--json")
    assert json.loads(result.stdout) == {
        "entries": [{"word": "leão", "hint": "ruge", "topic": None, "also": []}],
        "skipped": [
            {
                "line": 3,
                "text": "007;espião",
                "code": "too_few_letters",
                "message": "A word needs at least two letters from A to Z.",
            }
        ],
        "warnings": [
            {
                "code": "wrong_count",
                "message": "The first line announces 3 entries, but the list has 2.",
            }
        ],
    }


def test_check_shows_the_columns_and_never_reads_markup(listing):
    shown = run("check", listing("dica;palavra\n[/bold] :cat:;gato\nespião;007")).stdout
    for text in ("Word (column 2)", "[/bold] :cat:", "1 entry in all.", "Skipped line 3"):
        assert text in shown


def test_check_shows_the_other_forms(listing):
    path = listing("color / colour;cor")
    [entry] = json.loads(run("check", path, "--json").stdout)["entries"]
    assert (entry["word"], entry["also"]) == ("color", ["colour"])
    assert all(text in run("check", path).stdout for text in ("Also accepted", "colour"))


def test_the_options_that_a_refusal_offers_do_overcome_it(listing):
    path = listing(" ".join(["banana", "acerola", "caju", "laranja"] * 40))
    with pytest.raises(BadInput, match="--separator"):
        run("check", path)
    assert "160 entries in all." in run("check", path, "--separator", "space").stdout


def test_a_doubt_offers_the_options_that_settle_it(listing):
    path = listing("gato mia\nrato rói")
    assert "--separator" in run("check", path).stdout
    report = json.loads(run("check", path, "--json", "--separator", "space").stdout)
    assert (report["entries"][0]["hint"], report["warnings"]) == ("mia", [])


def test_a_refusal_offers_them_too(listing):
    with pytest.raises(BadInput, match=r"no column 3\..*--word-column"):
        run("check", listing("gato;mia"), "--word-column", 3)


def test_convert_writes_the_original_format_and_says_what_it_left_out(listing, tmp_path):
    path = listing(
        "id,palavra,dica,tema\n1,leão,ruge; caça,bicho\n2,pão,,comida\n3,dois,=1+1,\n4,7,,"
    )
    result = run("convert", path, tmp_path / "out.txt")
    written = (tmp_path / "out.txt").read_bytes()
    assert written == b'3\nLEAO;"ruge; ca\xc3\xa7a"\nPAO;comida\nDOIS; =1+1\n'
    for text in ("Skipped line 5", "1 entry keeps only its hint", "Columns left out: 1."):
        assert text in result.stderr


def test_convert_does_not_replace_its_input(listing):
    path = listing("leão;ruge")
    with pytest.raises(BadInput, match="another name"):
        run("convert", path, path)
    assert path.read_text(encoding="cp1252") == "leão;ruge"


def test_convert_names_a_place_that_it_cannot_write(listing, tmp_path):
    with pytest.raises(BadInput, match=r"Could not write .*nada"):
        run("convert", listing("gato"), tmp_path / "nada" / "out.txt")


def test_loading_for_a_game_reports_in_brief_on_standard_error(listing, capsys):
    assert load_entries(listing("gato\n" + "x\n" * 8), Layout()) == (Entry("gato"),)
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("Skipped line")) == ("", 5)
    assert "3 more lines were skipped" in printed.err


def test_a_close_call_names_the_option_that_settles_it(listing):
    path = listing("Estados;Capitais\nBahia;Salvador\nAcre;Rio Branco\nTocantins;Palmas")
    [warning] = json.loads(run("check", path, "--json").stdout)["warnings"]
    assert warning["code"] == "guessed_shape"
    assert warning["message"].endswith("a topic in each column, use --shape topics.")
    report = json.loads(run("check", path, "--json", "--shape", "topics").stdout)
    assert (report["entries"][0]["topic"], report["warnings"]) == ("Estados", [])

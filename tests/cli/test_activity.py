import pytest
from typer.testing import CliRunner

from palpite.cli.main import app
from palpite.errors import BadInput
from tests.features.activities.reading import read_code, read_package

WORDS = "rede;liga tudo\nwi-fi;sem fio\n"


@pytest.fixture
def listing(tmp_path):
    (tmp_path / "Aula 3.txt").write_text(WORDS, encoding="utf-8")
    return tmp_path / "Aula 3.txt"


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)


def test_a_page_is_forca_out_of_ten_and_is_named_after_its_list(listing, tmp_path):
    done = run("activity", listing, tmp_path / "out.HTML")
    content = read_code((tmp_path / "out.HTML").read_text(encoding="utf-8"))
    assert content[:5] == ("Aula 3", "en", "forca", False, 10)
    assert (content.words, content.hints) == (["rede", "wi-fi"], ["liga tudo", "sem fio"])
    assert done.output == f"Wrote 2 entries to {tmp_path / 'out.HTML'}.\n"


def test_a_list_that_is_named_after_one_of_its_words_gives_no_title(listing, tmp_path):
    run("activity", listing.rename(tmp_path / "Rede.txt"), tmp_path / "out.html")
    assert read_code((tmp_path / "out.html").read_text(encoding="utf-8"))[0] == "Activity"


def test_a_package_says_what_moodle_needs_and_what_hardword_cannot_take(listing, tmp_path):
    options = ["--game", "hardword", "--recall", "--max-grade", 10, "--hint-column", 0]
    done = run("activity", listing, tmp_path / "out.zip", *options)
    content = read_package((tmp_path / "out.zip").read_bytes())
    assert (*content[2:5], content.hints) == ("hardword", True, 10, ["", ""])
    assert "Hardword cannot take 1 word, which will be played as Forca." in done.output
    assert "set “Maximum grade” to 10 too" in done.output


def test_a_package_is_out_of_100_and_needs_no_step_in_moodle(listing, tmp_path):
    done = run("activity", listing, tmp_path / "out.zip")
    assert read_package((tmp_path / "out.zip").read_bytes()).max_grade == 100
    assert "Maximum grade" not in done.output


def test_a_page_for_the_projector_holds_the_whole_classs_address(listing, tmp_path):
    run("activity", listing, tmp_path / "out.html", "--projector")
    assert 'x/class">' in (tmp_path / "out.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("out", "options", "reason"),
    [
        ("out.pdf", [], "must end in .html"),
        ("out.zip", ["--max-grade", 0], "from 1 to 100"),
        ("out.zip", ["--projector"], "For the projector"),
        ("no folder/out.html", [], "Could not write"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(listing, tmp_path, out, options, reason):
    with pytest.raises(BadInput, match=reason):
        run("activity", listing, tmp_path / out, *options)
    assert list(tmp_path.iterdir()) == [listing]


def test_the_list_itself_is_never_replaced(listing):
    listing = listing.rename(listing.with_suffix(".html"))
    with pytest.raises(BadInput, match="would replace the list itself"):
        run("activity", listing, listing)
    assert listing.read_text(encoding="utf-8") == WORDS


@pytest.mark.parametrize(
    "address", ["example.org", "ftp://example.org", "https://", "https://example.org/#x"]
)
def test_a_server_refuses_what_is_not_a_sites_address(home, address):
    with pytest.raises(BadInput, match="is not a site’s address"):
        run("serve", "--no-browser", "--site", address)

import pytest

from palpite.errors import BadInput
from tests.cli.test_activity import run


@pytest.fixture
def listing(tmp_path):
    (tmp_path / "Aula.txt").write_text("gato;mia\nrato;rói\nxyz;fim\nsapo;pula", encoding="utf-8")
    return tmp_path / "Aula.txt"


def test_a_sheet_is_one_file_with_the_chosen_words_and_names_those_left_out(listing, tmp_path):
    only = ("--only", "GATO", "--only", "rato", "--only", "xyz")
    done = run("print", listing, tmp_path / "a.html", "--sheet", "crossword", *only)
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert ("<table" in page, "@page" in page, "rói" in page) == (True, True, True)
    assert [each for each in ("pula", "<script", "<link") if each in page] == []
    assert done.output.splitlines()[0].endswith("no place: XYZ.")


@pytest.mark.parametrize(
    ("out", "more", "message"), [("a.pdf", (), "must end in"), ("a.html", ("--only", "boi"), "boi")]
)
def test_refusals_write_nothing(listing, tmp_path, out, more, message):
    with pytest.raises(BadInput, match=message):
        run("print", listing, tmp_path / out, *more)
    assert not (tmp_path / out).exists()

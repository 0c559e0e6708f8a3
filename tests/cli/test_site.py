import pytest

from tests.support import palpite


@pytest.mark.slow
def test_a_site_of_ones_own_words_says_what_it_left_out(tmp_path):
    (tmp_path / "list.txt").write_text("wi-fi;</script>sem fio\npé;no chão", encoding="utf-8")
    done = palpite("site", tmp_path / "out", "--words", tmp_path / "list.txt")
    assert (done.returncode, "were left out" in done.stdout) == (0, True)
    pages = {path.parent.name for path in (tmp_path / "out").glob("*/index.html")}
    # Hardword can take neither word.
    assert pages == {"en", "forca", "stats", "archive", "activity"}
    assert "Cesar" not in (tmp_path / "out" / "index.html").read_text(encoding="utf-8")


def test_a_wrong_pyodide_folder_is_named_and_nothing_is_written(tmp_path):
    done = palpite("site", tmp_path / "out", "--pyodide", tmp_path)
    assert (done.returncode, "has no pyodide.mjs" in done.stderr) == (1, True)
    assert not (tmp_path / "out").exists()

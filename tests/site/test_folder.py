import pytest

from palpite.errors import BadInput
from palpite.site.folder import write


def contents(folder):
    files = [path for path in folder.rglob("*") if path.name != ".palpite-site"]
    return {p.relative_to(folder).as_posix(): p.is_file() and p.read_bytes() for p in files}


def test_a_second_build_takes_the_firsts_place_and_spares_other_files(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    write({"index.html": b"1", "data/old/words": b"1"}, tmp_path)
    write({"index.html": b"2"}, tmp_path)
    assert contents(tmp_path) == {"CNAME": b"mine", "index.html": b"2"}


def test_somebody_elses_file_is_never_replaced(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(BadInput, match="not from an earlier site"):
        write({"a": b"1", "index.html": b"1"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "out").touch()
    with pytest.raises(BadInput, match="Could not write the site to"):
        write({"index.html": b"1"}, tmp_path / "out")

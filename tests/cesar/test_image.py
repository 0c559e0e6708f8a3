import pytest
from hypothesis import given
from hypothesis import strategies as st

from palpite.cesar.image import MAX_BYTES, read_image, read_limited, write_image
from palpite.errors import BadInput

MEMORY = bytes(range(256)) * 256
IMAGE = b"\x03C16" + MEMORY


def test_an_image_is_the_header_and_the_memory():
    assert write_image(bytearray(MEMORY)) == IMAGE
    assert read_image(IMAGE) == read_image(IMAGE + b"excess") == MEMORY


def test_the_older_form_lacks_the_last_cell():
    assert read_image(IMAGE[:-1]) == MEMORY[:-1] + b"?"


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b"", "header"), (b"\x03NDR" + MEMORY, "for Neander"), (IMAGE[:-2], "65538 of its 65540")],
    ids=["empty", "another machine's", "truncated"],
)
def test_a_bad_image_is_refused_with_its_reason(data, reason):
    with pytest.raises(BadInput, match=reason):
        read_image(data)


def test_a_file_may_reach_the_limit_but_not_pass_it(tmp_path):
    path = tmp_path / "big.ced"
    path.write_bytes(bytes(MAX_BYTES))
    assert len(read_limited(path)) == MAX_BYTES
    path.write_bytes(bytes(MAX_BYTES + 1))
    with pytest.raises(BadInput, match="at most 2 MB"):
        read_limited(path)


@pytest.mark.parametrize(("name", "reason"), [("gone.mem", "no file"), (".", "folder")])
def test_what_is_not_a_file_is_refused(tmp_path, name, reason):
    with pytest.raises(BadInput, match=reason):
        read_limited(tmp_path / name)


@given(
    st.binary(max_size=8) | st.just(b"\x03C16"),
    st.binary(max_size=40),
    st.sampled_from([0, 65_490, 65_530, 70_000]),
)
def test_any_bytes_give_a_memory_or_a_typed_error(start, middle, padding):
    data = start + middle + bytes(padding)
    if data.startswith(b"\x03C16") and len(data) >= 65_539:
        assert read_image(data)[:65_535] == data[4:65_539]
    else:
        with pytest.raises(BadInput):
            read_image(data)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palpite.decoding import USUAL, decode


@pytest.mark.parametrize("encoding", USUAL)
@pytest.mark.parametrize("text", ["garçom; serve à mesa\r\n", "HEURÍSTICA;“quase” certa\n"])
def test_each_usual_encoding_is_recognised(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(encoding):
    text = "gato\n" * 100_000 + "maçã"
    assert decode(text.encode(encoding)) == text


@given(st.binary())
def test_any_bytes_give_some_text(data):
    assert isinstance(decode(data), str)

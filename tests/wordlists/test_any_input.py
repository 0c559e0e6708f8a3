"""Whatever comes in, a list or a typed refusal comes out; and a written list reads back."""

import json
import subprocess
import sys
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from palpite.errors import BadInput, TooLarge
from palpite.wordlists import MAX_BYTES, Layout, limits, read_bytes, read_text
from palpite.wordlists.exports import original_format
from palpite.words.entry import Entry, make_entry
from palpite.words.letters import fold

PIECES = [*';,:|\t\n\n\r"#[]{}=2 \\', " - ", "gato", "é", "palavra", "dica", "tema", "id", "1. "]
PIECES += [*"()/", "<b>", "</b>", "&amp;", "{{c1::", "}}", "#deck:", "#columns:", "#tags column:1"]
PIECES += ["## ", "Q:", "A:", "{=", "::", "Duna. ", "Gatos", "pergunta", "gabarito"]
texts = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
keys = st.sampled_from(["word", "dica", "tema", "palavras", "gato", ""])
documents = st.recursive(
    st.none() | st.booleans() | st.integers() | keys | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=4),
    max_leaves=12,
)
columns = st.none() | st.integers(0, 3)
layouts = st.just(Layout()) | st.builds(
    Layout,
    st.sampled_from([None, ",", "space"]),
    columns,
    columns,
    st.sampled_from([None, "rows", "stacked", "topics"]),
)


@settings(max_examples=400)
@given(st.binary() | (texts | documents.map(json.dumps)).map(str.encode), layouts)
def test_any_bytes_give_playable_entries_or_a_refusal(data, layout):
    try:
        words = read_bytes(data, layout)
    except BadInput as error:
        messages = [error.message]
    else:
        assert words.entries
        assert all(make_entry(e.word, e.hint, e.topic, e.also) == e for e in words.entries)
        messages = [problem.message for problem in words.skipped + words.warnings]
    assert all(map(str, messages))


@given(st.lists(st.tuples(texts, st.sampled_from(["Ação", "palavra"]), texts), min_size=1))
def test_a_written_list_reads_back_the_same(parts):
    entries = [make_entry(before[:20] + word, hint) for before, word, hint in parts]
    words = read_text(original_format(entries))
    assert words.entries == tuple(Entry(fold(entry.word), entry.hint) for entry in entries)


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"%PDF-1.7",
        b"{\\rtf1 gato}",
        b"\xd0\xcf\x11\xe0",
        b"<html>",
    ],
)
def test_other_kinds_of_file_are_refused(data):
    with pytest.raises(BadInput) as caught:
        read_bytes(data)
    assert caught.value.code == "unsupported_format"


TOO_LARGE = {
    "bytes": (lambda: "é" * (MAX_BYTES // 2 + 1), "at most 10 MB"),
    "rows": (lambda: "ab\n" * 1_000_000, "at most 500000 entries"),
    "items": (lambda: json.dumps(["ab"] * 600_000), "at most 500000 entries"),
    "topics": (lambda: json.dumps({"t" * 99_999: ["ab"] * 999, "u": []}), "50 MB once unpacked"),
    "deep": (lambda: "[" * 100 + "]" * 100, "50 levels"),
    "deeper": (lambda: "[" * 100_000, "50 levels"),
}


@pytest.mark.parametrize(("build", "limit"), TOO_LARGE.values(), ids=TOO_LARGE)
def test_a_refusal_names_the_limit(build, limit):
    with pytest.raises(TooLarge, match=limit):
        read_text(build())


UNFINISHED = ["<a ", '<a "', "<!--", "<style", "{{c1::", "[sound:", "&#9", "**a ", "(", "a/", "#"]
UNFINISHED += ["{=", "\\", "::", "Aa ", "a, ", "o/"]


@pytest.mark.parametrize("top", ["", "#html:true\n"])
@pytest.mark.parametrize("piece", UNFINISHED)
def test_a_long_run_of_unfinished_markup_takes_no_long_search(top, piece):
    start = time.process_time()
    words = read_text(f"{top}gato\tmia\n{piece * 50_000}\ta<br>{piece * 50_000}")
    assert words.entries[0] == Entry("gato", "mia")
    assert time.process_time() - start < 3  # A search from each piece to the end takes minutes.


def test_the_count_line_and_header_are_not_entries_to_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ENTRIES", 2)
    assert len(read_text("2\nword;hint\ngato;mia\nrato;rói").entries) == 2
    with pytest.raises(TooLarge):
        read_text("gato\nrato\npato")


def test_pasted_text_loads_no_library():
    code = "import sys, palpite.wordlists as lists; lists.read_text('maçã'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"chardet", "defusedxml", "mammoth", "openpyxl"}.isdisjoint(loaded)

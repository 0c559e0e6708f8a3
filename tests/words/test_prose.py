import unicodedata

import pytest

from palpite.errors import BadInput
from palpite.play.names import read_name
from palpite.words.entry import make_entry
from palpite.words.letters import tidy
from palpite.words.lists import read_text
from palpite.words.prose import tidy_prose

PILE = "a" + "\u0301\u0323" * 15_000


@pytest.mark.parametrize("text", ["👩‍👦", "राम कुमार", "pɛ̃", "❤️", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"])
def test_names_and_hints_keep_their_joiners_and_marks(text):
    assert read_name(text) == make_entry("gato", text).hint == text
    assert read_text(f"gato;{text}\nrato;rói").entries[0].hint == text


def test_what_could_hide_or_reorder_text_still_goes():
    assert tidy_prose("\ufeff A\u202ena\x00\u200b\tJose\u0301 ") == "Ana José"


@pytest.mark.parametrize(
    ("read", "code"),
    [
        (read_name, "name_too_long"),
        (make_entry, "word_too_long"),
        (lambda hint: make_entry("gato", hint), "hint_too_long"),
    ],
)
def test_length_is_checked_before_normalising(read, code, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(unicodedata, "normalize")
        with pytest.raises(BadInput) as refusal:
            read(PILE)
    assert refusal.value.code == code


@pytest.mark.parametrize("clean", [tidy, tidy_prose])
def test_no_pile_of_marks_reaches_the_normaliser_from_anywhere(clean, monkeypatch):
    lengths = []
    with monkeypatch.context() as patch:
        patch.setattr(unicodedata, "normalize", lambda _, text: lengths.append(len(text)) or text)
        clean(PILE)
    assert lengths == [9]


def test_a_name_of_marks_alone_is_no_name():
    with pytest.raises(BadInput, match="Type a name"):
        read_name("\u200d\u0301")

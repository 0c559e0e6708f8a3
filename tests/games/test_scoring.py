import pytest
from hypothesis import given
from hypothesis import strategies as st

from palpite.games.circular_list import CircularList
from palpite.games.common import Mark
from palpite.games.scoring import Row, explain_spare_copy, key_marks, score

SIGNS = {"=": Mark.EXACT, "~": Mark.PRESENT, "-": Mark.ABSENT}


def row(guess, secret):
    return Row(guess, score(CircularList(guess), secret))


def naive_score(guess, secret):
    """By counting: a misplaced letter is yellow if it is among the first N misplaced copies."""
    misplaced = [place for place in range(len(guess)) if guess[place] != secret[place]]
    marks = [Mark.EXACT] * len(guess)
    for place in misplaced:
        rank = sum(guess[other] == guess[place] for other in misplaced if other <= place)
        copies = sum(secret[other] == guess[place] for other in misplaced)
        marks[place] = Mark.PRESENT if rank <= copies else Mark.ABSENT
    return tuple(marks)


@pytest.mark.parametrize(
    ("guess", "secret", "signs"),
    [("GEESE", "THOSE", "---=="), ("ARARA", "RADAR", "~~~~-"), ("BYTE", "BYTE", "====")],
)
def test_greens_claim_first_then_yellows_go_left_to_right(guess, secret, signs):
    assert row(guess, secret).marks == tuple(SIGNS[sign] for sign in signs)


@given(st.lists(st.tuples(*[st.sampled_from("ABCD")] * 2), min_size=4, max_size=11))
def test_scoring_agrees_with_a_naive_reference(pairs):
    guess, secret = map("".join, zip(*pairs, strict=True))
    assert row(guess, secret).marks == naive_score(guess, secret)


def test_a_key_colour_never_falls_back():
    keys = key_marks([row("TESTS", "THOSE"), row("OTTER", "THOSE")])
    assert (keys["T"], keys["E"], keys["R"]) == (Mark.EXACT, Mark.PRESENT, Mark.ABSENT)


def test_a_grey_twin_is_explained():
    assert "only one E" in str(explain_spare_copy(row("GEESE", "THOSE")))
    assert "A only 2 times" in str(explain_spare_copy(row("ARARA", "RADAR")))
    assert explain_spare_copy(row("FUZZY", "THOSE")) is None

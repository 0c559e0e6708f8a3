from itertools import product
from string import ascii_uppercase

from palpite.coach.feedback import encode
from palpite.coach.forca import MOST_WORDS, look_ahead


def choice(words, tried, lives):
    best = look_ahead(encode(words), [ascii_uppercase.index(c) for c in tried], lives).best
    return ascii_uppercase[best]


def test_a_letter_that_tells_words_apart_beats_a_commoner_one():
    # With one life, A finds one of its four words, while E's places give away all its three.
    words = ["ABB", "ACC", "ADD", "AFF", "EGG", "HEH", "IIE"]
    assert choice(words, "", lives=1) == "E"


def test_a_long_list_gets_its_commonest_untried_letter():
    words = ["YZ" + "".join(rest) for rest in product("ABCDEFGH", repeat=3)]
    assert len(words) > MOST_WORDS
    assert choice(words, "Y", lives=6) == "Z"

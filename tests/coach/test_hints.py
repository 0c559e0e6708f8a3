import pytest

from palpite.coach.hints import hint
from palpite.errors import Conflict
from palpite.games.game import Options
from palpite.games.hardword import Hardword
from palpite.words import glossary
from palpite.words.entry import Entry
from tests.coach.playing import forca, hardword, pool

WORDS = pool("gato mato pato rato prgm")
CAT = Entry("gato", "Mia.", "Bichos")


@pytest.mark.parametrize(
    ("game", "level", "expected"),
    [
        (hardword("gato"), 0, "5 words still fit."),
        (hardword("gato", "PRGM"), 0, "Only one word still fits."),
        (hardword("gato rato", "GATO"), 0, "Board 2: 3 words still fit."),
        (forca("gato", "A M"), 0, "3 words still fit."),
        (Hardword.start([CAT], Options()), 1, "Meaning: Mia."),
        (
            Hardword.start([CAT, Entry("rato")], Options()),
            1,
            "Board 1: Meaning: Mia.\nBoard 2: This word came with no meaning.",
        ),
        (Hardword.start([CAT], Options(show_hint=True)), 1, "Its topic is: Bichos."),
        (forca(CAT), 1, "Its topic is: Bichos."),
        (forca("gato"), 1, "There is nothing more to tell about this word's meaning."),
        (hardword("gato", "JATO"), 2, "Try PRGM."),
        (hardword("gato", "JATO", hard=True), 2, "Try GATO."),
        (forca("gato", "A T"), 2, "Try the letter O."),
        (forca("gato", "A T O"), 3, "Try the letter G."),
    ],
)
def test_each_level_tells_more(game, level, expected):
    assert str(hint(game, WORDS, level)) == expected


@pytest.mark.parametrize(
    ("language", "expected"),
    [("pt", "In English, it starts with D."), ("en", "In Portuguese, it starts with C.")],
)
def test_a_topic_that_the_player_chose_is_no_hint(language, expected):
    animals = glossary.entries(language, "animals")
    assert str(hint(forca(animals[0]), animals, 1)) == expected


def test_a_word_shared_by_both_languages_does_not_give_its_first_letter():
    zebra = Entry("zebra", "It has stripes.", translation="zebra")
    assert str(hint(forca(zebra), [], 1)) == "It is the same word in English and in Portuguese."


def test_a_finished_game_has_no_hints():
    with pytest.raises(Conflict):
        hint(hardword("gato", "GATO"), WORDS, 0)

import pickle
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palpite.coach.advice import hint, review
from palpite.errors import Conflict
from palpite.games.advice import HintsTaken
from palpite.games.circular_list import CircularList
from palpite.games.game import Options
from palpite.games.hardword import Hardword
from palpite.games.scoring import ignored_clue, score
from palpite.words import glossary
from palpite.words.entry import Entry
from tests.coach.playing import forca, hardword, pool

FAMILY = pool("gato mato pato rato")
WITH_A_PROBE = [*FAMILY, Entry("prgm")]
WORDS = st.text("ABCD", min_size=4, max_size=4)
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
    assert str(hint(game, WITH_A_PROBE, level)) == expected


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
        hint(hardword("gato", "GATO"), WITH_A_PROBE, 0)


def said(move):
    return " ".join(map(str, move.remarks))


def counts(result):
    return [(move.before, move.after) for move in result.moves]


@pytest.mark.parametrize("game", [forca("gato", "A"), hardword("gato", "MATO")])
def test_a_game_in_play_is_not_reviewed(game):
    with pytest.raises(Conflict) as refusal:
        review(game, FAMILY)
    assert refusal.value.code == "game_in_play"


def test_a_review_survives_pickling():
    result = review(hardword("gato", "MATO GATO"), FAMILY)
    assert pickle.loads(pickle.dumps(result)) == result


class TestPool:
    def test_it_has_each_word_of_the_secrets_shape_once(self):
        words = [*pool("maçã MACA casa e-ma ipv6 casas"), Entry("a pé")]
        assert review(hardword("casa", "CASA"), words).pool_size == 2

    def test_signs_and_digits_must_be_the_secrets_own(self):
        assert review(forca("ipv6", "I P V"), pool("ipv4 ipv6 abc6 6abc casa")).pool_size == 2

    def test_long_words_are_told_apart_by_any_letter(self):
        words = [Entry("a" * place + "b" + "a" * (59 - place)) for place in range(60)]
        assert review(forca(words[7], "B A"), words * 2).pool_size == 60

    @pytest.mark.parametrize(("secret", "size"), [("gato", 4), ("jato", 5)])
    def test_a_secret_from_outside_is_added_and_owned_up_to(self, secret, size):
        result = review(hardword(secret, secret.upper()), FAMILY)
        assert (result.pool_size, "rough guide" in str(result.summary)) == (size, size == 5)

    def test_a_long_list_is_counted_exactly_and_advised_the_same_each_time(self):
        words = [Entry("".join(letters)) for letters in product("ABCDEFGHIJ", repeat=4)]
        game = hardword("ABCD", "JJJJ ABCD")
        assert counts(review(game, words)) == [(10**4, 9**4), (9**4, 0)]
        assert review(game, words) == review(game, words)


class TestHardword:
    def test_going_through_a_family_one_by_one_is_beaten_by_a_probe(self):
        first, *_rest = review(hardword("gato", "MATO PATO GATO"), WITH_A_PROBE).moves
        assert (first.before, first.after, first.better) == (5, 3, "PRGM")
        assert first.luck == 30  # Three of the five secrets leave three words; none does worse.

    def test_skill_does_not_depend_on_the_secret_but_luck_does(self):
        lucky = review(hardword("mato", "MATO"), WITH_A_PROBE).moves[0]
        unlucky = review(hardword("gato", "MATO GATO"), WITH_A_PROBE).moves[0]
        assert (lucky.skill, lucky.luck) == (unlucky.skill, 90)

    def test_a_probe_is_praised(self):
        move = review(hardword("gato", "JATO PRGM GATO"), FAMILY).moves[1]
        assert (move.skill, move.better, move.after) == (100, None, 1)
        assert "could not have been the answer, but it split the rest well" in said(move)

    def test_a_wasted_guess_has_no_skill(self):
        move = review(hardword("gato", "PRGM PATO GATO"), FAMILY).moves[1]
        assert (move.skill, move.better) == (0, "GATO")
        assert "a letter you knew was absent: P." in said(move)

    def test_a_word_that_fits_is_not_blamed_for_being_outside_the_pool(self):
        move = review(hardword("gato", "PRGM GALO GATO"), FAMILY).moves[1]
        assert (move.skill, move.better) == (100, None)
        assert "not one of the words counted" in said(move)

    @pytest.mark.parametrize(("hard", "better"), [(False, "PRGM"), (True, None)])
    def test_hard_mode_rules_out_the_probe(self, hard, better):
        game = hardword("gato", "JATO MATO GATO", hard=hard)
        assert review(game, WITH_A_PROBE).moves[1].better == better

    def test_the_last_try_is_only_for_a_possible_answer(self):
        game = hardword("gato", "JATO BATO CATO DATO FATO PRGM")
        last = review(game, WITH_A_PROBE).moves[-1]
        assert (last.skill, last.better) == (0, "GATO")

    @pytest.mark.parametrize(("meaning_from", "luck"), [(None, 88), (1, 88), (0, 50)])
    def test_a_word_typed_from_its_meaning_is_not_luck(self, meaning_from, luck):
        result = review(hardword("gato", "GATO"), FAMILY, HintsTaken(meaning_from))
        assert (result.luck, "read the hint" in said(result.moves[0])) == (luck, luck == 50)

    def test_a_suggested_move_is_credited_to_the_hint(self):
        suggested = str(hint(hardword("gato"), FAMILY, 2)).removeprefix("Try ").strip(".")
        hints = HintsTaken(meaning_from=0, suggested_at=[0])
        followed = review(hardword(suggested.lower(), suggested), FAMILY, hints)
        assert list(map(str, followed.moves[0].remarks)) == ["The hint suggested this move."]
        assert str(followed.summary).startswith("The hints made every move")
        other = next(entry.word for entry in FAMILY if entry.word.upper() != suggested)
        ignored = review(hardword(other, other.upper()), FAMILY, hints)
        assert "you read the hint well" in str(ignored.moves[0].remarks[0])

    def test_a_first_try_is_never_blamed_for_clues_that_it_did_not_have(self):
        entries = pool("zzzz abcd abce abde acde bcde bcda cdab dabc eabc")
        won = review(hardword("zzzz", "ZZZZ"), entries)
        second = review(hardword("abcd", "YYYY ABCD"), entries)
        assert max(won.skill, second.skill) < 60
        assert str(won.summary).startswith("You won without a single miss.")
        assert str(second.summary).startswith("A better first move")

    def test_a_dueto_counts_each_word_once_however_many_boards_it_fits(self):
        result = review(hardword("gato rato", "MATO RATO GATO"), FAMILY)
        assert counts(result) == [(4, 3), (3, 2), (2, 0)]
        assert said(result.moves[1]).startswith("Board 2: You picked the right one of 3")

    @given(st.lists(WORDS, max_size=30), WORDS, st.lists(WORDS, min_size=5, max_size=5))
    def test_counts_and_advice_agree_with_the_rules(self, words, secret, guesses):
        guesses = [*(guess for guess in guesses if guess != secret), secret]
        game = hardword(secret, " ".join(guesses), hard=True)
        left, rows = {*words, secret}, game.boards[0].rows
        for turn, move in enumerate(review(game, list(map(Entry, words))).moves):
            assert move.before == len(left)
            assert 0 <= min(move.skill, move.luck) <= max(move.skill, move.luck) <= 100
            if move.better:
                assert move.better in {*words, secret} - set(guesses[: turn + 1])
                assert ignored_clue(move.better, rows[:turn]) is None
            left = {w for w in left if score(CircularList(move.guess), w) == rows[turn].marks}


class TestForca:
    def test_a_letter_keeps_the_words_with_it_in_the_same_places(self):
        result = review(forca("casa", "A Z S C"), pool("casa mala asas gato caça"))
        assert counts(result) == [(5, 3), (3, 3), (3, 1), (1, 0)]

    def test_a_sure_hit_has_full_skill_and_a_sure_miss_none(self):
        hit, miss, *_rest = review(forca("gato", "A Z G T O"), FAMILY).moves
        assert (hit.skill, hit.luck, miss.skill, miss.luck, miss.better) == (100, 50, 0, 50, "O")

    def test_a_rare_hit_is_luck(self):
        assert review(forca("gato", "G GATO"), FAMILY).moves[0].luck == 88

    def test_a_wrong_word_is_shown_a_safer_letter(self):
        (move,) = review(forca("gato", "MATO"), FAMILY).moves
        assert (move.before, move.after, move.skill, move.better) == (4, 3, 25, "A")

    def test_wrong_digits_do_not_rule_out_the_secret(self):
        assert counts(review(forca("ipv6", "IPV4"), [])) == [(1, 1)]

    @pytest.mark.parametrize(("hint", "skill"), [("Mia.", 100), (None, 25)])
    def test_a_right_word_is_skill_if_a_hint_led_to_it(self, hint, skill):
        result = review(forca(Entry("gato", hint), "GATO"), FAMILY)
        assert (result.skill, "ignore the hint" in str(result.summary)) == (skill, False)

    def test_letters_found_with_a_hint_may_show_as_luck_and_the_summary_says_so(self):
        result = review(forca(Entry("gato", "Mia."), "G A T O"), FAMILY)
        assert "ignore the hint" in str(result.summary)

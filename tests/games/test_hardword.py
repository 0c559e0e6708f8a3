import pytest

from palpite.errors import BadInput, Conflict
from palpite.games.common import Guess
from palpite.games.game import Options
from palpite.games.hardword import Hardword
from palpite.words.entry import Entry

DICTIONARY = {"FACA": "FAÇA", "ACAO": "AÇÃO", "BYTE": "BYTE"}
MISSES = [letter * 4 for letter in "GHIJKLMNP"]


def play(secrets, guesses, any_letters=True, **options):
    entries = [Entry(word, "a hint") for word in secrets.split()]
    game = Hardword.start(list(entries), Options(any_letters=any_letters, **options))
    for guess in guesses:
        game = game.apply(game.admit(Guess("word", guess), DICTIONARY.get))
    return game


def refusal(*arguments, **options):
    with pytest.raises(BadInput) as caught:
        play(*arguments, **options)
    return caught.value


@pytest.mark.parametrize(
    ("secrets", "tries"), [("byte", 6), ("byte faca", 7), ("byte faca rede fila", 9)]
)
def test_the_last_try_can_win_and_missing_it_loses(secrets, tries):
    words = secrets.split()
    assert play(secrets, MISSES[: tries - len(words)] + words).status == "won"
    almost = play(secrets, MISSES[: tries - 1]).view()
    assert (almost.status, almost.answers, almost.entries, almost.hint) == ("playing", *[None] * 3)
    lost = play(secrets, MISSES[:tries]).view()
    assert (lost.status, lost.answers) == ("lost", tuple(secrets.upper().split()))


def test_a_solved_board_takes_no_more_rows():
    boards = play("byte faca", ["byte", "rede"]).view().boards
    assert [(len(board.rows), board.solved) for board in boards] == [(1, True), (2, False)]


def test_a_row_shows_the_dictionarys_accents_unless_it_is_the_answer():
    rows = play("faca", ["acao", "faça"]).view().boards[0].rows
    assert [row.word for row in rows] == ["AÇÃO", "FACA"]


def test_the_answer_is_known_even_if_no_dictionary_has_it():
    assert play("xpto", ["xpto"], any_letters=False).status == "won"


@pytest.mark.parametrize(
    ("guess", "code"),
    [
        ("byt", "wrong_length"),
        ("bytes", "wrong_length"),
        ("byt3", "not_letters"),
        ("zzzz", "unknown_word"),
        ("Ação", "repeated_word"),
    ],
)
def test_refusals(guess, code):
    assert refusal("byte", ["acao", guess], any_letters=False).code == code


def test_no_move_after_the_end():
    with pytest.raises(Conflict):
        play("byte", ["byte", "faca"])


@pytest.mark.parametrize(
    ("guesses", "reason"),
    [
        (["cecum", "candy"], "must contain C 2 times"),
        (["cecum", "occur"], "letter 1 must be C"),
        (["handy", "ponds"], "must contain Y."),
    ],
)
def test_hard_mode_says_which_clue_was_ignored(guesses, reason):
    assert reason in str(refusal("cynic", guesses, hard=True))


def test_hard_mode_allows_grey_letters_and_yellows_left_in_place():
    assert play("cynic", ["cecum", "cacum"], hard=True).view().turn == 2


def test_in_hard_mode_a_guess_need_only_fit_one_unsolved_board():
    assert play("byte faca", ["bxxa", "zzza"], hard=True).view().turn == 2
    assert refusal("byte faca", ["bxxa", "zzzz"], hard=True).code == "hard_mode"
    assert play("byte faca", ["byte", "zzzz"], hard=True).view().turn == 2


def test_a_hard_mode_refusal_names_its_board_if_there_are_several():
    game = Hardword.start([Entry("byte"), Entry("bola")], Options(hard=True, any_letters=True))
    with pytest.raises(BadInput, match=r"^Board 1: Hard mode: letter 1 must be B\.$"):
        game.apply(Guess("word", "BZZZ")).admit(Guess("word", "xxxx"), lambda _: None)

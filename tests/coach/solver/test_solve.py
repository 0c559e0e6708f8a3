from collections import defaultdict
from functools import cache
from itertools import count, product
from math import inf
from random import Random

import pytest

from palpite.coach.solver import Progress, game_tree, rank_openers, search, solve
from palpite.errors import BadInput, TooLarge
from palpite.games.circular_list import CircularList
from palpite.games.common import Guess, Status
from palpite.games.game import Options
from palpite.games.hardword import LENGTHS, Hardword
from palpite.games.scoring import Row, ignored_clue, score
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.letters import fold

both_modes = pytest.mark.parametrize("hard", [False, True])

RHYMES = [f"{letter}ATO" for letter in "BCFGJMPR"]
PROBES = ["BCFZ", "GJMZ"]


@cache
def row(guess, answer):
    return Row(guess, score(CircularList(guess), answer))


def groups_after(guess, answers):
    groups = defaultdict(list)
    for answer in answers:
        if answer != guess:
            groups[row(guess, answer)].append(answer)
    return groups.items()


def brute_force(answers, guesses, hard, opener=None):
    """The least total by the game's own rules, with no bound and no shortcut."""

    @cache
    def least(answers, tries, rows):
        if tries == 0:
            return inf
        totals = [inf]
        for guess in guesses:
            groups = groups_after(guess, answers)
            informative = guess in answers or len(groups) > 1
            if informative and not ignored_clue(guess, rows):
                rest = (least(tuple(g), tries - 1, (*rows, r) * hard) for r, g in groups)
                totals.append(len(answers) + sum(rest))
        return min(totals)

    def with_fewest_extra_tries(answers, tries, rows):
        totals = (least(tuple(answers), limit, rows * hard) for limit in count(tries))
        return next(total for total in totals if total < inf)

    if opener is None:
        return least(tuple(answers), search.TRIES, ())
    groups = groups_after(opener, answers)
    return len(answers) + sum(with_fewest_extra_tries(g, search.TRIES - 1, (r,)) for r, g in groups)


def replay(strategy, answers, guesses, hard):
    """Play every game for real, and check that no guess relies on knowing the answer."""
    assert sorted(map(fold, strategy.games)) == sorted(set(map(fold, answers)))
    spellings = {fold(word): word for word in [*guesses, *answers]}
    choices = {(): strategy.opener}
    for answer, words in strategy.games.items():
        game = Hardword.start([Entry(answer)], Options(hard=hard))
        for word in words:
            seen = tuple(row.marks for row in game.boards[0].rows)
            assert choices.setdefault(seen, word) == word
            game = game.apply(game.admit(Guess("word", word), spellings.get))
        assert game.status is Status.WON


def random_lists(seed, answers, others):
    """Words that are much alike, so that there are traps and repeated letters."""
    rng = Random(seed)
    places = rng.choice(
        [["ABC"] * 4, ["ABCDEFG", "AB", "C", "DA"], ["ABCDEF", "ABCDEF", "A", "B", "C"]]
    )
    secrets = rng.sample(["".join(word) for word in product(*places)], answers)
    probes = ["".join(rng.choices("ABCDEFG", k=len(places))) for _ in range(others)]
    return secrets, secrets + probes


@both_modes
@pytest.mark.parametrize("seed", range(12))
def test_exact_equals_brute_force_over_all_openers(seed, hard):
    answers, guesses = random_lists(seed, 9, 6)
    strategy = solve(answers, guesses, hard=hard, exact=True)
    assert strategy.total == brute_force(answers, guesses, hard)
    replay(strategy, answers, guesses, hard)


@both_modes
@pytest.mark.parametrize("tries", [3, 4, 6])
@pytest.mark.parametrize("seed", range(8))
def test_exact_equals_brute_force_when_tries_are_scarce(seed, tries, hard, monkeypatch):
    monkeypatch.setattr(search, "TRIES", tries)
    answers, guesses = random_lists(seed, 16, 8)
    strategy = solve(answers, guesses, guesses[-1], hard=hard, exact=True)
    assert strategy.total == brute_force(answers, guesses, hard, guesses[-1])
    replay(strategy, answers, guesses, hard)


@both_modes
@pytest.mark.parametrize("length", LENGTHS)
def test_the_glossary_is_solved_at_every_length(length, hard):
    words = [entry.word for entry in glossary.entries("pt")]
    answers = [word for word in words if word.isalpha() and len(word) == length]
    replay(solve(words, words, length=length, hard=hard), answers, [], hard)


def test_only_an_exact_search_claims_to_be_optimal():
    assert [solve(RHYMES, PROBES, exact=exact).optimal for exact in (False, True)] == [False, True]


def test_a_word_that_cannot_win_is_played_to_tell_rhymes_apart():
    strategy = solve(RHYMES, PROBES, "BATO")
    assert (strategy.total, strategy.average) == (27, 27 / 8)
    assert strategy.games["RATO"][1] in PROBES


def test_hard_mode_takes_more_than_six_tries_when_it_must():
    strategy = solve(RHYMES, PROBES, "BATO", hard=True)
    assert sorted(map(len, strategy.games.values())) == [1, 2, 3, 4, 5, 6, 7, 8]


def test_the_chosen_opener_avoids_a_trap():
    replay(solve(RHYMES, PROBES, hard=True), RHYMES, PROBES, hard=True)


@both_modes
def test_a_search_that_runs_out_of_work_still_gives_a_sound_strategy(hard, monkeypatch):
    words = Random(1).sample(["".join(word) for word in product("ABCDEF", repeat=4)], 200)
    unhurried = solve(words, ["AAAA"], "AAAA", hard=hard)
    monkeypatch.setattr(search, "_WORK_TO_IMPROVE", 100_000)
    hurried = solve(words, ["AAAA"], "AAAA", hard=hard)
    assert hurried.total > unhurried.total
    replay(hurried, words, ["AAAA"], hard)


def test_openers_are_ranked_by_their_totals():
    answers, guesses = random_lists(3, 14, 6)
    totals = {s.opener: s.total for s in rank_openers(answers, guesses, 5, exact=True)}
    assert len(totals) == 5
    assert list(totals.values()) == sorted(brute_force(answers, guesses, False, o) for o in totals)


def test_an_opener_that_loses_a_game_ranks_after_those_that_do_not():
    ranking = rank_openers(RHYMES, PROBES, 100, hard=True)
    assert [strategy.worst <= 6 for strategy in ranking] == [True] * 2 + [False] * 8


def test_progress_follows_the_choice_of_opener_and_then_the_answers(monkeypatch):
    monkeypatch.setattr(game_tree, "SECOND", 4)
    reports = []
    strategy = solve(RHYMES, PROBES, progress=reports.append)
    assert reports[0] == Progress(None, 0, 8)
    assert reports[-1].opener == strategy.opener
    assert reports[-1].done > 0


def test_case_accents_and_repeats_do_not_matter():
    strategy = solve(["ação", "ACAO", "maçã"], ["acao", "maca"], "MACA")
    assert strategy.games == {"AÇÃO": ("MAÇÃ", "AÇÃO"), "MAÇÃ": ("MAÇÃ",)}


def test_a_lone_answer_is_played_at_once():
    assert solve(["rede"], ["byte"]).games == {"REDE": ("REDE",)}


def test_words_of_other_lengths_and_phrases_are_left_out():
    strategy = solve(["rede", "mouse", "wi-fi", "c 99"], ["byte", "pilha"], "byte", length=4)
    assert strategy.games == {"REDE": ("BYTE", "REDE")}


@pytest.mark.parametrize(
    ("answers", "guesses", "options", "code"),
    [
        ([], ["byte"], {}, "no_answers"),
        (["bit", "wi-fi"], ["byte"], {}, "no_answers"),
        (["rede"], ["byte"], {"length": 5}, "no_answers"),
        (["rede"], ["mouse"], {}, "no_guesses"),
        (["rede", "mouse"], ["byte"], {}, "mixed_lengths"),
        (["rede"], ["byte"], {"opener": "java"}, "unknown_opener"),
        (["rede"], ["byte", "mouse"], {"opener": "mouse"}, "unknown_opener"),
        (["rede"], ["byte"], {"opener": ""}, "unknown_opener"),
    ],
)
def test_unusable_input_is_refused(answers, guesses, options, code):
    with pytest.raises(BadInput) as refusal:
        solve(answers, guesses, **options)
    assert refusal.value.code == code


def test_lists_whose_table_would_not_fit_are_refused():
    words = ["".join(word) for word in product("ABCDEFGH", repeat=5)]
    with pytest.raises(TooLarge, match="32768 answers by 32768 guesses"):
        solve(words, words)

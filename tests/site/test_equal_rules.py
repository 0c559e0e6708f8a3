"""The device's rules give what Python's give. A rule changed on one side alone fails here."""

import json
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

import pytest
from fastapi.encoders import jsonable_encoder

from palpite import i18n
from palpite.coach.advice import hint
from palpite.errors import PalpiteError
from palpite.features.account import export
from palpite.features.play import daily, practice, spaced_review, statistics
from palpite.features.play.merging import merge
from palpite.features.play.models import SavedGame
from palpite.features.play.queries import games
from palpite.features.play.queries.statistics import DayPlayed
from palpite.games.common import Guess, Status
from palpite.games.dealing import GameRequest, admit, deal, deal_secret
from palpite.games.game import Options
from palpite.games.registry import KINDS
from palpite.settings import DEFAULT_TIME_ZONE
from palpite.site.builder import describe_puzzles, kinds_on_the_site
from palpite.site.dictionaries import dictionary_file
from palpite.words import dictionary, glossary
from palpite.words.dictionary import spell
from palpite.words.entry import Entry, make_entry
from palpite.words.letters import fold, letters_of
from tests.deno import deno
from tests.support import play

ON_THE_SITE = kinds_on_the_site()
LENGTHS = (4, 5, 6)  # Longer ones take seconds to prepare, and have no rule of their own.
ODD = [
    *"aaeeiosstrnçãé -.'’\u02bc2₂²ªºœÆøßǽЖþ½™Ⅱﬁ\t\x1f\x85\xa0\u200b\u200d\u0301\u0303\ufeff",
    "👩‍👦",
    "राम",
]


def on_the_device(job, cases, language="en"):
    sent = {
        "job": job,
        "cases": cases,
        "catalogue": i18n.catalogue(language),
        "dictionaries": {length: dictionary_file(length).decode() for length in LENGTHS},
        "puzzles": describe_puzzles(ON_THE_SITE),
    }
    script = Path(__file__).with_name("device.js")
    return json.loads(deno("run", script, typed=json.dumps(as_data(sent))))


def as_data(value):
    def plain(part):
        if is_dataclass(part) and not isinstance(part, i18n.Message):
            return {field.name: getattr(part, field.name) for field in fields(part)}
        return jsonable_encoder(part, custom_encoder={i18n.Message: str})

    return json.loads(json.dumps(value, default=plain))


def odd_text(rng, most):
    return "".join(rng.choices(ODD, k=rng.randint(0, most)))


def refused(refusal):
    return [refusal.code, str(refusal)]


def differences(theirs, ours):
    """The innermost parts that differ, since a whole game is too much to read."""
    if isinstance(theirs, dict) and isinstance(ours, dict) and theirs.keys() == ours.keys():
        for key in ours:
            yield from differences(theirs[key], ours[key])
    elif isinstance(theirs, list) and isinstance(ours, list) and len(theirs) == len(ours):
        for pair in zip(theirs, ours, strict=True):
            yield from differences(*pair)
    elif theirs != ours:
        yield theirs, ours


def assert_equal(cases, in_javascript, in_python):
    for case, theirs, ours in zip(cases, in_javascript, in_python, strict=True):
        assert list(differences(theirs, as_data(ours))) == [], case


def test_known_words_and_their_spellings():
    rng, cases = Random(1), []
    for language in i18n.LANGUAGES:
        words = [letters_of(entry.word) for entry in glossary.entries(language)]
        for length in LENGTHS:
            words += rng.sample(dictionary.words(language, length), 1000)
        for word in (fold(word) for word in words if len(word) in LENGTHS):
            cases += [(word, rng.choice(i18n.LANGUAGES)), (word[:-1] + "A", language)]
    assert_equal(cases, on_the_device("spelling", cases), [spell(*case) for case in cases])


def test_a_friends_word_and_hint():
    rng = Random(2)
    cases = [
        (rng.choice(ON_THE_SITE).name, odd_text(rng, rng.choice([8, 8, 90])), odd_text(rng, 12))
        for _ in range(3000)
    ]
    cases.append(("forca", "gato", "x" * 501))

    def entry(kind, word, hint):
        try:
            return deal_secret(
                GameRequest(kind=kind, language="pt"), make_entry(word, hint)
            ).secrets[0]
        except PalpiteError as refusal:
            return refused(refusal)

    assert_equal(cases, on_the_device("entry", cases), [entry(*case) for case in cases])


def random_game(rng, language):
    kind = rng.choice(ON_THE_SITE)
    wanted = GameRequest(
        kind=kind.name,
        language=language,
        length=rng.choice(LENGTHS),
        board_count=rng.choice(kind.puzzles).secret_count,
        hard=kind.has_hard_mode and rng.random() < 0.5,
        any_letters=rng.random() < 0.3,
    )
    word = odd_text(rng, 6)
    with suppress(PalpiteError):
        secret = make_entry(word, f"{odd_text(rng, 4)} {word}{odd_text(rng, 4)}")
        if kind.name == "forca" or len(letters_of(secret.word)) in LENGTHS:
            return deal_secret(replace(wanted, length=None), secret)
    return deal(wanted, rng)


@cache
def some_words(language, length):
    return dictionary.words(language, length)[:: 7 * length]


def random_guess(rng, game, language):
    secret = rng.choice(game.secrets).word
    length = min(max(len(letters_of(secret)), LENGTHS[0]), LENGTHS[-1])
    if rng.random() < (0.85 if game.kind == "forca" else 0.03):
        return Guess("letter", rng.choice([*secret, *"zxqwjk", rng.choice(ODD)]))
    known = rng.choice(some_words(language, length))
    shuffled = "".join(rng.sample(secret, len(secret)))
    respelt = secret.replace("₂", "2").replace("oe", "œ").replace("ª", "a").swapcase()
    earlier = rng.choice(game.guesses).text if game.guesses else known
    return Guess("word", rng.choice([known] * 4 + [shuffled, respelt, earlier, odd_text(rng, 7)]))


def played(rng, language):
    """A case, and what Python makes of it."""
    game = random_game(rng, language)
    start = {"kind": game.kind, "language": language, "secrets": game.secrets}
    guesses, steps = [], []
    for _try in range(rng.randint(1, 16)):
        guesses.append(random_guess(rng, game, language))
        try:
            game = game.apply(admit(game, guesses[-1], language))
        except PalpiteError as refusal:
            steps.append(refused(refusal))
            continue
        has_hint = game.status is Status.PLAYING and not game.options.show_hint
        meaning = hint(game, [], 1) if has_hint else None
        steps.append({"view": vars(game.view()), "kept": game.guesses[-1], "hint": meaning})
    recap = game.recap()
    marks = [[row.marks for row in rows] for rows in recap.boards]
    shared = {"score": recap.score, "boards": marks, "risked": recap.risked is not None}
    case = {**start, "options": game.options, "guesses": guesses}
    return case, as_data({"steps": steps, "score": game.score, "recap": shared})


@pytest.mark.slow
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_views_refusals_hints_and_scores(language):
    rng = Random(language)
    with i18n.speaking(language):
        cases, expected = zip(*(played(rng, language) for _ in range(1500)), strict=True)
    assert_equal(cases, on_the_device("play", cases, language), expected)
    steps = [step for game in expected for step in game["steps"]]
    assert {step[0] for step in steps if isinstance(step, list)} == {
        *("game_over", "no_letters", "not_a_letter", "repeated_letter", "not_letters"),
        *("wrong_length", "repeated_word", "unknown_word", "hard_mode"),
    }
    assert {step["view"]["status"] for step in steps if isinstance(step, dict)} == set(Status)


def play_some_game(rng, services, player):
    kind = rng.choice(ON_THE_SITE)
    count = rng.choice(kind.puzzles).secret_count
    wanted = GameRequest(kind=kind.name, language=rng.choice(i18n.LANGUAGES), board_count=count)
    if rng.random() < 0.6:
        saved = daily.start(
            services, player, wanted, services.today() - timedelta(rng.choice([0, 0, 0, 1]))
        )
    else:
        saved = practice.start(services, player, wanted)
    if saved.game.guesses:
        return
    length = len(letters_of(saved.game.secrets[0].word))
    words = [secret.word for secret in saved.game.secrets if rng.random() < 0.85]
    words = [
        letter * length for letter in "ZX"[: rng.randint(0, 2) * (kind.name != "forca")]
    ] + words
    for word in words + [letter * length for letter in "QWKJYHVBG"]:
        if saved.game.status is Status.PLAYING:
            if saved.mode == "practice" and rng.random() < 0.15:
                games.add_hint(services.database, saved, 0, services.clock())
            saved = play(services, saved, word)
    if rng.random() < 0.2:
        spaced_review.mark(services, saved, rng.randrange(count), True)


@pytest.mark.slow
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_statistics_streaks_and_glossary_of_the_servers_export(services, clock):
    rng = Random(3)
    words = [entry for entry in glossary.entries("pt") if len(entry.word) == 5][:12]
    services = replace(services, words=words)
    cases, expected = [], []
    for _day in range(12):
        clock.now += timedelta(days=1)
        for player in "abcdefgh":
            for _game in range(rng.randint(0, 7)):
                clock.now += timedelta(seconds=1)  # The device keeps only milliseconds.
                play_some_game(rng, services, player)
            exported = export.everything(services, player, player)
            cases.append({"exported": exported, "now": clock.now, "today": services.today()})
            today = daily.today(services, player, "pt")
            views = [game["view"] for game in exported["games"]]
            expected.append(
                {
                    "statistics": list(statistics.statistics(services, player).values()),
                    "streaks": today.streaks,
                    "terms": [[t.entry, t.due] for t in spaced_review.terms(services, player)],
                    "due": len(spaced_review.due_terms(services, player)),
                    "knowledge": [view.knowledge for view in views if view.entries],
                }
            )
    assert_equal(range(len(cases)), on_the_device("history", cases), expected)
    assert max(streak for each in expected for streak in each["streaks"].values()) >= 2
    assert any(["unknown"] in each["knowledge"] for each in expected)


def as_on_the_device(saved):
    game = saved.game
    own = {"status": game.status, "score": game.score, "startedAt": saved.started_at.timestamp()}
    start = {"secrets": game.secrets, "options": game.options, "guesses": game.guesses}
    return {**vars(saved), **own, **start, "name": saved.id, "unknown": sorted(saved.unknown)}


def copy_of_a_day(name, guesses, word="GATO", minute=0, **fields):
    game = KINDS["hardword"].start([Entry(word)], Options())
    for guess in guesses.split():
        game = game.apply(Guess("word", guess))
    started_at = datetime(2026, 3, 10, 12, minute, tzinfo=UTC)
    fields = {"mode": "daily", "day": started_at.date(), "started_at": started_at, **fields}
    return SavedGame(id=name, player_id=name, language="pt", game=game, **fields)


LOST = "AAAA BBBB CCCC DDDD EEEE FFFF"
# The second copy starts a minute later, unless it says otherwise. Then, what is kept.
COPIES = [
    ({"guesses": "GATO"}, {"guesses": "AAAA BBBB", "minute": 0}, [["one", "daily", []]]),
    ({"guesses": "AAAA GATO"}, {"guesses": "GATO"}, [["other", "daily", []]]),
    ({"guesses": "GATO"}, {"guesses": "GATO", "unknown": {0}}, [["one", "daily", [0]]]),
    ({"guesses": "GATO", "hints": 1}, {"guesses": "AAAA GATO"}, [["other", "daily", []]]),
    ({"guesses": "AAAA"}, {"guesses": "BBBB CCCC"}, [["other", "daily", []]]),
    ({"guesses": "AAAA"}, {"guesses": "AAAA", "hints": 1}, [["other", "daily", []]]),
    ({"guesses": LOST}, {"guesses": "GATO"}, [["other", "daily", []]]),
    ({"guesses": LOST}, {"guesses": "GATO", "mode": "archive"}, [["one", "daily", []]]),
    ({"guesses": "AAAA"}, {"guesses": LOST, "mode": "archive"}, [["other", "archive", []]]),
    ({"guesses": "GATO"}, {"guesses": "AAAA", "word": "PATO"}, [["one", "daily", []]]),
    (
        {"guesses": "GATO"},
        {"guesses": LOST, "word": "PATO"},
        [["one", "daily", []], ["other", "practice", []]],
    ),
]


def test_which_of_two_copies_is_kept_in_either_order():
    pairs, expected = [], []
    for one, other, kept in COPIES:
        pair = [copy_of_a_day("one", **one), copy_of_a_day("other", **{"minute": 1, **other})]
        pairs += [pair, pair[::-1]]
        expected += [kept, kept]
    on_a_server = [[[s.id, s.mode, sorted(s.unknown)] for s in merge(*pair)] for pair in pairs]
    assert on_a_server == expected
    cases = [list(map(as_on_the_device, pair)) for pair in pairs]
    assert on_the_device("merged", cases) == expected


def test_when_a_day_offers_its_meaning():
    days = [copy_of_a_day("one", LOST[: 5 * misses]) for misses in range(6)]
    levels = on_the_device("hintLevels", list(map(as_on_the_device, days)))
    assert levels == [day.hint_levels for day in days] == [[], [], [], [], [1], [1]]


def test_a_streak_while_yesterday_is_open():
    cases, expected = [], []
    for hour, statuses in product((0, 2, 3), product([*Status, None], repeat=3)):
        now = datetime(2026, 3, 10, hour, tzinfo=ZoneInfo(DEFAULT_TIME_ZONE))
        played = [
            DayPlayed(str(age), now.date() - timedelta(age), "forca", "pt", "daily", status)
            for age, status in enumerate((*statuses, Status.WON))
            if status
        ]
        still_open = statistics.still_open(played, now)
        streak = statistics.streaks("forca", played, now.date(), still_open).current
        cases.append({"games": played, "now": now})
        expected.append([streak, [game.id for game in still_open]])
    assert on_the_device("standingOf", cases) == expected

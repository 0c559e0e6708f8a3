from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from palpite.db.database import Database
from palpite.errors import BadInput, Forbidden
from palpite.features.play import coaching, daily, practice, sharing, statistics, views
from palpite.games.dealing import GameRequest
from palpite.words import dictionary, glossary
from palpite.words.entry import Entry
from tests.support import play, run_async

HARDWORD = GameRequest(kind="hardword", language="pt")
FORCA = GameRequest(kind="forca", language="pt")
TODAY = date(2026, 3, 10)


def finish(services, saved, win=True):
    word = saved.game.secrets[0].word if win else "not the word"
    play(services, saved, word)


def test_everyone_gets_the_same_word_and_one_game_of_it(services):
    ana, bia = (
        daily.start(services, "ana", HARDWORD),
        daily.start(services, "bia", replace(HARDWORD, hard=True)),
    )
    assert ana.game.secrets == bia.game.secrets
    assert (ana.game.options.hard, bia.game.options.hard) == (False, True)
    assert daily.start(services, "ana", HARDWORD, TODAY) == ana
    assert daily.start(services, "bia", HARDWORD, keep_mode=True) == bia


def test_hard_mode_can_change_until_the_first_guess(client):
    def start(**mode):
        wanted = {"kind": "hardword", "day": "today", "board_count": 2, **mode}
        return client.post("/api/v1/games", json=wanted).json()

    modes = [{"hard": True}, {}, {"hard": False}, {"hard": True}]
    assert [start(**mode)["hard"] for mode in modes] == [True, True, False, True]
    guess = {"turn": 0, "word": dictionary.words("pt", start()["length"])[0]}
    client.post(f"/api/v1/games/{start()['id']}/moves", json=guess).raise_for_status()
    assert start(hard=False)["hard"]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_the_days_have_first_year_words_and_none_returns_within_30_days(services):
    orders = [FORCA, *(replace(HARDWORD, board_count=count) for count in (1, 2, 4))]
    last_seen, first_year = {}, set(glossary.first_year("pt"))
    for age in reversed(range(70)):
        for order in orders:
            for secret in daily.start(services, "ana", order, TODAY - timedelta(age)).game.secrets:
                assert secret in first_year
                assert order is not FORCA or secret.origin != "acronym"
                assert last_seen.get(secret, 999) - age > 30
                last_seen[secret] = age


def test_a_days_puzzle_names_each_topic_and_origin_and_practice_does_not(services):
    words = [Entry("kernel", "a", "systems", origin="english"), Entry("pacote", "b", "networks")]
    services, dueto = replace(services, words=words), replace(HARDWORD, board_count=2)
    labels = views.view_of(services, daily.start(services, "ana", dueto)).labels
    assert set(labels) == {views.Label("systems", "english"), views.Label("networks", None)}
    assert views.view_of(services, practice.start(services, "ana", dueto)).labels == []


def test_the_meaning_is_offered_after_the_fourth_miss_and_marked_in_the_share(services):
    services = replace(services, words=[Entry("byte", "oito bits")])
    saved = play(services, daily.start(services, "ana", HARDWORD), "aaaa", "bbbb", "cccc")
    with pytest.raises(Forbidden):
        run_async(coaching.hint(services, saved, 1))
    saved = play(services, saved, "dddd")
    for level in (0, 2):
        with pytest.raises(Forbidden):
            run_async(coaching.hint(services, saved, level))
    assert run_async(coaching.hint(services, saved, 1)) == coaching.Hint("Meaning: oito bits", 1)
    (result,) = sharing.results(services, "ana", play(services, saved, "byte")).results
    assert (result.score, result.hinted, result.streak) == ("5/6", True, 1)


def test_the_days_puzzles_share_no_word(services):
    orders = [FORCA, *(replace(HARDWORD, board_count=count) for count in (1, 2, 4))]
    services = replace(services, words=[Entry(letter * 5) for letter in "ABCDEFGH"])
    secrets = [
        secret for order in orders for secret in daily.start(services, "ana", order).game.secrets
    ]
    assert len(set(secrets)) == 8


def test_the_word_comes_from_chance_not_from_the_date(services, tmp_path):
    other = replace(services, database=Database(f"sqlite:///{tmp_path}/other.db"), rng=Random(2))
    assert daily.start(services, "ana", FORCA).game != daily.start(other, "ana", FORCA).game
    other.database.close()


def test_other_words_never_change_a_day_already_dealt(services):
    dealt = daily.start(services, "ana", FORCA).game
    assert daily.start(replace(services, words=[Entry("outra")]), "bia", FORCA).game == dealt


@pytest.mark.slow
@pytest.mark.parametrize(
    ("order", "database_url"),
    [(HARDWORD, "sqlite"), (FORCA, "postgresql")],
    ids=["hardword", "forca"],
    indirect=["database_url"],
)
def test_no_word_repeats_within_180_days_in_whatever_order_days_are_dealt(services, order):
    ages = Random(3).sample(range(600), 600)
    words = {age: daily.start(services, "ana", order, TODAY - timedelta(age)).game for age in ages}
    in_order = [words[age].secrets for age in range(600)]
    assert all(len(set(in_order[first : first + 181])) == 181 for first in range(420))
    if order is HARDWORD:
        assert {game.length for game in words.values()} == {4, 5, 6, 7, 8}


def test_a_game_begun_at_23_59_belongs_to_that_day(services, clock):
    clock.now = datetime(2026, 3, 11, 2, 59, tzinfo=UTC)
    late = daily.start(services, "ana", FORCA)
    assert (late.day, daily.seconds_left(services)) == (TODAY, 60)
    clock.now += timedelta(minutes=2)
    finish(services, late)
    assert daily.start(services, "ana", FORCA).day == date(2026, 3, 11)
    assert statistics.statistics(services, "ana")["forca"].streak == 1


def test_the_countdown_knows_a_23_hour_day(services, clock):
    clock.now = datetime(
        2026, 3, 8, 5, tzinfo=UTC
    )  # Midnight in New York, before clocks go forward.
    assert daily.seconds_left(replace(services, zone=ZoneInfo("America/New_York"))) == 23 * 3600


@pytest.mark.parametrize("day", [TODAY + timedelta(1), date(1999, 1, 1)])
def test_only_past_days_can_be_played(services, day):
    with pytest.raises(BadInput, match="to 2026-03-10"):
        daily.start(services, "ana", FORCA, day)


@pytest.mark.parametrize(
    ("days", "streak", "best"),
    [("WWW", 3, 3), ("WW-", 2, 2), ("WW--", 0, 2), ("WWL", 0, 2), ("WWW-WP", 1, 3), ("WAW", 1, 1)],
)
def test_streaks(services, clock, days, streak, best):
    """A letter a day, ending today: Won, Lost, Playing, won later in the Archive, or - skipped."""
    skipped = []
    for outcome in days:
        clock.now += timedelta(1)
        if outcome in "WLP":
            saved = daily.start(services, "ana", FORCA)
        if outcome in "WL":
            finish(services, saved, win=outcome == "W")
        skipped += [services.today()] * (outcome == "A")
    for day in skipped:
        finish(services, daily.start(services, "ana", FORCA, day))
    forca = statistics.statistics(services, "ana")["forca"]
    assert (forca.streak, forca.best_streak) == (streak, best)


@pytest.mark.parametrize(
    ("later", "mode", "streak"),
    [(timedelta(hours=14, minutes=59), "daily", 1), (timedelta(hours=15), "archive", 0)],
)
def test_a_day_counts_if_it_is_won_before_three_the_next_morning(
    services, clock, later, mode, streak
):
    saved = daily.start(services, "ana", HARDWORD)
    clock.now += later
    assert play(services, saved, saved.game.secrets[0].word).mode == mode
    assert views.own_game(services, "ana", "ana", saved.id).mode == mode
    counted = statistics.statistics(services, "ana")["hardword"]
    assert (counted.wins, counted.best_streak) == (1, streak)


@pytest.mark.parametrize(("hours", "streak"), [(12.2, 1), (14.9, 1), (15, 0)])
def test_a_streak_stands_while_yesterdays_game_can_be_finished(services, clock, hours, streak):
    finish(services, daily.start(services, "ana", FORCA))
    clock.now += timedelta(1)
    unfinished = daily.start(services, "ana", FORCA)
    clock.now += timedelta(hours=hours)
    today = daily.today(services, "ana", "pt")
    assert today.streaks["forca"] == streak
    assert statistics.statistics(services, "ana")["forca"].streak == streak
    assert today.still_open == ({"forca": unfinished.id} if streak else {})

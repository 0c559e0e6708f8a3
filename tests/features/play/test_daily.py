from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from palpite.db.database import Database
from palpite.errors import BadInput
from palpite.features.play import daily, statistics, views
from palpite.games.dealing import GameRequest
from palpite.words.entry import Entry
from tests.support import play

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
    assert daily.start(services, "bia", HARDWORD) == bia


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
        assert {game.length for game in words.values()} == {5, 6, 7, 8}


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

import hashlib
from datetime import date, timedelta
from random import Random

import pytest

from palpite.games.daily import FIRST_DAY, NO_REPEAT_DAYS, REST_DAYS
from palpite.games.registry import KIND_OF_PUZZLE, PUZZLES
from palpite.i18n import LANGUAGES
from palpite.site import calendar
from palpite.site.builder import kinds_on_the_site
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.letters import letters_of
from tools.add_season import soonest_repeat

# A committed season never changes. A new one adds its files here.
DIGESTS = {
    "2020-01-01.en.csv": "6272228789a99046",
    "2020-01-01.pt.csv": "b59ed360c4dad299",
    "2027-03-01.en.csv": "598734840cb35c11",
    "2027-03-01.pt.csv": "df5244e636303010",
}


def days_from(seasons, first, count):
    for day in (first + timedelta(n) for n in range(count)):
        season = [each for each in seasons if each.start <= day][-1]
        yield season.days[(day - season.start).days % len(season.days)]


def test_no_committed_season_has_changed():
    texts = {path.name: path.read_text(encoding="utf-8") for path in calendar.FOLDER.iterdir()}
    assert {
        name: hashlib.sha256(t.encode()).hexdigest()[:16] for name, t in texts.items()
    } == DIGESTS


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("puzzle", ["hardword", "forca"])
def test_no_word_comes_back_within_180_days_even_as_the_days_go_round(language, puzzle):
    seasons = calendar.built_in(language)
    span = (seasons[-1].start - FIRST_DAY).days + 3 * calendar.SEASON_DAYS
    assert soonest_repeat(days_from(seasons, FIRST_DAY, span), puzzle) > NO_REPEAT_DAYS


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_day_can_be_played_and_has_its_meanings(language):
    for day in calendar.built_in(language)[-1].days:
        assert day.keys() >= {p.name for kind in kinds_on_the_site() for p in kind.puzzles}
        for name, secrets in day.items():
            assert all(secret.hint and KIND_OF_PUZZLE[name].fits(secret) for secret in secrets)
            assert len(set(secrets)) == PUZZLES[name].secret_count
            assert len({len(letters_of(secret.word)) for secret in secrets}) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_latest_season_has_first_year_words_that_rest_for_30_days(language):
    seasons = calendar.built_in(language)
    start, days = seasons[-1].start, seasons[-1].days
    secrets = {secret for day in days for each in day.values() for secret in each}
    assert secrets <= set(glossary.first_year(language))
    assert "acronym" not in {day["forca"][0].origin for day in days}
    assert soonest_repeat(days + days, *PUZZLES) > REST_DAYS
    for age, day in enumerate(days_from(seasons, start - timedelta(REST_DAYS), REST_DAYS), 1):
        earlier = {secret for each in day.values() for secret in each}
        assert not any(earlier & set(each) for later in days[:age] for each in later.values())


def test_the_basics_get_their_day():
    days = calendar.built_in("pt")[-1].days
    words = {secret.word for day in days for each in day.values() for secret in each}
    assert {"ponteiro", "laço", "compilador", "repetição", "condicional"} <= words


@pytest.mark.slow
def test_an_own_lists_first_season_is_still_the_one_that_was_released():
    rng = Random(5)
    words = [Entry("".join(rng.choices("ABCDEFGH", k=4 + n % 6))) for n in range(300)]
    first, _second = calendar.of_own_list(kinds_on_the_site(), words)
    text = " ".join(secret.word for day in first.days for each in day.values() for secret in each)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "60d90387df28013d"


def test_a_word_that_leaves_the_glossary_keeps_its_day(monkeypatch):
    (word,) = calendar.built_in("pt")[0].days[0]["forca"]
    monkeypatch.setattr(glossary, "entries", lambda _language: ())
    assert calendar.built_in("pt")[0].days[0]["forca"] == [Entry(word.word)]


def test_a_new_season_avoids_the_words_just_before_it():
    forca = [kind for kind in kinds_on_the_site() if kind.name == "forca"]
    before = list(days_from(calendar.built_in("pt"), date(2030, 1, 1), NO_REPEAT_DAYS))
    days = calendar.plan(forca, glossary.entries("pt"), Random(1), before)
    assert soonest_repeat(before + days + days, "forca") > NO_REPEAT_DAYS

import hashlib
from datetime import date, timedelta
from random import Random

import pytest

from palpite.games.daily import FIRST_DAY, NO_REPEAT_DAYS
from palpite.games.registry import KIND_OF_PUZZLE, PUZZLES
from palpite.i18n import LANGUAGES
from palpite.site import calendar
from palpite.site.builder import kinds_on_the_site
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.letters import comparable, letters_of

# A committed season never changes. A new one adds its files here.
DIGESTS = {
    "2020-01-01.en.csv": "6272228789a99046",
    "2020-01-01.pt.csv": "b59ed360c4dad299",
}


def days_from(seasons, first, count):
    for day in (first + timedelta(n) for n in range(count)):
        season = [each for each in seasons if each.start <= day][-1]
        yield season.days[(day - season.start).days % len(season.days)]


def soonest_repeat(days, puzzle):
    last_seen, gaps = {}, []
    for number, day in enumerate(days):
        word = comparable(day[puzzle][0].word)
        if word in last_seen:
            gaps.append(number - last_seen[word])
        last_seen[word] = number
    return min(gaps)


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


def test_a_word_that_leaves_the_glossary_keeps_its_day(monkeypatch):
    (word,) = calendar.built_in("pt")[0].days[0]["forca"]
    monkeypatch.setattr(glossary, "entries", lambda _language: ())
    assert calendar.built_in("pt")[0].days[0]["forca"] == [Entry(word.word)]


def test_a_new_season_avoids_the_words_just_before_it():
    forca = [kind for kind in kinds_on_the_site() if kind.name == "forca"]
    before = list(days_from(calendar.built_in("pt"), date(2030, 1, 1), NO_REPEAT_DAYS))
    days = calendar.plan(forca, glossary.entries("pt"), Random(1), before)
    assert soonest_repeat(before + days + days, "forca") > NO_REPEAT_DAYS

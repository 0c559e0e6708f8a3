"""The words of the day: drawn by chance when first asked for, and the same for everyone.

`choose_words` draws them, by the rules in `palpite.games.daily` that the site uses too.
"""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from palpite.errors import BadInput
from palpite.features.play.models import SavedGame
from palpite.features.play.practice import source_of
from palpite.features.play.queries import dailies, games
from palpite.features.play.queries.statistics import days_played
from palpite.features.play.statistics import still_open, streaks
from palpite.games.common import Status
from palpite.games.daily import FIRST_DAY, NO_REPEAT_DAYS, Neighbour, daily_words, deal_day
from palpite.games.dealing import GameRequest, refuse_options
from palpite.games.game import Game
from palpite.games.registry import KINDS, PUZZLES
from palpite.i18n import Language, _
from palpite.web.services import Services
from palpite.words import glossary


@dataclass(frozen=True)
class Today:
    """`statuses` has the puzzles that the player has begun today.

    `still_open` has the ids of yesterday's games that can still be finished, by puzzle.
    """

    day: date
    seconds_left: int
    statuses: dict[str, Status]
    streaks: dict[str, int]
    still_open: dict[str, str]


def choose_words(services: Services, wanted: GameRequest, neighbours: list[Neighbour]) -> Game:
    """A day's puzzle. It avoids the `neighbours`, which are the words of the days around it."""
    pool = services.words or glossary.first_year(wanted.language)
    words = daily_words(KINDS[wanted.kind], wanted.puzzle, pool)
    game = deal_day(wanted, services.rng, words, neighbours)
    return _with_options(game, any_letters=services.words is not None)


def start(
    services: Services,
    player_id: str,
    wanted: GameRequest,
    day: date | None = None,
    keep_mode: bool = False,
) -> SavedGame:
    """The player's one game of a day's puzzle, today's by default.

    Until its first guess, hard mode follows `wanted`, unless it is to `keep_mode`.
    """
    refuse_options(
        "day",
        length=wanted.length,
        topic=wanted.topic != "computing",
        any_letters=wanted.any_letters,
    )
    latest = services.today()
    day = day or latest
    if not FIRST_DAY <= day <= latest:
        message = _("Choose a day from {first} to {last}.", first=FIRST_DAY, last=latest)
        raise BadInput("bad_day", message)
    key = (wanted.puzzle.name, wanted.language, day)
    while (saved := games.find_daily(services.database, player_id, *key)) is None:
        game = dailies.find_or_deal(
            services.database,
            *key,
            NO_REPEAT_DAYS,
            lambda near: choose_words(services, wanted, near),
        )
        new = SavedGame(
            player_id=player_id,
            mode="daily" if day == latest else "archive",
            language=wanted.language,
            day=day,
            source=source_of(services, wanted),
            started_at=services.clock(),
            game=game,
        )
        # Refused if another tab was quicker; the loop finds either.
        games.add(services.database, new)
    game = saved.game
    if not keep_mode and not game.guesses and game.options.hard != wanted.hard:
        saved = replace(saved, game=_with_options(game, hard=wanted.hard))
        games.update_options(services.database, saved)
    return saved


def today(services: Services, player_id: str, language: Language) -> Today:
    now, played = services.local_time(), days_played(services.database, player_id)
    day, open_games = now.date(), still_open(played, now)
    return Today(
        day=day,
        seconds_left=seconds_left(services),
        statuses={
            p.puzzle: Status(p.status) for p in played if (p.day, p.language) == (day, language)
        },
        streaks={puzzle: streaks(puzzle, played, day, open_games).current for puzzle in PUZZLES},
        still_open={game.puzzle: game.id for game in open_games},
    )


def seconds_left(services: Services) -> int:
    """Until the next day's words. Measured in UTC, since a local day may have 23 or 25 hours."""
    midnight = datetime.combine(services.today() + timedelta(1), time(), services.zone)
    return round((midnight.astimezone(UTC) - services.clock()).total_seconds())


def past_days(
    services: Services, player_id: str, puzzle: str, language: Language
) -> dict[str, Status]:
    """By ISO date."""
    played = days_played(services.database, player_id)
    return {str(p.day): p.status for p in played if (p.puzzle, p.language) == (puzzle, language)}


def _with_options(game: Game, **changes: bool) -> Game:
    return KINDS[game.kind].start(game.secrets, replace(game.options, **changes))

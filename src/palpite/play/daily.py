"""The words of the day: drawn by chance when first asked for, and the same for everyone."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

from palpite.errors import BadInput
from palpite.games.common import puzzle_of
from palpite.games.dealing import Game, GameRequest, deal, refuse_options
from palpite.games.hardword import Hardword, can_be_secret
from palpite.i18n import _
from palpite.play.services import Services
from palpite.store import dailies, games
from palpite.store.dailies import Neighbour
from palpite.store.games import SavedGame
from palpite.words import glossary
from palpite.words.letters import fold

FIRST_DAY = date(2020, 1, 1)
NO_REPEAT_DAYS = 180
_NO_ECHO_DAYS = 7  # Nor should one puzzle give away another's word.
_LENGTHS_FOR_BOARDS = {1: range(5, 9), 2: range(5, 7), 4: range(5, 7)}


def seconds_left(services: Services) -> int:
    """Until the next day's words. Measured in UTC, since a local day may have 23 or 25 hours."""
    midnight = datetime.combine(services.today() + timedelta(1), time(), services.zone)
    return round((midnight.astimezone(UTC) - services.clock()).total_seconds())


def start(
    services: Services, player_id: str, order: GameRequest, day: date | None = None
) -> SavedGame:
    """The player's one game of a day's puzzle, today's by default.

    Hard mode can be turned on until the first guess.
    """
    refuse_options(
        "day", length=order.length, topic=order.topic != "computing", any_letters=order.any_letters
    )
    today = services.today()
    day = day or today
    if not FIRST_DAY <= day <= today:
        message = _("Choose a day from {first} to {last}.", first=FIRST_DAY, last=today)
        raise BadInput("bad_day", message)
    key = (puzzle_of(order.kind, order.board_count), order.language, day)
    while (saved := games.find_daily(services.database, player_id, *key)) is None:
        game = dailies.find_or_deal(
            services.database, *key, NO_REPEAT_DAYS, lambda near: _deal(services, order, near)
        )
        new = SavedGame(
            player_id=player_id,
            mode="daily" if day == today else "archive",
            language=order.language,
            day=day,
            source=services.source_of(order),
            started_at=services.clock(),
            game=game,
        )
        games.add(
            services.database, new
        )  # Refused if another tab was quicker; the loop finds either.
    game = saved.game
    if order.hard and isinstance(game, Hardword) and not (game.guesses or game.rules.hard):
        saved = replace(saved, game=replace(game, rules=replace(game.rules, hard=True)))
        games.update_options(services.database, saved)
    return saved


def _deal(services: Services, order: GameRequest, neighbours: list[Neighbour]) -> Game:
    pool = services.words or glossary.entries(order.language)
    if order.kind == "hardword":
        lengths = _LENGTHS_FOR_BOARDS[order.board_count]
        usual = [e for e in pool if can_be_secret(e) and len(fold(e.word)) in lengths]
        pool = usual if len(usual) >= len(lengths) * order.board_count else pool
    # The later a word comes here, the more it is avoided.
    farthest_first = sorted(neighbours, key=lambda neighbour: -neighbour.days_apart)
    avoided = [near.word for near in farthest_first if near.days_apart <= _NO_ECHO_DAYS]
    if order.board_count == 1:
        puzzle = puzzle_of(order.kind, 1)
        avoided += (near.word for near in farthest_first if near.puzzle == puzzle)
    game = deal(replace(order, hard=False), services.rng, pool, avoided)
    if isinstance(game, Hardword):
        game = replace(game, rules=replace(game.rules, any_letters=services.words is not None))
    return game

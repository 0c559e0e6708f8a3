"""The words of each day. A day is stored when first dealt, so nothing changes it afterwards."""

from collections.abc import Callable
from datetime import date, timedelta

from palpite.db.database import Database
from palpite.db.tables import dailies
from palpite.features.play.queries.games import start_columns, start_from_row
from palpite.games.daily import Neighbour
from palpite.games.game import Game
from palpite.i18n import Language


def find_or_deal(
    database: Database,
    puzzle: str,
    language: Language,
    day: date,
    reach: int,
    deal: Callable[[list[Neighbour]], Game],
) -> Game:
    """The day's puzzle. If there is none yet, `deal` makes it from those within `reach` days."""
    key = {"puzzle": puzzle, "language": language, "day": day}
    with database.reading() as connection:
        if row := connection.execute(dailies.select().filter_by(**key)).first():
            return start_from_row(row)
    window = dailies.c.day.between(day - timedelta(reach), day + timedelta(reach))
    with database.transaction(lock="dailies") as connection:
        neighbours: list[Neighbour] = []
        for row in connection.execute(
            dailies.select().where(window).filter_by(language=language)
        ).all():
            if (row.puzzle, row.day) == (puzzle, day):  # Somebody else got the lock first.
                return start_from_row(row)
            apart = abs((row.day - day).days)
            neighbours += (Neighbour(secret["word"], row.puzzle, apart) for secret in row.secrets)
        game = deal(neighbours)
        connection.execute(dailies.insert(), key | start_columns(game))
    return game

"""Making two players' games fit to belong to one."""

from datetime import timedelta

import sqlalchemy as sa

from palpite.db.tables import games
from palpite.features.play.merging import merge
from palpite.features.play.models import CASUAL
from palpite.features.play.queries.games import insert_unknown, load, of_kind
from palpite.games.common import Status
from palpite.games.registry import KINDS


def merge_games(connection: sa.Connection, player_id: str, into: str) -> None:
    """Call it before the games change owner."""
    _keep_casual_games_on_offer(connection, [player_id, into])
    twin = games.alias()
    same_puzzle = [games.c[name] == twin.c[name] for name in ("day", "puzzle", "language")]
    pairs = sa.select(games.c.id, twin.c.id).join(twin, sa.and_(*same_puzzle))
    pairs = pairs.where(games.c.player_id == into, twin.c.player_id == player_id)
    for ids in connection.execute(pairs).all():
        _merge_copies(connection, games.c.id.in_(ids))


def _merge_copies(connection: sa.Connection, is_a_copy: sa.ColumnElement[bool]) -> None:
    rows = connection.execute(games.select().where(is_a_copy).with_for_update()).all()
    before = {saved.id: saved for saved in load(connection, rows)}
    kept = merge(*before.values())
    connection.execute(games.delete().where(is_a_copy, games.c.id.not_in([s.id for s in kept])))
    for saved in kept:
        place_in_history = {"mode": saved.mode, "day": saved.day}
        connection.execute(games.update().filter_by(id=saved.id), place_in_history)
        for place in saved.unknown - before[saved.id].unknown:
            insert_unknown(connection, saved, place, max(row.moved_at for row in rows))


def _keep_casual_games_on_offer(connection: sa.Connection, players: list[str]) -> None:
    """Only the latest is offered, so one in progress moves after the other player's last."""
    for kind in KINDS:
        queries = [of_kind(each, kind).where(games.c.mode.in_(CASUAL)).limit(1) for each in players]
        latest = [row for query in queries for row in connection.execute(query)]
        playing = [row for row in latest if row.status == Status.PLAYING]
        if playing and len(latest) > 1:
            furthest = max(playing, key=lambda row: row.turns)
            after_both = max(row.started_at for row in latest) + timedelta(milliseconds=1)
            connection.execute(games.update().filter_by(id=furthest.id), {"started_at": after_both})

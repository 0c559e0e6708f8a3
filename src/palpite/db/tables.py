"""The schema as the code sees it. Every change here needs a migration."""

from datetime import UTC, datetime

import sqlalchemy as sa

metadata = sa.MetaData()


class Moment(sa.TypeDecorator[datetime]):
    """An instant. SQLite drops the zone, so it is always stored and read as UTC."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Words(sa.TypeDecorator[tuple[str, ...]]):
    """Tidied words, which never hold a tab. A large room reads these much faster than JSON."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: tuple[str, ...] | None, dialect: sa.Dialect) -> str:
        return "\t".join(value or ())

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> tuple[str, ...]:
        return tuple(value.split("\t")) if value else ()


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _of_room() -> sa.Column[str]:
    room = sa.ForeignKey("rooms.code", ondelete="CASCADE")
    return sa.Column("room_code", room, nullable=False, index=True)


games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("player_id", sa.String(32), nullable=False),
    sa.Column("puzzle", sa.String(16), nullable=False),
    sa.Column("mode", sa.String(16), nullable=False),
    sa.Column("language", sa.String(8), nullable=False),
    sa.Column("day", sa.Date),
    sa.Column("source", sa.String(40)),
    sa.Column("list_id", sa.String(32)),  # The list may have been deleted since.
    sa.Column("languages", Words, nullable=False, server_default=""),
    sa.Column("asked_length", sa.Integer),
    sa.Column("secrets", sa.JSON, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    # The outcome could be replayed from the events; it is kept here for quick statistics.
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("turns", sa.Integer, nullable=False),
    sa.Column("errors", sa.Integer, nullable=False),
    sa.Column("tries_left", sa.Integer, nullable=False, server_default="0"),
    sa.Column("score", sa.Integer, nullable=False, server_default="0"),
    sa.Column("hints", sa.Integer, nullable=False),
    sa.Column("started_at", Moment, nullable=False),
    sa.Column("moved_at", Moment, nullable=False),
    sa.Index("games_of_player", "player_id", "started_at"),
    sa.Index("one_game_a_day", "player_id", "day", "puzzle", "language", unique=True),
)

events = sa.Table(
    "events",
    metadata,
    # This key is what lets only one of two racing guesses have a turn.
    sa.Column("game_id", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("turn", sa.Integer, primary_key=True),
    sa.Column("type", sa.String(16), primary_key=True),
    sa.Column("data", sa.JSON, nullable=False),
    sa.Column("happened_at", Moment, nullable=False),
)

lists = sa.Table(
    "lists",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("player_id", sa.String(32), nullable=False, index=True),
    sa.Column("share_key", sa.String(32), nullable=False, unique=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("lines", sa.Text, nullable=False),  # Word, hint, topic and other forms, between tabs.
    sa.Column("word_language", sa.String(8)),
    sa.Column("hint_language", sa.String(8)),
    sa.Column("saved_at", Moment, nullable=False),
)

homework = sa.Table(
    "homework",
    metadata,
    sa.Column("list_id", sa.ForeignKey("lists.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("id", sa.String(16), primary_key=True),  # As in its result codes.
    sa.Column("lines", sa.Text, nullable=False),  # The list's, when it was handed out.
    sa.Column("codes", Words, nullable=False),
    sa.Column("made_at", Moment, nullable=False),
)

dailies = sa.Table(
    "dailies",
    metadata,
    sa.Column("language", sa.String(8), primary_key=True),
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("puzzle", sa.String(16), primary_key=True),
    sa.Column("secrets", sa.JSON, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
)

challenges = sa.Table(
    "challenges",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("player_id", sa.String(32), nullable=False, index=True),
    sa.Column("puzzle", sa.String(16), nullable=False),
    sa.Column("language", sa.String(8), nullable=False),
    sa.Column("secrets", sa.JSON, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("made_at", Moment, nullable=False),
)

challenge_games = sa.Table(
    "challenge_games",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    sa.Column(
        "challenge_id",
        sa.ForeignKey("challenges.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    sa.Column("name", sa.Text, nullable=False),
)

devices = sa.Table(
    "devices",  # Only those that were linked to another player.
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("player_id", sa.String(32), nullable=False, index=True),
)

visits = sa.Table(
    "visits",
    metadata,
    sa.Column("player_id", sa.String(32), primary_key=True),
    sa.Column("day", sa.Date, nullable=False),  # The latest.
)

link_codes = sa.Table(
    "link_codes",
    metadata,
    sa.Column("code", sa.String(16), primary_key=True),
    sa.Column("player_id", sa.String(32), nullable=False),
    sa.Column("expires_at", Moment, nullable=False),
)

rate_limits = sa.Table(
    "tallies",  # Its name in the first release.
    metadata,
    sa.Column("key", sa.String(128), primary_key=True),
    sa.Column("count", sa.Integer, nullable=False),
    sa.Column("expires_at", Moment, nullable=False, index=True),
)

replies = sa.Table(
    "replies",  # To requests that came with an Idempotency-Key.
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    sa.Column("player_id", sa.String(32), nullable=False, index=True),
    sa.Column("request_digest", sa.String(64), nullable=False),
    sa.Column("content", sa.Text),
    sa.Column("expires_at", Moment, nullable=False, index=True),
)

rooms = sa.Table(
    "rooms",
    metadata,
    sa.Column("code", sa.String(16), primary_key=True),
    sa.Column("token_digest", sa.String(64), nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("language", sa.String(8), nullable=False),
    sa.Column("words", sa.Text, nullable=False),  # As in `lists`.
    sa.Column("languages", Words, nullable=False, server_default=""),
    sa.Column("list_id", sa.String(32)),  # The list may have been changed or deleted since.
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("class_id", sa.String(32), index=True),  # The class may have been deleted since.
    sa.Column("rounds", sa.Integer, nullable=False),
    sa.Column("locked", sa.Boolean, nullable=False),
    _flag("held"),
    sa.Column("voided", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("former_forms", sa.JSON, nullable=False, server_default="{}"),
    sa.Column("words_at_end", sa.JSON, nullable=False, server_default="{}"),
    sa.Column("edition", sa.Integer, nullable=False, server_default="0"),
    sa.Column("revision", sa.Integer, nullable=False, server_default="0"),
    sa.Column("closed_at", Moment),
    sa.Column("closes_at", Moment),
    sa.Column("made_at", Moment, nullable=False),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("room_code", sa.ForeignKey("rooms.code"), nullable=False, index=True),
    sa.Column("device_id", sa.String(32), index=True),
    sa.Column("pupil_id", sa.String(32)),
    sa.Column("active", sa.Boolean, nullable=False),  # A shared phone has one active seat.
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("removed", sa.Boolean, nullable=False),
    _flag("shared"),
    _flag("near_misses_count"),
    _flag("practice_only"),
    sa.Column("joined_at", Moment, nullable=False),
)

room_games = sa.Table(
    "room_games",
    metadata,
    sa.Column("seat_id", sa.ForeignKey("seats.id"), primary_key=True),
    sa.Column("round", sa.Integer, primary_key=True),
    sa.Column("word", sa.Integer, primary_key=True),  # Its index in the room's list.
    sa.Column(
        "game_id", sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False, unique=True
    ),
    sa.Column("number", sa.Integer, nullable=False),  # The student's word `number` of `total`.
    sa.Column("total", sa.Integer, nullable=False),
    # As in `Attempt`. They are here so that a whole room is marked without reading each game.
    sa.Column("dealt_on", sa.Text, nullable=False),
    sa.Column("status", sa.String(16), nullable=False, server_default="playing"),
    sa.Column("risked", Words, nullable=False, server_default=""),
    _flag("has_recall"),
    sa.Column("typed", sa.Text),
    sa.Column("shared_question", sa.Text),
    sa.Column("old_won", sa.Boolean),
    sa.Column("old_recalled", sa.Boolean),
)

seat_progress = sa.Table(
    "whereabouts",  # Any row may be deleted, and is then worked out again from `room_games`.
    metadata,
    sa.Column("seat_id", sa.ForeignKey("seats.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("game_id", sa.String(32)),
    sa.Column("details", sa.JSON, nullable=False),
    sa.Column("active_at", Moment, nullable=False),
)

claims = sa.Table(
    "claims",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    _of_room(),
    sa.Column("device_id", sa.String(32), nullable=False),
    sa.Column("seat_id", sa.String(32)),
    sa.Column("pupil_id", sa.String(32)),
    sa.Column("name", sa.Text, nullable=False),
    _flag("renames"),
    sa.Column("declined", sa.Boolean, nullable=False),
    sa.Column("made_at", Moment, nullable=False),
)

teachers = sa.Table(
    "teachers",  # Linking two devices may repeat a row.
    metadata,
    _of_room(),
    sa.Column("player_id", sa.String(32), nullable=False, index=True),
    sa.Column("token_digest", sa.String(64), nullable=False),  # A new link ends their access.
)

teacher_keys = sa.Table(
    "teacher_keys",
    metadata,
    sa.Column("digest", sa.String(64), primary_key=True),
    sa.Column("player_id", sa.String(32), nullable=False, index=True),
    sa.Column("made_at", Moment, nullable=False),
)

classes = sa.Table(
    "classes",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("player_id", sa.String(32), nullable=False, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("roll", sa.JSON, nullable=False),
    sa.Column("saved_at", Moment, nullable=False),
)

days_of_use = sa.Table(
    "days_of_use",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("moment", Moment, nullable=False),
)

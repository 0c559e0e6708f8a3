"""A message for each way in which a database can fail, in words for whoever must mend it."""

import sqlalchemy as sa

from palpite.i18n import Message, _

FULL = _("The server’s disk is full, so nothing can be saved. Free some space on it.")
READ_ONLY = _("The server may not write to its database. Check its permissions and its disk.")
DAMAGED = _(
    "The server’s database is damaged. Restore a backup, with “Restore” in the server’s window or "
    "with “palpite restore”."
)
BAD_DISK = _("The server’s disk refuses to read or write. It may be full, failing or unplugged.")
BUSY = _("The server’s database is busy, or another program holds it. Try again in a moment.")
MOVED = _("The server’s database was moved or replaced. Put it back, then restart the server.")
OUT_OF_REACH = _("The server cannot reach its database. Try again in a moment.")

_BY_CODE = {
    "SQLITE_FULL": FULL,
    "SQLITE_READONLY": READ_ONLY,
    "SQLITE_CORRUPT": DAMAGED,
    "SQLITE_NOTADB": DAMAGED,
    "SQLITE_IOERR": BAD_DISK,
    "SQLITE_BUSY": BUSY,
    # PostgreSQL's, by how their SQLSTATEs begin.
    "53100": FULL,
    "25006": READ_ONLY,
    "42501": READ_ONLY,
    "XX001": DAMAGED,
    "XX002": DAMAGED,
    "55P03": BUSY,
    "58": BAD_DISK,
}


def explain(error: sa.exc.SQLAlchemyError) -> Message | None:
    """None if the error is the statement's, and not the database's."""
    if isinstance(error, sa.exc.TimeoutError):
        return BUSY
    if message := for_driver_error(getattr(error, "orig", None)):
        return message
    is_outage = isinstance(error, sa.exc.OperationalError | sa.exc.InterfaceError)
    return OUT_OF_REACH if is_outage else None


def is_busy(cause: object) -> bool:
    return for_driver_error(cause) is BUSY


def for_driver_error(cause: object) -> Message | None:
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    return next((text for start, text in _BY_CODE.items() if code.startswith(start)), None)

"""Refusals: the mistakes a user can make. Anything else that is raised is a bug."""

import errno

from palpite.i18n import Message, _

_SYSTEM_CAUSES: dict[int | None, Message] = {
    errno.ENOENT: _("No such file or directory"),
    errno.EACCES: _("Permission denied"),
    errno.EISDIR: _("Is a directory"),
    errno.ENOTDIR: _("Not a directory"),
    errno.EEXIST: _("File exists"),
    errno.ENOSPC: _("No space left on device"),
    errno.EROFS: _("Read-only file system"),
}


class PalpiteError(Exception):
    """A refusal, with a stable `code` for programs and a `message` for people."""

    def __init__(self, code: str, message: Message) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return str(self.message)


class BadInput(PalpiteError, ValueError):
    """A word, move, option or file that cannot be used."""


class TooLarge(BadInput):
    """Input past one of the documented limits."""


class Conflict(PalpiteError, RuntimeError):
    """A sound request at the wrong moment, such as a move after the end."""


class NotFound(PalpiteError, LookupError):
    """Something that does not exist, or that belongs to somebody else."""


class Forbidden(PalpiteError):
    """A request from a place that may not make it."""


class TooManyTries(PalpiteError):
    """More wrong codes than a person would type."""


class Unavailable(PalpiteError):
    """Something the program needs, such as its database or a display, is out of reach."""


def system_cause(error: OSError) -> Message | str | None:
    """The system's own words are in English, so the usual ones are translated."""
    return _SYSTEM_CAUSES.get(error.errno, error.strerror)

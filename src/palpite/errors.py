"""Refusals: the mistakes a user can make. Anything else that is raised is a bug."""

from palpite.i18n import Message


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

"""What the debugger, `run` and the grader say of a program that goes wrong without an error."""

from dataclasses import dataclass
from typing import NamedTuple

from palpite.i18n import Message, _, ngettext


class SourceLine(NamedTuple):
    file: str
    number: int


@dataclass(frozen=True)
class RunWarning:
    code: str
    message: Message
    address: int | None  # Of the instruction to blame, if one is.
    line: SourceLine | None  # An image has none.

    def __str__(self) -> str:
        """As the assembler writes its own warnings."""
        said = f"{_('warning')}: {self.message}"
        if self.line:
            return f"{self.line.file}:{self.line.number}: {said}"
        return said if self.address is None else f"h{self.address:04X}: {said}"


def about_lost_keys(count: int) -> Message:
    return ngettext(
        "{count} key was lost: the program had not cleared the keyboard's status.",
        "{count} keys were lost: the program had not cleared the keyboard's status.",
        count,
    )

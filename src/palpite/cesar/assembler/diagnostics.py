"""Errors and warnings: how they are raised, gathered and shown."""

from dataclasses import dataclass, replace
from typing import Literal

from palpite.cesar.assembler.source import MAX_LINE, Source, Word
from palpite.errors import BadInput
from palpite.i18n import Message, _, ngettext

Severity = Literal["error", "warning"]
MAX_DIAGNOSTICS = 1000  # Of each severity. A file that is no program could give a million.


@dataclass(frozen=True)
class Diagnostic:
    file: str
    line: int  # Lines and columns count from 1; a tab is one column.
    column: int
    length: int
    severity: Severity
    code: str
    message: Message
    suggestion: Message | None
    text: str  # The line itself.

    def __str__(self) -> str:
        severity = _("error") if self.severity == "error" else _("warning")
        start = self.column - 1
        indent = len(self.text[:start].expandtabs())
        width = len(self.text[: start + self.length].expandtabs()) - indent
        rows = [
            f"{self.file}:{self.line}: {severity}: {self.message}",
            self.text.expandtabs().rstrip(),
            " " * indent + "^".ljust(width, "~"),
        ]
        if self.suggestion:
            rows.append(str(self.suggestion))
        return "\n    ".join(rows)


class AssemblyFailed(BadInput):
    """A source with errors. `diagnostics` has them and the warnings, in line order."""

    def __init__(self, diagnostics: tuple[Diagnostic, ...]) -> None:
        message = ngettext(
            "{diagnostics}\n{count} error.",
            "{diagnostics}\n{count} errors.",
            sum(diagnostic.severity == "error" for diagnostic in diagnostics),
            diagnostics=_Rows(diagnostics),
        )
        super().__init__("assembly_failed", message)
        self.diagnostics = diagnostics

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.diagnostics,)  # So that it can cross between processes.


class _Rows(tuple[Diagnostic, ...]):
    """Joined only when shown, in the language of that moment."""

    def __str__(self) -> str:
        return "\n".join(map(str, self))


@dataclass
class Mistake(Exception):
    """An error that ends the reading of one operand or statement."""

    word: Word
    code: str
    message: Message
    suggestion: Message | None = None


class AlreadyReported(Exception):
    """The consequence of an earlier error, such as the use of a constant that failed."""


class Report:
    """The diagnostics so far. `with report:` records a `Mistake` and carries on after the block."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.errors: list[Diagnostic] = []
        self.warnings: list[Diagnostic] = []

    def __enter__(self) -> None:
        pass

    def __exit__(self, _type: object, raised: BaseException | None, _traceback: object) -> bool:
        if raised is None:
            return False
        if isinstance(raised, Mistake):
            self.error(raised.word, raised.code, raised.message, raised.suggestion)
        return isinstance(raised, Mistake | AlreadyReported)

    def error(
        self, word: Word, code: str, message: Message, suggestion: Message | None = None
    ) -> None:
        if len(self.errors) == MAX_DIAGNOSTICS:
            message = _("Stopped after {limit} errors.", limit=MAX_DIAGNOSTICS)
            self.errors.append(self._diagnostic("error", word, "too_many_errors", message, None))
            raise AssemblyFailed(self.in_order())
        self.errors.append(self._diagnostic("error", word, code, message, suggestion))

    def warn(
        self, word: Word, code: str, message: Message, suggestion: Message | None = None
    ) -> None:
        if len(self.warnings) < MAX_DIAGNOSTICS:
            self.warnings.append(self._diagnostic("warning", word, code, message, suggestion))

    def in_order(self) -> tuple[Diagnostic, ...]:
        return tuple(sorted(self.errors + self.warnings, key=lambda d: (d.line, d.column)))

    def _diagnostic(
        self,
        severity: Severity,
        word: Word,
        code: str,
        message: Message,
        suggestion: Message | None,
    ) -> Diagnostic:
        line = self.source.lines[word.line - 1][:MAX_LINE]
        return Diagnostic(
            file=self.source.name,
            line=word.line,
            column=len(self.source.shown(line[: word.start])) + 1,
            length=len(self.source.shown(word.text)),
            severity=severity,
            code=code,
            message=self._shown(message),
            suggestion=suggestion and self._shown(suggestion),
            text=self.source.shown(line),
        )

    def _shown(self, message: Message) -> Message:
        shown = self.source.shown
        values = {k: shown(v) if isinstance(v, str) else v for k, v in message.values.items()}
        return replace(message, values=values)

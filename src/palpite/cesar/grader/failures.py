"""How a program failed a scenario."""

from dataclasses import dataclass
from typing import NamedTuple

from palpite.cesar.diagnoses import Diagnosis
from palpite.i18n import Message, _


class Difference(NamedTuple):
    subject: str
    expected: object  # A text, or a message to be translated when it is shown.
    actual: object


@dataclass(frozen=True)
class Failure:
    step: int | None  # From 1, if the scenario has several.
    differences: tuple[Difference, ...]
    remarks: tuple[Message, ...]
    diagnoses: tuple[Diagnosis, ...] = ()

    def title(self, scenario_name: str) -> Message | str:
        if self.step is None:
            return scenario_name
        return _("{name}, step {step}", name=scenario_name, step=self.step)

    def __str__(self) -> str:
        """On one line, for places where columns do not line up."""
        sentences = [
            _("{subject}: expected {expected}, actual {actual}.", **difference._asdict())
            for difference in self.differences
        ]
        return " ".join(map(str, [*sentences, *self.remarks, *self.diagnoses]))


def in_hex(word: int) -> str:
    return f"h{word:04X}"

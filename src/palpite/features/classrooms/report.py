"""The detail of a room's report: each student's words, with what they typed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from palpite.features.classrooms import marks
from palpite.features.classrooms.marks import Mark, Outcome
from palpite.features.classrooms.models import Room, Seat
from palpite.features.classrooms.queries import attempts
from palpite.i18n import Message, _
from palpite.web.services import Services
from palpite.words.entry import Entry
from palpite.words.equivalents import same_word
from palpite.words.near_misses import is_near_miss

LABELS = {
    Outcome.RECALLED: _("recalled"),
    Outcome.SOLVED: _("solved"),
    Outcome.MISSED: _("missed"),
    Outcome.PLAYING: _("unfinished"),
}
VOIDED = _("voided")


@dataclass(frozen=True)
class Played:
    mark: Mark
    entry: Entry
    guessed: list[str]  # The other words that were typed in its game.

    @property
    def label(self) -> Message:
        return LABELS[self.mark.outcome] if self.mark.counts else VOIDED

    @property
    def is_near_miss(self) -> bool:
        risked = self.mark.attempt.risked
        last_answer = self.mark.other_answer or (risked[-1] if risked else "")
        return bool(last_answer) and is_near_miss(self.entry, last_answer)


def detail(
    services: Services, room: Room, students: Sequence[Seat]
) -> Iterator[tuple[Seat, dict[int, list[Played]]]]:
    """Each student, with their words by round."""
    entries = list(room.words)
    for some in marks.in_batches(room, students):
        guessed = attempts.words_guessed(services.database, [seat.id for seat in some])
        for seat, made in marks.of_seats(services, room, some):
            rounds = defaultdict(list)
            for mark in made:
                attempt = mark.attempt
                tried = dict.fromkeys([*attempt.risked, *guessed[attempt.game_id]])
                others = [word for word in tried if not same_word(word, attempt.dealt_on)]
                rounds[attempt.round].append(Played(mark, entries[attempt.word], others))
            yield seat, rounds

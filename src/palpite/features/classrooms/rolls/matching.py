"""Who each student of a newer roll was on the earlier one.

An unchanged name comes first. An e-mail or a number only tells namesakes apart, and finds those
whose names have changed.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from palpite.features.classrooms.models import Pupil
from palpite.rolls.vocabulary import words_of
from palpite.words.letters import PARTICLES, comparable

_LAST_PLACE = 99  # A number up to this, or to the roll's size, is only a place in the roll's order.
_SHORTEST_KEY = 4  # "702" may be the second place of class 7, which passes to somebody else.
_TOO_COMMON = 40  # More students than this with one name are not all compared.

_WORDS_COMPARED = 8
_ALIKE = 0.65  # As `SequenceMatcher` has it. "Bia" and "Bea" are just over.
_SAME_SOUND = str.maketrans("ZYWK", "SIVC")
_SILENT = re.compile(r"(?<![CLN])H|H(?![AEIOU])|(\D)(?=\1)")  # Not the H of Rocha or Pinho.


class Likeness(IntEnum):
    NONE = 0
    ALIKE = 1  # Gabriel Souza and Gabriela Souza, who may well be two people.
    SAME_FIRST_NAME = 2  # Ana Lima and Ana Lira, or Ana C. Lima Souza. So may these.
    RESPELT = 3  # Luiz Moraes and Luis de Morais.


@dataclass(frozen=True)
class Match:
    new: Pupil
    old: Pupil
    is_doubtful: bool


class _Evidence(NamedTuple):
    """That two records with different names are one student's. The weightiest comes first."""

    shared_keys: int
    alike: Likeness


def match(roll: Sequence[Pupil], earlier: Sequence[Pupil]) -> list[Match]:
    """Nobody is in two matches. `earlier` may have removed students, who can come back."""
    keys = _Keys(roll, earlier)
    old_by_name = _grouped(earlier, lambda pupil: [_name_of(pupil)])
    by_name = [
        found
        for name, namesakes in _grouped(roll, lambda pupil: [_name_of(pupil)]).items()
        for found in _among_namesakes(namesakes, old_by_name[name], keys)
    ]
    new = _without(roll, [found.new for found in by_name])
    old = _without(earlier, [found.old for found in by_name])
    return [*_doubted_if_contested(by_name, new, keys), *_renamed(new, old, keys)]


class _Keys:
    """The e-mails and numbers that can say who somebody is."""

    def __init__(self, roll: Sequence[Pupil], earlier: Sequence[Pupil]) -> None:
        self._last_place = max(_LAST_PLACE, len(roll), len(earlier))
        self._emails = Counter(pupil.email for pupil in roll)  # Siblings may have a guardian's.
        self.are_renumbered = _are_renumbered(roll, earlier)

    def number_of(self, pupil: Pupil) -> str | None:
        """Without its zeros, which a spreadsheet drops. None if it is only a place."""
        number = comparable(pupil.number or "").lstrip("0")
        is_place = number.isdecimal() and int(number) <= self._last_place
        return None if is_place else number or None

    def of(self, pupil: Pupil) -> set[str]:
        email = pupil.email if self._emails[pupil.email] <= 1 else None
        number = None if self.are_renumbered else self.number_of(pupil)
        return {key for key in (email, number) if key}

    def have_other_numbers(self, new: Pupil, old: Pupil) -> bool:
        numbers = {self.number_of(new), self.number_of(old)}
        return not self.are_renumbered and None not in numbers and len(numbers) == 2


def _are_renumbered(roll: Sequence[Pupil], earlier: Sequence[Pupil]) -> bool:
    """Whether a number has passed to or from somebody who is on both rolls."""
    on_both = set(map(_name_of, roll)) & set(map(_name_of, earlier))
    holders = {old.number: _name_of(old) for old in earlier if old.number and not old.removed}
    handovers = ({_name_of(new), holders[new.number]} for new in roll if new.number in holders)
    return any(len(names) == 2 and names & on_both for names in handovers)


def _among_namesakes(new: list[Pupil], old: list[Pupil], keys: _Keys) -> Iterator[Match]:
    """All of these have one name. Most often there is one on each side."""
    present = [pupil for pupil in old if not pupil.removed]
    if sorted(map(_details, new)) == sorted(map(_details, present)):
        for pair in zip(sorted(new, key=_details), sorted(present, key=_details), strict=True):
            yield Match(*pair, is_doubtful=False)
        return
    holders = _grouped(old, keys.of)
    by_key: dict[str, Match] = {}
    for pupil in new:
        owners = {owner for key in keys.of(pupil) for owner in holders[key]}
        if len(owners) == 1:
            owner = owners.pop()
            by_key.setdefault(owner.id, Match(pupil, owner, is_doubtful=False))
    yield from by_key.values()
    new = _without(new, [found.new for found in by_key.values()])
    old = _without(old, [found.old for found in by_key.values()])
    present = [pupil for pupil in old if not pupil.removed]
    old = present if len(new) <= len(present) else present + _without(old, present)
    # It matters who is who only if somebody is left over, or if the new rows differ.
    is_doubtful = len(old) > len(new) or len(set(map(_details, new))) > 1
    for pair in zip(new, old, strict=False):
        yield Match(*pair, is_doubtful)


def _doubted_if_contested(
    by_name: Iterable[Match], unmatched: Sequence[Pupil], keys: _Keys
) -> Iterator[Match]:
    """Ana Lima may now be Ana Lima Souza, who has her number, and the other Ana Lima be new."""

    def keys_of(pupil: Pupil) -> set[str]:
        return {key for key in (pupil.email, keys.number_of(pupil)) if key}

    holders = _grouped(unmatched, keys_of)
    for found in by_name:
        lost = keys_of(found.old) - keys_of(found.new)
        rivals = [rival for key in lost for rival in holders[key]]
        is_contested = any(likeness(rival.name, found.old.name) for rival in rivals)
        yield Match(found.new, found.old, found.is_doubtful or is_contested)


def _renamed(new: Sequence[Pupil], old: Sequence[Pupil], keys: _Keys) -> Iterator[Match]:
    """The likeliest pairs first. A pair is in doubt if either has another as likely."""
    evidence = {pair: _evidence(*pair, keys) for pair in _worth_comparing(new, old, keys)}
    evidence = {pair: found for pair, found in evidence.items() if found.shared_keys or found.alike}
    equals = Counter((pupil.id, found) for pair, found in evidence.items() for pupil in pair)
    taken: set[str] = set()
    for pair in sorted(evidence, key=lambda pair: evidence[pair], reverse=True):
        if taken.isdisjoint(pupil.id for pupil in pair):
            taken.update(pupil.id for pupil in pair)
            has_rival = any(equals[pupil.id, evidence[pair]] > 1 for pupil in pair)
            yield Match(*pair, is_doubtful=has_rival or not _is_sure(*pair, keys))


def _worth_comparing(
    new: Sequence[Pupil], old: Sequence[Pupil], keys: _Keys
) -> Iterator[tuple[Pupil, Pupil]]:
    def marks_of(pupil: Pupil) -> list[str]:
        sounds = sounds_of(pupil.name)
        return [sounds[0][:3], sounds[-1], " ".join(sorted(sounds)), *sorted(keys.of(pupil))]

    marked = _grouped(old, marks_of)
    for pupil in new:
        for mark in marks_of(pupil):
            yield from ((pupil, other) for other in marked[mark][:_TOO_COMMON])


def _evidence(new: Pupil, old: Pupil, keys: _Keys) -> _Evidence:
    alike = likeness(new.name, old.name)
    if keys.have_other_numbers(new, old) and alike < Likeness.RESPELT:
        alike = Likeness.NONE
    return _Evidence(len(keys.of(new) & keys.of(old)), alike)


def _is_sure(new: Pupil, old: Pupil, keys: _Keys) -> bool:
    """A key alone is not enough: a number may be given again, and an e-mail be a sibling's."""
    alike = likeness(new.name, old.name)
    if any(len(key) >= _SHORTEST_KEY for key in keys.of(new) & keys.of(old)):
        return alike >= Likeness.SAME_FIRST_NAME
    return alike == Likeness.RESPELT and not keys.have_other_numbers(new, old)


def _name_of(pupil: Pupil) -> str:
    return comparable(pupil.name)


def _details(pupil: Pupil) -> tuple[str, str, str]:
    return pupil.name, pupil.email or "", pupil.number or ""


def _without(pupils: Iterable[Pupil], others: Iterable[Pupil]) -> list[Pupil]:
    ids = {other.id for other in others}
    return [pupil for pupil in pupils if pupil.id not in ids]


def _grouped(
    pupils: Iterable[Pupil], keys_of: Callable[[Pupil], Iterable[str]]
) -> defaultdict[str, list[Pupil]]:
    groups = defaultdict(list)
    for pupil in pupils:
        for key in keys_of(pupil):
            groups[key].append(pupil)
    return groups


@lru_cache(maxsize=8192)
def sounds_of(name: str) -> tuple[str, ...]:
    """Its words, spelt so that Thaís and Tais, or Anna and Ana, are equal."""
    words = [word for word in words_of(name) if word not in PARTICLES][:_WORDS_COMPARED]
    spelt = (word.replace("PH", "F").replace("AES", "AIS").translate(_SAME_SOUND) for word in words)
    return tuple(_SILENT.sub("", word) or word for word in spelt) or (name,)


def likeness(one: str, other: str) -> Likeness:
    shorter, longer = sorted((sounds_of(one), sounds_of(other)), key=len)
    if sorted(shorter) == sorted(longer):
        return Likeness.RESPELT if shorter == longer else Likeness.ALIKE
    if not _are_alike(shorter[0], longer[0]):
        return Likeness.NONE
    if not all(any(_are_alike(word, each) for each in longer[1:]) for word in shorter[1:]):
        return Likeness.NONE
    return Likeness.SAME_FIRST_NAME if shorter[0] == longer[0] else Likeness.ALIKE


def _are_alike(one: str, other: str) -> bool:
    is_initial = min(len(one), len(other)) == 1 and one[0] == other[0] and (one + other).isalpha()
    return is_initial or _ratio(one, other) >= _ALIKE


@lru_cache(maxsize=8192)
def _ratio(one: str, other: str) -> float:
    if not (one + other).isalpha():  # "Aluno 11" is no slip for "Aluno 12".
        return float(one == other)
    return SequenceMatcher(None, one[:20], other[:20]).ratio()

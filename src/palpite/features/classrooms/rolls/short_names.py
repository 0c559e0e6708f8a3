"""The names that students tap, which anyone with a room's code can see."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from palpite.features.classrooms.models import Pupil
from palpite.rolls.free_text import without_notes
from palpite.web.names import MAX_NAME_LENGTH, distinct_names
from palpite.words.letters import PARTICLES, fold

_CLUE_LENGTH = 3
_MOST_WORDS = MAX_NAME_LENGTH // 2  # Any more would be cut off.


def short_names(roll: Sequence[Pupil]) -> dict[str, str]:
    """By id, just enough of each name to tell it from the others."""
    names = _shortest(roll)
    for namesakes in _namesakes(roll, names):
        for pupil, clue in zip(namesakes, _telling_clues(namesakes), strict=True):
            names[pupil.id] = names[pupil.id][: MAX_NAME_LENGTH - len(clue)] + clue
    return dict(zip(names, distinct_names(list(names.values())), strict=True))


def of_namesakes(roll: Sequence[Pupil]) -> dict[str, str]:
    """The short names that need more than the name, so that the teacher can say whose each is."""
    names = short_names(roll)
    groups = _namesakes(roll, _shortest(roll))
    return {pupil.id: names[pupil.id] for namesakes in groups for pupil in namesakes}


def _shortest(roll: Sequence[Pupil]) -> dict[str, str]:
    forms = {pupil.id: _ever_longer(pupil.name) for pupil in roll}
    owners = Counter(form for own in forms.values() for form in {fold(each) for each in own})
    return {
        pupil_id: next((form for form in own if owners[fold(form)] == 1), own[-1])
        for pupil_id, own in forms.items()
    }


def _ever_longer(name: str) -> list[str]:
    """Ana Maria da Silva is Ana, Ana M., Ana M. S., Ana Maria, and then Ana Maria Silva."""
    first, *others = without_notes(name).split() or ["?"]
    others = [word for word in others if fold(word) not in PARTICLES]
    initials = [word if word.isdecimal() else f"{word[0]}." for word in others]
    counts = range(1, min(len(others), _MOST_WORDS) + 1)
    ends = [[], *(initials[:count] for count in counts), *(others[:count] for count in counts)]
    forms = [" ".join([first, *end]) for end in ends]
    if len(forms[-1]) > MAX_NAME_LENGTH:  # The end, which may be all that differs, would be cut.
        forms.append(" ".join([first, *initials[:-1], *others[-1:]]))
    return [form[:MAX_NAME_LENGTH] for form in forms]


def _namesakes(roll: Sequence[Pupil], names: dict[str, str]) -> list[list[Pupil]]:
    groups = defaultdict(list)
    for pupil in roll:
        groups[fold(names[pupil.id])].append(pupil)
    return [group for group in groups.values() if len(group) > 1]


def _telling_clues(namesakes: Sequence[Pupil]) -> tuple[str, ...]:
    """For each, a clue of the first kind that tells the most of them apart."""
    kinds = zip(*map(_clues, namesakes), strict=True)
    best = max(kinds, key=lambda clues: (len(set(clues)), all(clues)))
    return best if len(set(best)) > 1 else ("",) * len(namesakes)


def _clues(pupil: Pupil) -> list[str]:
    """The end of the number, and the end and the start of the e-mail: never over half of either."""
    number, mailbox = pupil.number or "", (pupil.email or "").partition("@")[0]
    digits, letters = (min(len(text) // 2, _CLUE_LENGTH) for text in (number, mailbox))
    return [
        f" (nº …{number[-digits:]})" if digits else "",
        f" (…{mailbox[-letters:]}@)" if letters else "",
        f" ({mailbox[:letters]}…@)" if letters else "",
    ]

"""The names that students tap, which anyone with a room's code can see."""

from collections import Counter
from collections.abc import Sequence

from palpite.play.names import MAX_NAME_LENGTH, distinct_name
from palpite.records import Pupil
from palpite.words.letters import fold

_PARTICLES = {"DA", "DAS", "DE", "DO", "DOS", "E"}


def short_names(roll: Sequence[Pupil]) -> dict[str, str]:
    """By id, just enough of each name to tell it from the others."""
    forms = {pupil.id: _ever_longer(pupil.name) for pupil in roll}
    owners = Counter(form for own in forms.values() for form in {fold(each) for each in own})
    names: dict[str, str] = {}
    for pupil_id, own in forms.items():
        name = next((form for form in own if owners[fold(form)] == 1), own[-1])[:MAX_NAME_LENGTH]
        is_unique = owners[fold(name)] == 1
        names[pupil_id] = name if is_unique else distinct_name(name, names.values())
    return names


def _ever_longer(name: str) -> list[str]:
    """Ana Maria da Silva is Ana, Ana M., Ana M. S., Ana Maria, and then Ana Maria Silva."""
    first, *others = name.split()
    others = [word for word in others if fold(word) not in _PARTICLES]
    initials = [word if word.isdecimal() else f"{word[0]}." for word in others]
    ends = [initials[:count] for count in range(len(others) + 1)]
    ends += [others[:count] for count in range(1, len(others) + 1)]
    return [" ".join([first, *end]) for end in ends]

import json
from pathlib import Path

import pytest

from palpite.games.draft import Draft

# The same cases hold the page's row, in draft.js.
BEHAVIOURS = json.loads(Path(__file__).with_name("draft-cases.json").read_text(encoding="utf-8"))
del BEHAVIOURS["about"]


def after(keys):
    draft = Draft(4)
    cells = list(draft.cells.nodes())
    actions = {"<": draft.left, ">": draft.right, "-": draft.erase}
    for key in keys:
        if key in actions:
            actions[key]()
        elif key.isdigit():
            draft.point_at(cells[int(key)])
        else:
            draft.type(key)
    return "".join(("|" if cell is draft.cursor else "") + (cell.value or ".") for cell in cells)


@pytest.mark.parametrize(("behaviour", "cases"), BEHAVIOURS.items(), ids=BEHAVIOURS)
def test_the_row_after_some_keys(behaviour, cases):
    assert {keys: after(keys) for keys in cases} == cases

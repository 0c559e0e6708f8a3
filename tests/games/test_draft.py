import pytest

from palpite.games.draft import Draft


def after(keys):
    """The row after `keys`: < and > are the arrows, - erases, and a digit clicks on a cell."""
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


@pytest.mark.parametrize(
    ("keys", "row"),
    [("", "|...."), ("BY", "BY|.."), ("2TE", "|..TE"), ("1Y0B", "BY|.."), ("BY0X", "XY|..")],
)
def test_typing_goes_round_to_the_next_empty_cell(keys, row):
    assert after(keys) == row


def test_a_full_row_takes_no_more_letters_until_a_cell_is_chosen():
    assert after("BYTES") == "BYTE"
    assert after("BYTE1I") == "BITE"


@pytest.mark.parametrize(
    ("keys", "row"),
    [("<", "...|."), (">>>>", "|...."), ("BYTE<", "BYT|E"), ("BYTE>", "|BYTE")],
)
def test_the_arrows_wrap_past_the_header(keys, row):
    assert after(keys) == row


@pytest.mark.parametrize(
    ("keys", "row"),
    [
        ("BY-", "B|..."),
        ("BYTE-", "BYT|."),
        ("BYTE1-", "B|.TE"),
        ("2TE-", "..T|."),
        ("B---", "|...."),
    ],
)
def test_erasing_clears_the_cell_or_the_one_before(keys, row):
    assert after(keys) == row

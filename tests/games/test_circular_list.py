from hypothesis import given
from hypothesis import strategies as st

from palpite.games.circular_list import CircularList


def test_an_empty_list_is_the_header_linked_to_itself():
    empty = CircularList()
    assert empty.header.next is empty.header.previous is empty.header
    assert list(empty) == []


def test_stepping_wraps_past_the_header():
    letters = CircularList("BIT")
    first, middle, last = letters.nodes()
    assert (letters.after(first), letters.after(last)) == (middle, first)
    assert (letters.before(last), letters.before(first)) == (middle, last)


@given(st.text(max_size=5), st.lists(st.tuples(st.integers(0), st.characters()), max_size=10))
def test_links_hold_both_ways_after_any_insertions(start, insertions):
    linked, model = CircularList(start), list(start)
    for position, value in insertions:
        position %= len(model) + 1
        linked.insert_after([linked.header, *linked.nodes()][position], value)
        model.insert(position, value)
    assert list(linked) == model
    ring = [linked.header, *linked.nodes()]
    assert [node.next for node in ring] == ring[1:] + ring[:1]
    assert [node.previous for node in ring] == ring[-1:] + ring[:-1]

"""A circular doubly linked list with a header node.

    ┌──────────────────────────────────┐
    └─► header ◄─► B ◄─► I ◄─► T ◄─────┘

The header holds no value and is never removed, so no link is ever `None` and the
empty list needs no special case: it is the header linked to itself.
"""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Node(Generic[T]):
    __slots__ = ("next", "previous", "value")
    value: T  # Never set on the header.

    def __init__(self) -> None:
        self.next: Node[T] = self
        self.previous: Node[T] = self


class CircularList(Generic[T]):
    def __init__(self, values: Iterable[T] = ()) -> None:
        self.header: Node[T] = Node()
        for value in values:
            self.insert_after(self.header.previous, value)

    def insert_after(self, anchor: Node[T], value: T) -> Node[T]:
        node: Node[T] = Node()
        node.value, node.previous, node.next = value, anchor, anchor.next
        anchor.next.previous = node
        anchor.next = node
        return node

    def after(self, node: Node[T]) -> Node[T]:
        """The next node that holds a value: the last one is followed by the first."""
        return self.header.next if node.next is self.header else node.next

    def before(self, node: Node[T]) -> Node[T]:
        return self.header.previous if node.previous is self.header else node.previous

    def nodes(self) -> Iterator[Node[T]]:
        node = self.header.next
        while node is not self.header:
            yield node
            node = node.next

    def __iter__(self) -> Iterator[T]:
        return (node.value for node in self.nodes())

"""XML from users, as a tree and within the limits. No DTD is read, and so no entity is defined."""

from collections.abc import Container
from xml.etree.ElementTree import Element, TreeBuilder
from xml.sax import ContentHandler
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import sax

from palpite.wordlists import limits

_LONGEST_NAMESPACE = 200  # The libraries copy it into the name of each element.


def parse(
    data: bytes, budget: limits.XmlBudget, only: Container[str] | None = None, numbered: str = ""
) -> Element:
    """An element that holds the document. Names lose their prefix, which programs choose freely.

    Given `only`, the tree has just those elements, and no text. Those called `numbered` get
    their line as the attribute "line". Raises `SAXParseException` for XML that is damaged.

    >>> parse(b'<t:row t:n="2"/>', limits.XmlBudget(0)).find("row").attrib
    {'n': '2'}
    """
    handler = _Handler(budget, only, numbered)
    handler.tree.start("", {})
    sax.parseString(data, handler, forbid_dtd=True)
    return handler.tree.end("")


def text_of(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext()).strip()


class _Handler(ContentHandler):
    def __init__(self, budget: limits.XmlBudget, only: Container[str] | None, numbered: str):
        self.tree = TreeBuilder()
        self._budget, self._only, self._numbered = budget, only, numbered
        self._are_kept: list[bool] = []  # The elements that are open.

    def setDocumentLocator(self, locator: Locator) -> None:  # noqa: N802
        self._place = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        pairs = attrs.items()
        self._budget.spend(1 + len(pairs))
        for key, value in pairs:
            if len(value) > _LONGEST_NAMESPACE and key.startswith("xmlns"):
                raise limits.too_much_formatting()
        name = name.rpartition(":")[2]
        self._budget.elements[name] += 1
        self._are_kept.append(self._only is None or name in self._only)
        if len(self._are_kept) > limits.MAX_DEPTH:
            raise limits.too_deep()
        if self._are_kept[-1]:
            element = self.tree.start(name, {key.rpartition(":")[2]: text for key, text in pairs})
            if name == self._numbered:
                element.set("line", str(self._place.getLineNumber()))

    def endElement(self, name: str) -> None:  # noqa: N802
        if self._are_kept.pop():
            self.tree.end(name.rpartition(":")[2])

    def characters(self, content: str) -> None:
        self._budget.spend(1)
        if self._only is None:
            self.tree.data(content)

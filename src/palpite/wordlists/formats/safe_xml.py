"""XML from users, alone or in a ZIP, within the limits. No DTD is read, so no entity is defined."""

import io
import zipfile
from collections.abc import Container, Mapping
from xml.etree.ElementTree import Element, TreeBuilder
from xml.sax import ContentHandler
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import sax

from palpite.wordlists import limits

_LONGEST_NAMESPACE = 200  # The libraries copy it into the name of each element.
_BYTES_PER_NODE = 50  # Text takes memory too.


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


class Archive:
    """The ZIP of XML parts that an XLSX, DOCX, ODS or ODT file is.

    The libraries trust a file, and a few kilobytes can ask them for gigabytes. So they are given a
    new ZIP, of parts that have been checked against the limits here.
    """

    def __init__(self, data: bytes) -> None:
        self.budget = limits.XmlBudget(len(data))
        self.parts: dict[str, bytes] = {}  # Those that were read, and so checked.
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        members = self._zip.infolist()
        if sum(member.file_size for member in members) > limits.MAX_UNPACKED_BYTES:
            raise limits.too_many_unpacked_bytes()
        self._members = {_plain(member.filename): member for member in members}

    def __contains__(self, name: str) -> bool:
        return _plain(name) in self._members

    def read(self, name: str, only: Container[str] | None = None) -> Element:
        """A part, as `parse` gives it."""
        member = self._members[_plain(name)]
        # The other methods unpack a whole block at once, however large.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        self.budget.spend(member.file_size // _BYTES_PER_NODE)
        with self._zip.open(member) as file:
            self.parts[name] = file.read(member.file_size)  # It may hold more than it says.
        return parse(self.parts[name], self.budget, only)


def zipped(parts: Mapping[str, bytes]) -> io.BytesIO:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file


def _plain(name: str) -> str:
    """Office ignores the case of a member's name, and which way its slashes lean."""
    return name.lower().replace("\\", "/")

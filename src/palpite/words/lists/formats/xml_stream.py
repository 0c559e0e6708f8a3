"""XML, read as a stream and within the limits. No entity of a file's own is ever expanded."""

from collections.abc import Callable, Iterable
from typing import NamedTuple
from xml.parsers import expat

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.words.lists import limits

Attributes = dict[str, str]

CHUNK = 64 * 1024

_LONGEST_TAG = limits.MEGABYTE
_MOST_NAMES = 5000
_ELEMENT_COST = 12  # Real ones average more bytes than this, and reading time goes by their number.
_LONGEST_TEXT = 32_767  # What a spreadsheet's cell can hold.
_LONGEST_PATH = 1000


class Element(NamedTuple):
    """An element that has been read to its end."""

    path: str  # From the root: "kvtml/entries/entry".
    ids: list[str]  # The attribute "id" of each element on the path.
    text: str
    line: int


class CellText:
    """A cell's text, which arrives in pieces. What no spreadsheet could hold is dropped."""

    def __init__(self) -> None:
        self._text = ""

    def add(self, piece: str) -> None:
        if len(self._text) < _LONGEST_TEXT:
            self._text += piece

    def take(self) -> str:
        text, self._text = self._text, ""
        return text


def new_parser(
    start: Callable[[str, Attributes], object],
    end: Callable[[str], object] | None,
    text: Callable[[str], object] | None,
    encoding: str | None = None,
) -> expat.XMLParserType:
    """A parser that calls the handlers with each element's name, without its prefix."""
    depth = 0

    def opened(name: str, attributes: Attributes) -> None:
        nonlocal depth
        depth += 1
        if depth > limits.MAX_DEPTH:
            raise limits.too_deep()
        start(without_prefix(name) if ":" in name else name, attributes)

    def closed(name: str) -> None:
        nonlocal depth
        depth -= 1
        if end:
            end(without_prefix(name) if ":" in name else name)

    def check_doctype(_name: str, _system: object, _public: object, has_declarations: int) -> None:
        if has_declarations:  # One that only names a DTD is harmless, as that is never fetched.
            refuse()

    def refuse(*_details: object) -> None:
        raise expat.ExpatError("entities")

    parser = expat.ParserCreate(encoding)
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    parser.CharacterDataHandler = text
    parser.StartDoctypeDeclHandler = check_doctype
    parser.SkippedEntityHandler = refuse
    return parser


def feed(parser: expat.XMLParserType, chunks: Iterable[bytes], budget: limits.Budget) -> None:
    """Raises `ExpatError` for XML that is damaged, or that no real program would write."""
    fed = 0
    for chunk in chunks:
        elements = chunk.count(b"<") - chunk.count(b"</")
        budget.spend(max(len(chunk), elements * _ELEMENT_COST))
        parser.Parse(chunk)
        fed += len(chunk)
        unfinished_tag = fed - parser.CurrentByteIndex
        if unfinished_tag > _LONGEST_TAG or len(parser.intern) > _MOST_NAMES:
            raise expat.ExpatError("too long")
    parser.Parse(b"", True)


def walk(document: str, visit: Callable[[Element], object]) -> None:
    """Call `visit` at the end of each element of a file that is XML by itself."""
    paths, ids, lines, text = [""], [], [], CellText()
    budget = limits.Budget()
    start_of_xml = document.index("<")  # XML allows nothing before its first line, but people do.
    lines_above = document.count("\n", 0, start_of_xml)

    def start(name: str, attributes: Attributes) -> None:
        paths.append(f"{paths[-1]}/{name}"[:_LONGEST_PATH].removeprefix("/"))
        ids.append(attributes.get("id", ""))
        lines.append(lines_above + parser.CurrentLineNumber)

    def end(_name: str) -> None:
        visit(Element(paths.pop(), ids, text.take().strip(), lines.pop()))
        ids.pop()

    parser = new_parser(start, end, text.add, "utf-8")
    data = document[start_of_xml:].encode(errors="replace")
    try:
        feed(parser, (data[at : at + CHUNK] for at in range(0, len(data), CHUNK)), budget)
    except expat.ExpatError:
        message = _(
            "This XML file is damaged, or defines entities, at line {line}. Export it again.",
            line=lines_above + parser.CurrentLineNumber,
        )
        raise BadInput("bad_xml", message) from None


def without_prefix(name: str) -> str:
    """Programs choose their own prefixes: "table:table-row" is a "table-row"."""
    return name.rpartition(":")[2]

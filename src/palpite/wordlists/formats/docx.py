"""Word's documents, which mammoth turns into HTML with every tracked change accepted."""

import gc
import re
from xml.etree.ElementTree import Element, tostring

import mammoth
from defusedxml.ElementTree import fromstring

from palpite.wordlists import limits
from palpite.wordlists.formats import safe_xml
from palpite.wordlists.formats.safe_xml import Archive, zipped

_PARTS = ("word/document.xml", "word/styles.xml", "word/numbering.xml")
_HEADINGS = ("Heading", "Title", "Subtitle", "Título", "Subtítulo")
_CONTENTS = re.compile(r"(toc|sumrio)\d", re.IGNORECASE)  # The ids of the contents page's styles.
_STYLE_MAP = [
    "p[style-name^='toc '] => !",
    *(f"p[style-name='Heading {level}'] => h{level + 1}:fresh" for level in range(1, 6)),
    *(f"p[style-name^='{name}'] => h1:fresh" for name in _HEADINGS),
    *(f"p:ordered-list({level}) => li:fresh > p:fresh" for level in range(1, 10)),
    *(f"p:unordered-list({level}) => li:fresh > p:fresh" for level in range(1, 10)),
    "br[type='page'] => br",
    "br[type='column'] => br",
]
_NOT_TEXT = {
    *("bookmarkStart", "fldChar", "instrText", "blip", "imagedata"),  # Links and pictures.
    *("footnoteReference", "endnoteReference", "commentReference"),
    *("tblPr", "tblPrEx", "tcBorders", "tcMar", "tcW", "shd", "vAlign"),  # Most of a table's XML.
    *("latentStyles", "pBdr", "spacing", "jc", "ind", "rFonts", "sz", "szCs", "color", "lang"),
}
_LONGEST_VALUE = 255  # Mammoth copies a style's name for each paragraph.
_NODES_PER_ELEMENT = 2  # What an element costs in mammoth, besides the check.
_MOST_ELEMENTS = 400_000  # Each takes it about a kilobyte.


def read_docx(archive: Archive) -> Element:
    """The document as HTML."""
    file, style_map = zipped(_plain_parts(archive)), "\n".join(_STYLE_MAP)
    gc.disable()  # Or half of the time goes to looking for garbage among mammoth's objects.
    try:
        result = mammoth.convert_to_html(file, style_map=style_map, ignore_empty_paragraphs=False)
    finally:
        gc.enable()
    html = result.value.replace("<br />", "\n")
    return safe_xml.parse(f"<body>{html}</body>".encode(), limits.XmlBudget(len(html)))


def _plain_parts(archive: Archive) -> dict[str, bytes]:
    roots = {}
    for name in filter(archive.__contains__, _PARTS):
        archive.read(name, only=())
        roots[name] = _text_alone(fromstring(archive.parts[name]))
    elements = sum(1 for root in roots.values() for _element in root.iter())
    archive.budget.spend(elements * _NODES_PER_ELEMENT)
    if elements > _MOST_ELEMENTS:
        raise limits.too_much_formatting()
    return {name: tostring(root, encoding="utf-8") for name, root in roots.items()}


def _text_alone(root: Element) -> Element:
    """Without hidden text, which mammoth would show, and much that would only slow it down."""
    for element in root.iter():
        element[:] = filter(_is_shown, element)
        pairs = [] if _name(element) == "hyperlink" else element.items()
        element.attrib = {key: value[:_LONGEST_VALUE] for key, value in pairs}
    return root


def _is_shown(element: Element) -> bool:
    if _name(element) == "r" and (hiding := element.find("{*}rPr/{*}vanish")) is not None:
        return any(value in ("0", "false", "off") for value in hiding.attrib.values())
    if _name(element) == "p" and (style := element.find("{*}pPr/{*}pStyle")) is not None:
        return not any(map(_CONTENTS.fullmatch, style.attrib.values()))
    return _name(element) not in _NOT_TEXT


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]

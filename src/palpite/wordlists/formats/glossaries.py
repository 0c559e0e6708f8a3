"""Vocabularies in XML: Moodle's glossary export, and the KVTML 2 of KHangMan and Parley."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from xml.sax import SAXParseException

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.wordlists import limits
from palpite.wordlists.entries import FORM_SEPARATOR
from palpite.wordlists.formats.safe_xml import parse, text_of
from palpite.wordlists.markup import html_to_text
from palpite.wordlists.model import not_a_list
from palpite.wordlists.table import Table, TableRow, collect

_PLAIN_TEXT = "2"  # The only `FORMAT` in which Moodle shows tags as they are.


def read_glossary(root: re.Match[str]) -> Table:
    """`root` has matched the file's text up to its first element, whose name is its group."""
    if root[1] == "kvtml":
        rows = _kvtml_rows(_parse(root, "entry"))
        return Table(collect(rows), roles=("word", "hint", "topic"))
    rows = map(_moodle_row, _parse(root, "ENTRY").findall("INFO/ENTRIES/ENTRY"))
    labels = ("CONCEPT", "DEFINITION", "CATEGORY", "ALIASES")
    return Table(collect(rows), labels=labels, roles=("word", "hint", "topic", "also"))


def _parse(root: re.Match[str], entry: str) -> Element:
    """Blank lines replace what comes before the root: a DTD, and an encoding that is past use."""
    text, start = root.string, root.start(1) - len("<")
    data = ("\n" * text.count("\n", 0, start) + text[start:]).encode(errors="replace")
    try:
        return parse(data, limits.XmlBudget(len(data)), numbered=entry)[0]
    except SAXParseException as error:
        message = _(
            "This XML file is damaged, or defines entities, at line {line}. Export it again.",
            line=error.getLineNumber(),
        )
        raise BadInput("bad_xml", message) from None


def _moodle_row(entry: Element) -> TableRow:
    """Aliases are other forms, and the first category is the topic."""
    definition = text_of(entry.find("DEFINITION"))[: limits.LONGEST_CELL]
    if text_of(entry.find("FORMAT")) != _PLAIN_TEXT:
        definition = html_to_text(definition)
    word, topic = text_of(entry.find("CONCEPT")), text_of(entry.find("CATEGORIES/CATEGORY/NAME"))
    topic = html_to_text(topic)  # Moodle keeps a name as HTML, so "&" is escaped twice.
    aliases = FORM_SEPARATOR.join(map(text_of, entry.findall("ALIASES/ALIAS/NAME")))
    return TableRow(int(entry.attrib["line"]), [word, definition, topic, aliases])


def _kvtml_rows(kvtml: Element) -> Iterator[TableRow]:
    """As in KHangMan, the word is the text in the first language, and the hint is its comment or
    else the text in the second. The topic is its lesson, or the file's title.
    """
    if kvtml.find("e") is not None:  # An entry of KVTML 1.
        raise not_a_list()
    title = text_of(kvtml.find("information/title"))
    lessons: dict[str | None, str] = {}  # By the id of an entry.
    for lesson in kvtml.findall("lessons//container"):
        members = [*lesson.findall("entry"), *lesson.findall("containerentry")]
        lessons |= dict.fromkeys((each.get("id") for each in members), text_of(lesson.find("name")))
    for entry in kvtml.findall("entries/entry"):
        texts = {
            each.get("id"): text_of(each.find("text")) for each in entry.findall("translation")
        }
        if len(texts) > limits.MAX_COLUMNS:
            raise limits.too_many_columns()
        word, second = texts.pop("0", ""), texts.pop("1", "")
        comment = text_of(entry.find("translation[@id='0']/comment"))
        cells = [word, comment or second, lessons.get(entry.get("id"), title)]
        others = [second if comment else "", *texts.values()]
        yield TableRow(int(entry.attrib["line"]), cells + others)

"""Moodle's glossaries and KHangMan's KVTML."""

from xml.sax.saxutils import escape

import pytest

from palpite.errors import BadInput
from palpite.wordlists import read_bytes, read_text
from palpite.wordlists.reading import read_sheet
from palpite.words.entry import Entry

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
KVTML = f"""{DECLARATION}<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd">
<!-- Feito à mão -->
<kvtml version="2.0">
  <information><title>Bichos</title><comment>Da casa</comment></information>
  <entries>
    <entry id="0">
      <translation id="0"><text>gato</text><comment>mia</comment></translation>
      <translation id="1"><text>cat</text><comment>meows</comment></translation>
    </entry>
    <entry id="1">
      <translation id="1"><text>duck</text></translation>
      <translation id="0">
        <text>pato</text><comparison><comparative><text>x</text></comparative></comparison>
      </translation>
    </entry>
    <entry id="2"><translation id="0"><text>leão</text></translation></entry>
    <entry id="3"><translation id="0"><text>007</text></translation></entry>
  </entries>
  <lessons>
    <container>
      <name>Aula 1</name>
      <container><name>Aves</name><entry id="1"/></container>
      <entry id="0"/>
    </container>
  </lessons>
  <wordtypes><container><name>Nome</name><entry id="2"/></container></wordtypes>
</kvtml>"""


def glossary(definition, more="", top=DECLARATION):
    entry = f"<ENTRY><CONCEPT>RAM</CONCEPT><DEFINITION>{definition}</DEFINITION>{more}</ENTRY>"
    return f"{top}<GLOSSARY><INFO><NAME>TI</NAME><ENTRIES>{entry}</ENTRIES></INFO></GLOSSARY>"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_kvtml_gives_comments_or_translations_as_hints_and_lessons_as_topics(encoding):
    words = read_bytes(KVTML.encode(encoding))
    assert words.entries == (
        Entry("gato", "mia", "Aula 1"),
        Entry("pato", "duck", "Aves"),
        Entry("leão", None, "Bichos"),
    )
    assert [row.line for row in words.skipped] == [18]


def test_a_translation_that_is_not_the_hint_can_still_be_chosen():
    assert read_sheet(KVTML.encode()).rows[0] == ["gato", "mia", "Aula 1", "cat"]


def test_a_glossary_gives_aliases_as_forms_and_the_first_category_as_topic():
    more = (
        "<FORMAT>1</FORMAT>"
        "<ALIASES><ALIAS><NAME>memória</NAME></ALIAS><ALIAS><NAME>DRAM</NAME></ALIAS></ALIASES>"
        "<CATEGORIES><CATEGORY><NAME>Peças</NAME></CATEGORY><CATEGORY><NAME>B</NAME></CATEGORY>"
        "</CATEGORIES>"
        f"<ENTRYFILES><FILE><CONTENTS>{'QUJD' * 500_000}</CONTENTS></FILE></ENTRYFILES>"
    )
    text = glossary(escape('<p dir="ltr">Guarda&nbsp;dados</p><p>se x &lt; y</p>'), more)
    expected = Entry("RAM", "Guarda dados se x < y", "Peças", also=("memória", "DRAM"))
    assert read_text("\n" + text).entries == (expected,)


def test_a_definition_in_plain_text_keeps_its_tags():
    text = glossary(escape("a tag <b>"), "<FORMAT>2</FORMAT>")
    assert read_text(text).entries == (Entry("RAM", "a tag <b>"),)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (glossary("&a;", top='<!DOCTYPE GLOSSARY [<!ENTITY a "b">]>'), "bad_xml"),
        (glossary("&a;", top='<!DOCTYPE GLOSSARY SYSTEM "glossary.dtd">'), "bad_xml"),
        (glossary("cortado")[:-20], "bad_xml"),
        (glossary("<a>" * 60 + "</a>" * 60), "too_deep"),
        (DECLARATION + "<quiz/>", "unsupported_format"),
        ("<kvtml><e><o>gato</o></e></kvtml>", "unsupported_format"),
    ],
)
def test_entities_damage_and_other_xml_are_refused(text, code):
    with pytest.raises(BadInput) as caught:
        read_text(text)
    assert caught.value.code == code

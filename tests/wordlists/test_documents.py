import io
import zipfile

import pytest

from palpite.errors import BadInput
from palpite.wordlists import Layout, read_bytes
from palpite.words.entry import Entry

HINTED = (Entry("pato", "nada"), Entry("ema", "corre"), Entry("uva", "roxa"))
BY_TOPIC = (
    Entry("pato", "nada", "Aves"),
    Entry("ema", "corre", "Aves"),
    Entry("uva", "roxa", "Frutas"),
)
ITEM = '<w:numPr><w:numId w:val="1"/></w:numPr>'
NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
STYLES = "".join(
    f'<w:style w:type="paragraph" w:styleId="{key}"><w:name w:val="{name}"/></w:style>'
    for key, name in {"Ttulo1": "heading 1", "Ttulo2": "heading 2", "TDC1": "toc 1"}.items()
)
LIST = """
<w:abstractNum w:abstractNumId="0">
  <w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl>
</w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>"""


def docx(*parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        body = f"<w:document {NAMESPACE}><w:body>{''.join(parts)}</w:body></w:document>"
        archive.writestr("word/styles.xml", f"<w:styles {NAMESPACE}>{STYLES}</w:styles>")
        archive.writestr("word/numbering.xml", f"<w:numbering {NAMESPACE}>{LIST}</w:numbering>")
        archive.writestr("word/document.xml", body)
    return file.getvalue()


def run(text, properties=""):
    text = text.replace("\t", "</w:t><w:tab/><w:t>").replace("\n", "</w:t><w:br/><w:t>")
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(text, properties="", more=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{run(text)}{more}</w:p>"


def heading(text, level=1):
    return paragraph(text, f'<w:pStyle w:val="Ttulo{level}"/>')


def cell(text, properties=""):
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{paragraph(text)}</w:tc>"


def table(*rows):
    cells = ["".join(text if text[0] == "<" else cell(text) for text in row) for row in rows]
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def banner(text):
    return [cell(text, '<w:gridSpan w:val="2"/>')]


PATO, EMA, UVA = ["pato", "nada"], ["ema", "corre"], ["uva", "roxa"]
HEADER = ["Termo", "Definição"]
TAB_STOP = '<w:tabs><w:tab w:val="left" w:pos="2000"/></w:tabs>'


@pytest.mark.parametrize(
    "parts",
    [
        [heading("Lista"), paragraph("pato: nada"), paragraph("ema: corre\nuva: roxa")],
        [paragraph("Lista"), *(paragraph(" - ".join(row), ITEM) for row in (PATO, EMA, UVA))],
        [paragraph("\t".join(row), TAB_STOP) for row in (PATO, EMA, UVA)],
        [table(["Nome:", "Turma:", "Data:"]), paragraph("Estude: cai!"), table(PATO, EMA, UVA)],
        [table(["Nome:", "Turma:"]), paragraph("pato = nada\nema = corre\nuva = roxa")],
        [table(["pato: nada"], ["ema: corre"], ["uva: roxa"])],
        [table(banner("Lista"), HEADER, PATO, EMA), table(HEADER, UVA)],
        [table(["Nome: Ana", "Turma: 7A"]), table(PATO, EMA, UVA)],
        [
            table(["Nome:", "Turma:"]),
            table(["English", "Português"], PATO, EMA),
            paragraph("Unit 2"),
            table(["PORTUGUÊS", "ENGLISH"], UVA[::-1]),
        ],
        [table(HEADER, PATO), table(HEADER[::-1], EMA[::-1]), table(HEADER, UVA)],
    ],
)
def test_the_list_is_found_in_tables_or_in_paragraphs(parts):
    assert read_bytes(docx(*parts)).entries == HINTED


@pytest.mark.parametrize(
    "parts",
    [
        [
            heading("Aula"),
            heading("Aves"),
            paragraph("pato: nada\nema: corre"),
            heading("Frutas"),
            paragraph("uva: roxa"),
        ],
        [heading("Aves"), table(HEADER, PATO, EMA), heading("Frutas"), table(HEADER, UVA)],
        [table(HEADER, banner("Aves"), PATO, EMA, banner("Frutas"), UVA)],
        [
            table(
                ["Tema", *HEADER],
                [cell("Aves", '<w:vMerge w:val="restart"/>'), *PATO],
                [cell("", "<w:vMerge/>"), *EMA],
                ["Frutas", *UVA],
            )
        ],
    ],
)
def test_headings_and_merged_cells_are_topics(parts):
    assert read_bytes(docx(*parts)).entries == BY_TOPIC


def test_a_table_of_one_row_is_the_list_if_there_is_nothing_else():
    assert read_bytes(docx(table(PATO))).entries == HINTED[:1]


def test_text_outside_the_table_is_reported():
    words = read_bytes(docx(paragraph("Leia"), table(PATO, EMA), paragraph("Bom estudo")))
    assert [(row.line, row.code) for row in words.skipped] == [
        (1, "outside_list"),
        (4, "outside_list"),
    ]


def test_deleted_moved_and_hidden_text_is_not_read():
    changes = (
        "<w:del><w:r><w:tab/><w:delText>late</w:delText></w:r></w:del>"
        f"<w:moveFrom>{run('rói')}</w:moveFrom>{run('oculto', '<w:vanish/>')}"
        f"<w:ins>{run('mia')}</w:ins><w:r><w:instrText>PAGE</w:instrText></w:r>"
    )
    assert read_bytes(docx(paragraph("gato: ", more=changes))).entries == (Entry("gato", "mia"),)


def test_the_user_may_name_the_separator_of_paragraphs():
    assert read_bytes(docx(paragraph("gato#mia")), Layout("#")).entries == (Entry("gato", "mia"),)


def test_a_table_of_101_columns_is_refused():
    with pytest.raises(BadInput, match="at most 100 columns"):
        read_bytes(docx(table(["gato"] * 101)))


def test_footnotes_links_and_pictures_leave_only_their_text():
    more = (
        f'<w:bookmarkStart w:name="a"/><w:hyperlink w:anchor="a">{run("muito")}</w:hyperlink>'
        '<w:r><w:footnoteReference w:id="1"/><w:drawing/></w:r>'
    )
    words = read_bytes(docx(paragraph("guarda\u2011chuva: molha ", more=more)))
    assert words.entries == (Entry("guarda-chuva", "molha muito"),)


def odt(text):
    hiding = (
        '<style:style style:name="H"><style:text-properties text:display="none"/></style:style>'
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        body = f"<office:body><office:text>{text}</office:text></office:body>"
        archive.writestr("content.xml", f"<office:document>{hiding}{body}</office:document>")
    return file.getvalue()


ODT_PARAGRAPHS = """
<text:tracked-changes><text:p>gato: mia</text:p></text:tracked-changes>
<text:h>Aves</text:h>
<text:list>
  <text:list-item><text:p>pato:<text:s/>nada<text:note>1</text:note></text:p></text:list-item>
  <text:list-item><text:p>ema: <text:span text:style-name="H">não</text:span>corre</text:p>
  </text:list-item>
</text:list>
<text:h>Frutas</text:h>
<text:p>uva: roxa<office:annotation><text:p>rever</text:p></office:annotation></text:p>"""
ODT_TABLE = """<table:table>
<table:table-header-rows><row>[Tema][Termo][Definição]</row></table:table-header-rows>
<row><table:table-cell table:number-rows-spanned="2"><text:p>Aves][pato][nada]</row>
<row><table:covered-table-cell/>[ema][corre]</row>
<row>[Frutas][uva][roxa]</row>
</table:table>""".replace("row>", "table:table-row>").translate(
    {ord("["): "<table:table-cell><text:p>", ord("]"): "</text:p></table:table-cell>"}
)


@pytest.mark.parametrize("text", [ODT_PARAGRAPHS, ODT_TABLE], ids=["paragraphs", "table"])
def test_an_odt_is_read_as_a_docx_is(text):
    assert read_bytes(odt(text)).entries == BY_TOPIC


def test_a_heading_with_prose_below_it_is_a_term_and_a_higher_one_its_topic():
    parts = [
        table(["Nome:", "Data:"], ["Turma:", "Nota:"]),
        heading("Aves"),
        paragraph("Têm penas."),
    ]
    parts += [heading("pato", 2), paragraph("nada"), heading("ema", 2), paragraph("corre")]
    parts += [heading("Frutas"), heading("uva", 2), paragraph("roxa")]
    assert read_bytes(docx(*parts)).entries == BY_TOPIC


def test_the_contents_page_is_not_the_list():
    contents = [paragraph(f"Parte {n}\t{n}", '<w:pStyle w:val="TDC1"/>') for n in range(1, 9)]
    assert read_bytes(docx(*contents, table(PATO, EMA, UVA))).entries == HINTED
    contents = f"<text:table-of-content>{'<text:p>Parte: 1</text:p>' * 9}</text:table-of-content>"
    assert read_bytes(odt(contents + ODT_TABLE)).entries == BY_TOPIC


def test_a_table_that_names_its_terms_beats_more_paragraphs():
    notes = [paragraph(f"Aula {number}: revisão") for number in range(9)]
    assert read_bytes(docx(*notes, table(HEADER, PATO, EMA, UVA))).entries == HINTED


@pytest.mark.parametrize(
    "top",
    [
        ["<w:trPr><w:tblHeader/></w:trPr>", "Ser vivo", "Como é"],
        [f"<w:tc><w:p>{run(text, '<w:b/>')}</w:p></w:tc>" for text in ("Ser vivo", "Como é")],
    ],
)
def test_a_row_that_the_document_marks_is_its_header(top):
    assert read_bytes(docx(table(top, PATO, EMA, UVA))).entries == HINTED

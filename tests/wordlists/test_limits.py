"""A tiny file cannot claim much memory. Each is read in a process of its own, to see its peak."""

import io
import subprocess
import sys
import zipfile

import pytest

from tests.wordlists.test_documents import docx, paragraph
from tests.wordlists.test_workbooks import add_sheet, cell, ods, row, xlsx, zipped

READ = """
import sys
from palpite.errors import BadInput
from palpite.wordlists import read_bytes
try:
    read_bytes(sys.stdin.buffer.read())
    print("read")
except BadInput as refusal:
    print(refusal.code)
print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0])
"""
MOST_KILOBYTES = 150_000
SHEET, STYLES, BOOK = "xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/workbook.xml"
STRINGS = "xl/sharedStrings.xml"


def edited(data, edits):
    """The ZIP, with some text put before a mark in each of some parts."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            mark, text = edits.get(name, ("", ""))
            content = old.read(name).decode()
            assert mark in content
            new.writestr(name, content.replace(mark, text + mark, 1), zipfile.ZIP_DEFLATED)
    return file.getvalue()


def workbook(part, mark, text):
    return edited(xlsx(lambda book: add_sheet(book, [["gato", "mia"]])), {part: (mark, text)})


def rows(text):
    return workbook(SHEET, "</sheetData>", text)


def after_rows(text):
    return workbook(SHEET, "<pageMargins", text)


def document(text):
    return edited(docx(paragraph("gato: mia")), {"word/document.xml": ("</w:body>", text)})


def understated():
    """Its directory says that it unpacks to a kilobyte."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        with archive.open("content.xml", "w") as part:
            part.writelines([bytes(2**20)] * 260)
        archive.getinfo("content.xml").file_size = 1000
    return file.getvalue()


def long_link():
    start = '<w:fldChar w:fldCharType="begin"/><w:instrText>HYPERLINK "{}"</w:instrText>'
    field = (
        f'<w:p><w:r>{start.format("a" * 10**6)}<w:fldChar w:fldCharType="separate"/></w:r></w:p>'
    )
    return document(field + paragraph("rato: rói") * 2000)


def one_sheet_many_times():
    sheets = "".join(f'<sheet name="s{n}" sheetId="{n}" r:id="rId1"/>' for n in range(1000))
    return edited(rows("<row/>" * 20_000), {BOOK: ("</sheets>", sheets)})


ALL = "A1:XFD1048576"
DTD = '<!DOCTYPE a [<!ENTITY b "c">]>'
NAMES = f'<a xmlns="{"u" * 10**6}">{"".join(f"<a{n}/>" for n in range(2000))}</a>'
TOO_MUCH = "too_large_unpacked"
TINY = {
    "zeros": (lambda: zipped("content.xml", bytes(51 * 2**20)), TOO_MUCH),
    "understated size": (understated, "bad_workbook"),
    "bzip2": (lambda: zipped("content.xml", "<a/>", zipfile.ZIP_BZIP2), "bad_workbook"),
    "ods rows": (lambda: ods(row(cell("gato"), times=10**9)), "too_many_entries"),
    "ods columns": (lambda: ods(row(cell("gato", times=10**9))), "too_many_columns"),
    "ods area": (lambda: ods(row(cell("gato", times=99), times=400_000)), TOO_MUCH),
    "ods depth": (lambda: ods("<a>" * 1000), "too_deep"),
    "ods elements": (lambda: ods("<a/>" * 10**6), TOO_MUCH),
    "ods lines": (lambda: ods("\n" * 10**7), TOO_MUCH),
    "ods entities": (lambda: zipped("content.xml", f"{DTD}<a>&b;</a>"), "bad_workbook"),
    "xlsx far corner": (
        lambda: rows('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
        "too_many_columns",
    ),
    "xlsx past the end": (lambda: rows(f'<row r="{10**12}"><c><v>1</v></c></row>'), TOO_MUCH),
    "xlsx far formatting": (lambda: rows('<row r="1048576"><c r="XFD1048576"/></row>'), "read"),
    "xlsx wide rows": (
        lambda: rows('<row><c r="XFD1"/></row>' * 9999 + "<row><c><v>1</v></c></row>"),
        TOO_MUCH,
    ),
    "xlsx all merged": (
        lambda: after_rows(f'<mergeCells><mergeCell ref="{ALL}"/></mergeCells>'),
        "read",
    ),
    "xlsx all linked": (
        lambda: after_rows(f'<hyperlinks><hyperlink ref="{ALL}"/></hyperlinks>'),
        "read",
    ),
    "xlsx cells": (lambda: rows(f"<row>{'<c/>' * 10**6}</row>"), TOO_MUCH),
    "xlsx cells that fit": (lambda: rows(f"<row>{'<c/>' * 40_000}</row>"), "read"),
    "xlsx fonts": (lambda: workbook(STYLES, "</fonts>", "<font/>" * 50_000), TOO_MUCH),
    "xlsx fonts that fit": (lambda: workbook(STYLES, "</fonts>", "<font/>" * 12_000), "read"),
    "xlsx strings": (lambda: workbook(STRINGS, "</sst>", "<si/>" * 50_000), TOO_MUCH),
    "xlsx one sheet many times": (one_sheet_many_times, TOO_MUCH),
    "xlsx long namespace": (lambda: after_rows(NAMES), TOO_MUCH),
    "xlsx entities": (lambda: workbook(STYLES, "<styleSheet", DTD), "bad_workbook"),
    "docx paragraphs": (lambda: document("<w:p/>" * 200_000), TOO_MUCH),
    "docx paragraphs that fit": (lambda: document("<w:p/>" * 30_000), "read"),
    "docx depth": (lambda: document("<w:p>" * 1000), "too_deep"),
    "docx long link": (long_link, "read"),
    "docx long style": (
        lambda: edited(
            document(paragraph("Aves", '<w:pStyle w:val="Ttulo1"/>') * 2000),
            {"word/styles.xml": ("heading 1", "a" * 10**6)},
        ),
        "read",
    ),
    "docx entities": (
        lambda: edited(docx(), {"word/document.xml": ("<w:document", DTD)}),
        "bad_workbook",
    ),
}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="The peak is read from /proc.")
@pytest.mark.parametrize(("build", "expected"), TINY.values(), ids=TINY)
def test_a_tiny_file_claims_little_memory(build, expected):
    outcome, peak = subprocess.check_output([sys.executable, "-c", READ], input=build()).split()
    assert outcome.decode() == expected
    assert int(peak) < MOST_KILOBYTES

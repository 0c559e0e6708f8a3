import contextlib
import io
import zipfile
from datetime import date

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from palpite.errors import BadInput
from palpite.words.entry import Entry
from palpite.words.lists import read_bytes

ROWS = [["Palavra", "Dica"], ["maçã", "fruta; vermelha"], [], [7, "número"], ["Brasil", 1500]]
ENTRIES = (Entry("maçã", "fruta; vermelha"), Entry("Brasil", "1500"))


def xlsx(fill, **options):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, options) as book:
        fill(book)
    return file.getvalue()


def add_sheet(book, rows, name=None):
    sheet = book.add_worksheet(name)
    for number, row in enumerate(rows):
        sheet.write_row(number, 0, row)
    return sheet


def zipped(name, content, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method, compresslevel=1) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def ods(*rows):
    table = f'<table:table table:name="Lista">{"".join(rows)}</table:table>'
    return zipped("content.xml", f"<office:spreadsheet>{table}</office:spreadsheet>")


def row(*cells, times=1):
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )


def cell(text="", times=1, note=""):
    content = f"{note}<text:p>{text}</text:p>"
    return f'<table:table-cell table:number-columns-repeated="{times}">{content}</table:table-cell>'


def refusal(data):
    with pytest.raises(BadInput) as caught:
        read_bytes(data)
    return caught.value.code


@pytest.mark.parametrize("inline_strings", [False, True])
def test_xlsx_rows_keep_their_numbers(inline_strings):
    words = read_bytes(xlsx(lambda book: add_sheet(book, ROWS), constant_memory=inline_strings))
    assert (words.entries, words.warnings) == (ENTRIES, ())
    assert [(skipped.line, skipped.text) for skipped in words.skipped] == [(4, "7; número")]


@pytest.mark.parametrize("date_1904", [False, True])
def test_xlsx_cells_are_read_as_they_are_shown(date_1904):
    def fill(book):
        sheet = add_sheet(book, [["word", "hint"], [True, "um\rdois"], ["Brasília"]])
        sheet.write_datetime("B3", date(1960, 4, 21), book.add_format({"num_format": "dd/mm/yyyy"}))
        sheet.write_formula("A4", '=LOWER("GATO")', None, "gato")
        sheet.write_rich_string("B4", "mia ", book.add_format({"bold": True}), "muito")

    assert read_bytes(xlsx(fill, date_1904=date_1904)).entries == (
        Entry("TRUE", "um dois"),
        Entry("Brasília", "1960-04-21"),
        Entry("gato", "mia muito"),
    )


def test_member_names_may_have_any_case_and_backslashes():
    file = io.BytesIO()
    source = zipfile.ZipFile(io.BytesIO(xlsx(lambda book: add_sheet(book, ROWS))))
    with source, zipfile.ZipFile(file, "w") as archive:
        for name in source.namelist():
            archive.writestr(name.upper().replace("/", "\\"), source.read(name))
    assert read_bytes(file.getvalue()).entries == ENTRIES


def test_the_visible_sheet_with_a_header_is_chosen_and_named():
    def fill(book):
        add_sheet(book, [["Preencha a outra aba"]] * 9, "Leia-me")
        add_sheet(book, [["word", "hint"], ["oculto", "x"]], "Antiga").hide()
        add_sheet(book, ROWS, "Lista")

    words = read_bytes(xlsx(fill))
    assert words.entries == ENTRIES
    assert 'Only "Lista" was read' in str(words.warnings[0].message)


def test_ods_repeats_count_as_rows_and_columns():
    note = "<office:annotation><text:p>rever</text:p></office:annotation>"
    hint = cell('mia<text:s text:c="2000000000"/><text:span>muito</text:span>', note=note)
    words = read_bytes(
        ods(
            row(cell(times=2), cell("gato"), hint, cell(times=16380), times=2),
            row(cell(times=16384), times=1_000_000),
            row(cell(times=2), cell("007"), cell("espião")),
        )
    )
    assert words.entries == (Entry("gato", "mia muito"),) * 2
    assert (words.word_column, words.skipped[0].line) == (3, 1_000_003)


def test_a_cell_in_the_last_row_costs_nothing():
    data = xlsx(lambda book: add_sheet(book, [["gato"]]).write("A1048576", "rato"))
    assert read_bytes(data).entries == (Entry("gato"), Entry("rato"))


def test_a_cell_in_the_far_corner_is_refused():
    data = xlsx(lambda book: add_sheet(book, [["gato"]]).write("XFD1048576", "rato"))
    assert refusal(data) == "too_many_columns"


def test_a_shared_string_is_paid_for_each_time():
    data = xlsx(lambda book: add_sheet(book, [["a" * 32_000]] * 2000))
    assert refusal(data) == "too_large_unpacked"


BOMBS = {
    "zip": (lambda: zipped("content.xml", bytes(51 * 2**20)), "too_large_unpacked"),
    "bzip2": (lambda: zipped("content.xml", "<a/>", zipfile.ZIP_BZIP2), "bad_workbook"),
    "rows": (lambda: ods(row(cell("gato"), times=10**9)), "too_many_entries"),
    "columns": (lambda: ods(row(cell("gato", times=10**9))), "too_many_columns"),
    "area": (lambda: ods(row(cell("gato", times=99), times=400_000)), "too_large_unpacked"),
    "depth": (lambda: ods("<a>" * 1000), "too_deep"),
    "names": (lambda: ods(*(f"<a{n}/>" for n in range(10_000))), "bad_workbook"),
    "tag": (lambda: ods(f'<a b="{"c" * 2**21}"/>'), "bad_workbook"),
    "entities": (
        lambda: zipped("content.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a/>'),
        "bad_workbook",
    ),
}


@pytest.mark.parametrize(("build", "code"), BOMBS.values(), ids=BOMBS)
def test_a_bomb_is_refused(build, code):
    assert refusal(build()) == code


@pytest.mark.parametrize("member", ["word/document.xml", "content.xml"])
def test_a_text_document_is_not_a_workbook(member):
    assert refusal(zipped(member, "<office:text/>")) == "unsupported_format"


SAMPLES = [xlsx(lambda book: add_sheet(book, ROWS)), ods(row(cell("gato"), cell("mia")))]


@given(st.sampled_from(SAMPLES), st.integers(min_value=0), st.binary(min_size=1, max_size=4))
def test_a_damaged_workbook_gives_a_list_or_a_refusal(data, position, junk):
    position %= len(data)
    with contextlib.suppress(BadInput):
        assert read_bytes(data[:position] + junk + data[position + len(junk) :]).entries

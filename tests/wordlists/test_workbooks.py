import contextlib
import io
import re
import zipfile
from datetime import date

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from palpite.errors import BadInput
from palpite.wordlists import Layout, read_bytes
from palpite.words.entry import Entry

ROWS = [["Palavra", "Dica"], ["maçã", "fruta; vermelha"], [], [7, "número"], ["Brasil", 1500]]
BOLD = {"bold": True}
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
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped("content.xml", f"<office:document-content>{body}</office:document-content>")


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
        Entry("Brasília", "21/04/1960"),
        Entry("gato", "mia muito"),
    )


def shown(number, code):
    def fill(book):
        sheet = add_sheet(book, [["word", "hint"], ["valor"]])
        sheet.write_number("B2", number, book.add_format({"num_format": code}))

    words = read_bytes(xlsx(fill))
    return words.entries[0].hint, [warning.code for warning in words.warnings]


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (0.125, "0.0%", "12.5%"),
        (0.5, 9, "50%"),
        (2.675, "0.00", "2.68"),
        (1234567, "#,##0", "1,234,567"),
        (-3, "0;(0)", "(3)"),
        (-3, "00", "-03"),
        (1234.5, "[$R$-416] #,##0.00;[Red]-[$R$-416] #,##0.00", "R$ 1.234,50"),
        (30, '0 "dias"', "30 dias"),
        (0.75, "h:mm AM/PM", "6:00 PM"),
        (90 / 86400, "mm:ss", "01:30"),
        (22027.5, "d/m/yy hh:mm", "21/4/60 12:00"),
        (22027, 14, "1960-04-21"),
        (1500, "@", "1500"),
        (7, "000", "007"),
    ],
)
def test_a_number_reads_as_its_format_shows_it(number, code, text):
    assert shown(number, code) == (text, [])


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (0.5, "# ?/?", "0.5"),
        (1500, "0.00E+00", "1500"),
        (22027, "d mmmm yyyy", "1960-04-21"),
        (58000000, "00000-000", "58000000"),
        (1.5, "[h]:mm", "1.5"),
        (3.5, 7, "3.5"),  # Money, in whichever currency is the reader's.
    ],
)
def test_a_format_that_is_not_followed_draws_a_warning(number, code, text):
    assert shown(number, code) == (text, ["number_format"])


BY_TOPIC = (
    Entry("pato", "nada", "Aves"),
    Entry("ema", "corre", "Aves"),
    Entry("uva", "roxa", "Frutas"),
)


def test_a_topic_merged_across_the_columns_is_that_of_the_rows_below():
    def fill(book):
        rows = [
            [],
            ["Palavra", "Dica"],
            [],
            ["pato", "nada"],
            ["ema", "corre"],
            [],
            ["uva", "roxa"],
        ]
        sheet = add_sheet(book, rows)
        for cells, text in (("A1:B1", "Lista"), ("A3:B3", "Aves"), ("A6:B6", "Frutas")):
            sheet.merge_range(cells, text)

    assert read_bytes(xlsx(fill)).entries == BY_TOPIC


def test_an_ods_cell_merged_down_belongs_to_each_of_its_rows():
    merged = cell("Aves").replace(" ", ' table:number-rows-spanned="2" ', 1)
    data = ods(
        row(cell("Palavra"), cell("Tema"), cell("Dica")),
        row(cell("pato"), merged, cell("nada")),
        row(cell("ema"), "<table:covered-table-cell/>", cell("corre")),
        row(cell("uva"), cell("Frutas"), cell("roxa")),
    )
    assert read_bytes(data).entries == BY_TOPIC


def hidden_in_xlsx():
    rows = [["gato", "mia"], ["rato", "rói"]]
    return xlsx(lambda book: add_sheet(book, rows).set_row(1, options={"hidden": True}))


def hidden_in_ods():
    hidden = row(cell("rato"), cell("rói")).replace(" ", ' table:visibility="filter" ', 1)
    return ods(row(cell("gato"), cell("mia")), hidden)


@pytest.mark.parametrize("build", [hidden_in_xlsx, hidden_in_ods])
def test_hidden_rows_are_left_out_and_reported(build):
    words = read_bytes(build())
    assert words.entries == (Entry("gato", "mia"),)
    assert [(row.line, row.code) for row in words.skipped] == [(2, "hidden_row")]
    assert [warning.code for warning in words.warnings] == ["hidden_rows"]


@pytest.mark.parametrize(
    "rows",
    [
        [["palavra,dica"], ['gato,"mia, dorme"'], [], ["007,espião"]],
        [["palavra;dica"], ["gato;mia", " dorme"], [], ["007;espião"]],
        [[], ["", "gato - mia, dorme"], [], ["", "007 - espião"]],
    ],
)
def test_text_left_in_one_column_is_cut(rows):
    words = read_bytes(xlsx(lambda book: add_sheet(book, rows)))
    assert (words.entries, words.skipped[0].line) == ((Entry("gato", "mia, dorme"),), 4)


def test_the_user_may_name_the_separator_of_one_column():
    data = xlsx(lambda book: add_sheet(book, [["gato#mia"], ["Olá, mundo"]]))
    assert read_bytes(data, Layout("#")).entries == (Entry("gato", "mia"), Entry("Olá, mundo"))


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


@pytest.mark.parametrize(
    ("usual", "odd"),
    [
        (rb"schemas.openxmlformats.org/(spread\w+|office\w+)/2006", rb"purl.oclc.org/ooxml/\1"),
        (rb'<color theme="1"/>', rb'<color rgb="black"/>'),
        (rb'<family val="2"/>', rb'<family val="34"/>'),
        (rb"</fills>", rb"<fill/></fills>"),
    ],
    ids=["strict", "colour", "font", "fill"],
)
def test_a_workbook_is_read_as_other_programs_write_it(usual, odd):
    def fill(book):
        sheet = add_sheet(book, [["palavra", "dica"], ["metade"]])
        sheet.write("B2", 0.5, book.add_format({"num_format": "0.0%"}))

    file, changes = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(xlsx(fill))) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            content, count = re.subn(usual, odd, old.read(name))
            new.writestr(name, content)
            changes += count
    assert changes
    assert read_bytes(file.getvalue()).entries == (Entry("metade", "50.0%"),)


def test_a_shared_string_is_paid_for_each_time():
    data = xlsx(lambda book: add_sheet(book, [["a" * 32_000]] * 2000))
    assert refusal(data) == "too_large_unpacked"


@pytest.mark.parametrize("member", ["ppt/presentation.xml", "content.xml"])
def test_other_zipped_files_are_refused(member):
    assert refusal(zipped(member, "<office:presentation/>")) == "unsupported_format"


SAMPLES = [xlsx(lambda book: add_sheet(book, ROWS)), ods(row(cell("gato"), cell("mia")))]


@given(st.sampled_from(SAMPLES), st.integers(min_value=0), st.binary(min_size=1, max_size=4))
def test_a_damaged_workbook_gives_a_list_or_a_refusal(data, position, junk):
    position %= len(data)
    with contextlib.suppress(BadInput):
        assert read_bytes(data[:position] + junk + data[position + len(junk) :]).entries


def test_topics_beside_two_languages_are_not_the_words():
    def fill(book):
        rows = [["", "door", "porta"], ["", "roof", "telhado"], ["Escola", "pen", "caneta"]]
        sheet = add_sheet(book, [["Unidade", "English", "Português"], *rows])
        sheet.merge_range("A2:A3", "Casa")

    assert read_bytes(xlsx(fill)).entries == (
        Entry("door", "porta", "Casa"),
        Entry("roof", "telhado", "Casa"),
        Entry("pen", "caneta", "Escola"),
    )


def test_a_hidden_column_is_never_read():
    rows = [["door", "cai na prova", "porta"], ["", "só uma nota"], ["pen", "ver depois", "caneta"]]
    shown = "<table:table-column/>"
    hidden = '<table:table-column table:visibility="collapse"/>'
    for data in (
        xlsx(lambda book: add_sheet(book, rows).set_column("B:B", options={"hidden": True})),
        ods(shown, hidden, shown, *(row(*map(cell, texts)) for texts in rows)),
    ):
        words = read_bytes(data)
        assert words.entries == (Entry("door", "porta"), Entry("pen", "caneta"))
        assert (words.hint_column, words.skipped) == (3, ())
        assert [warning.code for warning in words.warnings] == ["hidden_columns"]


def test_an_anki_package_is_refused_with_the_export_to_use():
    with pytest.raises(BadInput, match="Notes in Plain Text"):
        read_bytes(zipped("collection.anki2", "x"))


CAPITALS = [["Capitais do mundo"], ["País", "Capital"], ["Peru", "Lima"], ["Cuba", "Havana"]]


@pytest.mark.parametrize(
    ("mark", "first"),
    [
        (lambda book, sheet: sheet.autofilter("A2:B4"), "Peru"),
        (lambda book, sheet: sheet.freeze_panes(2, 0), "Peru"),
        (lambda book, sheet: sheet.write_row("A2", CAPITALS[1], book.add_format(BOLD)), "Peru"),
        (lambda book, sheet: sheet.set_column("A:B", 9, book.add_format(BOLD)), "País"),
        (lambda book, sheet: sheet.freeze_panes(1, 0), "País"),
        (lambda book, sheet: sheet.freeze_panes(0, 1), "País"),
        (lambda book, sheet: sheet.add_table("A2:B4", {"header_row": False}), "País"),
    ],
)
def test_a_row_that_the_workbook_marks_is_its_header(mark, first):
    words = read_bytes(xlsx(lambda book: mark(book, add_sheet(book, CAPITALS))))
    assert (words.entries[0].word, words.warnings) == (first, ())


def test_the_top_row_of_a_filter_in_an_ods_is_its_header():
    rows = "".join(row(*map(cell, cells)) for cells in CAPITALS)
    cells = '<table:database-range table:target-range-address="Lista.A2:Lista.B4"/>'
    sheets = f'<table:table table:name="Lista">{rows}</table:table>'
    sheets += f"<table:database-ranges>{cells}</table:database-ranges>"
    content = f"<document><body><spreadsheet>{sheets}</spreadsheet></body></document>"
    assert read_bytes(zipped("content.xml", content)).entries[0] == Entry("Peru", "Lima")

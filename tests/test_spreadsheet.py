import io

import openpyxl

from palpite.spreadsheet import to_xlsx


def sheet_of(rows):
    return openpyxl.load_workbook(io.BytesIO(to_xlsx({"Notas": iter(rows)})))["Notas"]


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers():
    texts = ["=1+1", "{=A1}", "007", "https://example.org", "<r>Ana</r>"]
    sheet = sheet_of([texts, [1, 0, 7.5, "", "Bia"]])
    assert list(sheet.values) == [tuple(texts), (1, 0, 7.5, None, "Bia")]
    assert [(cell.data_type, cell.hyperlink) for cell in sheet[1]] == [("s", None)] * len(texts)


def test_a_column_is_as_wide_as_its_longest_text_up_to_a_limit():
    sheet = sheet_of([["a", "a", "a"], ["a", "0" * 20, "0" * 500], ["a"]])
    assert [int(sheet.column_dimensions[name].width) for name in "ABC"] == [2, 21, 85]

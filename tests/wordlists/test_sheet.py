"""A list as a table to correct. The files in `cases`, and their readings, are model-written."""

import csv
import io
import json
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter
from hypothesis import example, given, settings
from hypothesis import strategies as st

from palpite.errors import BadInput, TooLarge
from palpite.wordlists import read_bytes
from palpite.wordlists.entries import FORM_SEPARATOR, entry_of, split_forms
from palpite.wordlists.exports import HEADERS, as_file
from palpite.wordlists.reading import read_sheet
from palpite.words.entry import Entry, make_entry
from palpite.words.equivalents import spell_out

CASES = Path(__file__).with_name("cases")
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
ONLY_WARNED = {"hints-numbers.tsv": "unused_columns", "comma-forms.txt": "comma_in_word"}

PIECES = [*';,:\t\n"#[]()/=2 ', " - ", "gato", "é", "1. ", "<b>", "</b>", "&amp;", "{{c1::", "}}"]
texts = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


def sheet_of(text, separator=None):
    return read_sheet(text.encode(), separator)


def entries_in(sheet):
    entries = []
    for index, row in enumerate(sheet.rows[sheet.has_header :], sheet.has_header):
        by_role = dict(zip(sheet.roles, row, strict=True))
        word, hint, topic, also = (
            by_role.get(role, "") for role in ("word", "hint", "topic", "also")
        )
        with suppress(BadInput):
            entries.append(
                entry_of(word, hint, topic, split_forms(also), index in sheet.final_rows)
            )
    return tuple(entries)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_real_kind_of_file_is_read_right_both_ways(name):
    data, case = (CASES / name).read_bytes(), EXPECTED[name]
    words = read_bytes(data)
    assert entries_in(read_sheet(data)) == words.entries
    if name in ONLY_WARNED:
        assert [warning.code for warning in words.warnings] == [ONLY_WARNED[name]]
        return
    for entry, wanted in zip(words.entries, case["entries"], strict=True):
        assert wanted.get("word_has", "") in entry.word
        assert entry.word == spell_out(wanted.get("word", entry.word))
        assert entry.hint == wanted.get("hint", entry.hint)
        assert entry.topic == wanted.get("topic", entry.topic)
        assert set(wanted.get("also", ())) <= set(entry.also)


@settings(max_examples=300)
@given(
    st.sampled_from(["", "2\n", "palavra;dica;aliases\n", "#html:true\n#deck:Casa\n", "[Aves]\n"]),
    st.lists(texts, max_size=5),
)
def test_the_rows_of_a_sheet_give_the_entries_of_the_list(top, lines):
    data = (top + "\n".join([*lines, "pato;nada"])).encode()
    try:
        entries = read_bytes(data).entries
    except BadInput as error:
        if error.code != "no_usable_entry":
            return
        entries = ()
    sheet = read_sheet(data)
    assert entries_in(sheet) == entries
    assert all(len(row.cells) in (0, len(sheet.roles)) for row in sheet.skipped)
    assert sheet.roles.count("word") == 1
    assert all(sheet.roles.count(role) <= 1 for role in ("hint", "topic", "also"))


def test_a_sheet_has_every_column_and_every_row_of_data():
    sheet = sheet_of(
        "Bichos\nid;palavra;dica\n[Casa]\n1; - <b>gato</b> ;mia; dorme\n2;007\n3;color / colour;cor"
    )
    assert sheet.rows == [
        ["id", "palavra", "dica", ""],
        ["1", "gato", "mia; dorme", "Casa"],
        ["2", "007", "", "Casa"],
        ["3", "color / colour", "cor", "Casa"],
    ]
    assert (sheet.roles, sheet.has_header) == (["unused", "word", "hint", "topic"], True)
    assert [row.code for row in sheet.skipped] == ["title", "heading"]


def test_stray_cells_make_a_column_that_can_be_chosen():
    sheet = sheet_of("dica,palavra\nmia,gato\nrói, corre,rato")
    assert (sheet.roles, sheet.rows[1]) == (["hint", "word", "unused"], ["mia", "gato", ""])


def test_a_guessed_header_is_in_the_rows_rather_than_skipped():
    sheet = sheet_of("Animal;Dica\ngato;mia")
    assert (sheet.rows[0], sheet.has_header, sheet.skipped) == (["Animal", "Dica"], True, ())


def test_a_sheet_with_nothing_playable_can_still_be_corrected():
    assert sheet_of("007;1\n42;2").rows == [["007", "1"], ["42", "2"]]


def test_the_separator_may_be_named():
    assert sheet_of("gato mia muito\nrato rói", "space").rows[0] == ["gato", "mia muito"]


def test_a_sheet_does_not_warn_of_what_its_rows_show():
    assert sheet_of("gato\ngato\nA\nB\nC").warnings == ()


def test_one_wide_row_cannot_make_a_huge_sheet():
    with pytest.raises(TooLarge):
        sheet_of("gato\tmia\n" * 70_000 + "x\t" * 100)


def test_the_original_format_has_final_words():
    sheet = sheet_of("2\nCOLOR / COLOUR;<b>cor</b>\n(TO) RUN;correr")
    assert entries_in(sheet) == (Entry("COLOR / COLOUR", "<b>cor</b>"), Entry("(TO) RUN", "correr"))


def as_csv(rows):
    text = io.StringIO()
    safe = [
        [" " + cell if cell.startswith(tuple("=+-@")) else cell for cell in row] for row in rows
    ]
    csv.writer(text, delimiter=";").writerows(safe)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(rows):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for line, row in enumerate(rows):
            for column, cell in enumerate(row):
                sheet.write_string(line, column, cell)
    return file.getvalue()


@pytest.mark.parametrize("write", [as_csv, as_xlsx])
@settings(deadline=None)
@given(
    st.sampled_from([header[:4] for header in HEADERS.values()]),
    st.lists(st.tuples(texts, texts, texts, texts), min_size=1),
)
@example(
    HEADERS["pt"][:4], [("#include ", "a tag <b> faz negrito", "", ""), ("1. FC ", "=1+1", "", "")]
)
def test_an_export_of_four_columns_has_only_final_words(write, header, parts):
    entries = [
        make_entry(start + "Köln", hint, topic, [also]) for start, hint, topic, also in parts
    ]
    entries.append(make_entry(*header[:3], header[3:]))
    rows = [[e.word, e.hint or "", e.topic or "", FORM_SEPARATOR.join(e.also)] for e in entries]
    data = write([header, *rows])
    assert read_bytes(data).entries == entries_in(read_sheet(data)) == tuple(entries)


def with_row(data, form, row):
    """The download after a teacher has typed one more row in it."""
    if form == "csv":
        return data + as_csv([row]).decode("utf-8-sig").encode()
    book, file = openpyxl.load_workbook(io.BytesIO(data)), io.BytesIO()
    book.active.append(row)
    book.save(file)
    return file.getvalue()


cells = st.sampled_from(["(to) run", "cliente/servidor", "cor / tom", "el/la niña", "No, thanks"])


@pytest.mark.parametrize("form", ["csv", "xlsx"])
@settings(deadline=None, max_examples=60)
@given(
    st.sampled_from(list(HEADERS)),
    st.lists(
        st.tuples(cells | texts.map("{}Köln".format), texts, texts, cells | texts), min_size=1
    ),
    cells,
)
def test_a_download_comes_back_exactly_and_a_row_added_to_it_is_read(form, language, parts, typed):
    entries = tuple(make_entry(word, hint, topic, [also]) for word, hint, topic, also in parts)
    data = as_file(entries, form, language)
    assert read_bytes(data).entries == entries_in(read_sheet(data)) == entries
    data = with_row(data, form, [typed, "", "", "No, thank you"])
    entries += (entry_of(typed, "", "", ["No, thank you"], is_final=False),)
    assert read_bytes(data).entries == entries_in(read_sheet(data)) == entries


def test_a_download_marks_only_the_words_that_need_it():
    data = as_file([Entry("gato"), Entry("cliente/servidor")], "csv", "pt")
    assert data.decode("utf-8-sig").splitlines()[1:] == ["gato;;;;", "cliente/servidor;;;;sim"]
    sheet = read_sheet(data)
    assert (sheet.roles, sheet.final_rows) == (["word", "hint", "topic", "also"], [2])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("gato;mia\n// barras;duas; ou mais\nrato;rói", [(("// barras", "duas; ou mais"), 1)]),
        ("gato;mia\n# " + "a" * 200, [(("# " + "a" * 200, ""), 1)]),
        ("Bichos\ndica;palavra\nmia;gato", [(("", "Bichos"), 1)]),
        ("[Aves]\npato\n# ema", [(("[Aves]", ""), 0), (("# ema", "Aves"), 1)]),
        ("gato\tmia\n# a\tb\tc", [(("# a;b;c", ""), 1)]),
    ],
)
def test_a_skipped_row_has_its_cells_and_its_place(text, expected):
    assert [(row.cells, row.place) for row in sheet_of(text).skipped] == expected


@pytest.mark.parametrize("write", [as_csv, as_xlsx])
def test_a_download_keeps_its_marks_under_a_title_and_beside_more_columns(write):
    rows = [["Redes"], [*HEADERS["pt"], "Aula"], ["cliente/servidor", "rede", "", "", "sim", "3"]]
    sheet = read_sheet(write(rows))
    assert sheet.rows == [[*HEADERS["pt"][:4], "Aula"], ["cliente/servidor", "rede", "", "", "3"]]
    assert (sheet.final_rows, [row.code for row in sheet.skipped]) == ([1], ["title"])

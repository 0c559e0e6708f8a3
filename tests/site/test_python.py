"""The code that the site gives Pyodide is whole: it runs with nothing else installed."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from palpite.errors import BadInput
from palpite.site.bytecode import compiled
from palpite.site.folder import write
from palpite.site.python import LEFT_OUT, LIBRARIES, licences, sources

CASES = Path(__file__).parents[1] / "wordlists" / "cases"
ASK = """
import json, pathlib, sys
from palpite.site.lists_in_browser import BrowserLists
lists = BrowserLists("pt", "https://example.org/")
for method, values, path in json.load(sys.stdin):
    print(lists.answer(method, json.dumps(values), path and pathlib.Path(path).read_bytes()))
"""


def test_the_sources_alone_read_each_format_and_make_each_form(tmp_path):
    write(sources(), tmp_path)
    files = ("merged-topics.xlsx", "table.docx", "glossary-moodle.xml", "anki-cloze.txt")
    wanted = {"entries": [{"word": "rede"}]}
    questions = [
        *(("read", ["", None], str(CASES / name)) for name in files),
        ("validate_rows", [[{"word": "rede"}, {"word": "x"}]], None),
        ("sample_glossary", ["animals"], None),
        ("list_file", ["Aula", wanted["entries"], "csv"], None),
        ("printout", [wanted], None),
        ("activity_link", [wanted], None),
        ("activity_file", [wanted, "zip"], None),
        ("activity_code", [wanted | {"max_grade": 0}], None),
    ]
    command = [sys.executable, "-ES", "-c", ASK]  # With -ES, no installed package is found.
    output = subprocess.check_output(command, input=json.dumps(questions), cwd=tmp_path, text=True)
    *replies, refused = map(json.loads, output.splitlines())
    *tables, verdicts, sample, csv, sheet, link, package = [reply["answer"] for reply in replies]
    assert all("word" in table["roles"] for table in tables)
    assert (verdicts[0]["kinds"], list(verdicts[1])) == (["hardword", "forca"], ["problem"])
    assert (len(sample), csv["name"], package["name"]) == (10, "Aula.csv", "Atividade.zip")
    assert "Gabarito" in sheet["html"]
    assert link["url"].startswith("https://example.org/activity/#1")
    assert refused["error"]["message"].startswith("A nota máxima")


def test_our_code_imports_no_part_of_python_that_is_left_out():
    ours = b"".join(code for path, code in sources().items() if re.match(r"palpite/.*py$", path))
    imported = re.findall(r"^ *(?:from|import) ([\w.]+)", ours.decode(), re.MULTILINE)
    assert "json" in imported
    assert [name for name in imported if LEFT_OUT.match(name.replace(".", "/"))] == []


def test_a_deno_that_does_not_run_is_named(tmp_path):
    with pytest.raises(BadInput, match="missing could not run Pyodide"):
        compiled({}, tmp_path, tmp_path / "missing")


def test_each_library_has_its_licence():
    found = licences()
    assert len(found) == len(LIBRARIES)
    terms = (
        b"Permission",
        b"Redistribution and use",
        b"PYTHON SOFTWARE FOUNDATION",
        b"2-Clause BSD",
    )
    assert [name for name, text in found.items() if not any(term in text for term in terms)] == []

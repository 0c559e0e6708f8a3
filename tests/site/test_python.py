"""The code that the site gives Pyodide is whole: it runs with nothing else installed."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

from palpite.site.python import LIBRARIES, library_zip, licences, palpite_zip

CASES = Path(__file__).parents[1] / "wordlists" / "cases"
ASK = """
import json, pathlib, sys
from palpite.site.lists_in_browser import BrowserLists
lists = BrowserLists("pt", "https://example.org/")
for method, values, path in json.load(sys.stdin):
    print(lists.answer(method, json.dumps(values), path and pathlib.Path(path).read_bytes()))
"""


def test_the_zips_alone_read_each_format_and_make_each_form(tmp_path):
    for content in (palpite_zip(), *map(library_zip, LIBRARIES)):
        zipfile.ZipFile(io.BytesIO(content)).extractall(tmp_path)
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

from openpyxl import Workbook

from tests.cli.test_activity import run
from tests.released.history import RESULT_CODE


def test_a_chat_gives_grades_who_is_missing_and_a_spreadsheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"a.txt": "gato;mia\nrato;corre", "b.txt": "pato", "names.txt": "Ana Lima\nJoão"}
    for name, text in {**files, "chat.txt": f"Ana: {RESULT_CODE}"}.items():
        (tmp_path / name).write_bytes(text.encode("cp1252"))
    done = run("results", "a.txt", "chat.txt", "--names", "names.txt", "--out", "out.csv")
    assert done.output.splitlines() == [
        "Ana Lima: first 7.5, latest 7.5.",
        "Missing: João.",
        "Hardest words: rato (1).",
    ]
    assert "Ana Lima;7,5;7,5;10;" in (tmp_path / "out.csv").read_text(encoding="utf-8-sig")
    assert "Ana Lima is of another homework" in run("results", "b.txt", "chat.txt").output


def test_the_class_may_be_a_workbook(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.txt").write_text("gato;mia\nrato;corre")
    (tmp_path / "chat.txt").write_text(RESULT_CODE)
    book = Workbook()
    for row in [("Nº", "Nome"), (1, "Ana Lima"), (2, "Caio Reis")]:
        book.active.append(row)
    book.save("class.xlsx")
    done = run("results", "a.txt", "chat.txt", "--names", "class.xlsx")
    assert "\nMissing: Caio Reis.\n" in done.output

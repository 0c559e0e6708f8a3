"""Time and peak memory of the word list reader, beside the `csv` module alone.

Run `python -m benchmarks.word_lists` on Linux. Each file is read in a process of its own.
"""

import csv
import json
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

from palpite.errors import BadInput
from palpite.wordlists import read_file


def rows(count: int) -> list[tuple[str, str]]:
    chance = random.Random(1)
    words = ("".join(chance.choices("abcdefgilmnoprstuçã", k=8)) for _ in range(count))
    return [(word, f"é a dica {number}") for number, word in enumerate(words)]


def write_docx(path: Path, count: int) -> None:
    cell = "<tc><p><r><t>{}</t></r></p></tc>".format
    table = "".join(f"<tr>{cell(word)}{cell(hint)}</tr>" for word, hint in rows(count))
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'<document xmlns="{namespace}"><body><tbl>{table}</tbl></body></document>'
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", document)


def write_files(folder: Path) -> Iterator[tuple[str, str, Path]]:
    """Each case's name, reader and file."""
    import xlsxwriter

    path = folder / "list"
    for count in (30, 100_000, 400_000):
        path.write_text("".join(f"{word};{hint}\n" for word, hint in rows(count)), "cp1252")
        if count == 100_000:
            yield "100,000 rows, `csv` alone", "csv", path
        yield f"{count:,} rows of text", "palpite", path

    objects = [{"palavra": word, "dica": hint} for word, hint in rows(100_000)]
    path.write_text(json.dumps(objects, ensure_ascii=False), "utf-8")
    yield "100,000 JSON objects", "palpite", path

    for count in (30, 100_000):
        with xlsxwriter.Workbook(path) as book:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows(count)):
                sheet.write_row(number, 0, row)
        yield f"{count:,} XLSX rows", "palpite", path

    for count in (30, 25_000):
        write_docx(path, count)
        yield f"{count:,} DOCX rows", "palpite", path

    refused = {
        "A million rows": b"gato;mia\n" * 1_000_000,
        "9 MB of random bytes": random.Random(1).randbytes(9_000_000),
        "JSON 100,000 levels deep": b"[" * 100_000,
    }
    for name, data in refused.items():
        path.write_bytes(data)
        yield name, "palpite", path

    for name, size in (("A workbook that unpacks to 200 MB", 200), ("49 MB of empty tags", 49)):
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("content.xml", b"<a>" + b"<b/>" * (size * 250_000) + b"</a>")
        yield name, "palpite", path


def measure(reader: str, path: str) -> str:
    start = time.process_time()
    try:
        if reader == "csv":
            with Path(path).open(encoding="cp1252", newline="") as file:
                outcome = f"{len([*csv.reader(file, delimiter=';')]):,} rows"
        else:
            outcome = f"{len(read_file(path).entries):,} entries"
    except BadInput as error:
        outcome = f"`{error.code}`"
    seconds = time.process_time() - start
    # Not `getrusage`, whose peak starts at that of the parent process.
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    return f"{outcome} | {seconds:.2f} s | {int(peak) / 1024:.0f} MB"


def main() -> None:
    print("| File | Outcome | CPU time | Peak memory |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, reader, path in write_files(Path(folder)):
            result = subprocess.check_output([sys.executable, __file__, reader, path], text=True)
            print(f"| {name} | {result.strip()} |")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(measure(*sys.argv[1:]))
    else:
        main()

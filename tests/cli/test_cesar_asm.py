from pathlib import Path

import pytest
from typer.testing import CliRunner

from palpite.cli.cesar import app
from palpite.errors import BadInput
from tests.support import palpite

SOURCE = "again: inc r1\n br again\n"
IMAGE = b"\x03C16" + bytes.fromhex("820130fc").ljust(65536, b"\0")


@pytest.fixture(autouse=True)
def source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.ced").write_text(SOURCE)
    return Path("a.ced")


def run(command):
    return CliRunner().invoke(app, command, catch_exceptions=False)


def refusal(command):
    with pytest.raises(BadInput) as raised:
        run(command)
    return raised.value


def test_writes_only_the_image_beside_the_source():
    assert run("asm a.ced").stdout == "Wrote a.mem.\n"
    assert Path("a.mem").read_bytes() == IMAGE
    assert sorted(path.name for path in Path().iterdir()) == ["a.ced", "a.mem"]


def test_writes_the_symbol_table_and_the_listing_on_request():
    run("asm a.ced -o b.mem --map b.map --listing b.lst")
    assert Path("b.mem").read_bytes() == IMAGE
    assert Path("b.map").read_bytes().split()[-3:] == [b"AGAIN", b"0", b"0"]
    assert "0002  30 FC" in Path("b.lst").read_text("utf-8")


def test_a_warning_does_not_stop_the_image(source):
    source.write_text("jmp r1")
    assert run("asm a.ced").stderr.startswith("a.ced:1: warning: ")
    assert Path("a.mem").read_bytes()[4:6] == b"\x40\x01"


def test_an_error_keeps_the_older_image_and_calls_it_stale(source):
    run("asm a.ced")
    source.write_text("nop\nbr nowhere")
    result = palpite("cesar", "asm", source)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("a.ced:2: error: nowhere is not defined.")
    assert "a.mem was not updated: it is stale" in result.stderr
    assert Path("a.mem").read_bytes() == IMAGE


def test_nothing_is_stale_without_an_older_image(source):
    source.write_text("br nowhere")
    assert str(refusal("asm a.ced")).endswith("\n1 error.")
    assert not Path("a.mem").exists()


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("asm a.ced -o a.ced", "same_file"),
        ("asm a.ced -o other.CED", "same_file"),
        ("asm a.ced --map link.mem", "same_file"),
        ("asm link.mem", "same_file"),
        ("asm a.ced --listing ./a.mem", "same_file"),
        ("asm a.ced -o nowhere/a.mem", "unwritable_file"),
        ("asm image.mem -o a.mem", "not_a_source"),
        ("asm missing.ced", "file_not_found"),
        ("asm .", "not_a_file"),
        ("disasm image.mem -o a.ced", "file_exists"),
        ("disasm image.mem -o nowhere/a.ced", "unwritable_file"),
        ("disasm link.mem", "not_an_image"),
    ],
)
def test_a_refusal_leaves_the_files_as_they_were(source, command, code):
    Path("link.mem").hardlink_to(source)
    Path("image.mem").write_bytes(IMAGE)
    assert refusal(command).code == code
    assert source.read_text() == SOURCE
    assert not Path("a.mem").exists()


def test_a_disassembly_assembles_back():
    Path("b.mem").write_bytes(IMAGE)
    run("disasm b.mem -o c.ced")
    assert run("disasm b.mem").stdout == Path("c.ced").read_text()
    run("asm c.ced")
    assert Path("c.mem").read_bytes() == IMAGE

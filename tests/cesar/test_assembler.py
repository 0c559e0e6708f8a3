"""The bytes. `assembler-cases.json` holds what Daedalus 1.0.6.1 makes of each of its sources."""

import codecs
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from palpite.cesar.assembler import AssemblyFailed, assemble
from palpite.cesar.assembler.listing import listing, symbol_table
from palpite.cesar.instructions import BY_NAME

CASES = json.loads(Path(__file__).with_name("assembler-cases.json").read_text("utf-8"))
ALSO_WARNED = {
    "absolute_character",
    "immediate_as_written_destination",
    "reserve_keeps_earlier_bytes",
    "string_cp1252_high_punctuation",
    "string_utf8_without_bom_keeps_raw_bytes",
}


def cases_with(field):
    return pytest.mark.parametrize(
        "case", [c for c in CASES if field in c], ids=lambda c: c["name"]
    )


def assemble_case(case):
    return assemble(case["source"].encode(case.get("encoding", "ascii")))


@cases_with("bytes")
def test_gives_the_bytes_of_daedalus_and_warns_of_its_traps(case):
    expected = bytearray(65536)
    for address, digits in case["bytes"].items():
        expected[int(address) : int(address) + len(digits) // 2] = bytes.fromhex(digits)
    assembly = assemble_case(case)
    assert assembly.memory == expected
    assert bool(assembly.warnings) == case.get("deserves_warning", case["name"] in ALSO_WARNED)


@cases_with("error_line")
def test_refuses_what_daedalus_refuses(case):
    with pytest.raises(AssemblyFailed) as failure:
        assemble_case(case)
    errors = [d.line for d in failure.value.diagnostics if d.severity == "error"]
    assert errors == [case["error_line"]]


@pytest.mark.parametrize(
    ("source", "stored", "warnings"),
    [
        (b"db 1\n\0db 2", "01", ["nul_character"]),
        (b"db 1\n\0\0\n", "01", []),
        (b"dab" + b" " * 997 + b"12", "01", ["line_too_long"]),
        (b"db 1 ;" + b"x" * 2000, "01", []),
        (b"dw hFFFFFFFF", "ffff", []),
        (b"a: equ h7FFFFFFF\nb: equ a+a\ndw b", "fffe", []),
        (b"a: equ 9\nb: equ 20-a-1\ndb b", "0c", ["equ_grouping"]),
        (b"a: equ 9\nb: equ a--1\ndb b", "0a", []),
        (b"dw '\x80'", "20ac", []),
        (b"mov #'\x80',r0", "93c00080", []),
        (b"dab '\x81'", "81", []),
        (codecs.BOM_UTF8 + "dab 'ő'".encode(), "3f", ["character_changed"]),
        (codecs.BOM_UTF16_BE + "dab 'ç'".encode("utf-16-be"), "e7", []),
        (codecs.BOM_UTF8 + b"dab 'a' ; \xe7", "61", []),
        (b"org 65535\n7", "", ["word_left_out"]),
        (b"clr a+b(r1)\na: equ 1\nb: equ 2", "8019ffff", ["index_expression"]),
        (b"tst 'a'\ntst 'a'", "852f0061852f0061", ["character_as_address"]),
        (b"mov r5,#1", "914f0001", ["immediate_destination"]),
        (b"inc #1", "820f0001", ["immediate_destination"]),
        (b"cmp r5,#1\ntst #1", "c14f0001850f0001", []),
        (b"dw 1\ndw 2\norg 0\ndw 3\ndw 4", "00030004", ["overwritten"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_corners_of_the_language(source, stored, warnings):
    assembly = assemble(source)
    assert assembly.memory.rstrip(b"\0").hex() == stored
    assert [warning.code for warning in assembly.warnings] == warnings


@pytest.mark.parametrize(
    "source",
    [
        "\u017fub r1,r2",  # Python's upper case of this letter is S.
        "dw \u0663",  # A digit, to Python.
        "dw 1_0",
        "dw 2147483648",
        "nop\f",
        "clr\xa0r1",
        "db '€'",
        "org 65535\n7\nnop",
        "a: equ a",
        "clr nowhere+1(r1)",
    ],
)
def test_is_no_more_lenient_than_daedalus(source):
    with pytest.raises(AssemblyFailed):
        assemble(source.encode("utf-8-sig"))


PROGRAM = b"""\
less: equ 0-2
 org h100
go:\tmov #less,r1 ; ol\xe1
 dab 'palpite'
room: daw [2]
"""


def test_each_line_has_its_address_size_and_kind():
    assembly = assemble(PROGRAM)
    assert [(line.number, line.address, line.size, line.kind) for line in assembly.lines] == [
        (1, 0, 0, "constant"),
        (2, 0x100, 0, "empty"),
        (3, 0x100, 4, "code"),
        (4, 0x104, 7, "data"),
        (5, 0x10B, 4, "reserved"),
    ]
    assert assembly.symbols == {"LESS": -2, "GO": 0x100, "ROOM": 0x10B}


def test_the_symbol_table_is_laid_out_as_by_daedalus():
    assert symbol_table(assemble(PROGRAM)) == (
        b"S\xedmbolo         Valor Decimal   Valor Hexadecimal\r\n"
        b"-------         -------------   -----------------\r\n"
        b"LESS                       -2            FFFFFFFE\r\n"
        b"GO                        256                 100\r\n"
        b"ROOM                      267                 10B\r\n"
    )


def test_the_listing_puts_each_line_beside_its_bytes():
    assert listing(assemble(PROGRAM)).splitlines() == [
        " Line  Addr  Bytes              Source",
        "    1        = FFFFFFFE         less: equ 0-2",
        "    2                            org h100",
        "    3  0100  93 C1 FF FE        go:     mov #less,r1 ; olá",
        "    4  0104  70 61 6C 70 69 74   dab 'palpite'",
        "       010A  65",
        "    5  010B  [4]                room: daw [2]",
    ]


PIECES = [*"#'()[]+-*/:, hab07ç€\\{", "r1", "r7", "(r7)", "ha", "65535", "99999999999", "'a'"]
LINES = st.builds(
    "{} {} {}".format,
    st.sampled_from(["", "", "a:", "b:", "ha:", "h:", "n:", "a: b:"]),
    st.sampled_from([*BY_NAME, *["org", "equ", "db", "dw", "dab", "daw", "7", ""] * 4]),
    st.lists(st.sampled_from(PIECES), max_size=6).map("".join),
)
MARKS = st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE])
SOURCES = st.builds(bytes.__add__, MARKS, st.binary()) | st.builds(
    str.encode,
    st.lists(LINES, max_size=5).map("\n".join),
    st.sampled_from(["cp1252", "utf-8", "utf-16"]),
)


@settings(max_examples=500)
@given(SOURCES)
def test_any_bytes_give_a_result_or_a_typed_error(source):
    try:
        assembly = assemble(source)
    except AssemblyFailed as failure:
        diagnostics = failure.diagnostics
        assert any(diagnostic.severity == "error" for diagnostic in diagnostics)
    else:
        diagnostics = assembly.warnings
        assert len(assembly.memory) == 65536
        assert all(len(x.data) == x.size for x in assembly.lines if x.kind in ("code", "data"))
    for diagnostic in diagnostics:
        assert str(diagnostic).startswith(f"source:{diagnostic.line}: ")
        assert str(diagnostic).replace("\n", "").isprintable()

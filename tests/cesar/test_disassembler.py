from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from palpite.cesar.assembler import assemble
from palpite.cesar.disassembler import decode, disassemble
from palpite.cesar.image import MAX_BYTES


def image(digits, at=0):
    data = bytes.fromhex(digits)
    memory = bytes(at) + data[: 65536 - at]
    wrapped = data[65536 - at :]
    return wrapped + memory.ljust(65536, b"\0")[len(wrapped) :]


def statements(source):
    text = disassemble(assemble(source.encode()).memory)
    return [" ".join(line.partition("\t;")[0].split()) for line in text.splitlines() if line]


@pytest.mark.parametrize(
    ("digits", "text", "size", "target", "exact"),
    [
        ("93ef0041ffdc", "MOV #65,hFFDC", 6, None, True),
        ("803efffc", "CLR (-4(R6))", 4, None, True),
        ("672f0200", "JSR R7,h0200", 4, 0x200, True),
        ("31fc", "BNE -4", 2, 98, True),
        ("5304", "SOB R3,4", 2, 98, True),
        ("29", "SCC NC", 1, None, True),
        ("f7", "HLT", 1, None, False),
        ("80c1", "CLR R1", 2, None, False),
        ("8c2f0001", "?", 4, None, False),
    ],
)
def test_decodes_one_instruction(digits, text, size, target, exact):
    found = decode(image(digits, at=100), 100)
    assert (found.text(), found.size, found.target, found.exact) == (text, size, target, exact)


def test_decoding_wraps_around_memory_like_the_machine():
    found = decode(image("402f1234", at=65534), 65534)
    assert (found.text({0x1234: "THERE"}), found.exact) == ("JMP THERE", False)


@pytest.mark.parametrize("step", [37, pytest.param(1, marks=pytest.mark.slow)])
def test_an_exact_instruction_assembles_to_its_own_bytes(step):
    memory = bytearray(image("00001234fffe", at=1000))
    decoded = {}
    for word in range(0, 65536, step):
        memory[1000:1002] = word.to_bytes(2)
        if (found := decode(memory, 1000)).exact:
            decoded[bytes(memory[1000 : found.end])] = found.text()
    source = "".join(f"org 1000\n{text}\n" for text in decoded.values())
    assert [line.data for line in assemble(source.encode()).lines[1::2]] == list(decoded)


def test_a_program_reads_as_code_data_and_labels():
    assert statements("""
        mov #text,r1
        again: mov (r1)+,65500
        inc count
        sob r2,again
        hlt
        org h300
        text: dab 'Bom dia!',0
        count: dw 7
    """) == [
        "VISOR: EQU hFFDC",
        "ORG h0000",
        "L0000: MOV #D0300,R1",
        "L0004: MOV (R1)+,VISOR",
        "INC D0309",
        "SOB R2,L0004",
        "HLT",
        "ORG h0300",
        "D0300: DAB 'Bom dia!'",
        "DAB 0",
        "D0309: DW 7",
    ]


def test_finds_routines_that_only_a_table_leads_to():
    assert statements("org h100\ndaw one,two\none: clr r0\nrts r7\ntwo: rts r7") == [
        "ORG h0100",
        "DW L0104",
        "DW L0107",
        "L0104: CLR R0",
        "RTS R7",
        "L0107: RTS R7",
    ]


ADDRESSES = st.integers(0, 300) | st.integers(65400, 65535)
PATCHES = st.binary(max_size=40) | st.sampled_from(
    [b"\x30\x80", b"\x30\xff", b"\x40\x2f\x00\x01", b"\x97\xdf\x01\x00\xff\xdc", b"it's; a: text"]
)


@settings(max_examples=60)
@given(st.lists(st.tuples(ADDRESSES, PATCHES)))
def test_a_sparse_image_assembles_back(patches):
    memory = bytearray(65536)
    for address, patch in patches:
        memory[address : address + len(patch)] = patch
    expected = bytes(memory[:65536])
    assert assemble(disassemble(expected).encode("ascii")).memory == expected


@pytest.mark.parametrize(
    "memory",
    [
        pytest.param(Random(1).randbytes(4096).ljust(65536, b"\0"), id="some noise"),
        *(
            pytest.param(memory, id=name, marks=pytest.mark.slow)
            for name, memory in {
                "all noise": Random(2).randbytes(65536),
                "most lines": b"\x1f" * 65536,
                "most labels": b"\x80\x00\x77" * 21845 + b"\x77",
                "no end": b"\xf0\xff" + b"\x80\x00" * 32766 + b"\xff\xff",
            }.items()
        ),
    ],
)
def test_a_dense_image_assembles_back_from_a_source_within_the_size_limit(memory):
    source = disassemble(memory).replace("\n", "\r\n").encode("ascii")
    assert len(source) <= MAX_BYTES
    assert assemble(source).memory == memory

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from palpite.cesar.image import write_image
from palpite.cli.main import app
from palpite.errors import BadInput
from tests.cesar.samples import ECHO, KERNEL, PRELUDE, SPIN
from tests.cli.terminal import in_a_terminal, needs_a_terminal


@pytest.fixture(autouse=True)
def _programs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("echo.ced").write_text(PRELUDE + ECHO)
    Path("spin.ced").write_text(PRELUDE + SPIN)
    Path("a.ced").write_text(" MOV #65,R0\n MOV R0,65500\n HLT\n")
    Path("z.mem").write_bytes(write_image(b"z" * 0x10000))
    Path("short.mem").write_bytes(b"\x03C16abc")


def run(*arguments):
    return CliRunner().invoke(app, ["cesar", "run", *arguments], catch_exceptions=False)


def result_of(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def test_a_stuck_program_is_warned_of_and_one_that_waits_is_only_located():
    Path("stuck.ced").write_text("L: TST X\n BEQ L\nX: DW 0")
    (warning,) = result_of("stuck.ced")["warnings"]
    assert (warning["code"], warning["line"]) == ("loop", 1)
    Path("waits.ced").write_text("L: TST 65498\n BEQ L\n HLT")
    assert run("waits.ced").stderr == "The program loops at lines 1 and 2.\n"


@pytest.mark.parametrize("command", ["run", "asm", "disasm"])
@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("x.mem", b"\x03NDR" + bytes(512), "x.mem: This is a memory image for Neander,"),
        ("x.ced", b"\x03AHM" + bytes(512), "x.ced: This is a memory image for Ahmes,"),
        ("x", b"\x03RMS" + bytes(512), "x: This is a memory image for Ramses,"),
        ("x.ced", b"\r" * 2_000_000, "x.ced: A source may have at most 100000 lines."),
    ],
    ids=["Neander", "Ahmes", "Ramses", "lines"],
)
def test_another_machines_image_or_too_many_lines_is_refused(command, name, data, reason):
    Path(name).write_bytes(data)
    with pytest.raises(BadInput, match=reason):
        CliRunner().invoke(app, ["cesar", command, name], catch_exceptions=False)


def test_json_is_the_whole_result():
    assert result_of("a.ced") == {
        "halted": True,
        "instructions": 3,
        "accesses": 10,
        "registers": [65, 0, 0, 0, 0, 0, 0, 9],
        "flags": {"N": 0, "Z": 0, "V": 0, "C": 0},
        "display": "A".ljust(36),
        "screens": ["A".ljust(36)],
        "warnings": [],
    }


def test_a_mistake_and_an_erasing_overlay_are_told_with_their_lines():
    Path("k.ced").write_text("MOV #hFF80,R6\nJSR R7,F\nF: MOV R1,-(R6)\nRTS R7\nORG h8000\nDB 1")
    result = run("k.ced", "--overlay", "z.mem:8000-8000", "--max-steps", "100", "--json")
    warnings = json.loads(result.stdout)["warnings"]
    assert [(w["code"], w["line"]) for w in warnings] == [("overlay", 6), ("unbalanced", 4)]
    assert f"k.ced:4: warning: {warnings[1]['message']}" in result.stderr


def test_official_starts_dirty_and_the_same_each_time():
    Path("halt.ced").write_text("HLT")
    first, second = (result_of("halt.ced", "--official") for _ in range(2))
    assert first == second
    assert (all(first["registers"]), first["flags"]["Z"]) == (True, 0)


def test_it_waits_as_long_as_it_is_asked():
    assert result_of("spin.ced", "--wait-ms", "100")["instructions"] == 4000
    assert result_of("echo.ced", "--keys", "a", "--wait-ms", "300000")["instructions"] == 12_020_000


def test_it_logs_each_change_of_the_display_even_in_a_loop_that_repeats():
    Path("blink.ced").write_text("L: MOV #65,65500\nMOV #65,65500\nCLR 65500\nBR L")
    log = result_of("blink.ced", "--wait-ms", "10", "--log-display")["display_log"]
    assert (len(log), log[1]) == (200, {"ms": 0.075, "display": " " * 36})
    assert run("a.ced", "--log-display").stdout.startswith(f"     0.050 ms |{'A':36}|")


def test_without_json_it_prints_the_screens_and_the_state():
    assert run("echo.ced", "--keys", "a", "--max-steps", "10004").stdout.splitlines() == [
        f"|{'':36}|",
        f"|{'a':36}|",
        "Stopped before any HLT. Instructions: 10004. Memory accesses: 35016.",
        "R0=0000 R1=FFDD R2=0000 R3=0000 R4=0000 R5=0000 R6=1000 R7=0014 N=1 Z=0 V=0 C=0",
    ]


def test_overlays_copy_inclusive_ranges_in_order():
    overlays = ["--overlay", "z.mem:FFDD-ffe1", "--overlay", "echo.ced:FFDF-FFDF"]
    assert result_of("a.ced", *overlays)["display"].rstrip() == "Azz zz"


def test_the_saved_memory_loads_again():
    run("echo.ced", "--keys", "hi", "--save", "out.mem")
    assert result_of("out.mem", "--max-steps", "0")["display"].rstrip() == "hi"


def test_the_variant_decides_where_operands_become_bytes():
    Path("clear.ced").write_text(" CLR 65480\n HLT\n")
    assert result_of("clear.ced")["accesses"] == 6
    assert result_of("clear.ced", "--variant", "cesar16")["accesses"] == 7


def test_lost_keys_are_reported_apart_from_the_json():
    result = run("spin.ced", "--keys", "abc", "--json")
    assert len(json.loads(result.stdout)["screens"]) == 4
    assert result.stderr.startswith("2 keys were lost")


def test_assembler_warnings_are_reported_apart_from_the_json():
    Path("odd.ced").write_text(" JMP R1\n HLT\n")
    result = run("odd.ced", "--json")
    assert json.loads(result.stdout)["halted"]
    assert result.stderr.startswith("odd.ced:1:")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("short.mem", "short.mem: The memory image is cut short"),
        ("a.ced --overlay gone.mem:0-1", "no file gone.mem"),
        ("a.ced --overlay z.mem", "not an overlay"),
        ("a.ced --overlay z.mem:0-10000", "not an overlay"),
        ("a.ced --overlay z.mem:2-1", "ends before it starts"),
        ("a.ced --save echo.ced", "another name"),
        ("a.ced --overlay z.mem:9-9 --save z.mem", "another name"),
        ("a.ced --save gone/out.mem", "Could not write"),
    ],
)
def test_a_mistake_is_named(arguments, reason):
    with pytest.raises(BadInput, match=reason):
        run(*arguments.split())


@needs_a_terminal
def test_a_terminal_sends_keys_and_pastes_and_leaves_at_ctrl_c():
    with in_a_terminal("cesar", "run", "echo.ced", "--save", "out.mem") as terminal:
        terminal.wait_for("Ctrl-C leaves")
        up, paste = "\x1b[A", "\x1b[200~c\rç\x1b[201~"
        terminal.type(f"a\x7f\r{up}\t{paste}\x1b@")
        terminal.wait_for("@")
        assert terminal.press_ctrl_c() == 0
    assert Path("out.mem").read_bytes()[-36:].rstrip(b"\0") == b"a\b\rc\r\xe7\x1b@"


def test_a_trace_shows_each_instruction_with_the_state_that_it_left():
    Path("t.ced").write_text("start: MOV #65,R0\n MOV R0,65500\n BR end\n NOP\nend: HLT\n")
    lines = [" ".join(line.split()) for line in run("t.ced", "--trace").stdout.splitlines()]
    state = "0041 0000 0000 0000 0000 0000 0000 ----"
    assert lines[:6] == [
        "PC R0 R1 R2 R3 R4 R5 R6 NZVC",
        f"1 0000 START: MOV #65,R0 {state}",
        f"2 0004 MOV R0,VISOR {state}",
        "> |A |",
        f"3 0008 BR END {state}",
        f"4 000B END: HLT {state}",
    ]


def test_a_trace_follows_interrupts_and_leaves_the_json_as_it_was():
    Path("kernel.ced").write_text(PRELUDE + KERNEL)
    arguments = ["kernel.ced", "--keys", "a", "--max-steps", "10020"]
    traced = run(*arguments, "--trace", "--json")
    assert json.loads(traced.stdout) == result_of(*arguments)
    lines = [" ".join(line.split()) for line in traced.stderr.splitlines()]
    assert sum(line[0].isdigit() for line in lines) == 10_020
    event, first = lines[lines.index("> key 61") + 1 :][:2]
    assert (event, first.split()[2:5]) == ("> interrupt", ["SERVE:", "MOV", "INTS,R3"])

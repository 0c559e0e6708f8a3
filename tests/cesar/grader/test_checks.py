import pytest

from tests.cesar.samples import ECHO, KERNEL, PRELUDE

REDRAW = """
loop:   MOV #36,R1
erase:  MOV #' ',65499(R1)
        SOB R1,erase
        MOV #'O',65500
        MOV #'K',65501
        MOV #30,R0
pause:  SOB R0,pause
        BR loop
"""
BLINKS = "every_ms = 200\nexpect.alternates = [{ display = '_' }, { display = '' }]\n"


def shows(*turns):
    """A program that shows each character for so many milliseconds, over and over."""
    lines = (
        f" MOV #'{shown}',65500\n MOV #{ms * 40},R0\nw{turn}: SOB R0,w{turn}\n"
        for turn, (shown, ms) in enumerate(turns)
    )
    return f"{''.join(lines)} JMP 0"


@pytest.mark.parametrize("wait_ms", [100, 101, 102, 103])
def test_a_display_that_is_erased_and_redrawn_is_seen_whole(failure, wait_ms):
    assert not failure(REDRAW, f"wait_ms = {wait_ms}\nexpect.display = 'OK'")
    assert failure(REDRAW, f"wait_ms = {wait_ms}\nexpect.display_contains = {{ not = 'OK' }}")


@pytest.mark.parametrize(("wait_ms", "seen"), [(98, "A"), (102, "B"), (201, " "), (299, " ")])
def test_a_display_that_changes_is_seen_with_no_delay(outcome, wait_ms, seen):
    source = shows(("A", 100), ("B", 100), (" ", 100))
    assert outcome(source, f"wait_ms = {wait_ms}\nexpect.display = '{seen}'") == []


@pytest.mark.parametrize("wait_ms", [100, 117, 131])
@pytest.mark.parametrize("dark_ms", [3, 20, 45])
def test_redrawn_text_is_seen_whatever_its_share_of_the_time(outcome, wait_ms, dark_ms):
    source = " MOV #'A',65500\n" + shows((" ", dark_ms))
    assert outcome(source, f"wait_ms = {wait_ms}\nthroughout_ms = 99\nexpect.display = 'A'") == []


def test_a_flash_is_not_seen(failure):
    assert failure(shows((" ", 100), ("A", 2)), "wait_ms = 101\nexpect.display = 'A'")


def test_within_ends_as_soon_as_it_holds(outcome):
    source = shows(("A", 100), ("B", 100))
    then = "[[scenario.then]]\nwait_ms = 60\nexpect.display = 'B'"
    assert outcome(source, f"within_ms = 900\nexpect.display = 'B'\n{then}") == []
    assert outcome(source, "within_ms = 95\nexpect.display = 'B'")[1:] == [
        "It had 95 ms to get there."
    ]


def test_within_counts_from_the_last_key(failure):
    slow = PRELUDE + ECHO.replace("MOV TECDT", "MOV #4000,R2\nSLOW: SOB R2,SLOW\n MOV TECDT")
    assert failure(slow, "keys = 'a'\nwithin_ms = 90\nexpect.display = 'a'")
    assert not failure(slow, "keys = 'a'\nwithin_ms = 110\nexpect.display = 'a'")


def test_throughout_minds_a_gap_that_can_be_seen(outcome):
    scenario = "wait_ms = 5\nthroughout_ms = 400\nexpect.display = 'A'"
    assert outcome(shows(("A", 100), (" ", 15)), scenario) == []
    assert outcome(shows(("A", 100), (" ", 80), ("A", 300)), scenario)[1:] == [
        "What was expected had to hold for 400 ms, but stopped holding at 100 ms."
    ]


@pytest.mark.parametrize("wait_ms", [1, 199, 330])
@pytest.mark.parametrize(("lit", "dark"), [(200, 200), (175, 225)])
def test_a_cursor_blinks_whatever_its_phase(outcome, wait_ms, lit, dark):
    assert outcome(shows(("_", lit), (" ", dark)), f"{BLINKS}wait_ms = {wait_ms}") == []


def test_a_cursor_blinks_on_a_display_that_is_always_being_redrawn(outcome):
    blinking = REDRAW.replace("MOV #'K'", "MOV cursor").replace("BR loop", "SOB R2,loop")
    blinking = blinking.replace("loop:", "loop: CLR 65501\n")  # So it is dark most of the time.
    turn = " NEG cursor\n ADD #127,cursor\n JMP 0\ncursor: DW '_'"  # From _ to a blank, and back.
    scenario = BLINKS.replace("'_'", "'O_'").replace("''", "'O'") + "wait_ms = 62"
    assert outcome(f" MOV #75,R2\n{blinking}{turn}", scenario) == []


def test_a_slow_redraw_is_never_seen_half_done(outcome):
    source = " MOV #'1',65500\n MOV #'9',65501\n MOV #4000,R0\nwait: SOB R0,wait\n MOV #'2',65500"
    rest = "\n MOV #400,R0\nslow: SOB R0,slow\n MOV #'0',65501\nidle: BR idle"
    assert outcome(source + rest, "wait_ms = 102\nexpect.display = '20'") == []


@pytest.mark.parametrize(
    ("turns", "remark"),
    [
        ([("_", 200), (" ", 100)], "about every 200 ms, but changed after only 100 ms."),
        ([("_", 300), (" ", 200)], "about every 200 ms, but had not changed after"),
        ([("_", 1), (" ", 1)], "about every 200 ms, but had not changed after"),
        ([("_", 200), ("x", 200)], "but it is neither."),
    ],
)
def test_a_cursor_that_blinks_wrongly_is_told_how(outcome, turns, remark):
    assert remark in outcome(shows(*turns), BLINKS)[-1]


def test_what_a_handler_does_is_told_from_what_the_rest_does(outcome):
    scenario = """
        keys = 'a'
        set.registers.R2 = 0
        expect.in_handler = { reads_key = true, writes_display = false, writes.TECST = true }
        expect.outside_handler = { reads_key = false, writes_display = true }
    """
    assert outcome(PRELUDE + KERNEL, scenario) == []
    assert outcome(PRELUDE + ECHO, scenario) == [
        "The program must not read the key outside the interrupt handler, but it does, at line 13.",
        "The program must read the key inside the interrupt handler, but it did not.",
        "The program must write to TECST inside the interrupt handler, but it did not.",
    ]


def test_a_set_up_runs_first_and_is_named_if_it_fails(outcome):
    scenario = "setup = 's'\nkeys = 'b'\nexpect.display = 'ab'\n[[setup.s]]\nkeys = 'a'\n"
    assert outcome(PRELUDE + ECHO, scenario) == []
    assert outcome(PRELUDE + ECHO, scenario + "expect.display = ''")[1:] == [
        "This was while the scenario was being set up."
    ]


def test_every_kind_of_difference_is_shown(outcome):
    scenario = """
        official = false
        [scenario.expect]
        display = "B"
        display_contains = "C"
        registers = { R0 = -1, R1 = 0 }
        flags = { Z = 1, C = 0 }
        words = { data = [1, 3], "data+2" = 2 }
        bytes.text = ["ok", 0]
        halted = false
    """
    assert outcome(" MOV #65,65500\n HLT\ndata: DAW 1,2\ntext: DAB 'o',13,'!'", scenario) == [
        ("VISOR", f"|{'B':36}|", f"|{'A':36}|"),
        ("VISOR", "|C| somewhere on the display", f"|{'A':36}|"),
        ("R0", "65535 (hFFFF)", "0 (h0000)"),
        ("Z", "1", "0"),
        ("data", "1,3", "1,2"),
        ("text", "'ok',0", "'o',13,'!'"),
        ("CPU", "still running", "halted"),
    ]


def test_of_a_long_block_only_the_row_that_differs_is_shown(outcome):
    assert outcome(" HLT", f"expect.words.h100 = {[0] * 37 + [5]}") == [("h100+72", "0,5", "0,0")]

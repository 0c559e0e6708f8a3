import pytest

from tests.cesar.grader.test_cases import CASES

RACE = (CASES / "key-locked-to-tick" / "k10.ced").read_text()
KERNEL = (CASES / "call-with-interrupts-off" / "kernel.ced").read_text()
OVERLAY = "overlays = ['app.ced:8000-FF7F']\n"
GETCHAR = "[[scenario.then]]\ncall = 'getchar'\nkeys = 'k'\nexpect.registers.R0 = \"'k'\"\n"


@pytest.mark.parametrize("period", [0, 1, 2, 10, 11, 50, 125, 250, 255])
def test_a_race_shows_only_if_the_scenario_asks_whatever_the_timers_period(failure, period):
    source, scenario = RACE.replace("#10,", f"#{period},"), "keys = 'abc'\nexpect.display = 'abc'"
    assert not failure(source, scenario)
    assert failure(source, f"keys_on_tick = true\n{scenario}")


@pytest.mark.parametrize("wait_ms", range(50, 54))
@pytest.mark.parametrize("closing", ["AND #h7F,65497", "CLR 65497", "AND #hFD,65497"])
@pytest.mark.parametrize("has_overlay", [True, False])
def test_a_call_waits_for_a_critical_section_to_end(
    outcome, tmp_path, wait_ms, closing, has_overlay
):
    kernel = KERNEL.replace("AND #h7F,65497", closing).replace("OR #h80", "OR #h82")
    application = " ORG h8000\npoll: JSR R7,h0104\n BR poll"
    (tmp_path / "app.ced").write_text(application)
    scenario = f"wait_ms = {wait_ms}\nmax_steps = 20_000\n{GETCHAR}"
    if has_overlay:
        assert outcome(kernel, OVERLAY + scenario) == []
    else:
        assert outcome(kernel + application, scenario) == []


def test_a_call_waits_for_the_kernel_to_start_and_the_application_keeps_its_registers(
    outcome, tmp_path
):
    (tmp_path / "app.ced").write_text(" ORG h8000\nshow: MOV R0,65500\n BR show")
    kernel = " MOV #900,R0\nslow: SOB R0,slow\n INC ready\n MOV #'A',R0\n JMP h8000\n"
    scenario = """wait_ms = 1
        [[scenario.then]]
        call = 'ask'
        expect.registers.R0 = 1
        [[scenario.then]]
        wait_ms = 1
        expect.display = 'A'
    """
    assert outcome(kernel + "ask: MOV ready,R0\n RTS R7\nready: DW 0", OVERLAY + scenario) == []


BOOT = " MOV #h8000,R6\n MOV #isr,65470\n{}\nask: MOV ready,R0\n RTS R7\nisr: RTI\nready: DW 0\n"
ON, SLOW, GO = " MOV #h82,65497\n", " MOV #15000,R1\nw: SOB R1,w\n INC ready\n", " JMP h8000\n"
ASK = "wait_ms = 1\n[[scenario.then]]\ncall = 'ask'\nmax_steps = 30_000\nexpect.registers.R0 = 1"


@pytest.mark.parametrize("boot", [SLOW + ON, ON + SLOW])
@pytest.mark.parametrize("application", ["BR l", "JSR R7,h200", "JSR R5,h200"])
def test_a_call_waits_for_a_slow_boot(outcome, tmp_path, boot, application):
    (tmp_path / "app.ced").write_text(f" ORG h8000\nl: {application}")
    assert outcome(BOOT.format(boot + GO) + " ORG h200\nstay: BR stay", OVERLAY + ASK) == []


@pytest.mark.parametrize("boot", [ON, GO])
def test_a_call_that_the_kernel_never_allows_says_so(outcome, tmp_path, boot):
    (tmp_path / "app.ced").write_text(" ORG h8000\n JSR R7,h200")
    kernel = BOOT.format(f" INC ready\n{boot} JMP stay") + " ORG h200\nstay: BR stay"
    assert "The routine was not called" in outcome(kernel, OVERLAY + ASK)[0]
    assert outcome(kernel.replace("#isr", "#0"), OVERLAY + ASK) == []

import pytest

from tests.cesar.samples import ECHO, KERNEL, PRELUDE, SPIN


@pytest.mark.parametrize(
    ("routine", "remark"),
    [
        ("BR routine", "The routine did not return within 70000 instructions."),
        ("HLT", "The machine halted at h0001."),
        ("NOP", "The routine did not return properly: R6 went from hFF80 to hFF7E."),
        ("MOV (R6),R7", "The routine did not return properly: R6 went from hFF80 to hFF7E."),
    ],
)
def test_a_routine_must_return(outcome, routine, remark):
    scenario = "call = 'routine'\nmax_steps = 70_000\nexpect.registers.R0 = 0"
    source = f" HLT\nroutine: {routine}\n ORG hFF7A\n JMP hFF80"  # Hops over the stack.
    assert outcome(source, scenario) == [remark]


@pytest.mark.parametrize(("budget", "passes"), [(2, True), (1, False)])
def test_the_budget_counts_the_routine_and_its_return(outcome, budget, passes):
    scenario = f"call = '(h100)'\nmax_steps = {budget}\nexpect.registers.R0 = 1"
    assert (outcome(" HLT\nf: MOV #1,R0\n RTS R7\n ORG h100\n DW f", scenario) == []) == passes


def test_a_routine_must_take_all_its_keys(outcome):
    scenario = "call = 0\nkeys = 'a'\nexpect.halted = false"
    assert outcome(" RTS R7", scenario) == ["The routine returned before the last key."]


def test_a_missing_name_fails_the_scenario(outcome):
    assert outcome(" HLT", "expect.words.total = 0") == ["TOTAL is not defined."]


def test_a_program_with_no_script_must_halt(outcome):
    assert outcome(SPIN, "expect.display = ''") == ["No HLT within 1000000 instructions."]


def test_lost_keys_and_an_early_halt_explain_a_difference(outcome):
    scenario = "keys = 'ab'\nexpect.display = 'ab'"
    assert outcome(SPIN, scenario)[1].startswith("1 key was lost")
    assert outcome(" NOP\n HLT", scenario)[1:] == ["The machine halted at h0001."]


def test_the_program_goes_on_after_a_call(outcome):
    scenario = """
        keys = 'a'
        [[scenario.then]]
        call = 'skip'
        [[scenario.then]]
        keys = 'b'
        expect.display = 'a b'
    """
    assert outcome(PRELUDE + ECHO + "skip: INC R1\n RTS R7", scenario) == []


def test_a_waiting_program_notices_what_a_step_sets(outcome):
    scenario = "wait_ms = 500\n[[scenario.then]]\nset.words.go = 1\nexpect.halted = true"
    assert outcome("wait: TST go\n BEQ wait\n HLT\ngo: DW 0", scenario) == []


def test_a_call_never_starts_inside_a_handler(outcome):
    slow = KERNEL.replace("INC R0", "MOV #300,R4\nSLOW: SOB R4,SLOW")
    getchar = "getchar: MOV R2,R0\n BEQ getchar\n RTS R7"
    scenario = """
        wait_ms = 105
        [[scenario.then]]
        call = 'getchar'
        keys = 'x'
        expect.registers.R0 = "'x'"
    """
    assert outcome(PRELUDE + slow + getchar, scenario) == []


def test_an_overlay_brings_its_bytes_and_its_labels(outcome, tmp_path):
    (tmp_path / "app.ced").write_text(" HLT\n ORG h8000\n MOV #7,answer\n HLT\nanswer: DW 0")
    scenario = "overlays = ['app.ced:8000-FF7F']\nexpect.words.answer = 7"
    assert outcome(" JMP h8000\n ORG h8000\nanswer: HLT", scenario) == []


def test_an_unused_label_of_the_kernel_does_not_hide_the_overlays(outcome, tmp_path):
    (tmp_path / "app.ced").write_text(" ORG h8000\n MOV #7,msg\n HLT\nmsg: DW 0")
    scenario = "overlays = ['app.ced:8000-FF7F']\nexpect.words.msg = 7"
    assert outcome(" JMP h8000\nmsg: DW 0", scenario) == []


@pytest.mark.parametrize("source", [" ADD #5,R0\n HLT", " MOV #5,R0\n ADC R0\n HLT"])
def test_a_program_that_counts_on_a_clean_start_fails_by_default(outcome, source):
    scenario = "expect.registers.R0 = 5"
    assert outcome(source, f"official = false\n{scenario}") == []
    dirty = outcome(source, scenario)
    assert dirty
    assert dirty == outcome(source, scenario)


def test_a_first_call_does_not_take_dirt_for_a_stack(outcome):
    scenario = "call = 0\nexpect.registers.R6 = 'hFF80'"
    assert outcome(" RTS R7", scenario) == []

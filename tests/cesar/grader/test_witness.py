import pytest

from palpite.cesar.assembler import assemble
from palpite.cesar.grader import witness
from palpite.cesar.image import write_image

NEVER_CLEARS = """\
        MOV #hFF80,R6
        MOV #handler,hFFBE
        MOV #h81,hFFD9
idle:   BR idle
handler: RTI
routine: RTS R7
"""
FORBID = "forbid = ['8000-FF7F']\n"
PUSH_AND_POP = " MOV R0,-(R6)\n MOV (R6)+,R0\n"


def diagnosed(failure):
    return [(one.code, one.line and one.line.number) for one in failure.diagnoses]


def test_a_handler_that_never_clears_ints_is_named_with_its_line(failure):
    scenario = (
        "wait_ms = 50\n[[scenario.then]]\ncall = 'idle'\nmax_steps = 3000\nexpect.flags.Z = 0"
    )
    found = failure(NEVER_CLEARS, scenario)
    assert "did not return" in str(found)
    assert "p.ced:5: warning: The handler returned without clearing bit 0 of INTS" in str(found)


def test_the_return_from_a_scenarios_call_is_no_mistake_unless_it_is_unbalanced(failure):
    scenario = "call = 0\nmax_steps = 50\nexpect.registers.R0 = 1"
    assert diagnosed(failure(" RTS R7", scenario)) == []
    assert diagnosed(failure(" MOV R1,-(R6)\n RTS R7", scenario))[0] == ("unbalanced", 2)


def test_steps_after_the_failure_are_not_diagnosed(failure):
    scenario = (
        "wait_ms = 5\nexpect.display = 'a'\n[[scenario.then]]\nwait_ms = 200\nexpect.flags.Z = 0"
    )
    assert diagnosed(failure(NEVER_CLEARS, scenario)) == []


def test_a_scenario_that_passes_is_not_watched(failure, monkeypatch):
    monkeypatch.delattr(witness.Witness, "watch")
    assert failure(" HLT", "expect.halted = true") is None


@pytest.mark.parametrize(("start", "blamed"), [("h7FFE", False), ("h7FFF", True), ("hFF80", False)])
def test_even_a_variable_of_zero_is_forbidden_its_place(failure, start, blamed):
    found = failure(f" HLT\n ORG {start}\ntotal: DW 0", FORBID)
    assert bool(found) == blamed
    if found:
        assert str(found).endswith(
            "p.ced:3: warning: The program has 1 byte in the forbidden range 8000-FF7F, at TOTAL+1."
        )


def test_an_image_is_blamed_only_for_bytes_that_are_not_zero(failure):
    def image(word):
        return write_image(assemble(f" HLT\n ORG h7FFE\n DAW 1,{word}\n ORG h7FF0".encode()).memory)

    assert failure(image(0), "forbid = ['8000-8001']") is None
    assert diagnosed(failure(image(1), "forbid = ['8000-8001']")) == [("forbidden", None)]


@pytest.mark.parametrize(("stack", "blamed"), [("h8000", False), ("hFF80", True), ("hFF82", False)])
def test_a_stack_is_forbidden_even_if_it_ends_empty(failure, stack, blamed):
    found = failure(f" NOP\n MOV #{stack},R6\n{PUSH_AND_POP} HLT", FORBID)
    assert (diagnosed(found) if found else []) == [("forbidden", 2)] * blamed


def test_the_bytes_and_the_stack_of_an_overlay_are_not_the_programs(failure, tmp_path):
    (tmp_path / "app.ced").write_text(" ORG h8000\n MOV #hFF80,R6\n JSR R7,h100\n HLT")
    kernel = f" MOV #h8000,R6\n JMP h8000\n ORG h100\n{PUSH_AND_POP} RTS R7"
    assert failure(kernel, f"{FORBID}overlays = ['app.ced:8000-FF7F']") is None


@pytest.mark.parametrize(
    "steps",
    ["call = 'f'", "[[scenario.then]]\n[[scenario.then]]\nset.registers.R6 = 0x9000\ncall = 'f'"],
)
def test_a_stack_that_the_scenario_gives_is_not_the_programs(failure, steps):
    assert failure(f" MOV #h8000,R6\n HLT\nf: {PUSH_AND_POP} RTS R7", FORBID + steps) is None


@pytest.mark.parametrize(("extra", "blamed"), [("", False), (" DW 1", True)])
def test_a_copy_of_the_application_in_an_image_is_not_to_blame(failure, tmp_path, extra, blamed):
    application = " ORG h8000\n INC R1\n HLT\n"
    (tmp_path / "app.ced").write_text(application)
    saved = write_image(assemble(f" JMP h8000\n{application}{extra}".encode()).memory)
    assert bool(failure(saved, f"{FORBID}overlays = ['app.ced:8000-FF7F']")) == blamed


def test_a_dirty_start_does_not_hide_that_r6_was_never_set(failure):
    found = failure(" MOV #'A',-(R6)\n HLT", "official = true\nexpect.display = ''")
    assert diagnosed(found) == [("stack", 1)]

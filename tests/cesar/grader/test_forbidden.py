import pytest

from palpite.cesar.assembler import assemble
from palpite.cesar.image import write_image
from tests.cesar.grader.test_runner import diagnosed

FORBID = "forbid = ['8000-FF7F']\n"
PUSH_AND_POP = " MOV R0,-(R6)\n MOV (R6)+,R0\n"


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


@pytest.fixture
def under_an_application(failure, tmp_path):
    """The lines to blame in a routine, which starts at line 4 and is called on the app's stack."""
    application = " ORG h8000\n MOV #hFF80,R6\n CLR -(R6)\n CLR h9000\n JSR R7,h100\n HLT"
    (tmp_path / "app.ced").write_text(application)

    def blamed(routine):
        kernel = f" MOV #h8000,R6\n JMP h8000\n ORG h100\n{routine}\n RTS R7\nptr: DW h9000"
        found = failure(kernel, f"{FORBID}overlays = ['app.ced:8000-FF7F']")
        return [line for _code, line in diagnosed(found)] if found else []

    return blamed


@pytest.mark.parametrize(
    "write",
    [
        *(f"MOV #h9000,R1\n CLR {to}" for to in ("(R1)", "(R1)+", "-(R1)", "2(R1)", "h9000")),
        *(f"MOV #ptr,R1\n INC {to}" for to in ("((R1)+)", "(0(R1))")),
        "NOP\n CLR h7FFF",
        "NOP\n CLR hFF7E",
    ],
)
def test_a_write_is_caught_in_any_mode_even_if_it_changes_nothing(under_an_application, write):
    assert under_an_application(f" {write}") == [5]


@pytest.mark.parametrize(
    "routine",
    [
        " TST h9000",
        " MOV #1,2(R6)",
        f" MOV R6,ptr\n MOV #h7000,R6\n{PUSH_AND_POP} MOV ptr,R6\n{PUSH_AND_POP}",
        f" MOV R6,R5\n SUB #4,R6\n CLR -2(R5)\n MOV R5,R6\n{PUSH_AND_POP}",
    ],
)
def test_a_routine_may_read_there_and_use_its_callers_stack(under_an_application, routine):
    assert under_an_application(routine) == []


def test_a_write_is_caught_however_late(failure):
    source = " MOV #4,R1\nlong: CLR R0\nwait: SOB R0,wait\n SOB R1,long\n CLR h9000\n HLT"
    assert diagnosed(failure(source, FORBID)) == [("forbidden", 5)]


def test_the_pushes_of_an_interrupt_are_on_the_programs_stack(failure):
    source = " MOV #h8002,R6\n MOV #isr,hFFBE\n MOV #h82,hFFD9\nidle: BR idle\nisr: HLT"
    assert diagnosed(failure(source, FORBID + "keys = 'a'")) == [("forbidden", 1)]

from palpite.cesar.grader import read_scenarios
from palpite.cesar.grader.grading import Handin, grade

NEVER_CLEARS = """\
        MOV #hFF80,R6
        MOV #handler,hFFBE
        MOV #h81,hFFD9
idle:   BR idle
handler: RTI
routine: RTS R7
"""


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


def test_what_a_scenario_sets_may_be_read(failure):
    source, scenario = " ADD h200,R1\n RTS R7", "call = 0\nexpect.registers.R1 = 9\n"
    assert diagnosed(failure(source, scenario))
    assert diagnosed(failure(source, scenario + "set.registers.R1 = 1\nset.words.h200 = 2")) == []


def test_a_program_that_hangs_during_a_wait_is_told_where(failure):
    found = failure("hang: TST go\n BEQ hang\ngo: DW 0", "wait_ms = 50\nexpect.display = 'a'")
    assert diagnosed(found) == [("loop", 1)]


def test_a_dirty_start_does_not_hide_that_r6_was_never_set(failure):
    found = failure(" MOV #'A',-(R6)\n HLT", "expect.display = ''")
    assert diagnosed(found) == [("stack", 1)]


def test_a_hand_in_that_passes_gets_each_warning_once(tmp_path):
    scenario = "[[scenario]]\nname = '{}'\nwait_ms = 150\nexpect.display = ''\n"
    (tmp_path / "s.toml").write_text(scenario.format("a") + scenario.format("b"))
    found = grade(read_scenarios(tmp_path / "s.toml"), Handin("p.ced", data=NEVER_CLEARS.encode()))
    assert found.passed == 2
    assert [(one.code, one.line.number) for one in found.warnings] == [("pending", 5)]

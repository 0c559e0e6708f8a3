import pickle

import pytest

from palpite.cesar.assembler import AssemblyFailed, assemble
from palpite.i18n import use_language


def failure(source, encoding="cp1252"):
    with pytest.raises(AssemblyFailed) as raised:
        assemble(source.encode(encoding), "a.ced")
    return raised.value


def test_errors_and_warnings_of_both_passes_come_in_line_order():
    found = failure("mov one,two\njmp r1\nclr\n1x: db 256").diagnostics
    assert [(d.line, d.column, d.severity, d.code) for d in found] == [
        (1, 5, "error", "undefined_name"),
        (1, 9, "error", "undefined_name"),
        (2, 5, "warning", "jump_to_register"),
        (3, 1, "error", "operand_count"),
        (4, 1, "error", "bad_name"),
        (4, 8, "error", "out_of_range"),
    ]


def test_a_message_has_the_line_a_caret_and_a_suggestion():
    assert str(failure("again:\tbr\tagian")).splitlines() == [
        "a.ced:1: error: agian is not defined.",
        "    again:  br      agian",
        "                    ^~~~~",
        "    Did you mean again?",
        "1 error.",
    ]


@pytest.mark.parametrize(
    ("source", "suggestion"),
    [
        ("mvo r1,r2", "Did you mean MOV?"),
        ("move r1,r2", "Did you mean MOV?"),
        ("jpm 0", "Did you mean JMP?"),
        ("halt", "Did you mean HLT?"),
        ("push r2", "Did you mean MOV r2,-(R6)?"),
        ("again inc r1", "If it is a label, it needs a colon: again:"),
        ("again", "If it is a label, it needs a colon: again:"),
        ("work: jsr work", "Did you mean JSR R7,work?"),
        ("far: dab [200]\nbr far", "Write JMP far."),
        ("far: dab [200]\nbne far", "Use BEQ to skip over a JMP far."),
        ("far: dab [200]\nbls far", "Use BHI to skip over a JMP far."),
        ("far: dab [200]\nsob r2,far", "Use DEC r2, then BEQ over a JMP far."),
        ("dw 0x1F", "Did you mean h1F?"),
        ("clr r2(list)", "Did you mean list(r2)?"),
        ("clr (r8)+", "The registers are R0 to R7."),
        ("less: equ -1", "Write 0-1."),
        ("db \u2018a\u2019", "Use the straight apostrophe, not curly quotation marks."),
        ("clr\xa0r1", "Delete the invisible character U+00A0."),
        ("clr qwerty", "None"),
    ],
)
def test_suggests_the_plain_fix(source, suggestion):
    assert [str(d.suggestion) for d in failure(source).diagnostics] == [suggestion]


@pytest.mark.parametrize(
    "source",
    [
        "again inc r1\nbr again",
        "size: equ -1\nmore: equ size+1\ndw more",
        "ação: nop\njmp ação",
        "n: dw 1\ninc n",
        "org 65535\ndw 1\ndw 2\ndw 3",
    ],
)
def test_one_mistake_gives_one_error(source):
    assert len(failure(source).diagnostics) == 1


def test_a_utf8_line_is_shown_as_its_author_sees_it():
    *_warnings, error = failure("dab 'ação',pão", "utf-8").diagnostics
    assert (error.text, error.column, error.length) == ("dab 'ação',pão", 12, 3)
    assert str(error.message) == "Cannot read pão as a value."


def test_terminal_codes_in_the_source_are_not_echoed():
    assert "\x1b" not in str(failure("\x1b[2J ; \x1b[31m"))


def test_a_file_of_nothing_but_errors_is_given_up():
    found = failure("?\n" * 5000).diagnostics
    assert (len(found), found[-1].code) == (1001, "too_many_errors")


def test_a_failure_crosses_processes_and_is_translated_when_shown():
    error = pickle.loads(pickle.dumps(failure("clr x")))
    use_language("pt")
    assert str(error).startswith("a.ced:1: erro: x não está definido.")

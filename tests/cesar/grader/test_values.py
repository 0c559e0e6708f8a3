import pytest


@pytest.mark.parametrize("place", ["registers.R0", "words.X"])
@pytest.mark.parametrize(
    ("matcher", "accepted", "refused"),
    [
        ("{ not = 0 }", [1, -1], [0]),
        ("{ min = 990, max = 1010 }", [990, 1010], [989, 1011, -1000]),
        ("{ min = -2, max = 2 }", [-2, 0, 2], [-3, 3]),
        ("{ min = 1 }", [1, 0xFFFF], [0]),
        ("{ max = -1 }", [-1, -32768], [0, 32767]),
        ("{ any_of = [1, -2] }", [1, 0xFFFE], [0, 2]),
        ("{ mask = 0x81, equals = 0x80 }", [0x80, 0xFE], [0x81, 0]),
        ("{ max = 3, not = 2 }", [0, 3], [2, 4]),
    ],
)
def test_a_matcher_takes_some_values_and_no_others(failure, place, matcher, accepted, refused):
    def passes(number):
        return not failure(" HLT\nX: DW 0", f"set.{place} = {number}\nexpect.{place} = {matcher}")

    assert list(filter(passes, accepted + refused)) == accepted


def test_a_difference_shows_the_matcher_and_the_very_cell(outcome):
    scenario = """
        official = false
        [scenario.expect]
        display_contains = { not = " " }
        display_matches = { any_of = ["A*", "B*"] }
        registers = { R0 = { min = "X" }, R7 = { min = "X" } }
        flags.Z = { not = 1 }
        words.X = [1, { min = -1 }]
        bytes.T = ["ok", { any_of = ["?", "!"] }, { mask = 0x80, equals = 0x80 }]
    """
    assert outcome(" HLT\nX: DAW 1,hFFFE\nT: DAB 'oi!',3", scenario) == [
        ("VISOR", "| | nowhere on the display", f"|{'':36}|"),
        ("VISOR", "|A*| or |B*|, where * is any text", f"|{'':36}|"),
        ("R0", "at least X", "0 (h0000)"),
        ("Z", "anything but 1", "1"),
        ("X+2", "at least -1", "-2 (hFFFE)"),
        ("T+1", "107 (h6B)", "105 (h69)"),
        ("T+3", "bit 7 at 1", "3 (h03)"),
    ]


@pytest.mark.parametrize(
    ("pattern", "display", "matches"),
    [
        ("??:??", "12:34", True),
        ("??:??", "12:345", False),
        ("??:???", "12:34", True),
        ("12*OK", "12 is OK", True),
        ("12*OK", " 12 is OK", False),
        ("*ok*", "OK", False),
        ("[ab].", "[ab].", True),
        ("[ab].", "a.", False),
        (r"\*A\?", "*A?", True),
        (r"\*A\?", "CAS", False),
        ("*a" * 30 + "b", "a" * 36, False),
    ],
)
def test_a_pattern_covers_the_whole_display(failure, pattern, display, matches):
    scenario = f"set.bytes.VISOR = '{display}'\nexpect.display_matches = '{pattern}'"
    assert (failure(" HLT", scenario) is None) == matches

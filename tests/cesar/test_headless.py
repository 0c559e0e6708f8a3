import pytest

from palpite.cesar.headless import parse_keys, run_headless
from palpite.errors import BadInput
from tests.cesar.samples import ECHO, SPIN, machine_for


def test_keys_are_characters_and_escapes():
    assert parse_keys(r"a\n\r\b\e\p\x09\\n") == [97, 13, 13, 8, 27, None, 9, 92, 110]


def test_keys_have_the_codes_of_the_official_keyboard():
    assert parse_keys("ç€c\u0327\t\x7f\n\r\n") == [0xE7, 0xAC, 0xE7, 13, 13]


@pytest.mark.parametrize("text", [r"\q", "a\\", r"\x4", r"\xZZ"])
def test_an_unknown_escape_is_refused(text):
    with pytest.raises(BadInput, match="is not a key"):
        parse_keys(text)


def test_screens_come_before_each_key_and_at_the_end():
    result = run_headless(machine_for(ECHO), parse_keys(r"a\pb"))
    assert [screen.rstrip() for screen in result.screens] == ["", "a", "ab"]
    assert (result.instructions, result.halted, result.lost_keys) == (40_000, False, 0)


@pytest.mark.parametrize(("steps", "screens"), [(0, 1), (10_000, 1), (10_001, 2), (25_000, 3)])
def test_the_step_limit_cuts_the_keys_short(steps, screens):
    result = run_headless(machine_for(ECHO), parse_keys("abc"), steps)
    assert (result.instructions, len(result.screens)) == (steps, screens)


def test_no_key_comes_after_hlt():
    result = run_headless(machine_for(ECHO.replace("BR WAIT", "HLT")), parse_keys("abc"))
    assert [screen.rstrip() for screen in result.screens] == ["", "a"]
    assert (result.halted, result.instructions) == (True, 10_006)


def test_a_key_is_lost_while_the_one_before_is_held():
    assert run_headless(machine_for(SPIN), parse_keys("abc")).lost_keys == 2


def test_without_keys_it_stops_at_ten_million():
    assert run_headless(machine_for(SPIN)).instructions == 10_000_000

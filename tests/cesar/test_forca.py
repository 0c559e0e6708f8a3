"""Forca no Cesar, tested as machine code."""

from random import Random
from string import ascii_letters

import pytest

from palpite.cesar import forca
from palpite.cesar.assembler import assemble
from palpite.cesar.core import layout
from palpite.cesar.image import read_image
from palpite.cesar.machine import Machine, Variant
from tests.cesar.forca_model import BACKSPACE, ENTER, ESC, Model

ASSEMBLY = assemble(forca.source(), "forca.ced")
SYMBOLS = ASSEMBLY.symbols
KEYBOARD_POLLS = {SYMBOLS["LE_TECLA"], SYMBOLS["ESPERA_LACO"]}
LATIN_1 = [chr(code) for code in range(256)]
LONGEST = "ABCDEFGHIJKLMNOPQRSTUVWX"

REGISTER = "CADASTRAR PALAVRA"
OPTIONS = "1-DIGITAR LETRA  2-DIGITAR PALAVRA"
WON = "PARABENS!! VOCE ACERTOU!!"


class Game:
    """The program on a machine, stepped one instruction at a time."""

    def __init__(self, variant=Variant.CESAR16I, memory=None):
        self.machine = Machine(memory or forca.memory(), variant)
        self.settle()

    @property
    def screen(self):
        return self.machine.display.rstrip()

    def settle(self):
        """Run until the program waits again. `frames` is the display after each instruction."""
        machine, self.frames = self.machine, []
        while len(self.frames) < 1000:
            machine.run(1)
            self.frames.append(machine.display)
            if machine.registers[layout.PC] in KEYBOARD_POLLS and not machine.key_waiting:
                return
        pytest.fail("The program did not come back to the keyboard.")

    def type(self, keys):
        for key in keys:
            assert self.machine.press(ord(key))
            self.settle()
        return self.screen

    def tick(self, times=1):
        for _ in range(times):
            self.machine.tick()
            self.settle()
        return self.screen

    def reset_with_junk(self, rng):
        """What the official simulator's reset may leave: only the PC and one bit are sure."""
        machine = self.machine
        machine.registers[:] = [*(rng.randrange(0x10000) for _ in range(7)), 0]
        machine.flags = {flag: rng.randrange(2) for flag in "NZVC"}
        for start, end in [(SYMBOLS["SEGREDO"], SYMBOLS["SEM_ACENTO"]), (0xFF00, 0x10000)]:
            machine.memory[start:end] = rng.randbytes(end - start)
        machine.memory[layout.INTE] &= ~layout.MASTER_ENABLE
        self.settle()


@pytest.fixture(params=Variant)
def game(request):
    return Game(request.param)


def letters(text):
    return "".join(f"1{letter}" for letter in text)


def test_the_source_assembles_without_a_warning():
    assert not ASSEMBLY.warnings


def test_the_files_are_in_the_formats_of_the_official_tools():
    files = forca.files()
    assert b"adivinh\xe1-la" in files["forca.ced"]
    assert files["forca.ced"].count(b"\n") == files["forca.ced"].count(b"\r\n") > 0
    assert read_image(files["forca.mem"]) == assemble(files["forca.ced"], "forca.ced").memory


def test_a_game_goes_through_the_steps_of_the_original(game):
    assert game.screen == REGISTER
    assert game.type("casa") == REGISTER
    assert game.type(ENTER) == "****"
    assert game.type(" ") == OPTIONS
    assert game.type("1") == "****                          LETRA?"
    assert game.type("c") == "C***"
    assert game.type(letters("xsy")) == "C*S*                         ERROS:2"
    assert game.type("2cas") == "PALAVRA? CAS"
    assert game.type("a\r") == WON
    assert game.type("x") == WON
    assert game.type(ENTER) == REGISTER


@pytest.mark.parametrize(
    ("keys", "screen"),
    [
        pytest.param("\r\b\r1 \r", REGISTER, id="an empty word is not stored"),
        pytest.param("cax\b\b\b\bsol\r2sol\r", WON, id="backspace erases the secret"),
        pytest.param("Pé-de-moça 2\r2PEDEMOCA\r", WON, id="accents fold and the rest is ignored"),
        pytest.param("arara\r1a", "A*A*A", id="a letter shows everywhere it occurs"),
        pytest.param("arara\r1a1r", WON, id="a word with repeated letters is won"),
        pytest.param("arara\r" + "1a" * 9, "A*A*A", id="a right letter again is free"),
        pytest.param("sol\r" + "1x" * 6, f"***{'ERROS:6':>33}", id="a wrong letter again counts"),
        pytest.param("sol\r" + letters("abcdefsol"), WON, id="six errors can still win"),
        pytest.param("sol\r" + letters("abcdefg"), "PERDEU! ERA SOL", id="the seventh loses"),
        pytest.param("sol\r1*1 \r\x1bo", "*O*", id="the letter prompt waits for a letter"),
        pytest.param("casa\r2casaco\r", "PERDEU! ERA CASA", id="the secret plus a suffix"),
        pytest.param("casa\r2cas\r", "PERDEU! ERA CASA", id="a prefix of the secret"),
        pytest.param("casa\r2rasa\r", "PERDEU! ERA CASA", id="a wrong first letter"),
        pytest.param("casa\r2caso\r", "PERDEU! ERA CASA", id="a wrong last letter"),
        pytest.param("casa\r2xy\x1b", "****", id="esc gives up the guess for free"),
        pytest.param("casa\r2x\b\b\r", "****", id="so does enter on nothing"),
        pytest.param(f"{LONGEST}Y\r", "*" * 24, id="the 25th letter is not stored"),
        pytest.param(f"{LONGEST}Y\r2{LONGEST}\r", WON, id="the longest word is won"),
        pytest.param(f"{LONGEST}\r2{LONGEST}Y\r", f"PERDEU! ERA {LONGEST}", id="25 are wrong"),
        pytest.param(f"{LONGEST}\r2{LONGEST * 3}" + "\b" * 48 + "\r", WON, id="excess erased"),
        pytest.param(f"{LONGEST}\r1z2a\r\rsol\r", "***", id="a new game forgets the last"),
    ],
)
def test_keys_lead_to_a_screen(game, keys, screen):
    assert game.type(keys) == screen


def test_the_count_of_a_huge_guess_does_not_wrap_around(game):
    game.type("sol\r2")
    game.machine.registers[3] = 0xFFFF  # As after that many letters.
    assert game.type("xsol\r") == "PERDEU! ERA SOL"


def test_every_key_folds_as_unicode_says():
    game, model = Game(), Model()
    for key in "sol\r2" + "".join(f"{key}{BACKSPACE}" for key in LATIN_1 if key not in ENTER + ESC):
        model.press(key)
        assert game.type(key) == model.display.rstrip(), repr(key)


def test_the_word_gives_way_to_the_options_after_two_seconds():
    game = Game()
    game.tick(5)  # These leave the pending bit set, and must not count later.
    game.type("sol\r")
    assert game.machine.timer_ms == 100
    assert game.tick(19) == "***"
    assert game.tick() == OPTIONS
    assert game.tick(100) == OPTIONS


def test_a_loss_starts_again_after_three_seconds_whatever_is_typed():
    game = Game()
    game.type("sol\r2lua\r")
    game.tick(29)
    assert game.type("x") == "PERDEU! ERA SOL"
    assert game.tick() == REGISTER


def test_no_key_appears_or_vanishes_on_the_original_machine():
    # There a word written to INTE spills into TECST, and would replay or drop a key.
    for delay in range(2, 400):
        machine = Machine(forca.memory(), Variant.CESAR16)
        machine.memory[layout.TECDT] = ord("x")
        machine.run(delay)
        assert not machine.key_waiting
        machine.press(ord("a"))
        machine.run(SYMBOLS["CELULAS"] * 10, stop_at=SYMBOLS["TESTA_LETRA"])
        assert machine.registers[0] == ord("A")


def test_the_secret_never_reaches_the_display(game):
    for key in "hjkwy\r  1a2b\x1b 1c":  # No message has any letter of this secret.
        game.type(key)
        assert set("HJKWY").isdisjoint("".join(game.frames))


def test_typing_a_letter_takes_a_tenth_of_a_second_at_360_instructions_a_second(game):
    for start in ("", "\r2"):
        game.type(start)
        for key in "aZç":
            game.type(key)
            assert len(game.frames) <= 36


def redraw_length(before, frames):
    """The instructions from the first change of the display to the last, both included."""
    pairs = zip([before, *frames], frames, strict=False)
    changes = [index for index, (old, new) in enumerate(pairs) if old != new]
    return changes[-1] - changes[0] + 1 if changes else 0


def random_keys(rng, model):
    """A burst that suits the screen often enough for games to be won and lost."""
    if rng.random() < 0.2:
        return rng.choice([ENTER, BACKSPACE, ESC, "1", "2", rng.choice(LATIN_1)])
    match model.step:
        case "register":
            return "".join(rng.choices("aAãbcçÉez", k=rng.choice([1, 3, 5, 8, 24, 26]))) + ENTER
        case "word" | "options":
            return rng.choice("1111111112")
        case "letter":
            return rng.choice(rng.choice([model.secret, ascii_letters]))
        case "whole":
            secret = model.secret
            return rng.choice([secret, secret[:-1], secret * 2, secret[::-1]]) + ENTER
    return ENTER


@pytest.mark.parametrize("seed", range(10))
def test_random_games_from_a_dirty_machine_follow_the_model(game, seed):
    rng, model, steps = Random(seed), Model(), set()
    game.reset_with_junk(rng)
    assert game.machine.memory[layout.INTE] == 0
    for _ in range(200):
        for key in random_keys(rng, model):
            before = game.machine.display
            game.type(key)
            model.press(key)
            assert game.machine.display == model.display
            assert redraw_length(before, game.frames) < 150
            steps.add(model.step)
        for _ in range(rng.choice([0] * 20 + [1, 19, 20, 30])):
            if game.machine.timer_ms:
                model.tick()
            assert game.tick() == model.display.rstrip()
    assert len(steps) == 7
    code_end = SYMBOLS["TXT_CADASTRO"]
    assert game.machine.memory[:code_end] == forca.memory()[:code_end]


def edited(old, new):
    assert old.encode() in forca.source()
    return Game(memory=assemble(forca.source().replace(old.encode(), new.encode())).memory)


@pytest.mark.parametrize(
    ("message", "keys", "screen"),
    [
        (REGISTER, "", "OI"),
        (OPTIONS, f"casa{ENTER}x", "OI"),
        ("PALAVRA?", f"casa{ENTER}2", "OI"),
        (WON, f"casa{ENTER}2casa{ENTER}", "OI"),
        ("      LETRA?", f"casa{ENTER}1", f"{'****':24}OI"),
        ("     ERROS:", f"casa{ENTER}1z", f"{'****':24}OI1"),
        ("PERDEU! ERA ", f"casa{ENTER}2z{ENTER}", "OICASA"),
    ],
)
def test_any_message_may_be_made_shorter(message, keys, screen):
    game = edited(f"'{message}'", "'OI'")
    game.type(keys)
    assert game.screen == screen


def test_errors_may_go_past_nine():
    game = edited("MAX_ERROS:      EQU 6", "MAX_ERROS:      EQU 20")
    game.type(f"casa{ENTER}")
    for errors in range(1, 21):
        game.type("1z")
        assert game.screen == f"{'****':24}{f'ERROS:{errors}':>12}"
    game.type("1z")
    assert game.screen == "PERDEU! ERA CASA"

import pytest

from palpite.cesar.grader.reading import read_scenarios
from palpite.errors import BadInput

HEAD = '[[scenario]]\nname = "a"\n'
SOUND = HEAD + "expect.halted = true\n"


def refusal(tmp_path, data):
    path = tmp_path / "s.toml"
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    with pytest.raises(BadInput) as raised:
        read_scenarios(path)
    return str(raised.value).removeprefix(str(path)).lstrip(": ")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("key = 'a'", "key: Unknown key. The keys here are name, "),
        ("expect.visor = 'a'", "expect.visor: Unknown key"),
        ("set.display = 'a'", "set.display: Unknown key"),
        ("set.registers.R8 = 1", "set.registers.R8: Unknown key"),
        ("set.registers.R1 = 65536", "set.registers.R1: It must be from -32768 to 65535."),
        ("set.registers.R1 = 'a b'", "set.registers.R1: Write a number"),
        ("set.flags.C = 2", "set.flags.C: It must be from 0 to 1."),
        ("set.bytes.X = [1, 256]", "set.bytes.X: It must be from -128 to 255."),
        ("set.bytes.X = '→'", "set.bytes.X: Cesar has no code for →."),
        ("set.words.h10000 = 1", "set.words.h10000: It must be from 0 to 65535."),
        ("set = 1", "set: It must be a table"),
        ("expect.words.X = []", "expect.words.X: It cannot be empty."),
        ("expect.display = 'PARABÉNS'", "expect.display: The display shows up to 36"),
        (f"expect.display = '{'x' * 37}'", "expect.display: The display shows up to 36"),
        ("expect.display_contains = ''", "expect.display_contains: It cannot be empty."),
        ("keys = 12", "keys: It must be text"),
        (r"keys = '\q'", r"keys: \q is not a key"),
        ("wait_ms = true", "wait_ms: It must be a whole number."),
        ("max_steps = 0", "max_steps: It must be from 1 to"),
        ("call = 'X'\nwait_ms = 1", "wait_ms: A call ends when it returns."),
        ("call = 'X'\nkeys = 'a'\nmax_steps = 9", "max_steps: The keys alone take 20000"),
        ("variant = 'neander'", "variant: It must be cesar16i or cesar16."),
        ("overlays = ['app.mem']", 'overlays: "app.mem" is not an overlay'),
        ("overlays = ['app.mem:0-1']", "overlays: There is no file"),
        ('overlays = ["a\\u0000:0-1"]', "overlays: "),
        ("[[scenario.then]]\nname = 'b'", "then[1].name: Unknown key"),
        ("[[scenario.then]]\nkeys = 'b'", "then[1].expect: A scenario must end by expecting"),
    ],
)
def test_a_mistake_in_a_scenario_names_its_key_and_cause(tmp_path, line, message):
    assert refusal(tmp_path, SOUND + line).startswith(f"scenario[1].{message}")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "scenario: The file has no [[scenario]]."),
        ("steps = 3\n" + SOUND, "steps: Unknown key"),
        ("[scenario]\nname = 'a'", "scenario: Start each one with [[scenario]]."),
        ("[[scenario]]\nexpect.halted = true", "scenario[1].name: Every scenario needs a name."),
        (SOUND + SOUND, "scenario[2].name: An earlier scenario has this name."),
        (HEAD, "scenario[1].expect: A scenario must end by expecting"),
        (HEAD + "expect.registers = {}", "scenario[1].expect: A scenario must end by expecting"),
        (HEAD + "keys = casa", "is not valid TOML: Invalid value (at line 3"),
        (HEAD + "wait_ms = " + "9" * 5000, "is not valid TOML"),
        ("# Cenário".encode("cp1252"), "must be saved as UTF-8."),
    ],
    ids=lambda value: value[:40],
)
def test_a_mistake_in_the_file_is_named(tmp_path, data, message):
    assert refusal(tmp_path, data).startswith(message)


def test_a_scenario_inherits_the_settings_that_it_does_not_change(tmp_path):
    path = tmp_path / "s.toml"
    second = SOUND.replace('"a"', '"b"') + "max_steps = 7"
    path.write_text(f"variant = 'cesar16'\nmax_steps = 5\n{SOUND}{second}", "utf-8-sig")
    read = [(one.variant, one.steps[0].max_steps) for one in read_scenarios(path)]
    assert read == [("cesar16", 5), ("cesar16", 7)]

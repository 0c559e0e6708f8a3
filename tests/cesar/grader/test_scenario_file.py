import pytest

from palpite.cesar.grader.scenario_file import read_scenarios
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
        ("key = 'a'", "key: Unknown key. The keys here are variant, "),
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
        ("expect.display_matches = ''", "expect.display_matches: It cannot be empty."),
        (f"expect.display_matches = '{'?' * 37}'", "expect.display_matches: The display shows"),
        ("expect.display = { min = 'a' }", "expect.display: The display takes a text, or"),
        ("expect.registers.R0 = {}", "expect.registers.R0: It cannot be empty."),
        ("expect.registers.R0 = { mim = 1 }", "expect.registers.R0.mim: Unknown key"),
        ("expect.registers.R8 = { not = 1 }", "expect.registers.R8: Unknown key"),
        ("expect.registers.R0 = [{ not = 1 }]", "expect.registers.R0: It must be a whole number"),
        ("expect.words.X = { min = 2, max = -2 }", "expect.words.X: No value is from 2 to -2."),
        ("expect.words.X = { any_of = [] }", "expect.words.X.any_of: It cannot be empty."),
        ("expect.words.X = { any_of = 1 }", "expect.words.X.any_of: It must be a list"),
        ("expect.words.X = { not = 'casa' }", "expect.words.X.not: A matcher here takes numbers"),
        ("expect.bytes.X = { max = 256 }", "expect.bytes.X.max: It must be from -128 to 255."),
        ("expect.bytes.X = { mask = 1 }", "expect.bytes.X: Write mask and equals together."),
        ("expect.bytes.X = { mask = 1, equals = 2 }", "expect.bytes.X: No value matches"),
        ("expect.flags.C = { not = 2 }", "expect.flags.C.not: It must be from 0 to 1."),
        ("set.words.X = [1, { not = 0 }]", "set.words.X: Only expect takes a matcher."),
        ("points = -1", "points: It must be a number from 0 to 1000"),
        ("points = nan", "points: It must be a number"),
        ("points = '1,5'", "points: It must be a number"),
        ("official = 1", "official: It must be true or false."),
        ("forbid = '8000-FF7F'", "forbid: It must be a list"),
        ("forbid = ['FF7F-8000']", "forbid[1]: Write START-END"),
        ("keys = 12", "keys: It must be text"),
        (r"keys = '\q'", r"keys: \q is not a key"),
        ("wait_ms = true", "wait_ms: It must be a whole number."),
        ("max_steps = 0", "max_steps: It must be from 1 to"),
        ("call = 'X'\nwait_ms = 1", "wait_ms: A call ends when it returns."),
        ("call = 'X'\nkeys = 'a'\nmax_steps = 9", "max_steps: The keys alone take 20000"),
        ("variant = 'neander'", "variant: It must be cesar16i or cesar16."),
        ("overlays = ['app.mem']", 'overlays[1]: "app.mem" is not an overlay'),
        ("overlays = ['app.mem:0-1']", "overlays[1]: There is no file"),
        ('overlays = ["a\\u0000:0-1"]', "overlays[1]: "),
        ("call = 'X'\nwithin_ms = 1", "within_ms: A call ends when it returns."),
        ("within_ms = 1\nthroughout_ms = 1", "throughout_ms: It cannot go with within_ms."),
        ("every_ms = 500", "every_ms: Write every_ms and expect.alternates together."),
        ("expect.alternates = [{ display = 'a' }]", "expect.alternates: Give the two states"),
        (
            "expect.alternates = [{ display = 'a' }, { display = 'a' }]",
            "expect.alternates: The two",
        ),
        ("expect.alternates = [{}, { visor = 'a' }]", "expect.alternates[2].visor: Unknown key"),
        ("expect.in_handler.writes.X = 1", "expect.in_handler.writes.X: It must be true or false."),
        ("keys_on_tick = true", "keys_on_tick: It needs keys."),
        ("repeat = 0", "repeat: It must be from 1 to 1000."),
        ("setup = 'x'", "setup: The file has no [[setup.x]]."),
        ("[scenario.then]", "then: Start each one with [[scenario.then]]."),
        ("[[scenario.then]]\nwithin_ms = 1", "then[1].within_ms: It needs something to expect."),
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
        (SOUND + "[[setup]]", "setup: Start each one with [[setup.NAME]]."),
        (SOUND + "[setup.x]", "setup.x: Start each one with [[setup.x]]."),
        (SOUND + "[[setup.x]]\nkey = 'a'", "setup.x[1].key: Unknown key"),
        ("steps = 3\n" + SOUND, "steps: Unknown key"),
        ("[scenario]\nname = 'a'", "scenario: Start each one with [[scenario]]."),
        ("[[scenario]]\nexpect.halted = true", "scenario[1].name: Every scenario needs a name."),
        (SOUND + "points = 0", "scenario: At least one must be worth some points."),
        ("forbid = ['0-1']\n" + HEAD, "scenario[1].expect: A scenario must end by expecting"),
        (SOUND + SOUND, "scenario[2].name: An earlier scenario has this name."),
        (HEAD, "scenario[1].expect: A scenario must end by expecting"),
        (HEAD + "expect.registers = {}", "scenario[1].expect: A scenario must end by expecting"),
        (HEAD + "keys = casa", "is not valid TOML: Invalid value (at line 3"),
        (HEAD + "wait_ms = " + "9" * 5000, "is not valid TOML"),
    ],
    ids=lambda value: value[:40],
)
def test_a_mistake_in_the_file_is_named(tmp_path, data, message):
    assert refusal(tmp_path, data).startswith(message)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_may_be_saved_in_any_of_notepads_encodings(tmp_path, encoding):
    path = tmp_path / "s.toml"
    path.write_text(SOUND.replace('"a"', '"Inicialização"'), encoding)
    assert [one.name for one in read_scenarios(path)] == ["Inicialização"]


def test_a_scenario_inherits_the_settings_that_it_does_not_change(tmp_path):
    path = tmp_path / "s.toml"
    second = SOUND.replace('"a"', '"b"') + "max_steps = 7"
    path.write_text(f"variant = 'cesar16'\nmax_steps = 5\n{SOUND}{second}", "utf-8-sig")
    read = [(one.variant, one.steps[0].max_steps) for one in read_scenarios(path)]
    assert read == [("cesar16", 5), ("cesar16", 7)]

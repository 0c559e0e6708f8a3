import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import palpite
from palpite.cesar import compiled
from palpite.cesar.clock import Clock
from palpite.cesar.core import cpu, layout
from palpite.cesar.headless import parse_keys, run_headless
from tests.cesar import samples
from tests.cesar.samples import machine_for

BUSY = "AGAIN: INC R0\n ADC R2\n BR AGAIN\n"


@pytest.fixture
def core(monkeypatch):
    """A new one, which thinks of compiling after a thousand instructions."""
    monkeypatch.setattr(compiled, "WORTH_COMPILING", 1000)
    monkeypatch.setattr(compiled, "CORE", compiled.Core())
    return compiled.CORE


@pytest.fixture
def compilers(monkeypatch):
    started = []
    monkeypatch.setattr(compiled, "_start_compiler", lambda: started.append(True))
    return started


def flat_out(program=BUSY):
    machine = machine_for(program)
    machine.flat_out = True
    return machine


def run_until_the_compiler_ends(core, machine):
    machine.run(1000)
    machine.run(1)
    core._compiler.wait(120)
    machine.run(1001)


def test_only_a_long_run_starts_the_compiler_and_only_once(core, compilers):
    machine = flat_out()
    machine.run(999)
    machine.run(1)
    assert not compilers
    machine.run(50_000)
    assert len(compilers) == 1


def test_a_machine_that_is_not_flat_out_stays_in_python(core, compilers):
    Clock(machine_for(BUSY)).run_until(30_000)
    assert not compilers


def test_memory_that_watches_its_writes_stays_in_python(core, compilers):
    machine = flat_out()
    machine.memory = type("Watched", (bytearray,), {})(machine.memory)
    machine.run(30_000)
    assert not compilers


@pytest.mark.parametrize("compiler", ["raise ImportError('broken')", "pass"])
def test_a_broken_numba_leaves_it_quietly_in_python(core, monkeypatch, capfd, compiler):
    monkeypatch.setattr(compiled, "find_spec", lambda name: True)
    monkeypatch.setattr(compiled, "_COMPILER", [sys.executable, "-c", compiler])
    monkeypatch.setattr(compiled, "load", compiled.load.__wrapped__)
    monkeypatch.setitem(sys.modules, "numba", None)
    machine = flat_out()
    run_until_the_compiler_ends(core, machine)
    assert (core.loaded, machine.registers[0], capfd.readouterr()) == (False, 667, ("", ""))


def test_without_numba_no_compiler_is_started(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    assert compiled._start_compiler() is None


@pytest.mark.slow
class TestWithNumba:
    @pytest.fixture(autouse=True)
    def _numba(self):
        pytest.importorskip("numba")

    def test_a_run_moves_to_the_compiled_core_without_losing_its_place(self, core):
        machine = flat_out()
        run_until_the_compiler_ends(core, machine)
        assert core.loaded
        machine.run(30_000_000)
        assert (machine.registers[2], machine.registers[0]) == divmod(10_000_667, 0x10000)

    @pytest.mark.parametrize("name", ["KERNEL", "ECHO_READING_AFTER_A_TICK", "ECHO_NEVER_IDLE"])
    def test_a_headless_run_gives_the_same_result(self, core, name):
        run_until_the_compiler_ends(core, flat_out())
        program, keys = getattr(samples, name), parse_keys(r"ab\p\p\p\p\p\pc")
        expected = run_headless(machine_for(program), keys, make_clock=Clock)
        assert run_headless(machine_for(program), keys) == expected

    def test_a_wait_for_ever_is_still_skipped_and_counted_past_64_bits(self, core):
        run_until_the_compiler_ends(core, flat_out())
        assert run_headless(machine_for(samples.SPIN), max_steps=10**30).instructions == 10**30

    def test_both_cores_agree_on_random_memory(self):
        chance = Random(1)
        for _ in range(300):
            state = [chance.randrange(0x10000) for _ in range(8)] + [0] * (layout.STATE_SIZE - 8)
            state[layout.BYTE_WIDE] = chance.choice([0xFFC0, layout.TECST])
            state[layout.HAS_INTERRUPTS] = chance.randrange(2)
            state[layout.WATCH_TIMER] = chance.randrange(2)
            memory = chance.randbytes(0x10000)
            one, other = (bytearray(memory), list(state)), (bytearray(memory), list(state))
            for _ in range(50):
                assert cpu.run(*one, 20, -1) == compiled.load()(*other, 20, -1)
            assert one == other

    def test_the_cache_is_reused_mended_and_renewed(self, tmp_path):
        package = shutil.copytree(
            Path(palpite.__file__).parent,
            tmp_path / "palpite",
            ignore=shutil.ignore_patterns("__pycache__", "web"),
        )
        # With a file in its place, nothing can be cached beside the package.
        (package / "cesar" / "__pycache__").touch()
        homes = dict.fromkeys(["HOME", "XDG_CACHE_HOME"], str(tmp_path / "home"))
        environment = {**os.environ, **homes, "NUMBA_CACHE_DIR": "", "NUMBA_DEBUG_CACHE": "1"}
        script = (
            "from palpite.cesar.compiled import layout, load;"
            "state = [0] * layout.STATE_SIZE;"
            "load()(bytearray(b'\\x82\\0' * 0x8000), state, 1, -1);"  # INC R0
            "print('R0 =', state[0])"
        )

        def run():
            command = [sys.executable, "-B", "-c", script]
            return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

        index = Path(run().partition("index saved to '")[2].partition("'")[0])
        assert "data loaded" in run()
        index.write_bytes(b"damaged")
        assert run().endswith("R0 = 1\n")
        alu = package / "cesar" / "core" / "alu.py"
        alu.write_text(alu.read_text().replace("add(state, value, 1)", "add(state, value, 2)"))
        assert run().endswith("R0 = 2\n")

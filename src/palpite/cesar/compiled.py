"""The same core compiled by Numba, and the move to it in the middle of a long run.

Compiling takes seconds, so another process does it, into Numba's cache, while this one carries on
in Python. That process also meets a broken Numba first, where nobody sees it fail.
"""

import hashlib
import inspect
import subprocess
import sys
import warnings
from array import array
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from typing import Any

from palpite.cesar import instructions
from palpite.cesar.core import alu, bus, cpu, layout
from palpite.cesar.core.layout import ACCESSES, INSTRUCTIONS, OUT_OF_BUDGET, State

Run = Callable[[bytearray, State, int, int], int]

WORTH_COMPILING = 200_000  # Instructions run in Python, after which more are likely.
_PYTHON_SLICE = 20_000  # How often to ask whether the compiler has finished.
_COMPILED_SLICE = 10_000_000  # Compiled code is deaf to Ctrl-C.
# -P keeps the current folder, which may hold anybody's files, off the import path.
_COMPILER = [sys.executable, "-P", "-c", f"from {__name__} import load; load()"]


class Core:
    """Runs like `cpu.run`: in Python at first, and compiled as soon as that is ready."""

    def __init__(self) -> None:
        self._compiled: Run | None = None
        self._compiler: subprocess.Popen[bytes] | None = None
        self._interpreted = 0
        self._tried = False

    @property
    def loaded(self) -> bool:
        return self._compiled is not None

    def run(self, memory: bytearray, state: State, budget: int, stop_at: int) -> int:
        end = state[INSTRUCTIONS] + budget
        stop = OUT_OF_BUDGET
        while stop == OUT_OF_BUDGET and (left := end - state[INSTRUCTIONS]) > 0:
            if self._compiled:
                stop = self._compiled(memory, state, min(left, _COMPILED_SLICE), stop_at)
            else:
                self._prepare()
                before = state[INSTRUCTIONS]
                stop = cpu.run(memory, state, min(left, _PYTHON_SLICE), stop_at)
                self._interpreted += state[INSTRUCTIONS] - before
        return stop

    def _prepare(self) -> None:
        if not self._tried and self._interpreted >= WORTH_COMPILING:
            self._tried = True
            self._compiler = _start_compiler()
        elif self._compiler and (status := self._compiler.poll()) is not None:
            self._compiler = None
            if status == 0:
                with suppress(Exception):  # Whatever went wrong, Python gives the same answers.
                    self._compiled = load()


CORE = Core()


def _start_compiler() -> "subprocess.Popen[bytes] | None":
    """If this process ends first, the compiler finishes alone, for the next run's sake."""
    if find_spec("numba"):
        with suppress(OSError):
            nowhere = subprocess.DEVNULL
            return subprocess.Popen(_COMPILER, stdin=nowhere, stdout=nowhere, stderr=nowhere)
    return None


@cache
def load() -> Run:
    """`cpu.run` as machine code, from the cache or else compiled now."""
    with warnings.catch_warnings(action="ignore"):
        native = _compile()

    def run(memory: bytearray, state: State, budget: int, stop_at: int) -> int:
        # Skipped laps can take the counters past 64 bits.
        executed, accesses = state[INSTRUCTIONS], state[ACCESSES]
        state[INSTRUCTIONS] = state[ACCESSES] = 0
        slots = array("q", state)
        stop: int = native(memory, slots, budget, stop_at)
        state[:] = slots
        state[INSTRUCTIONS] += executed
        state[ACCESSES] += accesses
        return stop

    return run


def _compile() -> Any:
    import numba
    from numba.extending import register_jitable

    # Without inlining, and with Numba's reference counting, it runs several times slower.
    inline = register_jitable(forceinline=True, _nrt=False)
    members = [member for module in (alu, bus, cpu) for member in vars(module).values()]
    for function in set(filter(inspect.isfunction, members)):
        inline(function)

    def entry(memory: bytearray, state: State, budget: int, stop_at: int) -> int:
        return cpu.run(memory, state, budget, stop_at)

    # Numba names the cache after the function, and only notices changes to that function's file.
    entry.__qualname__ = f"core_{_fingerprint()}"
    dispatcher: Any = numba.njit(cache=True, _nrt=False)(entry)  # type: ignore[call-overload]
    typeof: Any = numba.typeof
    signature = tuple(map(typeof, (bytearray(), array("q"), 2**62, 2**62)))
    try:
        return dispatcher.compile(signature)
    except Exception:
        dispatcher.recompile()  # Empties the cache, which may be damaged.
        return dispatcher.compile(signature)


def _fingerprint() -> str:
    sources = "".join(map(inspect.getsource, (instructions, layout, alu, bus, cpu)))
    return hashlib.sha256(sources.encode()).hexdigest()[:16]

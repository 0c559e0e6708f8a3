"""Times the Cesar machine, in Python and compiled, and weighs programs that only wait.

python benchmarks/cesar_machine.py

Exits with 1 if a target is missed.
"""

import sys
from importlib.util import find_spec
from time import monotonic, process_time, sleep

from palpite.cesar import compiled
from palpite.cesar.assembler import assemble
from palpite.cesar.clock import PER_SECOND
from palpite.cesar.headless import run_headless
from palpite.cesar.live import Live
from palpite.cesar.machine import Machine

MIN_SPEED = 500_000
MIN_COMPILED_SPEED = 100_000_000
MAX_IDLE_SHARE = 0.05
OFFICIAL_SPEED = 40_000
INSTRUCTIONS = 1_000_000
COMPILED_INSTRUCTIONS = 300_000_000
SECONDS = 3

BUSY = """
        MOV #4096,R2
        CLR R0
        CLR R3
        CLR R4
LOOP:   ADD R0,R3
        MOV R3,(R2)
        CMP (R2),R0
        SOB R0,LOOP
        INC R4
        BR LOOP
"""
POLLS_KEYBOARD = """
WAIT:   TST 65498
        BEQ WAIT
"""
POLLS_TIMER_TOO = """
TICK:   INC R0
        CLR 65496
WAIT:   TST 65496
        BNE TICK
        TST 65498
        BEQ WAIT
"""
INTERRUPTED = """
        MOV #4096,R6
        MOV #TICK,65470
        MOV #{period},65495
        MOV #131,65497
WAIT:   TST R1
        BEQ WAIT
TICK:   INC R0
        AND #254,65496
        RTI
"""
WAITING = {
    "polls the keyboard": POLLS_KEYBOARD,
    "polls the keyboard and a 100 ms timer": POLLS_TIMER_TOO,
    "interrupted every 10 ms": INTERRUPTED.format(period=10),
}
# These leave no stretch worth skipping, so they are reported without a target.
RESTLESS = {"busy loop": BUSY, "interrupted every 1 ms": INTERRUPTED.format(period=1)}


def machine_for(source: str) -> Machine:
    return Machine(assemble(source.encode()).memory)


def speed(source: str) -> float:
    machine, start = machine_for(source), process_time()
    machine.run(INSTRUCTIONS)
    return machine.instructions / (process_time() - start)


def headless_speed(source: str, instructions: int) -> float:
    """As `palpite cesar run` and the grader run it, with the timer."""
    machine, start = machine_for(source), process_time()
    run_headless(machine, max_steps=instructions)
    return machine.instructions / (process_time() - start)


def compiled_speed_is_met() -> bool:
    if not find_spec("numba"):
        print("compiled: not measured, as the extra `fast` is not installed")
        return True
    start = process_time()
    compiled.load()
    print(f"loading the compiled core, or compiling it: {process_time() - start:.2f} s")
    while not compiled.CORE.loaded:
        headless_speed(BUSY, compiled.WORTH_COMPILING)
    busy = max(headless_speed(BUSY, COMPILED_INSTRUCTIONS) for _ in range(3))
    print(f"compiled: {busy / 1e6:.0f} million a second, {busy / OFFICIAL_SPEED:.0f}x official")
    for period in (10, 1):
        rate = headless_speed(INTERRUPTED.format(period=period), 10 * INSTRUCTIONS)
        print(f"compiled, interrupted every {period} ms: {rate / 1e6:.1f} million a second")
    return busy >= MIN_COMPILED_SPEED


def live_share(source: str) -> float:
    """The share of a core that the program takes on a real clock, with no key typed."""
    start, used = monotonic(), process_time()
    live, end = Live(machine_for(source), start), start + SECONDS
    while (now := monotonic()) < end:
        sleep(max(0, min(live.advance(now) or end, end) - monotonic()))
    return (process_time() - used) / SECONDS


if __name__ == "__main__":
    busy = max(speed(BUSY) for _ in range(3))
    print(f"busy loop: {busy / 1e6:.2f} million a second, {busy / OFFICIAL_SPEED:.0f}x official")
    met = compiled_speed_is_met() and busy >= MIN_SPEED
    for name, source in WAITING.items():
        share, unskipped = live_share(source), PER_SECOND / speed(source)
        print(f"{name}: {share:.2%} of a core ({unskipped:.2%} to run every instruction)")
        met &= share < MAX_IDLE_SHARE
    for name, source in RESTLESS.items():
        print(f"{name}: {live_share(source):.2%} of a core")
    sys.exit(0 if met else 1)

"""Assembling, running and debugging Cesar programs, beside the official simulator's top speed.

    python -m benchmarks.cesar

For the debugger, Chromium talks to the machine as the page does: over a local server's WebSocket,
and to the site's Web Worker. Every warning is on.
"""

import sys
from base64 import b64encode
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from playwright.sync_api import Page, sync_playwright

from benchmarks.measuring import medians, report
from palpite.cesar import compiled, forca
from palpite.cesar.assembler import assemble
from palpite.cesar.debugger.session import TOP_SPEED
from palpite.cesar.headless import run_headless
from palpite.cesar.machine import Machine
from palpite.cesar.mistakes import Mistake
from palpite.site.builder import build
from tests.deno import DENO
from tests.static_host import StaticHost
from tests.support import CHROMIUM_FLAGS, Server, require

ROUNDS = 3
SECONDS = 3
OFFICIAL_SPEED = 40_000  # Instructions a second.
MOST_SHARE = 50  # Percent of its time, to keep up with the official simulator.
LONGEST_RUN_BACK = 1
ROOT = Path(__file__).parents[1]
TEN_LINES = """\
size{n}:  EQU   {n}
start{n}: MOV   #text{n},R1       ; Every line has work in it: none is blank or only a comment.
          MOV   #size{n}+1,R2
again{n}: CMP   (R1)+,#'a'
          BEQ   done{n}
          ADD   text{n}(R2),-(R6)
          JSR   R7,start{n}
          SOB   R2,again{n}
done{n}:  RTS   R7
text{n}:  DAB   'Palpite',0
"""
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
CALLING = """
        MOV #hFF80,R6
        MOV #TICK,hFFBE
        MOV #1,hFFD7
        MOV #h81,hFFD9
LOOP:   JSR R7,COUNT
        BR LOOP
COUNT:  MOV R0,-(R6)
        INC TOTAL
        MOV (R6)+,R0
        RTS R7
TICK:   AND #hFE,hFFD8
        RTI
TOTAL:  DW 0
"""
# Each with whether it is busy. Laps of waiting are skipped, so their speed says nothing.
PROGRAMS = {
    "a busy loop": (BUSY.encode(), True),
    "only calls and writes, with a 1 ms timer": (CALLING.encode(), True),
    "forca.ced, waiting": (forca.source(), False),
    "relogio.ced, waiting": ((ROOT / "examples/cesar/relogio.ced").read_bytes(), False),
}

# Takes over the link to the machine that the page itself opens.
LISTEN = """for (const kind of [WebSocket, Worker]) {
  const name = kind === Worker ? "postMessage" : "send";
  const send = kind.prototype[name];
  kind.prototype[name] = function (message) {
    if (!window.ask && (kind === WebSocket || message.request)) {
      window.ask = (wanted) => {
        const request = JSON.stringify(wanted);
        send.call(this, kind === Worker ? { request } : request);
      };
      this.addEventListener("message", ({ data }) => window.hear?.(JSON.parse(data.news ?? data)));
    }
    send.call(this, message);
  };
}"""
MEASURE = """async ({ data, options, seconds }) => {
  const until = (passes) => new Promise((done) => {
    window.hear = (news) => passes(news) && done(news);
  });
  const timed = async (name, passes) => {
    const start = performance.now();
    ask({ type: "command", name });
    const state = await until((news) => news.type === "state" && passes(news, start));
    return [state, (performance.now() - start) / 1000];
  };
  ask(options);
  ask({ type: "load", revision: 0, main: { name: "a.ced", data }, overlays: [] });
  await until((news) => news.type === "built" && news.revision === 0);
  await timed("reset", (state) => state.instructions === 0);
  const [state, forwards] = await timed("run", (state, start) => {
    return state.pause || performance.now() > start + seconds * 1000;
  });
  if (state.pause) throw new Error(state.pause.message);
  const [, backwards] = await timed("rewind", (state) => state.pause?.cause === "history");
  return [state.instructions / forwards, backwards];
}"""


def assembler_misses() -> bool:
    source = "".join(TEN_LINES.format(n=n) for n in range(500)).encode()

    def seconds() -> float:
        start = process_time()
        assemble(source)
        return process_time() - start

    return report("Assemble 5,000 lines", min(seconds() for _ in range(ROUNDS)), "s", 0.2)


def speed_of(instructions: int) -> float:
    """Instructions a second in the busy loop, as `palpite cesar run` runs it."""
    machine, start = Machine(assemble(BUSY.encode()).memory), process_time()
    run_headless(machine, max_steps=instructions)
    return machine.instructions / (process_time() - start)


def machine_misses() -> bool:
    plain = speed_of(compiled.WORTH_COMPILING)
    misses = plain < 2 * OFFICIAL_SPEED
    report("The official simulator, the baseline", OFFICIAL_SPEED / 1e6, "million a second")
    report("Run, in Python", plain / 1e6, "million a second")
    if find_spec("numba"):
        compiled.load()  # Fills Numba's cache, so that the wait below is short.
        while not compiled.CORE.loaded:
            speed_of(compiled.WORTH_COMPILING)
        fast = max(speed_of(300_000_000) for _ in range(ROUNDS))
        report("Run, with the extra `fast`", fast / 1e6, "million a second")
    return misses


def debugger_misses(page: Page, home: str, address: str) -> bool:
    page.goto(address)
    page.wait_for_function("() => window.ask", timeout=120_000)
    options = {"type": "options", "speed": TOP_SPEED, "official": False, "mistakes": [*Mistake]}
    misses = False
    for name, (source, is_busy) in PROGRAMS.items():
        wanted = {"data": b64encode(source).decode(), "options": options, "seconds": SECONDS}
        speed, back = medians([page.evaluate(MEASURE, wanted) for _ in range(ROUNDS)])
        print(f"{home}, {name}")
        if is_busy:
            report("  Run, at top speed", speed / 1000, "thousand a second")
            share = 100 * OFFICIAL_SPEED / speed
            misses |= report("  of its time, for 40,000 a second", share, "%", MOST_SHARE)
        misses |= report("  Run back, through the whole history", back, "s", LONGEST_RUN_BACK)
    return misses


def main() -> int:
    misses = assembler_misses() | machine_misses()
    files = build(pyodide=ROOT / "node_modules" / "pyodide", deno=DENO)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        chromium = require("chromium")
        page = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS).new_page()
        page.add_init_script(LISTEN)
        with Server(Path(folder)) as server:
            misses |= debugger_misses(page, "The server", f"{server.url}/cesar/debug")
        with StaticHost(files) as host:
            misses |= debugger_misses(page, "The site", f"{host.url}en/cesar/debug/")
    return int(misses)


if __name__ == "__main__":
    sys.exit(main())

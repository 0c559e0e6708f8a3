"""CPU time of the Cesar assembler and disassembler, beside merely cutting the source into words.

Run `python benchmarks/cesar_assembler.py`. It fails if 5,000 lines take 0.2 s or more.
"""

import random
import re
import sys
import time
import timeit
from collections.abc import Callable
from contextlib import suppress

from palpite.cesar.assembler import AssemblyFailed, assemble
from palpite.cesar.disassembler import disassemble

TARGET_SECONDS = 0.2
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


def program(lines: int) -> bytes:
    return "".join(TEN_LINES.format(n=n) for n in range(lines // 10)).encode()


def refuse(source: bytes) -> None:
    with suppress(AssemblyFailed):
        assemble(source)


def measure(name: str, job: Callable[[], object], runs: int = 7) -> float:
    seconds = min(timeit.repeat(job, "gc.enable()", time.process_time, repeat=runs, number=1))
    print(f"| {name} | {seconds:.3f} s |")
    return seconds


def main() -> None:
    source, longer = program(5_000), program(15_000)
    misspelt = source.replace(b"BEQ   done", b"BEQ   dnoe")
    memory, noise = assemble(source).memory, random.Random(1).randbytes(65536)
    print("| Job | CPU time |\n|---|---|")
    measure("Only cut 5,000 lines into words", lambda: re.findall(rb"[^\s,]+", source))
    seconds = measure("Assemble 5,000 lines", lambda: assemble(source))
    measure("Assemble 15,000 lines", lambda: assemble(longer))
    measure("Refuse 5,000 lines with 500 misspelt labels", lambda: refuse(misspelt), runs=3)
    measure("Disassemble the 5,000 lines", lambda: disassemble(memory), runs=3)
    measure("Disassemble 64 kB of random bytes", lambda: disassemble(noise), runs=3)
    if seconds >= TARGET_SECONDS:
        sys.exit(f"5,000 lines took {seconds:.3f} s; the target is under {TARGET_SECONDS} s.")


if __name__ == "__main__":
    main()

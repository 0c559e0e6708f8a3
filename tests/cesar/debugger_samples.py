"""An interrupt-driven kernel, an application that is loaded over it, and a wrong hand-in."""

KERNEL = """\
IVET:   EQU hFFBE
TIMDT:  EQU hFFD7
INTS:   EQU hFFD8
INTE:   EQU hFFD9
TECST:  EQU hFFDA
TECDT:  EQU hFFDB
        MOV #hFF80, R6
        MOV #ISR, IVET
        MOV #5, TIMDT
        MOV #h83, INTE
        JMP h8000

ISR:    MOV R0, -(R6)
        MOV INTS, R0
        AND #1, R0
        BEQ TYPED
        INC TICKS
        AND #hFE, INTS
        BR LEAVE
TYPED:  MOV TECDT, KEY
        CLR TECST
        AND #hFD, INTS
LEAVE:  MOV (R6)+, R0
        RTI

        ORG h100
GETKEY: MOV KEY, R0
        BEQ GETKEY
        CLR KEY
        RTS R7

TICKS:  DW 0
KEY:    DW 0
"""

APPLICATION = """\
        ORG h8000
MAIN:   MOV #hFFDC, R1
ECHO:   JSR R7, h100
        MOV R0, (R1)
        INC R1
        BR ECHO
"""

WRONG_DOUBLE = """\
        HLT
DOUBLE: INC R0
        RTS R7
"""

SCENARIOS = """\
overlays = ["app.ced:8000-FF7F"]

[[scenario]]
name = "Halts"
expect.halted = true

[[scenario]]
name = "Doubles"
call = "DOUBLE"
set.registers.R0 = 1
expect.registers.R0 = 2

[[scenario.then]]
call = "DOUBLE"
set.registers.R0 = 5
expect.registers.R0 = 10
"""


def line_of(text):
    return next(n for n, line in enumerate(KERNEL.splitlines(), 1) if text in line)

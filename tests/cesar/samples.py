"""Small programs that wait for keys and ticks in the ways that real ones do."""

from palpite.cesar.assembler import assemble
from palpite.cesar.machine import Machine, Variant

PRELUDE = """
IVET:   EQU 65470
TIMDT:  EQU 65495
INTS:   EQU 65496
INTE:   EQU 65497
TECST:  EQU 65498
TECDT:  EQU 65499
        MOV #4096,R6
        MOV #65500,R1
"""
# Each of these copies its keys to the display, through R1.
ECHO = """
WAIT:   TST TECST
        BEQ WAIT
        MOV TECDT,(R1)
        INC R1
        CLR TECST
        BR WAIT
"""
ECHO_READING_LATE = """
WAIT:   TST TECST
        BEQ WAIT
        CLR TECST
        MOV #5000,R2
DELAY:  SOB R2,DELAY
        MOV TECDT,(R1)
        INC R1
        BR WAIT
"""
ECHO_READING_AFTER_A_TICK = """
WAIT:   TST TECST
        BEQ WAIT
        CLR INTS
        CLR TECST
SLEEP:  TST INTS
        BEQ SLEEP
        MOV TECDT,(R1)
        INC R1
        BR WAIT
"""
ECHO_CLEARING_TWICE = """
NEXT:   CLR TECST
WAIT:   TST TECST
        BEQ WAIT
        MOV TECDT,(R1)
        CLR TECST
        INC R1
        MOV #500,R2
DELAY:  SOB R2,DELAY
        BR NEXT
"""
ECHO_NEVER_IDLE = ECHO.replace("WAIT:", "WAIT: INC R0\n")
# This one also counts ticks in R0.
KERNEL = """
        MOV #SERVE,IVET
        MOV #10,TIMDT
        MOV #131,INTE
WAIT:   TST R2
        BEQ WAIT
        MOV R2,(R1)
        INC R1
        CLR R2
        BR WAIT
SERVE:  MOV INTS,R3
        ASR R3
        BCC KEY
        INC R0
        AND #254,INTS
        RTI
KEY:    MOV TECDT,R2
        CLR TECST
        AND #253,INTS
        RTI
"""
COUNT_TICKS = """
WAIT:   MOV INTS,R3
        ASR R3
        BCC WAIT
        CLR INTS
        INC R0
        BR WAIT
"""
SPIN = "WAIT: BR WAIT\n"


def machine_for(program, variant=Variant.CESAR16I):
    return Machine(assemble((PRELUDE + program).encode()).memory, variant)

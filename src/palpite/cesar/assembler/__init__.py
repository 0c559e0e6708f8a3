"""An assembler that accepts what Daedalus 1.0.6.1 accepts and gives the same bytes.

`source` cuts the text into words. `passes` gives each line its address and then its bytes, which
`code` and `data` work out from `operands` and `values`. `listing` prints the result.
"""

from palpite.cesar.assembler.diagnostics import AssemblyFailed, Diagnostic
from palpite.cesar.assembler.passes import Assembly, Line, assemble

__all__ = ["Assembly", "AssemblyFailed", "Diagnostic", "Line", "assemble"]

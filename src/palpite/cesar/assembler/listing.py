"""The symbol table as Daedalus writes it, and the listing that Daedalus lacks."""

from collections.abc import Iterator

from palpite.cesar.assembler.passes import Assembly, Line
from palpite.i18n import _

_BYTES_PER_ROW = 6  # The longest instruction.
_MAP_HEADING = (
    "Símbolo         Valor Decimal   Valor Hexadecimal",
    "-------         -------------   -----------------",
)


def symbol_table(assembly: Assembly) -> bytes:
    """A `.map` file. It is a format, so it is never translated."""
    rows = (f"{name:<20}{value:9d}{value % 2**32:20X}" for name, value in assembly.symbols.items())
    return "".join(f"{row}\r\n" for row in (*_MAP_HEADING, *rows)).encode("cp1252")


def listing(assembly: Assembly) -> str:
    """Every line of the source, beside its address and bytes in hexadecimal."""
    rows = [_row(str(_("Line")), str(_("Addr")), str(_("Bytes")), str(_("Source")))]
    for line in assembly.lines:
        rows.extend(_rows(line, assembly.symbols))
    return "".join(rows)


def _rows(line: Line, symbols: dict[str, int]) -> Iterator[str]:
    address = f"{line.address:04X}" if line.size or line.label else ""
    stored = _hex(line.data[:_BYTES_PER_ROW])
    if line.kind == "reserved":
        stored = f"[{line.size}]"
    elif line.kind == "constant" and line.label:
        address, stored = "", f"= {symbols[line.label] % 2**32:04X}"
    yield _row(str(line.number), address, stored, line.text.expandtabs())
    for offset in range(_BYTES_PER_ROW, len(line.data), _BYTES_PER_ROW):
        more = line.data[offset : offset + _BYTES_PER_ROW]
        yield _row("", f"{line.address + offset:04X}", _hex(more), "")


def _row(number: str, address: str, stored: str, text: str) -> str:
    return f"{number:>5}  {address:<4}  {stored:<17}  {text}".rstrip() + "\n"


def _hex(data: bytes) -> str:
    return data.hex(" ").upper()

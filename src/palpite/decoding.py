"""From a user's bytes to text."""

from collections.abc import Sequence

USUAL = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes, encodings: Sequence[str] = USUAL) -> str:
    """`data` in the likeliest of `encodings`, or else in the last. It never raises.

    >>> decode("maçã".encode("utf-8")), decode("maçã".encode("cp1252"))
    ('maçã', 'maçã')
    """
    import chardet  # Late, since it is slow to load and a browser has to fetch it.

    found = chardet.detect(
        data,
        include_encodings=encodings,
        max_bytes=len(data) + 1,  # The first accent may be on the last line.
        no_match_encoding=None,
        empty_input_encoding=None,
    )
    return data.decode(found["encoding"] or encodings[-1], "replace")

"""What word processors and chats put around a word: numbers, bullets, emphasis and senders."""

import re

_PICTURE = r"[\u00b7\u2022\u2190-\u2bff\uf000-\uf0ff\U0001f000-\U0001faff]"  # U+F0xx: Word's own.
_BULLET = rf"(?:{_PICTURE}|\d\ufe0f?\u20e3)(?:{_PICTURE}|[\ufe0f\u200d])*+|[*\u2013\u2014-](?=\s)"
_LABEL = r"(?:\d++|[A-Za-z]|[IVX]{2,5}|[ivx]{2,5})"
_NUMBER = r"\d++ ?[.)\u2013-](?=\s)|\d++\.(?=[^\W\d])"
_SURE = rf"{_BULLET}|{_NUMBER}|{_LABEL}\)|\((?:{_LABEL}| *)\)(?=\s)"

# No word starts like this.
MARKER = re.compile(rf"\s*+(?:{_SURE})\s*")
# "D. Pedro" and "7 belo" do, so these count only where nearly every row has one.
LIKELY_MARKER = re.compile(
    rf"\s*+(?:{_SURE}|{_LABEL}\.\s|\d++[º°ª]?(?:-(?=[^\W\d])|\s-\s)|(?P<bare>\d++[º°ª]?)\s)\s*"
)
# A marker that would pass for a column, and leave "gato: mia" uncut in the next.
SEPARATED_MARKER = re.compile(
    rf"^ *+(?:(?:{_SURE}|{_LABEL}\.|o)\t|(?:\d{{1,3}}[º°ª]?|[A-Za-z]|[IVX]{{2,5}}) ?[-\u2013] )",
    re.MULTILINE,
)
# WhatsApp's, before each message that is copied or exported.
SENDER = re.compile(
    r"^(?:\[\d[\d/:, ]{9,22}\]|\d\d/\d\d/[\d:, ]{8,12}-) [^:\n]{1,60}: ", re.MULTILINE
)
EMPHASIS = re.compile(r"(?<![\w*])(\*\*?|_)(\w[^*_\n]{0,60})\1(?![\w*])")

"""What word processors and chats put around a word: numbers, bullets, emphasis and senders.

>>> words_of("a) gato", "• rato", "3. pato", "( ) sapo")
['gato', 'rato', 'pato', 'sapo']
"""

import re

_PICTURE = r"[\u00b7\u2022\u2190-\u2bff\uf000-\uf0ff\U0001f000-\U0001faff]"  # U+F0xx: Word's own.
_KEYCAP = r"\d\ufe0f?\u20e3"  # The emoji of a digit on a key.
_PICTURES = rf"(?:{_PICTURE}|{_KEYCAP})(?:{_PICTURE}|[\ufe0f\u200d])*+"  # "• gato", "🐱🐾 gato"
_TYPED_BULLET = r"[*\u2013\u2014-](?=\s)"  # "- gato", "* gato"
_NUMBER = r"\d++ ?[.)\u2013-](?=\s)|\d++\.(?=[^\W\d])"  # "1. gato", "1 - gato", "1.gato"
_COUNTER = r"(?:\d++|[A-Za-z]|[IVX]{2,5}|[ivx]{2,5})"  # "12", "a", "IV"
_BRACKETED = rf"{_COUNTER}\)|\((?:{_COUNTER}| *)\)(?=\s)"  # "a) gato", "(a) gato", "( ) gato"
_SURE = f"{_PICTURES}|{_TYPED_BULLET}|{_NUMBER}|{_BRACKETED}"

# No word starts like this.
MARKER = re.compile(rf"\s*+(?:{_SURE})\s*")

# Not a bullet, an arrow or a number in a circle.
EMOJI = re.compile(rf"(?=[\u2600-\u2775\u2b50\U0001f000-\U0001faff]){_PICTURES}")

_DOTTED = rf"{_COUNTER}\.\s"  # "a. gato"
_DASHED = r"\d++[º°ª]?(?:-(?=[^\W\d])|\s-\s)"  # "1-gato", "1º - gato"
_BARE_NUMBER = r"(?P<bare>\d++[º°ª]?)\s"  # "1 gato"

# "D. Pedro" and "7 belo" start like this, so these count only where nearly every row has one.
LIKELY_MARKER = re.compile(rf"\s*+(?:{_SURE}|{_DOTTED}|{_DASHED}|{_BARE_NUMBER})\s*")

_BEFORE_TAB = rf"(?:{_SURE}|{_COUNTER}\.|o)\t"  # "1.\tgato", or Word's hollow bullet: "o\tgato"
_BEFORE_DASH = r"(?:\d{1,3}[º°ª]?|[A-Za-z]|[IVX]{2,5}) ?[-\u2013] "  # "1 - gato", "a- gato"

_EMOJI_HINT = r"[\U0001f000-\U0001faff][^\t\n]{0,20}\t[\w -]++$"  # "🐱\tgato"

# A marker that would pass for a column, and leave "gato: mia" uncut in the next.
SEPARATED_MARKER = re.compile(
    rf"^ *+(?!{_EMOJI_HINT})(?:{_BEFORE_TAB}|{_BEFORE_DASH})", re.MULTILINE
)

PAGE_NUMBER = re.compile(r"(?:- )?\d{1,3}(?: -| ?/ ?\d{1,3})?")  # "12", "- 12 -" or "12/30"

_COPIED_TIME = r"\[\d[\d/:, ]{9,22}\]"  # "[25/12/2026 10:15]"
_EXPORTED_TIME = r"\d\d/\d\d/[\d:, ]{8,12}-"  # "25/12/2026 10:15 -"

# WhatsApp's, before each message: "[25/12/2026 10:15] Ana: gato".
SENDER = re.compile(rf"^(?:{_COPIED_TIME}|{_EXPORTED_TIME}) [^:\n]{{1,60}}: ", re.MULTILINE)

# "*gato*", "**gato**" or "_gato_". The second group is the word.
EMPHASIS = re.compile(r"(?<![\w*])(\*\*?|_)(\w[^*_\n]{0,120})\1(?![\w*])")


def has_signs(text: str) -> bool:
    """Whether it has more than letters and spaces. Few words do, and this is quick to tell."""
    return not text.replace(" ", "").isalpha()

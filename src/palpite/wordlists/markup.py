"""What is around a word and no part of it: bullets, numbering, emphasis and HTML."""

import html
import re
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase

from palpite.wordlists.table import most

_ATTRIBUTES = r'(?:[^<>"]++|"[^"<]*+")*+'
_TAG = re.compile(rf"<(/?)([a-zA-Z][\w:]*+){_ATTRIBUTES}>")
# One that is never closed runs to the end, so that no text is searched twice.
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(style|script)\b.*?(?:</\1>|\Z)", re.DOTALL | re.I)
_ENTITY = re.compile(r"&#?\w{1,32};")
_BLOCKS = {"br", "div", "hr", "li", "ol", "p", "ul", "td", "th", "tr", "dd", "dt", "blockquote"}
_BLOCKS |= {"h1", "h2", "h3", "h4", "h5", "h6", "pre"}
_UNPAIRED = {"br", "hr", "img"}
_FORMATTING = {"a", "b", "big", "code", "em", "font", "i", "mark", "s", "small", "span", "strong"}
_FORMATTING |= {"sub", "sup", "u", "br", "div", "hr", "img", "li", "ol", "p", "ul"}

# "ma&ccedil;a" or "gato&nbsp;": a hint that names an entity has spaces around it.
_LETTER_NAME = r"(?:nbsp|[a-zA-Z](?:acute|grave|circ|tilde|cedil|uml));"
_AFTER_A_LETTER = rf"(?<=[\w.]&){_LETTER_NAME}(?:&{_LETTER_NAME})*+"
ENTITY_IN_A_WORD = re.compile(rf"&(?:{_AFTER_A_LETTER}|{_LETTER_NAME}(?=\w))")
_ENTITY_IN_PROSE = r"\w ?&(?:amp|lt|gt); ?\w|\w&(?:quot|apos|#\d+|#x\w+);"
_TAG_IN_USE = r"[^\s>]\s?</\w+>|\S<br ?/?>|<br ?/?>\w|<img [^<>]*src="
_MARKUP_IN_USE = re.compile(f"{ENTITY_IN_A_WORD.pattern}|{_ENTITY_IN_PROSE}|{_TAG_IN_USE}", re.I)
_NAMED_PAIR = re.compile(r"<(\w+)> [^<>]* </\1>")  # "entre <b> e </b>"

_SOUND = re.compile(r"\[(?:sound|anki:play):[^\[\]]*+\]|\[\[type:[^\[\]]*+\]\]")
BOLD = re.compile(r"(?<![\w*])\*\*(\w[^*\n]*+)\*\*(?![\w*])")  # Markdown's, but not x**2.

MARKUP_SIGN = re.compile(r"[<&\[*]")  # Text with none of these has no markup.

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

# "E. coli" and "7 belo" start like these, so they are numbering only where they count the rows.
_COUNTERS = (
    re.compile(r"\s*+(\d{1,6})(?:[.)]?\s|[º°ª]? ?-)\s*"),  # "1 gato", "1-gato", "1º - gato"
    re.compile(r"\s*+([a-z]|[ivx]{2,5})\.\s+", re.IGNORECASE),  # "a. gato", "IV. gato"
)
_COUNTING = f" {' '.join(ascii_lowercase)} - i ii iii iv v vi vii viii ix x xi xii xiii xiv xv "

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


def numbering_of(words: Sequence[str]) -> re.Pattern[str] | None:
    """The pattern of the numbers or letters before the words, if most follow the one above.

    >>> words_of("a. gato", "b. rato"), words_of("E. coli", "T. cruzi")
    (['gato', 'rato'], ['E. coli', 'T. cruzi'])
    """
    for pattern in _COUNTERS:
        counters = [found[1].lower() if (found := pattern.match(word)) else "?" for word in words]
        if most(_follows(below, above) for above, below in pairwise(counters)):
            return pattern
    return None


def _follows(counter: str, above: str) -> bool:
    return (
        counter == str(int(above) + 1) if above.isdecimal() else f" {above} {counter} " in _COUNTING
    )


def html_to_text(source: str) -> str:
    """What a browser would show, on one line.

    >>> html_to_text("<p>H<sub>2</sub>O</p><p>x &lt; y</p>")
    'H2O x < y'
    """
    text = _TAG.sub(lambda tag: " " if tag[2].lower() in _BLOCKS else "", _UNSEEN.sub("", source))
    return " ".join(_ENTITY.sub(character_of, text).split())


def character_of(entity: re.Match[str]) -> str:
    return html.unescape(entity[0])


def without_sounds(cell: str) -> str:
    return _SOUND.sub("", cell)


def without_markup(cell: str) -> str:
    """A cell of a file that does not say whether it has markup.

    >>> without_markup("<b>gato</b> [sound:gato.mp3]"), without_markup("a tag <b> faz negrito")
    ('gato', 'a tag <b> faz negrito')
    """
    cell = BOLD.sub(r"\1", without_sounds(cell))
    return html_to_text(cell) if _is_html(cell) else cell


def _is_html(cell: str) -> bool:
    """Whether tags or entities act on the text, and each tag is one of formatting, and closed."""
    if not _MARKUP_IN_USE.search(cell) or _NAMED_PAIR.search(cell):
        return False
    tags = [(slash, name.lower()) for slash, name in _TAG.findall(cell)]
    opened = sorted(name for slash, name in tags if not slash and name not in _UNPAIRED)
    closed = sorted(name for slash, name in tags if slash and name not in _UNPAIRED)
    return opened == closed and all(name in _FORMATTING for _slash, name in tags)


def has_signs(text: str) -> bool:
    """Whether it has more than letters and spaces. Few words do, and this is quick to tell."""
    return not text.replace(" ", "").isalpha()

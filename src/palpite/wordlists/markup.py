"""Taking HTML and the like out of a cell, and telling it from a hint that is about HTML."""

import html
import re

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


def html_to_text(source: str) -> str:
    """What a browser would show, on one line.

    >>> html_to_text("<p>H<sub>2</sub>O</p><p>x &lt; y</p>")
    'H2O x < y'
    """
    text = _TAG.sub(_gap_for, _UNSEEN.sub("", source))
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


def _gap_for(tag: re.Match[str]) -> str:
    return " " if tag[2].lower() in _BLOCKS else ""


def _is_html(cell: str) -> bool:
    """Whether tags or entities act on the text, and each tag is one of formatting, and closed."""
    if not _MARKUP_IN_USE.search(cell) or _NAMED_PAIR.search(cell):
        return False
    tags = [(slash, name.lower()) for slash, name in _TAG.findall(cell)]
    opened = sorted(name for slash, name in tags if not slash and name not in _UNPAIRED)
    closed = sorted(name for slash, name in tags if slash and name not in _UNPAIRED)
    return opened == closed and all(name in _FORMATTING for _slash, name in tags)

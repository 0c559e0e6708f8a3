"""The entry in a row's cells: the word to play in "(to) run", and its other forms."""

import re
from collections.abc import Sequence
from itertools import product

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.wordlists.markup import has_signs
from palpite.words.entry import (
    MAX_FORM_LENGTH,
    MAX_FORMS,
    MAX_HINT_LENGTH,
    MIN_LETTERS,
    Entry,
    make_entry,
)
from palpite.words.letters import comparable, letters_of, tidy_prose

FORM_SEPARATOR = "|"  # Between the forms in a cell of the column "also".
LOST = "\ufffd"  # What a decoder leaves in place of a character that it cannot read.

_FORMULA_ERROR = re.compile(r"\s*#(N/[AD]|[A-Z/0]+[!?])\s*")  # "#N/A", "#DIV/0!", "#NOME?"
_LONGEST_CELL = 2 * MAX_FORM_LENGTH
_MOST_BRACKETS = 3  # Each doubles the number of forms.
_SHORT = 3  # In letters: "TCP" in capitals is an acronym, and "das" gives none an initial.

_MASCULINE = r"(?i:[oe]s?(?=\(as?\))|os? (?=\(as?\)$)|ão(?=\(ã\)))"  # The "o" of "aluno(a)".
_BRACKETS = re.compile(rf"({_MASCULINE}|)[(\[]([^()\[\]]+)[)\]](?!\d)")  # Not those of Ca(OH)2.
_PARTICLE = re.compile(
    "(?i)about|after|at|away|back|by|down|for|from|in|into|of|off|on|out|over|through|to|up|with"
)
_ARTICLE = "(?i:[ao]s?|uma?|el|l[aeo]s?|un[aeo]?s?|il|der|die|das|eine?|an|the|to)"
_SHARED_NOUN = re.compile(rf"({_ARTICLE}(?: ?/ ?{_ARTICLE})+) (\w.*)")  # "el/la estudiante"
_WHOLE_CHOICE = re.compile(rf"(?:\(.*\) )?(?:{_ARTICLE} )?\S+(?: \(.*\))?")  # "die Lehrerin"
_ASIDE = re.compile(r'(?<=\w)(?: /[^/ ][^/]*(?<! )/|, ["¨]?-["¨]?\w{0,4})$')  # "/spun/", ", -e"
_GRAMMAR = "n|v|s|m|f|adj|adv|prep|pron|conj|phr|pl|subst|noun|verb"
_WORD_CLASS = re.compile(rf"(?<=\w) \((?:(?:{_GRAMMAR})\b[. ]*)+\)$")  # "airport (n)"
_FEMININE = re.compile(r"(?<=[a-zà-ü]{2}[osr])(?:/|, -)(as?)\b")  # "alto/a" and "alto, -a"
_OUTSIDE_BRACKETS = r"(?![^(\[]*[)\]])"
_SPACED_SLASH = re.compile(f"(?: / ?|/ ){_OUTSIDE_BRACKETS}")
_BARE_SLASH = re.compile(f"/{_OUTSIDE_BRACKETS}")
_AROUND_SLASH = re.compile(r"(?<![^ /])[^ /]*(?=/)|(?<=/)[^ /]*")


def entry_of(word: str, hint: str, topic: str, also: Sequence[str], is_final: bool) -> Entry:
    """The entry in a row's cells. Raises `BadInput` if nobody could play it."""
    if has_signs(word):
        if LOST in word:
            raise BadInput("damaged_word", _("A letter of this word was lost to a wrong encoding."))
        if "#" in word and _FORMULA_ERROR.fullmatch(word):
            raise BadInput("formula_error", _("The cell holds a spreadsheet error, not a word."))
        if not is_final:
            word, *found = forms_of(word)
            # A row is not refused over forms that its author never listed.
            found = [f.replace(FORM_SEPARATOR, " ") for f in found if len(f) <= MAX_FORM_LENGTH]
            also = [*also, *found[: max(MAX_FORMS - len(also), 0)]]
    if len(hint) > MAX_HINT_LENGTH and is_too_long(hint):
        hint = _shortened(hint)
    return make_entry(word, hint, topic, also)


def is_too_long(hint: str) -> bool:
    """Whether `entry_of` shortens `hint`. Spaces and loose accents take no room once it is tidy."""
    return len(_tidy_start(hint)) > MAX_HINT_LENGTH


def _tidy_start(hint: str) -> str:
    return tidy_prose(" ".join(hint.split())[: 4 * MAX_HINT_LENGTH])


def _shortened(hint: str) -> str:
    """The sentences that fit, if they fill half of the room, or else the words that do."""
    start = _tidy_start(hint)[:MAX_HINT_LENGTH]
    if (stop := start.rfind(". ")) > MAX_HINT_LENGTH / 2:
        return start[: stop + 1]
    return start[:-1].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def split_forms(cell: str) -> list[str]:
    """The forms in a cell of the column "also".

    >>> split_forms("colour | hue|")
    ['colour', 'hue']
    """
    return [form for piece in cell.split(FORM_SEPARATOR) if (form := piece.strip())]


def forms_of(cell: str) -> list[str]:
    """The word to play, then the other forms that count as the whole word.

    >>> forms_of("(to) run / (to) jog")
    ['run', 'to run', 'jog', 'to jog']
    >>> forms_of("alto/a"), forms_of("simpático, -a"), forms_of("check in (phr v)")
    (['alto', 'alta'], ['simpático', 'simpática'], ['check in'])
    """
    if len(cell) > _LONGEST_CELL or not ("/" in cell or "(" in cell or "[" in cell or "," in cell):
        return [cell]
    cell = _FEMININE.sub(r"(\1)", " ".join(cell.split()))
    cell = _WORD_CLASS.sub("", _ASIDE.sub("", cell))
    forms = []
    for choice in _choices(cell):
        forms += _with_and_without_brackets(choice)
    if splits_at_bare_slash(cell):
        forms.append(cell)  # It may be one term after all.
    return list(dict.fromkeys(forms))


def has_forms(word: str) -> bool:
    """Whether `word` would be read as something else, unless it is final."""
    return not word.isalpha() and forms_of(word) != [word]


def splits_at_bare_slash(cell: str) -> bool:
    """Whether a slash with no spaces stands between words, rather than units or acronyms.

    >>> [splits_at_bare_slash(cell) for cell in ("sofa/couch", "TCP/IP", "km/h", "sofa / couch")]
    [True, False, False, False]
    """
    if len(cell) > _LONGEST_CELL or not _BARE_SLASH.search(cell):
        return False
    if _SPACED_SLASH.search(cell) or _SHARED_NOUN.fullmatch(cell):
        return False
    first, *others = _BARE_SLASH.split(cell)
    # In "make/do homework" and "modelo cliente/servidor", nothing tells where a choice ends.
    are_whole = all(map(_WHOLE_CHOICE.fullmatch, [first, *others])) or _ends_in_particle(first)
    return are_whole and all(map(_is_ordinary_word, _AROUND_SLASH.findall(cell)))


def _ends_in_particle(phrase: str) -> bool:
    return " " in phrase and bool(_PARTICLE.fullmatch(phrase.rpartition(" ")[2]))


def _choices(cell: str) -> list[str]:
    if "/" not in cell:  # Far quicker than the searches.
        return [cell]
    if shared := _SHARED_NOUN.fullmatch(cell):
        return [f"{article.strip()} {shared[2]}" for article in shared[1].split("/")]
    slash = _BARE_SLASH if splits_at_bare_slash(cell) else _SPACED_SLASH
    choices = [choice.strip() for choice in slash.split(cell)]
    if not all(map(_has_enough_letters, choices)):
        return [cell]
    if _ends_in_particle(choices[0]):  # "turn on / off"
        verb = choices[0].rpartition(" ")[0]
        return [f"{verb} {choice}" if _PARTICLE.fullmatch(choice) else choice for choice in choices]
    return choices


def _is_ordinary_word(text: str) -> bool:
    letters = letters_of(text)
    is_acronym = text.isupper() and len(letters) <= _SHORT
    has_vowel = any(vowel in letters for vowel in "AEIOUY")
    has_digit = any(map(str.isdigit, text))
    return len(letters) >= MIN_LETTERS and has_vowel and not is_acronym and not has_digit


def _with_and_without_brackets(text: str) -> list[str]:
    """Each bracket's content may be left out, and the word to play has none of them.

    >>> _with_and_without_brackets("colo(u)r"), _with_and_without_brackets("O(n)")
    (['color', 'colour'], ['O(n)'])
    """
    pieces = _BRACKETS.split(text)  # In threes: text, an ending to replace, and the content.
    contents, outside = pieces[2::3], "".join(pieces[::3] + pieces[1::3])
    if len(contents) > _MOST_BRACKETS or not _has_enough_letters(outside):
        return [text]
    options = [[pieces[0]]]
    for place in range(1, len(pieces), 3):
        options += [pieces[place : place + 2], [pieces[place + 2]]]
    word, *longer = (" ".join("".join(chosen).split()) for chosen in product(*options))
    alone = [part for part in contents if _spells_out(part, word) or _spells_out(word, part)]
    return [word, *alone, *longer]


def _spells_out(name: str, acronym: str) -> bool:
    """Whether the acronym has the initials of the name's main words, and only its letters.

    >>> _spells_out("HyperText Markup Language", "HTML"), _spells_out("a fruta", "MANGA")
    (True, False)
    """
    letters = comparable(acronym)
    words = [word for part in re.split("[ /-]", name) if (word := comparable(part))]
    if " " in acronym.strip() or len(letters) < MIN_LETTERS or len(words) < 2 or letters in words:
        return False
    if "X" in letters:  # As in XML, it stands for "ex".
        words = [word.removeprefix("E") if word.startswith("EX") else word for word in words]
    initials = "".join(word[0] for word in words if len(word) > _SHORT)
    has_capitals = sum(map(str.isupper, acronym)) > 1
    if letters[0] != words[0][0] or not (has_capitals or initials == letters):
        return False
    return _comes_in_order(initials, letters) and _comes_in_order(letters, "".join(words))


def _comes_in_order(wanted: str, text: str) -> bool:
    rest = iter(text)  # Each search uses it up as far as the letter that it finds.
    return all(letter in rest for letter in wanted)


def _has_enough_letters(text: str) -> bool:
    return len(letters_of(text)) >= MIN_LETTERS

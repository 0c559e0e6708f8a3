"""Anki's text export: lines such as `#separator:tab` at the top, then a note in each row."""

import re
from collections import Counter
from collections.abc import Iterator
from html import escape

from palpite.i18n import _
from palpite.wordlists import limits
from palpite.wordlists.column_names import columns_named
from palpite.wordlists.column_scores import guess_word, holds_the_words, profiles_of
from palpite.wordlists.columns import close_call, roles_in
from palpite.wordlists.markup import html_to_text, without_markup, without_sounds
from palpite.wordlists.model import ColumnRole, Notice
from palpite.wordlists.separators import guess_separator
from palpite.wordlists.splitting import split_text, with_plain_line_ends
from palpite.wordlists.table import Table, TableRow, collect, filled_width, most, sample

_JUDGED_LENGTH = 4096
_NOT_FIELDS = ("guid column", "notetype column", "deck column", "tags column")
_KEYS = "|".join(("separator", "html", "tags", "columns", "notetype", "deck", *_NOT_FIELDS))
_SETTING = re.compile(rf'"?#({_KEYS}|if matches|match scope):(.*)', re.IGNORECASE)
_TOP_LINES = re.compile(r'(?:"?#.*\n|\n)*+')
_CLOZE_START = r"\{\{c\d[\d,]{0,20}::"
_INNERMOST = re.compile(rf"{_CLOZE_START}((?:(?!\{{\{{c\d|\}}\}}).)*+)\}}\}}", re.DOTALL)
_BLANK = "___"
_NOTE_WITH_CLOZE = re.compile(rf"^[^\t;\n]*?{_CLOZE_START}", re.MULTILINE)
_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "comma": ",", "colon": ":", "space": " "}
_REPEATED_FRONT = re.compile(r'\A.*?<hr id="?answer"?>', re.DOTALL)  # On the back of a card.
_LINE_BREAK = re.compile(r"</?(?:div|p|br|hr)\b[^<>]*+>")

Settings = dict[str, str]


def looks_like_anki(text: str) -> bool:
    """Old versions write no settings, but a cloze is Anki's all the same."""
    start = with_plain_line_ends(text[:_JUDGED_LENGTH])
    if any(map(_SETTING.match, _split_top(start)[0])):
        return True
    return not start[:1].isdecimal() and bool(_NOTE_WITH_CLOZE.search(start))


def read_anki(text: str, chosen: str | None) -> Table:
    """The notes in `text`.

    >>> entries_of("#separator:Pipe", "#deck:Inglês::Casa", "<b>spoon</b>|colher")
    [('spoon', 'colher', 'Casa')]
    """
    text = with_plain_line_ends(text)
    top, notes = _split_top(text)
    separator = chosen or _separator(top, notes[:_JUDGED_LENGTH])
    return read_notes(split_text(text, separator))


def has_settings(rows: list[TableRow]) -> bool:
    return bool(rows) and bool(_SETTING.match(rows[0].cells[0]))


def read_notes(table: Table) -> Table:
    """The notes in a table that starts with Anki's settings, even one from a spreadsheet."""
    separator = table.separator or "\t"
    settings: Settings = {}
    notes: list[TableRow] = []
    skipped = list(table.skipped)
    for row in table.rows:
        if not notes and (setting := _SETTING.match(separator.join(row.cells))):
            settings[setting[1].lower()] = setting[2].rstrip(separator).strip(" ")
        elif row.cells[0].startswith("# ") or (row.cells[0][:1] == "#" and len(row.filled) == 1):
            skipped.append(table.skip(row, "comment", _("A comment.")))
        else:
            notes.append(row)
    labels = settings["columns"].split(separator) if "columns" in settings else []
    width = max(filled_width(notes), len(labels), 1)
    if width > limits.MAX_COLUMNS:
        raise limits.too_many_columns()
    indexes = {str(index + 1): index for index in range(width)}
    special = {key: indexes[settings[key]] for key in _NOT_FIELDS if settings.get(key) in indexes}
    fields = [column for column in range(width) if column not in special.values()] or [width]
    template = _drop_template(notes, fields[0]) if settings.get("html") == "true" else ()
    notes = collect(_as_text(note, fields, settings) for note in notes)
    chosen, warnings = _choose_fields(notes, fields, labels)
    if "deck column" in special:
        chosen["topic"] = special["deck column"]
    width = max(width, fields[-1] + 1)
    if "hint" not in chosen and any(_INNERMOST.search(note.cell(chosen["word"])) for note in notes):
        chosen["hint"], width = width, width + 1
    deck = "" if settings.get("deck", "0").isdecimal() else settings["deck"]  # A number is an id.
    if deck and "topic" not in chosen:
        chosen["topic"], width = width, width + 1
    return Table(
        collect(_cards(notes, chosen, width, deck)),
        labels=labels,
        roles=roles_in(chosen, max(chosen.values()) + 1),
        skipped=tuple(skipped),
        warnings=table.warnings + template + warnings,
    )


def _split_top(text: str) -> tuple[list[str], str]:
    top = _TOP_LINES.match(text)
    end = top.end() if top else 0
    return text[:end].split("\n"), text[end:]


def _separator(top: list[str], notes: str) -> str:
    """The one that the settings name, unless a spreadsheet has since put another in its place."""
    for setting in filter(None, map(_SETTING.match, top)):
        if setting[1].lower() == "separator":
            name = setting[2].strip('\t|;,:" ').lower()
            separator = _SEPARATORS.get(name) or setting[2][:1]
            is_untouched = setting[2].strip().lower() == name and "column:" not in "".join(top)
            if separator and (separator in notes or is_untouched):
                return separator
    if "\t" in notes:
        return "\t"
    if _NOTE_WITH_CLOZE.search(notes):  # Its sentence has punctuation of its own.
        return ";" if all(";" in note for note in notes.strip().split("\n")[:2]) else "\t"
    return guess_separator(notes.strip().split("\n")) or "\t"


def _drop_template(notes: list[TableRow], front: int) -> tuple[Notice, ...]:
    """An export of cards has labels around each word. They are the lines that other cards have."""
    if not most(len(_lines_of(note.cell(front))) > 1 for note in sample(notes)):
        return ()
    fronts = [_lines_of(note.cell(front)) for note in notes]
    counts = Counter(line for lines in fronts for line in lines)
    for note, lines in zip(notes, fronts, strict=True):
        if lines:
            rarest = min(counts[line] for line in lines)
            note.cells[front] = "<br>".join(line for line in lines if counts[line] == rarest)
    message = _(
        'Each card has several lines. If the words are wrong, export "Notes in Plain Text".'
    )
    return (Notice("card_template", message),)


def _lines_of(html: str) -> list[str]:
    return [escape(text) for line in _LINE_BREAK.split(html) if (text := html_to_text(line))]


def _as_text(note: TableRow, fields: list[int], settings: Settings) -> TableRow:
    is_html = settings.get("html", "").lower()
    for column in fields:
        if cell := note.cell(column):
            if is_html == "true":
                cell = html_to_text(_REPEATED_FRONT.sub("", cell))
            elif is_html != "false":
                cell = without_markup(cell)
            note.cells[column] = without_sounds(cell)
    return note


def _choose_fields(
    notes: list[TableRow], fields: list[int], labels: list[str]
) -> tuple[dict[ColumnRole, int], tuple[Notice, ...]]:
    """Unless their names say otherwise, the first field is the word and the next its hint."""
    chosen = {role: index for role, index in columns_named(labels).items() if index in fields}
    profiles = {profile.index: profile for profile in profiles_of(notes, fields[-1] + 1)}
    named = profiles.get(chosen.get("hint", -1))
    if not (named and named.tells_words_apart):
        chosen.pop("hint", None)
    free = [column for column in fields if column not in chosen.values()]
    if "word" not in chosen and not free:
        chosen, free = {}, list(fields)
    if "word" not in chosen:
        chosen["word"] = free.pop(0)
    words = profiles.get(chosen["word"])
    others = [profiles[column] for column in free if column in profiles]
    if "hint" in chosen or not words or not others:
        return chosen, ()
    fit = [other for other in others if other.tells_words_apart]
    hint = next((other for other in fit if not holds_the_words(other, words)), (fit or others)[0])
    chosen["hint"] = hint.index
    has_clozes = any(map(_INNERMOST.search, words.cells))
    if not has_clozes and guess_word([words, hint])[0] == hint.index:  # The fronts ask questions.
        return chosen, (close_call(words.index, hint.index),)
    return chosen, ()


def _cards(
    notes: list[TableRow], chosen: dict[ColumnRole, int], width: int, deck: str
) -> Iterator[TableRow]:
    """A row for each note, or for each of its clozes, whose tip and extra field come last."""
    word = chosen["word"]
    budget = limits.Budget()
    for line, cells in notes:
        cells = cells[:width] + [""] * (width - len(cells))
        if "topic" in chosen:
            cells[chosen["topic"]] = (cells[chosen["topic"]] or deck).rpartition("::")[2]
        clozes = _clozes_in(cells[word], budget)
        if not clozes:
            yield TableRow(line, cells)
        for hidden, (sentence, tip) in clozes.items():
            card = [*cells, tip, cells[chosen["hint"]]]
            card[word], card[chosen["hint"]] = hidden, sentence
            yield TableRow(line, card)


def _clozes_in(note: str, budget: limits.Budget) -> dict[str, tuple[str, str]]:
    """Each hidden text, with its sentence and the tip that Anki shows in its blank. They may nest.

    >>> _clozes_in("{{c1::Rio {{c2::Negro::cor}}}} é rio", limits.Budget())
    {'Negro': ('Rio ___ é rio', 'cor'), 'Rio Negro': ('___ é rio', '')}
    """
    clozes = {}
    while contents := _INNERMOST.findall(note):
        for content in contents:
            word, _colons, tip = content.partition("::")
            if word not in clozes:
                sentence = note
                while _INNERMOST.search(sentence):
                    sentence = _opened(sentence, budget, hidden=word)
                clozes[word] = sentence, tip
        note = _opened(note, budget)
    return clozes


def _opened(note: str, budget: limits.Budget, hidden: str | None = None) -> str:
    """`note` with the text of its innermost clozes, or a blank for that which is `hidden`."""

    def shown(cloze: re.Match[str]) -> str:
        word = cloze[1].partition("::")[0]
        return _BLANK if word == hidden else word

    budget.spend(len(note))  # A note with many clozes is written out many times.
    return _INNERMOST.sub(shown, note)

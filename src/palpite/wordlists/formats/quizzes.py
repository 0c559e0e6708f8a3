"""Quizzes, whose right answer is the word: Moodle's GIFT, and sheets such as Kahoot's."""

import re
from collections.abc import Iterator

from palpite.i18n import _
from palpite.wordlists import limits
from palpite.wordlists.entries import FORM_SEPARATOR
from palpite.wordlists.markup import html_to_text
from palpite.wordlists.table import TOP_ROWS, Table, TableRow, collect, most, sample
from palpite.words.letters import fold

_JUDGED_LENGTH = 8192
_COMMENT = re.compile(r"^[ \t]*+//.*\n?", re.MULTILINE)
_BLOCK = re.compile(r"\$CATEGORY:.*|\S.*(?:\n(?!::|\$CATEGORY:)[ \t]*+\S.*)*+")  # To a blank line.
_TEXT = r"(?:\\.|[^\\{}])*+"  # A backslash makes any sign plain text.
_QUESTION = re.compile(rf"(?:::.{{0,200}}?::)?+({_TEXT})\{{({_TEXT})\}}({_TEXT})", re.DOTALL)
_ANSWER = re.compile(r"(?<!\\)([=~])\s*(?:%(-?[\d.]+)%)?((?:\\.|[^\\=~#])*+)", re.DOTALL)
_FORMAT = re.compile(r"\[(html|moodle|plain|markdown)\]")

_ASKS = re.compile(r"(QUESTION|PERGUNTA|QUESTAO|ENUNCIADO)\b(?! TYPE)")
_OFFERS = re.compile(r"(?:(?:ANSWER|OPTION|CHOICE|RESPOSTA|OPCAO|ALTERNATIVA) ?)?[1-9A-F]\b")
_TELLS = re.compile(r"\b(CORRECT|CORRET[AO]|CERTA|GABARITO|RIGHT ANSWER)")
_WHICH_OFFER = re.compile(r"(?:(?:OPTION|LETRA|ALTERNATIVA) )?([1-9A-F])\)?")  # "2" or "B"


def looks_like_gift(text: str) -> bool:
    """Whether most paragraphs have answers between braces. One of a list's hints may too."""
    start = _COMMENT.sub("", text[:_JUDGED_LENGTH])
    blocks = [block for block in _BLOCK.findall(start) if not block.startswith("$")]
    is_one_of_a_list = len(blocks) == 1 and "\n" in blocks[0] and not blocks[0].startswith("::")
    has_answers = re.search(r"\{\s*[=~]", start)
    return bool(has_answers) and most(map(_QUESTION.fullmatch, blocks)) and not is_one_of_a_list


def read_gift(text: str) -> Table:
    rows, skipped, topic, line, position = [], [], "", 1, 0
    message = _("This question has no word as its right answer.")
    for block in _BLOCK.finditer(text):
        line, position = line + text.count("\n", position, block.start()), block.start()
        question = _COMMENT.sub("", block[0]).strip()
        if question.startswith("$CATEGORY:"):
            topic = question.removeprefix("$CATEGORY:").rpartition("/")[2]
        elif entries := list(_gift_entries(question)):
            rows += [TableRow(line, [word, hint, topic, also]) for word, hint, also in entries]
        elif question:
            skipped.append(Table([]).skip(TableRow(line, [question]), "no_answer", message))
        if len(rows) + len(skipped) > limits.MAX_ROWS:
            raise limits.too_many_entries()
    return Table(collect(rows), roles=("word", "hint", "topic", "also"), skipped=tuple(skipped))


def _gift_entries(question: str) -> Iterator[tuple[str, str, str]]:
    """The word, its hint and its other forms. A question that matches pairs has several."""
    found = _QUESTION.fullmatch(question)
    if not found or found[2].lstrip().startswith("#"):  # The answer is a number.
        return
    before, answers, after = found.groups()
    right = [
        _plain(answer)
        for sign, percent, answer in _ANSWER.findall(answers)
        if percent == "100" or (sign == "=" and not percent)
    ]
    if right and all("->" in answer for answer in right):
        for answer in right:
            word, hint = sorted(map(str.strip, answer.split("->", 1)), key=lambda s: s.count(" "))
            yield word, hint, ""
    elif right:
        hint = f"{before}___{after}" if after.strip() else before
        yield right[0], _plain(hint), FORM_SEPARATOR.join(right[1:])


def _plain(text: str) -> str:
    text = re.sub(r"\\([~=#{}:\\])", r"\1", text.replace("\\n", " ")).strip()
    if named := _FORMAT.match(text):
        text = text[named.end() :]
    return html_to_text(text) if named and named[1] == "html" else text


def with_right_answers(table: Table) -> Table:
    """If a header names a question and its right answer, only those. Else `table` as it is."""
    for index, header in enumerate([] if table.roles else table.rows[:TOP_ROWS]):
        names = [fold(cell.strip()[:60]) for cell in header.cells[: limits.MAX_COLUMNS]]
        asks = [column for column, name in enumerate(names) if _ASKS.match(name)]
        offers = [column for column, name in enumerate(names) if _OFFERS.match(name)]
        offers.sort(key=lambda column: names[column])
        tells = [column for column, name in enumerate(names) if _TELLS.search(name)]
        if len(offers) > 1:  # Beside these, "answer" is enough.
            tells += [column for column, name in enumerate(names) if name in ("RESPOSTA", "ANSWER")]
        if tells and (asks := [column for column in asks if column != tells[0]]):
            below = table.rows[index + 1 :]
            # Of "Questão" and "Enunciado", one is only a number.
            ask = max(asks, key=lambda column: sum(len(row.cell(column)) for row in sample(below)))
            rows = collect(TableRow(r.line, _answered(r, ask, offers, tells[0])) for r in below)
            return table.with_rows(rows, ("word", "hint", "also"), first_line=header.line)
    return table


def _answered(row: TableRow, asks: int, offers: list[int], tells: int) -> list[str]:
    """The right answer is written out, or is the numbers or letters of some of those offered."""
    answers = [row.cell(tells)]
    chosen = [_WHICH_OFFER.fullmatch(part.strip().upper()) for part in re.split("[,;]", answers[0])]
    places = [max("123456789".find(each[1]), "ABCDEF".find(each[1])) for each in chosen if each]
    if all(chosen) and max(places) < len(offers):
        answers = [row.cell(offers[place]) for place in places]
    return [answers[0], row.cell(asks), FORM_SEPARATOR.join(answers[1:])]

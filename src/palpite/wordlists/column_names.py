"""What people call the columns of a list, and finding the header row that names them."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from palpite.wordlists import limits
from palpite.wordlists.model import ColumnRole
from palpite.wordlists.table import TOP_ROWS, TableRow, most, sample
from palpite.words.letters import fold, letters_of

_NUMBER = re.compile(r"[\d.,]{1,20}")
_LABEL = re.compile(r"[^\W\d]{1,20}(?:[ -][^\W\d]{1,20}){0,2}[.?]?|#")
_YES_OR_NO = {"SIM", "NAO", "YES", "NO", "TRUE", "FALSE", "VERDADEIRO", "FALSO", "OK", *"SNYVFTX-"}
_FEWEST_NUMBERS = 3  # Under a name that is not a known one.


class Role(Enum):
    WORD = auto()
    HINT = auto()
    TOPIC = auto()
    OTHER = auto()
    ALSO = auto()
    EXAMPLE = auto()  # It tends to give the word away.
    FRONT = auto()  # Of a card. It may have the word, or a question.
    SIDE = auto()  # The back of a card, or a language: either the word or the hint.


_FRONTS = "front=frente=anverso"
_SIDES = (  # "=" joins names that mean the same.
    "back=verso=reverso singular infinitivo=infinitive "
    "portugues=portuguese=portugais=portugiesisch=portoghese=pt=ptbr "
    "ingles=english=anglais=englisch=inglese=en=enus=eng "
    "espanhol=spanish=espanol=castellano=espagnol=spanisch=spagnolo=es "
    "frances=french=francais=franzosisch=francese=fr alemao=german=deutsch=aleman=allemand=de "
    "italiano=italian=italien=it latim=latin holandes=dutch=nederlands grego=greek russo=russian "
    "japones=japanese=romaji chines=chinese=mandarim=mandarin=pinyin coreano=korean arabe=arabic "
    "polones=polish esperanto tupi guarani"
)
_MEANINGS = {
    name: same for same in f"{_FRONTS} {_SIDES}".upper().split() for name in same.split("=")
}
_NAMES = {  # Where two columns could have a role, the earlier name takes it. "=" marks a tie.
    Role.WORD: "palavra=palabra=word=termo=term=vocabulo resposta=answer segredo=secret conceito "
    "verbete nome=name",
    Role.HINT: "dica hint pista clue definicao definicoes definition significado meaning descricao "
    "descricoes description pergunta question explicacao traducao translation oquee oquesignifica",
    Role.TOPIC: "tema topic topico theme categoria category categories assunto subject materia "
    "disciplina grupo group tipo type",
    Role.OTHER: "id n no num numero number codigo code indice index ordem nivel level dificuldade "
    "difficulty pontos points frequencia frequency obs observacao observacoes nota note "
    "pronuncia pronunciation fonetica ipa tags audio",
    Role.ALSO: "tambem tambemaceita also alsoaccepted aceita accepted alias aliases "
    "outrasformas otherforms sinonimo synonym alternativa alternative",
    Role.EXAMPLE: "exemplo example ejemplo exemple sample frase sentence plural",
    Role.FRONT: _FRONTS,
    Role.SIDE: _SIDES,
}
_RANKED = {
    name + plural: (role, rank)
    for role, names in _NAMES.items()
    for rank, equals in enumerate(names.upper().split())
    for name in equals.split("=")
    for plural in ("", "S")
}
_ROLES = {name: role for name, (role, _rank) in _RANKED.items()}
_COLUMN_ROLES: dict[Role, ColumnRole] = {
    Role.WORD: "word",
    Role.HINT: "hint",
    Role.TOPIC: "topic",
    Role.ALSO: "also",
}
# The other names are fair words to play, too: "TERMO;jogo" is an entry.
_UNMISTAKABLE = {"PALAVRA", "PALABRA", "WORD", "DICA", "HINT", "CATEGORIA", "CATEGORY"}
_LONGEST = 40
_MOST_WORDS = 3
_MOST_WORDS_AFTER_A_CAPITAL = 6  # "Palavra, expressão ou sigla", but not "palavra que rima com".


def role_of(label: str) -> Role | None:
    """The role that the first word of a short label names.

    >>> role_of("Dica do professor"), role_of("dica_1"), role_of("word_id")
    (<Role.HINT: 2>, <Role.HINT: 2>, <Role.OTHER: 4>)
    """
    return _ROLES.get(_name(label))


def is_exact(label: str) -> bool:
    """Whether `label` is a column's name and nothing more, unlike "Dica do professor"."""
    return len(label) <= _LONGEST and letters_of(label) in _ROLES


def is_unmistakable(label: str) -> bool:
    """Whether `label` is a column's name that is hardly ever a word to play, unlike "Termo"."""
    return is_exact(label) and letters_of(label).removesuffix("S") in _UNMISTAKABLE


def count_sides(labels: Sequence[str]) -> int:
    """How many different languages, or sides of a card, the labels name."""
    return len({_MEANINGS[name] for name in map(_name, labels) if name in _MEANINGS})


def columns_named(labels: Sequence[str]) -> dict[ColumnRole, int]:
    """The index of the label that names each role best.

    >>> columns_named(["nome", "palavra", "dica", "sinônimos"])
    {'word': 1, 'hint': 2, 'also': 3}

    Synonyms are the hints of a list that names no others, and a quiz's alternatives are wrong.

    >>> columns_named(["palavra", "sinônimo"]), columns_named(["resposta", "alternativas"])
    ({'word': 0}, {'word': 0})
    """
    names = [_name(label) for label in labels]
    found: dict[ColumnRole, int] = {}
    for role, column_role in _COLUMN_ROLES.items():
        named = [column for column, name in enumerate(names) if _ROLES.get(name) is role]
        if named:
            found[column_role] = min(named, key=lambda column: _RANKED[names[column]][1])
    if "also" in found:
        name = names[found["also"]].removesuffix("S")
        are_hints = name in ("SINONIMO", "SYNONYM") and "hint" not in found
        are_wrong = name.startswith("ALTERNATIV") and {"RESPOSTA", "ANSWER"} & set(names)
        if are_hints or are_wrong:
            del found["also"]
    return found


def _name(label: str) -> str:
    label = label.strip()[:_LONGEST]
    words = label.replace("_", " ").replace("-", " ").replace("/", " ").split()
    is_titled = label[:1].isupper() and not label.endswith(".")
    if not words or len(words) > (_MOST_WORDS_AFTER_A_CAPITAL if is_titled else _MOST_WORDS):
        return ""
    if words[-1].upper() == "ID":  # "word_id" names an id, not a word.
        return "ID"
    whole = letters_of(label)
    return whole if whole in _ROLES else letters_of(words[0])


def sure_header(rows: Sequence[TableRow]) -> int | None:
    """The index of the row that names the word's column and another, or two languages.

    Under other rows of several cells it is more likely an entry, unless a name is unmistakable.
    """
    under_full_rows = False
    for index, row in enumerate(rows[:TOP_ROWS]):
        cells = _filled_cells(row)
        roles = {role_of(cell) for cell in cells if is_exact(cell)}
        names_word_and_more = Role.WORD in roles and len(roles) > 1
        if names_word_and_more and (not under_full_rows or any(map(is_unmistakable, cells))):
            return index
        names_two_sides = count_sides([cell for cell in cells if is_exact(cell)]) > 1
        if names_two_sides and not under_full_rows:
            return index
        under_full_rows |= len(cells) > 1
    return None


def likely_header(rows: Sequence[TableRow]) -> int | None:
    """The index of the first row below any title, a lone phrase, if it may be a header."""
    for index, top in enumerate(rows[: min(TOP_ROWS, len(rows) - 1)]):
        cells, below = _filled_cells(top), sample(rows[index + 1 :])
        if len(cells) > 1 or " " not in cells[0]:
            is_named = _names_a_side(cells) or _has_only_labels(cells, below)
            return index if is_named or _tops_numbers(top, below) else None
    return None


def _names_a_side(cells: list[str]) -> bool:
    """Whether short labels name a language, and another column that such lists have."""
    labels = [cell for cell in cells if is_exact(cell) or cell[0].isupper()]
    sides = count_sides(labels)
    others = len(set(map(role_of, labels)) & {Role.WORD, Role.HINT, Role.EXAMPLE})
    return sides > 0 and sides + others > 1


def _has_only_labels(cells: list[str], below: Sequence[TableRow]) -> bool:
    """Whether each cell could be a column's name, and enough of them are known ones.

    >>> words_of("Bicho da casa;Definição", "gato;mia de noite")
    ['gato']
    """
    roles = {role_of(cell) for cell in cells}
    tops_phrases = most(" " in row.filled[-1] for row in below)
    if is_exact(cells[-1]) and role_of(cells[-1]) is Role.HINT and len(roles) > 1 and tops_phrases:
        return True
    most_spaces = _MOST_WORDS - 1 if len(cells) > 2 else 0  # "palavra;tem letras" is an entry.
    if any(cell.count(" ") > most_spaces and not role_of(cell) for cell in cells):
        return False
    return any(map(is_unmistakable, cells)) or {Role.WORD, Role.HINT} <= roles


def _tops_numbers(top: TableRow, below: Sequence[TableRow]) -> bool:
    """Whether a name stands over a column of numbers, or of yes and no.

    >>> likely_header(rows_of("id;bicho", "1;gato", "2;rato"))
    0
    """
    has_columns = len(top.filled) > 1
    for column, name in enumerate(top.cells[: limits.MAX_COLUMNS]):
        cells = [cell for row in below if (cell := row.cell(column).strip())]
        is_label = has_columns and _LABEL.fullmatch(name.strip()) and not is_yes_or_no(name)
        is_name = is_exact(name) or (is_label and len(cells) >= _FEWEST_NUMBERS)
        is_filled = len(cells) * 2 > len(below)
        are_numbers = all(_NUMBER.fullmatch(c) or (len(c) > 1 and is_yes_or_no(c)) for c in cells)
        if is_name and is_filled and are_numbers:
            return True
    return False


def _filled_cells(row: TableRow) -> list[str]:
    return row.filled[: limits.MAX_COLUMNS]


def is_yes_or_no(cell: str) -> bool:
    return fold(cell[:_LONGEST]) in _YES_OR_NO

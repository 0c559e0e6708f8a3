"""What people call the columns of a list, in Portuguese and English."""

from collections.abc import Sequence
from enum import Enum, auto

from palpite.words.letters import letters_of


class Role(Enum):
    WORD = auto()
    HINT = auto()
    TOPIC = auto()
    OTHER = auto()


_NAMES = {  # Where two columns could have a role, the earlier name takes it.
    Role.WORD: "palavra palabra word termo term vocabulo resposta answer segredo secret conceito "
    "verbete nome name",
    Role.HINT: "dica hint pista clue definicao definicoes definition significado meaning descricao "
    "descricoes description pergunta question explicacao traducao translation",
    Role.TOPIC: "tema topic topico theme categoria category categories assunto subject materia "
    "disciplina grupo group tipo type",
    Role.OTHER: "id n no num numero number codigo code indice index ordem nivel level dificuldade "
    "difficulty pontos points frequencia frequency obs observacao observacoes nota note",
}
_ROLES = {
    name + plural: role
    for role, names in _NAMES.items()
    for name in names.upper().split()
    for plural in ("", "S")
}
_RANKS = {name: rank for rank, name in enumerate(_ROLES)}
# The other names are fair words to play, too: "TERMO;jogo" is an entry.
_UNMISTAKABLE = {"PALAVRA", "PALABRA", "WORD", "DICA", "HINT", "CATEGORIA", "CATEGORY"}
_LONGEST = 40
_MOST_WORDS = 3


def role_of(label: str) -> Role | None:
    """The role that the first word of a short label names.

    >>> role_of("Dica do professor"), role_of("dica_1"), role_of("word_id")
    (<Role.HINT: 2>, <Role.HINT: 2>, <Role.OTHER: 4>)
    """
    return _ROLES.get(_name(label))


def is_exact(label: str) -> bool:
    """Whether `label` is a column's name and nothing more.

    >>> is_exact("Definição"), is_exact("Dica do professor")
    (True, False)
    """
    return len(label) <= _LONGEST and letters_of(label) in _ROLES


def is_unmistakable(label: str) -> bool:
    """Whether `label` is a column's name that is hardly ever a word to play.

    >>> is_unmistakable("Palavras"), is_unmistakable("Termo")
    (True, False)
    """
    return is_exact(label) and letters_of(label).removesuffix("S") in _UNMISTAKABLE


def column_named(role: Role, labels: Sequence[str]) -> int | None:
    """The index of the label that names `role` best.

    >>> column_named(Role.WORD, ["nome", "palavra", "dica"])
    1
    """
    named = [column for column, label in enumerate(labels) if role_of(label) is role]
    return min(named, key=lambda column: _RANKS[_name(labels[column])], default=None)


def _name(label: str) -> str:
    label = label.strip()[:_LONGEST]
    words = label.replace("_", " ").replace("-", " ").replace("/", " ").split()
    if not words or len(words) > _MOST_WORDS:
        return ""
    if words[-1].upper() == "ID":  # "word_id" names an id, not a word.
        return "ID"
    return letters_of(words[0])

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


def role_of(label: str) -> Role | None:
    """The role that `label` names, as in "Dica", "dica_1" or "Dica do professor"."""
    return _ROLES.get(_name(label))


def is_exact(label: str) -> bool:
    """Whether `label` is a column's name and nothing more."""
    return len(label) <= _LONGEST and letters_of(label) in _ROLES


def is_unmistakable(label: str) -> bool:
    return is_exact(label) and letters_of(label).removesuffix("S") in _UNMISTAKABLE


def column_named(role: Role, labels: Sequence[str]) -> int | None:
    named = [column for column, label in enumerate(labels) if role_of(label) is role]
    return min(named, key=lambda column: _RANKS[_name(labels[column])], default=None)


def _name(label: str) -> str:
    parts = label.strip()[:_LONGEST].replace("_", " ").replace("-", " ").replace("/", " ").split()
    if not 0 < len(parts) <= 3:
        return ""
    # "word_id" names an id, not a word.
    return "ID" if parts[-1].upper() == "ID" else letters_of(parts[0])

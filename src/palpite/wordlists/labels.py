"""What people call the columns of a list, mostly in Portuguese and English."""

from collections.abc import Sequence
from enum import Enum, auto

from palpite.wordlists.sheet import ColumnRole
from palpite.words.letters import letters_of


class Role(Enum):
    WORD = auto()
    HINT = auto()
    TOPIC = auto()
    OTHER = auto()
    ALSO = auto()
    EXAMPLE = auto()  # It tends to give the word away.
    FRONT = auto()  # Of a card. It may have the word, or a question.
    SIDE = auto()  # The back of a card, or a language: either the word or the hint.


_SIDES = (  # The names on a line mean the same.
    "front frente anverso",
    "back verso reverso",
    "singular",
    "infinitivo infinitive",
    "portugues portuguese portugais portugiesisch portoghese pt ptbr",
    "ingles english anglais englisch inglese en enus eng",
    "espanhol spanish espanol castellano espagnol spanisch spagnolo es",
    "frances french francais franzosisch francese fr",
    "alemao german deutsch aleman allemand tedesco de",
    "italiano italian italien italienisch it",
    "latim latin",
    "holandes dutch nederlands",
    "grego greek",
    "russo russian",
    "japones japanese romaji",
    "chines chinese mandarim mandarin pinyin",
    "coreano korean",
    "arabe arabic",
    "polones polish",
    "esperanto",
    "tupi",
    "guarani",
)
_MEANINGS = {name: names for names in _SIDES for name in names.upper().split()}
_NAMES = {  # Where two columns could have a role, the earlier name takes it. "=" marks a tie.
    Role.WORD: "palavra=palabra=word=termo=term=vocabulo resposta=answer segredo=secret conceito "
    "verbete nome=name",
    Role.HINT: "dica hint pista clue definicao definicoes definition significado meaning descricao "
    "descricoes description pergunta question explicacao traducao translation",
    Role.TOPIC: "tema topic topico theme categoria category categories assunto subject materia "
    "disciplina grupo group tipo type",
    Role.OTHER: "id n no num numero number codigo code indice index ordem nivel level dificuldade "
    "difficulty pontos points frequencia frequency obs observacao observacoes nota note "
    "pronuncia pronunciation fonetica ipa tags audio",
    Role.ALSO: "tambem tambemaceita also alsoaccepted aceita accepted alias aliases "
    "outrasformas otherforms sinonimo synonym alternativa alternative",
    Role.EXAMPLE: "exemplo example ejemplo exemple frase sentence plural",
    Role.FRONT: _SIDES[0],
    Role.SIDE: " ".join(_SIDES[1:]),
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


def count_sides(labels: Sequence[str]) -> int:
    """How many different languages, or sides of a card, the labels name.

    >>> count_sides(["Inglês", "Português (BR)"]), count_sides(["English", "inglês"])
    (2, 1)
    """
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
    if not words or len(words) > _MOST_WORDS:
        return ""
    if words[-1].upper() == "ID":  # "word_id" names an id, not a word.
        return "ID"
    whole = letters_of(label)
    return whole if _ROLES.get(whole) is Role.ALSO else letters_of(words[0])

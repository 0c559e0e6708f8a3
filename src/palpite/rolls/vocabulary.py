"""The words of a school's export that are not students' names, in Portuguese and English."""

import re
from typing import Literal

from palpite.words.letters import fold

Label = Literal[
    "name", "social_name", "surname", "email", "number", "place", "status", "note", "other"
]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_STUDENT = _words("""
    ALUNO ALUNA ALUNOS ALUNAS ESTUDANTE ESTUDANTES DISCENTE DISCENTES EDUCANDO EDUCANDA CRIANCA
    PARTICIPANTE PARTICIPANTES CURSISTA CANDIDATO STUDENT STUDENTS PUPIL PUPILS LEARNER""")
_FILLERS = _words("A AS O OS S DE DO DA DOS DAS E OF THE SEU QUAL YOUR COMPLETO COMPLETA FULL")
# Whole labels, without those words or spaces. So "Nome da mãe" is none of them.
_NAMES = _words("""
    NOME NOMES NAME NAMES PRIMEIRONOME PRENOME NOMECIVIL NOMEREGISTRO NOMESOBRENOME NOMECOMPLETO
    NOMEALUNO NM FIRSTNAME FIRST GIVENNAME FORENAME FULLNAME DISPLAYNAME STUDENTNAME""")
_SURNAMES = _words("SOBRENOME SOBRENOMES ULTIMONOME SURNAME LASTNAME LAST FAMILYNAME")
_PLACES = _words("N Nº NO NR NUM NUMERO")
# Any one of these in a label is enough.
_OF_OTHERS = _words("""
    RESPONSAVEL RESPONSAVEIS RESP MAE PAI PAIS FILIACAO GUARDIAN PARENT MOTHER FATHER PROFESSOR
    TEACHER ESCOLA SCHOOL TURMA CLASS SECTION CURSO COURSE DISCIPLINA DATA DATE DT ANO DIG DIGITO UF
    TELEFONE CELULAR PHONE CPF RG""")
_EMAILS = _words("EMAIL MAIL CORREIO")
_NUMBERS = _words("MATRICULA MATRIC MATR MAT RA RM CGM PRONTUARIO INSCRICAO CARTAO IDNUMBER")
_CODES = _words("CODIGO COD CODE IDENTIFICACAO IDENTIFICADOR REGISTRO ID NUMBER")
_STATUSES = _words("SITUACAO SIT STATUS MOVIMENTACAO SAIDA ATIVO ACTIVE PAPEL PAPEIS ROLE ROLES")
_NOTES = _words("OBS OBSERVACAO OBSERVACOES OCORRENCIA NOTES REMARKS")

_HEADINGS = _words("""
    ESCOLA COLEGIO INSTITUTO UNIVERSIDADE FACULDADE SECRETARIA PREFEITURA GOVERNO EMEF EMEB EEEM EE
    ENSINO LISTA CHAMADA RELACAO RELATORIO DIARIO TURMA TURNO SERIE ANO BIMESTRE TRIMESTRE SEMESTRE
    PERIODO DISCIPLINA CURSO COMPONENTE ALUNOS ALUNAS ESTUDANTES MENINOS MENINAS NOVOS NOVATOS
    VETERANOS REPETENTES OUVINTES MATRICULADOS MATRICULAS ATIVOS NOME TOTAL SUBTOTAL MEDIA PONTOS
    PAGINA EMITIDO GERADO IMPRESSO ASSINATURA LEGENDA OBS OBSERVACAO OBSERVACOES DATA PROF PROFA
    PROFª PROFESSOR PROFESSORA PROFESSORES DOCENTE COORDENADOR COORDENADORA MATEMATICA PORTUGUES
    HISTORIA GEOGRAFIA CIENCIAS BIOLOGIA QUIMICA FISICA SCHOOL CLASS ROSTER STUDENTS TEACHER
    REFORCO RECUPERACAO EDUCACAO QUANTIDADE SOMA TEACHERS AVERAGE POINTS PRINTED GENERATED
    CLASSE""")

# These two are also searched for in a line as it was typed, with its accents.
HAS_LEFT = (
    r"(?:transferid|remanejad|reclassificad|cancelad|evadid|inativ|trancad|falecid|desligad"
    r"|desvinculad|exclu[ií]d)[oa]s?|transfer[eê]ncia|transf|remanejamento|desistentes?|desistiu"
    r"|desist[eê]ncia|abandono|evas[aã]o|n[aã]o comparec\w+|deixou de frequentar"
    r"|transferred|withdrawn|dropped|inactive"
)
IS_ENROLLED = (
    r"(?:ativ|matriculad|rematriculad|aprovad|reprovad|recebid)[oa]|cursando|frequente|regular"
    r"|em curso|active|enrolled"
)
_HAS_LEFT = re.compile(rf"\b(?:{HAS_LEFT})\b", re.IGNORECASE)
_MOVED_FROM = re.compile(r"\b(?:transf|remanej)\w*\.? d[aeo]\b(?!.* para )", re.IGNORECASE)
_IS_ENROLLED = re.compile(rf"\b(?:{IS_ENROLLED})\b", re.IGNORECASE)


def words_of(text: str) -> list[str]:
    """In capitals, with no accents or signs. "R.A." is one word, and "nome_aluno" two."""
    without_dots = re.sub(r"\.(?=\w\b)", "", fold(text))
    return re.findall(r"[^\W_]+", without_dots)


def label_of(cell: str) -> Label | None:
    """What a header's cell says that its column holds, if that is known."""
    words = set(words_of(cell))
    core = "".join(word for word in words_of(cell) if word not in _STUDENT | _FILLERS)
    if core in _NAMES or (not core and words & _STUDENT and not _is_one_student(cell)):
        return "name"
    if core == "NOMESOCIAL":
        return "social_name"
    if core in _SURNAMES:
        return "surname"
    if words & _STATUSES:
        return "status"
    if words & _NOTES:
        return "note"
    if words & _OF_OTHERS:
        return "other"
    if words & _EMAILS:
        return "email"
    if words & (_NUMBERS | _CODES):
        return "number"
    return "place" if core in _PLACES else None


def names_an_enrolment(cell: str) -> bool:
    """Whether a label is the school's own number, which comes before any other "ID" or "Código"."""
    return bool(_NUMBERS.intersection(words_of(cell)))


def is_heading(text: str) -> bool:
    """Whether it may be a title, a total or a teacher's name, rather than a student's."""
    return bool(_HEADINGS.intersection(words_of(text))) or is_only_a_heading(text)


def is_only_a_heading(text: str) -> bool:
    """As "Total de alunos" is, while "Marcos Total" may be somebody."""
    words = set(words_of(text)) - _FILLERS
    is_made_up = words == {"TEST", "STUDENT"}  # Canvas adds one to every course.
    return (bool(words) and words <= _HEADINGS) or is_made_up or label_of(text) == "name"


def has_left(status: str) -> bool:
    """A transfer may also be into the class: "Transferência recebida"."""
    is_an_arrival = "RECEB" in fold(status) or may_have_arrived(status)
    return bool(_HAS_LEFT.search(status)) and not is_an_arrival


def may_have_arrived(status: str) -> bool:
    """Both her old class and her new one may say "Transferida da turma B" of a student."""
    return bool(_MOVED_FROM.search(status))


def is_enrolled(status: str) -> bool:
    return bool(_IS_ENROLLED.search(status) or _STUDENT.intersection(words_of(status)))


def says_nothing(cell: str) -> bool:
    """Whether it only stands in for a blank, as "-" and "Não informado" do."""
    words = words_of(cell)
    return not words or words[0] in ("NAO", "SEM", "NENHUM", "N", "NULL", "NONE")


def _is_one_student(cell: str) -> bool:
    """As "Estudante A" is, and the label "Estudante(a)" is not."""
    return bool(re.fullmatch(r"\w+ \w", cell.strip()))

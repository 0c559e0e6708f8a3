from unittest.mock import Mock

import pytest

from palpite.features.classrooms.models import Pupil
from palpite.features.classrooms.rolls.short_names import short_names
from palpite.words.letters import fold


def shortened(*pupils):
    return list(short_names(pupils).values())


def test_short_names_show_just_enough():
    names = "Ana Lima,Ana da Silva,Ana Souza,Bia Rocha,Davi,Davi Luz,Aluno 01,Aluno 10"
    assert shortened(*(Pupil(name=name) for name in names.split(","))) == [
        *("Ana L.", "Ana Silva", "Ana Souza", "Bia"),
        *("Davi", "Davi L.", "Aluno 01", "Aluno 10"),
    ]


@pytest.mark.parametrize(
    ("field", "values", "clues"),
    [
        ("number", ["20264101", "20264177"], [" (nº …101)", " (nº …177)"]),
        ("number", ["4101", None], [" (nº …01)", ""]),
        ("number", ["7", "8"], ["", " (2)"]),
        ("email", ["caio.reis@x.org", "caio.reis2@x.org"], [" (…eis@)", " (…is2@)"]),
        ("email", ["caio.reis@x.org", "cj.reis@x.org"], [" (cai…@)", " (cj.…@)"]),
        ("email", [None, None, None], ["", " (2)", " (3)"]),
    ],
)
def test_namesakes_get_a_clue_that_gives_no_email_or_number_away(field, values, clues):
    namesakes = [Pupil(name="Caio Reis", **{field: value}) for value in values]
    assert shortened(*namesakes) == [f"Caio Reis{clue}" for clue in clues]


@pytest.mark.parametrize("note", [" (TDAH)", "(laudo (TEA) novo)", " [TDAH]", " (laudo"])
def test_a_note_in_brackets_is_never_shown(note):
    names = [f"Rui Paz{note}", "Rui Reis", f"Eva Luz{note}", "Eva Luz", note]
    buttons = shortened(*(Pupil(name=name) for name in names))
    assert buttons == ["Rui P.", "Rui R.", "Eva Luz", "Eva Luz (2)", "?"]


@pytest.mark.parametrize("name_at", [lambda _n: "Ana", lambda n: f"{'a' * 37}{n // 2}"])
def test_a_namesake_is_numbered_without_going_through_the_others(name_at, monkeypatch):
    counted = Mock(wraps=fold)
    monkeypatch.setattr("palpite.web.names.fold", counted)
    assert len(set(shortened(*(Pupil(name=name_at(n)) for n in range(200))))) == 200
    assert counted.call_count < 10 * 200


def test_long_names_that_differ_only_at_the_end():
    start = "Maria Eduarda Albuquerque Vasconcelos Guimarães"
    assert shortened(Pupil(name=f"{start} Silva"), Pupil(name=f"{start} Souza")) == [
        "Maria E. A. V. G. Silva",
        "Maria E. A. V. G. Souza",
    ]

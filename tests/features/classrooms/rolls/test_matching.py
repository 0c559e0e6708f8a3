from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palpite.errors import Conflict
from palpite.features.classrooms.models import Pupil
from palpite.features.classrooms.rolls.matching import match
from palpite.features.classrooms.rolls.review import Cells, read_text, review


def places(before, after):
    """For each student of `after`, their place in `before`, or None if they are new."""
    earlier = read_text(before.replace("/", "\n"))
    place_of = {pupil.id: place for place, pupil in enumerate(earlier)}
    return [place_of.get(pupil.id) for pupil in read_text(after.replace("/", "\n"), earlier)]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("001 - Bia/002 - Caio", "001 - Ana/002 - Bia/003 - Caio", [None, 0, 1]),
        ("001 - Bia/002 - Caio", "001 - Ana/002 - Caio", [None, 1]),
        ("Ana;4101/Bia;4102", "Ana;4102/Bia;4101", [0, 1]),
        ("Bia;4101/Caio;4102", "Ana;4101/Bia;4102", [None, 0]),
        ("Ana;a@x.org/Bia;b@x.org", "Ana;b@x.org/Bia;a@x.org", [0, 1]),
        ("Otavio Lemos/Iara Brun;4101", "OTÁVIO LEMOS/Iara Brum;4101", [0, 1]),
        ("Thais Moraes/Luiz Sá", "Luis de Sá/Taís Morais", [1, 0]),
        ("Ana ana@x.org/Caio", "Anna ana@x.org/Caio c@x.org/Dora", [0, 1, None]),
        ("Ana Lima;004101", "Ana Lima Souza;4101", [0]),
        ("Ana Lina;a@x.org/Thais Souza", "Ana Lima;a@x.org/Tais Sousa", [0, 1]),
        ("Gabriel Souza;4101", "Gabriela Souza;4200", [None]),
        ("Ana Lima/Aluno 11", "Ana Souza/Aluno 12", [None, None]),
        ("Caio Reis;4101/Caio Reis;4102", "Caio Reis;4102", [1]),
        (
            "Caio Reis;4101/Caio Reis;4102",
            "Caio Reis;4200/Caio Reis;4102/Caio Reis;4101",
            [None, 1, 0],
        ),
        ("001 Caio Reis/002 Caio Reis", "002 Caio Reis/001 Caio Reis", [1, 0]),
        ("Caio Reis/Caio Reis", "Ana/Caio Reis/Caio Reis/Caio Reis", [None, 0, 1, None]),
        ("Luís Sá/Luis Sá", "Luis Sá/Luís Sá", [1, 0]),
    ],
)
def test_who_is_who(before, after, expected):
    assert places(before, after) == expected


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Gabriel Souza", "Gabriela Souza"),
        ("001 - Gabriel Souza", "001 - Gabriela Souza"),
        ("702 - Gabriel Souza", "702 - Gabriela Souza"),
        ("Gabriel Souza;mae@x.org", "Gabriela Souza;mae@x.org"),
        ("Rui Sá;r@x.org;4101", "Lia Sá;r@x.org;4101"),
        ("702 - Ana Lima", "702 - Ana Lira"),
        ("Ana Lima", "Ana Lira"),
        ("Ana Rosa", "Ana Rocha"),
        ("Ana Pinto", "Ana Pinho"),
        ("Ana Neves", "Ana Naves"),
        ("Ana Barros", "Ana Barroso"),
        ("Maria Luiza Reis", "Maria Luzia Reis"),
        ("Ana Lima Reis", "Ana Reis Lima"),
        ("Ana Lima", "Ana Clara Lima"),
        ("Iara Brum;4101", "Davi Luz;4101"),
        ("Ana Lima;mae@x.org", "Rui Lima;mae@x.org"),
        ("Luiz Sá;4101", "Luis Sá;4200"),
        ("Ana Lina/Ana Lira", "Ana Lima"),
        ("Caio Reis/Caio Reis", "Caio Reis"),
        ("001 Caio Reis/002 Caio Reis", "001 Ana/002 Caio Reis/003 Caio Reis"),
        ("4101 Caio Reis/4102 Caio Reis", "4101 Ana/4102 Caio Reis/4103 Caio Reis"),
        ("Ana Lima;4101", "Ana Lima Souza;4101/Ana Lima;4200"),
    ],
)
def test_a_doubt_is_named_and_not_guessed_away(before, after):
    with pytest.raises(Conflict, match=r"Is .+, on line \d, the same student as .+\?"):
        places(before, after)


def test_a_namesake_who_is_on_the_roll_comes_before_one_who_was_removed():
    removed, present = Pupil(name="Caio", removed=True), Pupil(name="Caio")
    assert read_text("Caio", [removed, present]) == [present]
    assert read_text("Caio\nCaio", [removed, present]) == [present, replace(removed, removed=False)]


def test_what_a_paste_lacks_is_kept_unless_it_is_now_somebody_elses():
    ana = Pupil(name="Ana", email="ana@example.org", number="001", near_misses_count=True)
    assert read_text("Ana", [ana]) == [ana]
    assert read_text("Abel;001\nAna", [ana])[1] == replace(ana, number=None)


def test_the_teachers_word_overrules_the_match():
    ana, bia = Pupil(name="Ana Lima"), Pupil(name="Bia Reis")
    rows = [Cells(name="Ana Lima", was=""), Cells(name="Rui", surname="Reis", was=bia.id)]
    new, renamed = review(rows, [ana, bia])
    assert (new.was, renamed.pupil) == (None, replace(bia, name="Rui Reis"))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Bia Reis/Ana Lima", [(1, False), (0, False)]),
        ("Ana Lira/Ana Lima", [(None, False), (0, False)]),
        ("Ana Lira/Bia Reis Luz", [(0, False), (1, False)]),
        ("Rui Paz/Bia Reis", [(0, True), (1, False)]),
        ("Bia Reis/Bia Reis", [(0, True), (1, False)]),
    ],
)
def test_a_name_that_is_typed_over_another_outranks_its_row(typed, expected):
    earlier = [Pupil(name="Ana Lima"), Pupil(name="Bia Reis")]
    names = typed.split("/")
    rows = [Cells(name=name, id=old.id) for name, old in zip(names, earlier, strict=True)]
    verdicts = review(rows, earlier)
    assert [(v.was and earlier.index(v.was), v.is_doubtful) for v in verdicts] == expected


def test_an_email_follows_its_student_out_of_a_row_and_can_be_cleared():
    ana, bia = Pupil(name="Ana", email="a@x.org"), Pupil(name="Bia", email="b@x.org")
    rows = [Cells(name=b.name, email=a.email, id=a.id) for a, b in ((ana, bia), (bia, ana))]
    verdicts = review(rows, [ana, bia])
    assert [(each.pupil, each.is_doubtful) for each in verdicts] == [(bia, True), (ana, True)]
    assert review([Cells(name="Anna", id=ana.id)], [ana])[0].pupil.email is None


SOME_PUPILS = st.lists(
    st.builds(
        Pupil,
        name=st.sampled_from(["Ana Lima", "Anna Lima", "Ana", "Ana Lima Sá", "Bia Reis", "Bea"]),
        email=st.sampled_from([None, "a@x.org", "b@x.org"]),
        number=st.sampled_from([None, "1", "2", "4101", "4102"]),
        removed=st.booleans(),
    ),
    max_size=6,
)


@given(SOME_PUPILS, SOME_PUPILS)
def test_nobody_is_matched_twice_and_an_unchanged_name_is_never_passed_over(roll, earlier):
    matches = match(roll, earlier)
    ids = [pupil.id for found in matches for pupil in (found.new, found.old)]
    assert len(ids) == len(set(ids))
    for name in {pupil.name for pupil in roll}:
        on_each = [sum(pupil.name == name for pupil in side) for side in (roll, earlier)]
        assert sum(found.new.name == found.old.name == name for found in matches) == min(on_each)

import pytest

from palpite.web.names import answers_to, distinct_name


@pytest.mark.parametrize("name", ["Ana", "Maria Aparecida dos Santos Oliveira Lima"])
def test_a_namesake_answers_to_her_name_even_if_it_was_cut_for_her_number(name):
    numbered = distinct_name(name, [name])
    assert answers_to(numbered, name.upper())
    assert answers_to(numbered, numbered)
    assert not answers_to(numbered, name.replace("a", "o"))
